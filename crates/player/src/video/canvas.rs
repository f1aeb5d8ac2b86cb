//! The window's pixels, and text drawn on them.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::{FONT_5X8, FONT_6X10, FONT_7X14, FONT_9X18, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::pixelcolor::raw::RawU24;
use embedded_graphics::prelude::{DrawTarget, Drawable, IntoStorage, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

/// A colour as minifb wants it: `0x00RRGGBB`.
pub type Rgb = u32;

/// The fewest columns and rows of text that the overlays are laid out for.
const GRID: (usize, usize) = (88, 34);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Canvas {
    pixels: Vec<Rgb>,
    width: usize,
    font: &'static MonoFont<'static>,
    /// How many pixels wide each dot of the font is drawn.
    magnify: usize,
}

impl Canvas {
    /// A black canvas, with the largest lettering that leaves room for the overlays.
    pub fn new(width: usize, height: usize) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let fit = |font: &MonoFont| {
            let Size { width: w, height: h } = font.character_size;
            (width / (GRID.0 * w as usize)).min(height / (GRID.1 * h as usize))
        };
        let font = [&FONT_10X20, &FONT_9X18, &FONT_7X14, &FONT_6X10]
            .into_iter()
            .find(|font| fit(font) > 0)
            .unwrap_or(&FONT_5X8);
        Self { pixels: vec![0; width * height], width, font, magnify: fit(font).max(1) }
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    pub fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.width, height: self.pixels.len() / self.width }
    }

    pub fn clear(&mut self) {
        self.pixels.fill(0);
    }

    /// The rows of `area`, cut off at the canvas's edges.
    pub fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [Rgb]> {
        let columns = area.x.min(self.width)..(area.x + area.width).min(self.width);
        let rows = self.pixels.chunks_exact_mut(self.width).skip(area.y).take(area.height);
        rows.map(move |row| &mut row[columns.clone()])
    }

    pub fn fill(&mut self, area: Area, colour: Rgb) {
        self.rows(area).for_each(|row| row.fill(colour));
    }

    /// Darkens `area` to an eighth, so that text can be read on any picture.
    pub fn dim(&mut self, area: Area) {
        self.rows(area).flatten().for_each(|pixel| *pixel = (*pixel >> 3) & 0x1f1f1f);
    }

    /// How many columns and rows of text fit.
    pub fn grid(&self) -> (usize, usize) {
        let (all, cell) = (self.area(), self.cells(0, 0, 1, 1));
        (all.width / cell.width, all.height / cell.height)
    }

    /// The pixels of a block of characters.
    pub fn cells(&self, column: usize, row: usize, columns: usize, rows: usize) -> Area {
        let Size { width, height } = self.font.character_size;
        let (width, height) = (width as usize * self.magnify, height as usize * self.magnify);
        Area { x: column * width, y: row * height, width: columns * width, height: rows * height }
    }

    /// Writes one line. Letters outside Latin-1 come out as `?`.
    pub fn text(&mut self, column: usize, row: usize, text: &str, colour: Rgb) {
        let style = MonoTextStyle::new(self.font, Rgb888::from(RawU24::new(colour)));
        let corner = self.cells(column, row, 0, 0);
        let line = Text::with_baseline(text, Point::zero(), style, Baseline::Top);
        let Ok(_) = line.draw(&mut Pen { canvas: self, corner });
    }
}

/// Draws a font's dots, magnified, from a corner.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    corner: Area,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        let area = self.canvas.area();
        Size::new(area.width as u32, area.height as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, dots: I) -> Result<(), Infallible> {
        let side = self.canvas.magnify;
        for Pixel(dot, colour) in dots {
            let (x, y) = (self.corner.x + dot.x as usize * side, self.corner.y + dot.y as usize * side);
            self.canvas.fill(Area { x, y, width: side, height: side }, colour.into_storage());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overlays_have_room_in_any_usual_window() {
        for (width, height) in [(480, 360), (549, 456), (823, 684), (1920, 1080), (3840, 2160)] {
            let (columns, rows) = Canvas::new(width, height).grid();
            assert!(columns >= GRID.0 && (GRID.1..2 * GRID.1).contains(&rows), "{width}x{height}");
        }
    }

    #[test]
    fn text_is_cut_off_at_the_edges() {
        let mut canvas = Canvas::new(7, 5);
        canvas.text(0, 0, "Wide and tall: é, 木", 0xffffff);
        canvas.text(40, 40, "outside", 0xffffff);
        assert!(canvas.pixels().contains(&0xffffff));
    }
}
