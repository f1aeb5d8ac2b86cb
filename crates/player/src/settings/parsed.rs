//! The kinds of value in a settings file, read so that an error says what would have been right.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// A value that is written as on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parsed<T>(T);

impl<T> Parsed<T> {
    pub fn get(self) -> T {
        self.0
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(Error::custom)
    }
}

/// A name, or a list of names.
#[derive(Debug)]
pub struct OneOrMore<T>(pub Vec<T>);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for OneOrMore<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Names(PhantomData)).map(Self)
    }
}

struct Names<T>(PhantomData<T>);

impl<'de, T: FromStr<Err: Display>> Visitor<'de> for Names<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name in quotes, or a list of them")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Vec<T>, E> {
        Ok(vec![name.parse().map_err(E::custom)?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).map(|name| name.map(Parsed::get)).collect()
    }
}

/// A whole number from `LEAST` to `MOST`.
pub fn within<'de, D: Deserializer<'de>, const LEAST: u16, const MOST: u16>(
    from: D,
) -> Result<u16, D::Error> {
    let number = i64::deserialize(from).ok().and_then(|number| u16::try_from(number).ok());
    let number = number.filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| Error::custom(format!("expected a whole number from {LEAST} to {MOST}")))
}
