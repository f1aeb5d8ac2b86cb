//! Enlarges a picture to any size and keeps it sharp.
//!
//! A window pixel takes the colour of the picture's pixel that it lies in. Only one that straddles
//! a border is mixed, in proportion, so that all pixels look the same size even at odd scales.

use vcs::{Picture, Standard};

use super::{Area, Canvas, Rgb};

/// How many pixels a second the beam must draw for each to be as wide as a line is high: half of
/// video's square-pixel rates, as the console does not interlace.
const SQUARE_PIXELS_AT_60_HZ: f64 = 135e6 / 22.0;
const SQUARE_PIXELS_AT_50_HZ: f64 = 7.375e6;
/// Full weight in a mix.
const WHOLE: u32 = 256;
/// The gap between scanlines: the share of a line that it takes, and how dark it is.
const GAP_SHARE: f32 = 1.0 / 3.0;
const GAP_DARKNESS: f32 = 0.55;

/// A picture in the window's colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub pixels: Vec<Rgb>,
    pub width: usize,
    /// A pixel's width over its height.
    pub pixel_aspect: f64,
}

impl Image {
    /// A television's picture. A pixel lasts one colour clock, of which there are three to a CPU cycle.
    pub fn of_screen(pixels: Vec<Rgb>, standard: Standard) -> Self {
        let square_hz = match standard {
            Standard::Ntsc | Standard::Pal60 => SQUARE_PIXELS_AT_60_HZ,
            Standard::Pal | Standard::Secam => SQUARE_PIXELS_AT_50_HZ,
        };
        Self { pixels, width: Picture::WIDTH, pixel_aspect: square_hz / (3.0 * standard.cpu_hz()) }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The size at which each line is `zoom` pixels high.
    fn size_at(&self, zoom: f64) -> (usize, usize) {
        let (width, height) = (self.width as f64 * self.pixel_aspect, self.height() as f64);
        ((width * zoom).round() as usize, (height * zoom).round() as usize)
    }

    /// The largest area of the right shape in the middle of `room`.
    pub fn fit(&self, room: Area) -> Area {
        // Half a pixel is allowed for, which `size_at` may have rounded away.
        let across = (room.width as f64 + 0.499) / (self.width as f64 * self.pixel_aspect);
        let (width, height) = self.size_at(across.min(room.height as f64 / self.height() as f64));
        Area { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height }
    }

    /// Draws the picture as large as it fits in `room`.
    pub fn draw(&self, canvas: &mut Canvas, room: Area, scanlines: bool) {
        let area = self.fit(room);
        let columns: Vec<_> = spans(self.width, area.width).collect();
        let mut lines = [0, 1].map(|_| WideLine { number: usize::MAX, pixels: Vec::new() });
        // With fewer than two rows to a line, gaps would only beat against the rows.
        let scanlines = scanlines && area.height >= 2 * self.height();
        for (y, (row, span)) in canvas.rows(area).zip(spans(self.height(), area.height)).enumerate() {
            row.copy_from_slice(lines[span.first % 2].load(self, span.first, &columns));
            if span.next_weight > 0 {
                let next = lines[(span.first + 1) % 2].load(self, span.first + 1, &columns);
                row.iter_mut()
                    .zip(next)
                    .for_each(|(pixel, &next)| *pixel = mix(*pixel, next, span.next_weight));
            }
            let darkness = if scanlines { gap_darkness(y, self.height(), area.height) } else { 0 };
            if darkness > 0 {
                row.iter_mut().for_each(|pixel| *pixel = mix(*pixel, 0, darkness));
            }
        }
    }
}

/// One line of the picture at the window's width, kept for the several rows that show it.
struct WideLine {
    number: usize,
    pixels: Vec<Rgb>,
}

impl WideLine {
    fn load(&mut self, image: &Image, number: usize, columns: &[Span]) -> &[Rgb] {
        if self.number != number {
            let line = &image.pixels[number * image.width..][..image.width];
            self.number = number;
            self.pixels.clear();
            self.pixels.extend(columns.iter().map(|span| match span.next_weight {
                0 => line[span.first],
                weight => mix(line[span.first], line[span.first + 1], weight),
            }));
        }
        &self.pixels
    }
}

/// The source pixel that a window pixel starts in, and how much of it lies beyond that one.
struct Span {
    first: usize,
    next_weight: u32,
}

fn spans(from: usize, to: usize) -> impl Iterator<Item = Span> {
    (0..to).map(move |index| {
        let first = index * from / to;
        let beyond = ((index + 1) * from).saturating_sub((first + 1) * to);
        Span { first, next_weight: (beyond * WHOLE as usize / from) as u32 }
    })
}

fn mix(a: Rgb, b: Rgb, weight_of_b: u32) -> Rgb {
    let channels =
        |mask: u32| (((a & mask) * (WHOLE - weight_of_b) + (b & mask) * weight_of_b) / WHOLE) & mask;
    channels(0xff00ff) | channels(0x00ff00)
}

/// The weight of black in row `y`, from how much of the row the gaps cover.
fn gap_darkness(y: usize, lines: usize, rows: usize) -> u32 {
    let step = lines as f32 / rows as f32;
    let gaps_above = |line: f32| line.floor() * GAP_SHARE + (line.fract() - (1.0 - GAP_SHARE)).max(0.0);
    let covered = (gaps_above((y + 1) as f32 * step) - gaps_above(y as f32 * step)) / step;
    (covered * GAP_DARKNESS * WHOLE as f32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(image: &Image, width: usize, height: usize, scanlines: bool) -> Vec<Rgb> {
        let mut canvas = Canvas::new(width, height);
        let room = canvas.area();
        image.draw(&mut canvas, room, scanlines);
        canvas.pixels().to_vec()
    }

    #[test]
    fn only_the_pixel_on_a_border_is_mixed() {
        let image = Image { pixels: vec![0xff0000, 0x0000ff], width: 2, pixel_aspect: 2.5 };
        assert_eq!(drawn(&image, 5, 1, false), [0xff0000, 0xff0000, 0x7f007f, 0x0000ff, 0x0000ff]);
    }

    #[test]
    fn the_shape_is_kept_in_a_window_of_any_shape() {
        let image = Image { pixels: vec![0; 160 * 210], width: 160, pixel_aspect: 1.75 };
        let fit = |width, height| image.fit(Area { x: 0, y: 0, width, height });
        assert_eq!(fit(1920, 1080), Area { x: 240, y: 0, width: 1440, height: 1080 });
        assert_eq!(fit(400, 900), Area { x: 0, y: 300, width: 400, height: 300 });
    }

    #[test]
    fn a_picture_takes_the_part_of_the_screen_that_it_does_on_a_television() {
        for (standard, width) in [(Standard::Ntsc, 823), (Standard::Pal, 832)] {
            let image = Image::of_screen(vec![0; 160 * standard.visible_lines()], standard);
            let area = image.fit(Area { x: 0, y: 0, width: 960, height: 720 });
            assert_eq!((area.width, area.height), (width, 720));
        }
    }

    #[test]
    fn a_plain_picture_stays_plain_at_every_size() {
        let image = Image { pixels: vec![0x80c0ff; 16 * 21], width: 16, pixel_aspect: 12.0 / 7.0 };
        for (width, height) in (1..90).flat_map(|width| [(width, 1), (width, 17), (width, 64)]) {
            let area = image.fit(Area { x: 0, y: 0, width, height });
            let lit = drawn(&image, width, height, false).into_iter().filter(|&pixel| pixel == 0x80c0ff);
            assert_eq!(lit.count(), area.width * area.height);
        }
    }

    #[test]
    fn scanlines_darken_the_last_row_of_three() {
        let image = Image { pixels: vec![0xc8c8c8], width: 1, pixel_aspect: 1.0 / 3.0 };
        assert_eq!(drawn(&image, 1, 3, true), [0xc8c8c8, 0xc8c8c8, 0x5a5a5a]);
    }
}
