//! A cycle-accurate Atari 2600.

mod cartridge;
pub mod controller;
mod detect;
mod input;
mod script;
mod television;

pub use cartridge::{Cartridge, CartridgeError, Location, MAX_IMAGE_SIZE, Scheme};
pub use controller::{Controller, UnknownController};
pub use detect::{Detection, Overrides, Verdict, detect};
pub use input::{Controls, Input};
pub use script::{InputError, Script, ScriptError};
pub use television::{Palette, Picture, Standard, UnknownStandard};
