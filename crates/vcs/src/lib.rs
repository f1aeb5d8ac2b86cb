//! A cycle-accurate Atari 2600.

mod television;

pub use television::{Palette, Picture, Standard, UnknownStandard};
