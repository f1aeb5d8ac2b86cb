//! The television: what turns the console's signal into a picture.
//!
//! The console puts out scanlines and whatever sync the program cares to make. [`sync`] cuts that stream
//! into fields as a tolerant set would, and [`framing`] chooses which lines of a field to show.

mod framing;
mod palette;
mod picture;
mod standard;
pub(crate) mod stored;
mod sync;
#[cfg(test)]
mod tests;

pub use palette::Palette;
pub use picture::Picture;
pub use standard::{Standard, UnknownStandard};

use crate::{Frame, Signal};
use framing::Framing;
use sync::Separator;

/// Shows a console's frames as a centred, steady [`Picture`]. It has no effect on the console.
#[derive(Clone, Debug)]
pub struct Television {
    separator: Separator,
    framing: Framing,
    picture: Picture,
}

impl Television {
    /// A television with a black screen.
    pub fn new(standard: Standard) -> Self {
        Self {
            separator: Separator::new(standard),
            framing: Framing::new(standard),
            picture: Picture::black(standard),
        }
    }

    /// Receives the next frame. Give it every frame in order, because it keeps sync as a real set does.
    pub fn show(&mut self, frame: &Frame) {
        self.receive(frame.raster(), frame.signals());
    }

    /// The last whole field that was received.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    fn receive(&mut self, raster: &[u8], signals: &[Signal]) {
        let Self { separator, framing, picture } = self;
        separator.receive(raster, signals, &mut |field| picture.draw(field.pixels, framing.top(&field)));
    }
}
