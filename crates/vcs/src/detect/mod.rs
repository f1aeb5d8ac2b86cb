//! Works out a cartridge's board, TV standard and controllers from its image, with no database.
//!
//! The size and the bytes suggest boards (`suspects`), and a few frames on each show which one works
//! (`trial`, `conduct`). The length of those frames gives the standard (`timing`). The game is then started, to
//! see which inputs it reads (`wiring`, `mentions`) and how it takes them (`turning`). All of this runs on
//! consoles of its own.

mod conduct;
mod foreign;
mod listing;
mod mentions;
mod suspects;
#[cfg(test)]
mod tests;
mod timing;
mod trial;
mod turning;
mod wiring;

use crate::cartridge::dump;
use crate::{Cartridge, CartridgeError, Controller, Scheme, Standard};
use timing::Timing;

/// What is already known about a cartridge, and so is not worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Overrides {
    /// The board.
    pub scheme: Option<Scheme>,
    /// The television standard.
    pub tv: Option<Standard>,
    /// The controller in the left jack.
    pub left: Option<Controller>,
    /// The controller in the right jack.
    pub right: Option<Controller>,
}

/// An answer, with the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict<T> {
    /// The answer.
    pub value: T,
    /// What it rests on, in a phrase.
    pub evidence: String,
}

impl<T> Verdict<T> {
    fn new(value: T, evidence: impl Into<String>) -> Self {
        Self { value, evidence: evidence.into() }
    }

    fn given(value: T) -> Self {
        Self::new(value, "given")
    }

    fn default_for_no_picture() -> Self
    where
        T: Default,
    {
        Self::new(T::default(), "the default, as it makes no usable frame")
    }
}

/// What a cartridge needs in order to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detection {
    /// The board.
    pub scheme: Verdict<Scheme>,
    /// The television standard.
    pub tv: Verdict<Standard>,
    /// The controller in the left jack.
    pub left: Verdict<Controller>,
    /// The controller in the right jack.
    pub right: Verdict<Controller>,
}

impl Detection {
    /// Takes PAL60 or SECAM from a ROM's name, such as `Game (PAL60)`. Nothing in a program tells them from
    /// the standard with as many lines, and a name that says a different number of lines is not believed.
    pub fn heed_name(&mut self, name: &str) {
        let (named, word) = match self.tv.value {
            Standard::Ntsc => (Standard::Pal60, "pal60"),
            _ => (Standard::Secam, "secam"),
        };
        if name.to_ascii_lowercase().replace([' ', '-', '_'], "").contains(word) {
            self.tv = Verdict::new(named, format!("{}, and its name", self.tv.evidence));
        }
    }
}

/// Works out whatever `overrides` leaves open, and spends no time on the rest.
///
/// # Errors
/// If the image is empty, too large, too small for the scheme given, or for a board that is not emulated.
pub fn detect(image: &[u8], overrides: &Overrides) -> Result<Detection, CartridgeError> {
    dump::check_size(image)?;
    let (scheme, mut timing) = match overrides.scheme {
        Some(scheme) => (Verdict::given(scheme), Timing::new(Cartridge::new(image, scheme)?)),
        None => trial::choose_board(image)?,
    };
    let tv = overrides.tv.map_or_else(|| timing.standard(), Verdict::given);
    let [left, right] = match [overrides.left, overrides.right] {
        [Some(left), Some(right)] => [left, right].map(Verdict::given),
        [given_left, given_right] => {
            let [left, right] = match timing.settle() {
                Some(_) => wiring::controllers(timing.console),
                None => [(); 2].map(|()| Verdict::default_for_no_picture()),
            };
            [given_left.map_or(left, Verdict::given), given_right.map_or(right, Verdict::given)]
        }
    };
    Ok(Detection { scheme, tv, left, right })
}
