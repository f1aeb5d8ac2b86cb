//! From the television's picture to the window's pixels.

mod canvas;
mod phosphor;
mod scaler;

pub use canvas::{Area, Canvas, Rgb};
pub use phosphor::{Phosphor, PhosphorMode};
pub use scaler::Image;

/// A colour in the window's form.
pub fn pack([red, green, blue]: [u8; 3]) -> Rgb {
    Rgb::from_be_bytes([0, red, green, blue])
}

/// A picture's pixels in the window's form.
pub fn colours(picture: &vcs::Picture) -> Vec<Rgb> {
    let palette: [Rgb; 256] = std::array::from_fn(|value| pack(picture.palette().rgb(value as u8)));
    picture.pixels().iter().map(|&value| palette[usize::from(value)]).collect()
}
