//! The television: what turns the console's signal into a picture.

mod palette;
mod standard;

pub use palette::Palette;
pub use standard::{Standard, UnknownStandard};
