//! What a user has said does not count as a difference.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::trace::Row;

/// A part of every frame. It parses from `cycles`, `lines`, `picture`, `sound`, `ram`, or addresses in hex such
/// as `F0-FF`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Ignore {
    Cycles,
    Lines,
    Picture,
    Sound,
    Ram(RangeInclusive<u8>),
}

impl Ignore {
    /// Leaves this part of a row open.
    pub(super) fn open(&self, row: &mut Row) {
        match self {
            Self::Cycles => row.cycles = None,
            Self::Lines => row.lines = None,
            Self::Picture => row.picture = None,
            Self::Sound => row.sound = None,
            Self::Ram(addresses) => addresses.clone().for_each(|at| row.ram[usize::from(at & 0x7F)] = None),
        }
    }
}

impl FromStr for Ignore {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address =
            |text: &str| u8::from_str_radix(text.trim_start_matches("0x").trim_start_matches('$'), 16);
        let text = text.to_lowercase();
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        match (text.as_str(), address(first), address(last)) {
            ("cycles", ..) => Ok(Self::Cycles),
            ("lines", ..) => Ok(Self::Lines),
            ("picture", ..) => Ok(Self::Picture),
            ("sound", ..) => Ok(Self::Sound),
            ("ram", ..) => Ok(Self::Ram(0x80..=0xFF)),
            (_, Ok(first @ 0x80..), Ok(last)) if first <= last => Ok(Self::Ram(first..=last)),
            _ => Err("expected cycles, lines, picture, sound, ram, or RAM addresses in hex such as F0-FF"),
        }
    }
}
