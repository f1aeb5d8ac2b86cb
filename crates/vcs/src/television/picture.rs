//! What is on the screen.

use super::{Palette, Standard};

/// The visible part of a field: 160 pixels by 240 lines, or by 288 on the 50 Hz standards. A pixel is about
/// twice as wide as it is high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    standard: Standard,
    pixels: Vec<u8>,
}

impl Picture {
    /// Pixels in a line.
    pub const WIDTH: usize = 160;

    pub(super) fn black(standard: Standard) -> Self {
        Self { standard, pixels: vec![0; Self::WIDTH * standard.visible_lines()] }
    }

    /// The number of lines, which depends only on the standard.
    pub fn height(&self) -> usize {
        self.standard.visible_lines()
    }

    /// Each pixel's colour register value, line by line.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// What those values look like.
    pub fn palette(&self) -> &'static Palette {
        self.standard.palette()
    }

    /// Each pixel's red, green and blue, line by line.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> {
        let palette = self.palette();
        self.pixels.iter().map(|&colour| palette.rgb(colour))
    }

    /// Shows `field` from its line `top` down. What lies outside the field is black.
    pub(super) fn draw(&mut self, field: &[u8], top: isize) {
        for (y, line) in (top..).zip(self.pixels.chunks_exact_mut(Self::WIDTH)) {
            match usize::try_from(y).ok().and_then(|y| field.chunks_exact(Self::WIDTH).nth(y)) {
                Some(source) => line.copy_from_slice(source),
                None => line.fill(0),
            }
        }
    }
}
