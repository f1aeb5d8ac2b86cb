//! Comparing two pictures.

use crate::Image;

/// A difference picture has this many dim greys for what is the same, and then the colour of what is not.
const GREYS: u8 = 32;
const MARK: [u8; 3] = [255, 0, 255];
/// The space between pictures that are set side by side.
const GUTTER: usize = 8;

/// How two pictures differ.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The pixels that differ, with those that only one picture has.
    pub count: usize,
    /// The column and the row of the first.
    pub first: (usize, usize),
    /// The first picture in dim grey, with the differences in magenta.
    pub image: Image,
}

impl Image {
    /// Nothing if the two look the same, whatever the order of their palettes.
    pub fn difference(&self, other: &Self) -> Option<Difference> {
        if self == other {
            return None;
        }
        let (width, height) = (self.width.max(other.width), self.height().max(other.height()));
        let pixel = |(x, y)| match (self.colour_at(x, y), other.colour_at(x, y)) {
            (Some([red, green, blue]), same) if same == Some([red, green, blue]) => {
                red / 32 + green / 16 + blue / 32
            }
            _ => GREYS,
        };
        // Two pictures of very different shapes would span far more pixels than either has.
        let height = height.min(Self::MAX_PIXELS / width);
        let pixels: Vec<_> = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(pixel).collect();
        let first = pixels.iter().position(|&pixel| pixel == GREYS)?;
        Some(Difference {
            count: pixels.iter().filter(|&&pixel| pixel == GREYS).count(),
            first: (first % width, first / width),
            image: Self {
                width,
                pixels,
                palette: (0..GREYS).map(|grey| [4 * grey; 3]).chain([MARK]).collect(),
            },
        })
    }

    /// Pictures from left to right. It fails if they have more than 256 colours between them.
    pub fn side_by_side(images: &[Self]) -> std::io::Result<Self> {
        let columns = images.iter().flat_map(|image| (0..image.width + GUTTER).map(move |x| (image, x)));
        let mut columns: Vec<_> = columns.collect();
        columns.truncate(columns.len().saturating_sub(GUTTER));
        let height = images.iter().map(|image| image.height()).max().unwrap_or(0);
        let row = |y| columns.iter().map(move |(image, x)| image.colour_at(*x, y).unwrap_or([128; 3]));
        Self::from_colours(columns.len(), (0..height).flat_map(row))
    }

    fn colour_at(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        let index = self.pixels.get(y * self.width + x).filter(|_| x < self.width)?;
        Some(self.palette[usize::from(*index)])
    }
}
