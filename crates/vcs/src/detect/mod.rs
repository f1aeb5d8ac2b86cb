//! Works out a cartridge's board, TV standard and controllers from its image.

mod listing;
mod suspects;

use crate::cartridge::dump;
use crate::{CartridgeError, Controller, Scheme, Standard};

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

/// Works out whatever `overrides` leaves open.
///
/// # Errors
/// If the image is empty, too large, or for a board that is not emulated.
pub fn detect(image: &[u8], overrides: &Overrides) -> Result<Detection, CartridgeError> {
    dump::check_size(image)?;
    let scheme = match overrides.scheme {
        Some(value) => Verdict { value, evidence: "given".into() },
        None => suspects::suspects(image)?.swap_remove(0),
    };
    fn verdict<T>(given: Option<T>, default: T) -> Verdict<T> {
        Verdict {
            evidence: if given.is_some() { "given" } else { "the default" }.into(),
            value: given.unwrap_or(default),
        }
    }
    Ok(Detection {
        scheme,
        tv: verdict(overrides.tv, Standard::Ntsc),
        left: verdict(overrides.left, Controller::Joystick),
        right: verdict(overrides.right, Controller::Joystick),
    })
}
