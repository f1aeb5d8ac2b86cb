//! The television: what turns the console's signal into a picture.

mod palette;
mod picture;
mod standard;

pub use palette::Palette;
pub use picture::Picture;
pub use standard::{Standard, UnknownStandard};
