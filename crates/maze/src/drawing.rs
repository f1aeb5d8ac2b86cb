//! Mazes as pictures.

use std::fmt::Write;

use crate::{OUTER_WALL, Place, WIDTH, screen_row, way_through};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Colour {
    Floor,
    Wall,
    Way,
    Alert,
}

/// Red, green and blue of each [`Colour`].
const PALETTE: [[u8; 3]; 4] =
    [[0x1C, 0x16, 0x12], [0xC8, 0x9B, 0x54], [0x5C, 0xD6, 0xE8], [0xF0, 0x32, 0x32]];

/// The side of a cell, in pixels.
const CELL: usize = 12;
/// The thickness of the way and of a mark.
const STROKE: usize = 2;

/// A maze to be shown as SVG or as a bitmap.
#[derive(Clone, Debug)]
pub struct Drawing {
    width: usize,
    height: usize,
    /// Painted in order, over the floor.
    shapes: Vec<Rectangle>,
}

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    colour: Colour,
}

impl Rectangle {
    /// The cell at `place`, less `margin` all round.
    fn inside(place: Place, margin: usize, colour: Colour) -> Self {
        let (x, y) = ((OUTER_WALL + place.column) * CELL + margin, place.row * CELL + margin);
        Self { x, y, width: CELL - 2 * margin, height: CELL - 2 * margin, colour }
    }
}

/// A [`Drawing`] as pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// In pixels.
    pub width: usize,
    /// Indexes into `palette`, row by row from the top left.
    pub pixels: Vec<u8>,
    /// Red, green and blue of each colour.
    pub palette: Vec<[u8; 3]>,
}

impl Drawing {
    /// The walls of these rows, top first.
    pub fn new(rows: &[u8]) -> Self {
        let mut shapes = Vec::new();
        for (y, &row) in (0..).step_by(CELL).zip(rows) {
            let mut x = 0;
            for run in screen_row(row).chunk_by(PartialEq::eq) {
                let width = run.len() * CELL;
                if run[0] {
                    shapes.push(Rectangle { x, y, width, height: CELL, colour: Colour::Wall });
                }
                x += width;
            }
        }
        Self { width: WIDTH * CELL, height: rows.len() * CELL, shapes }
    }

    /// The walls and the [`way_through`] them, with the walls that it breaks in red.
    pub fn solved(rows: &[u8]) -> Self {
        let mut drawing = Self::new(rows);
        let way = way_through(rows);
        let broken = way.iter().filter(|place| place.is_wall(rows));
        drawing.shapes.extend(broken.map(|&place| Rectangle::inside(place, 0, Colour::Alert)));
        for pair in way.windows(2) {
            let [from, to] = [pair[0].min(pair[1]), pair[0].max(pair[1])]
                .map(|place| Rectangle::inside(place, (CELL - STROKE) / 2, Colour::Way));
            let (width, height) = (to.x - from.x + STROKE, to.y - from.y + STROKE);
            drawing.shapes.push(Rectangle { width, height, ..from });
        }
        drawing
    }

    /// Puts a red frame round one cell.
    #[must_use]
    pub fn marked(mut self, place: Place) -> Self {
        let cell = Rectangle::inside(place, 0, Colour::Alert);
        for offset in [0, CELL - STROKE] {
            self.shapes.push(Rectangle { x: cell.x + offset, width: STROKE, ..cell });
            self.shapes.push(Rectangle { y: cell.y + offset, height: STROKE, ..cell });
        }
        self
    }

    /// Adds `other` on the right, a cell apart.
    #[must_use]
    pub fn beside(mut self, other: &Self) -> Self {
        let left = self.width + CELL;
        self.shapes.extend(other.shapes.iter().map(|&shape| Rectangle { x: left + shape.x, ..shape }));
        Self { width: left + other.width, height: self.height.max(other.height), ..self }
    }

    /// An SVG document.
    pub fn svg(&self) -> String {
        let Self { width, height, .. } = *self;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke=\"none\" shape-rendering=\"crispEdges\">\n"
        );
        let floor = [Rectangle { x: 0, y: 0, width, height, colour: Colour::Floor }];
        for layer in std::iter::once(&floor[..]).chain(self.shapes.chunk_by(|a, b| a.colour == b.colour)) {
            let [red, green, blue] = PALETTE[layer[0].colour as usize];
            let outline = layer.iter().fold(String::new(), |mut outline, shape| {
                let Rectangle { x, y, width, height, .. } = shape;
                let _ = write!(outline, "M{x} {y}h{width}v{height}h-{width}z");
                outline
            });
            svg += &format!("<path fill=\"#{red:02x}{green:02x}{blue:02x}\" d=\"{outline}\"/>\n");
        }
        svg + "</svg>\n"
    }

    /// The same picture as pixels.
    pub fn bitmap(&self) -> Bitmap {
        let mut pixels = vec![Colour::Floor as u8; self.width * self.height];
        for shape in &self.shapes {
            for y in shape.y..shape.y + shape.height {
                pixels[y * self.width + shape.x..][..shape.width].fill(shape.colour as u8);
            }
        }
        Bitmap { width: self.width, pixels, palette: PALETTE.to_vec() }
    }
}
