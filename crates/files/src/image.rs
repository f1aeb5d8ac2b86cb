//! Still pictures, as PNG.

use std::io::{self, Cursor};
use std::path::Path;

use vcs::{Palette, Picture};

use crate::{Error, Output};

/// A picture of at most 256 colours.
#[derive(Clone, Debug, Default)]
pub struct Image {
    /// Pixels in a row.
    pub width: usize,
    /// Indexes into `palette`, row by row.
    pub pixels: Vec<u8>,
    /// Red, green and blue of each colour.
    pub palette: Vec<[u8; 3]>,
}

impl Image {
    /// The most pixels that a PNG may have to be read. A frame has at most 163,840.
    pub const MAX_PIXELS: usize = 1 << 24;
    /// How many pixels each of the console's becomes. It is about twice as wide as it is high.
    pub const PIXEL_WIDTH: usize = 2;

    /// Scanlines of 160 colour register values.
    pub fn of_raster(raster: &[u8], palette: &Palette) -> Self {
        let pairs: Vec<_> = raster.iter().map(|colour| [colour >> 1; Self::PIXEL_WIDTH]).collect();
        Self {
            width: Self::PIXEL_WIDTH * Picture::WIDTH,
            pixels: pairs.into_flattened(),
            palette: palette.colours().to_vec(),
        }
    }

    /// What a television shows.
    pub fn of_picture(picture: &Picture) -> Self {
        Self::of_raster(picture.pixels(), picture.palette())
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    /// The colour of each pixel, row by row.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        self.pixels.iter().map(|&index| self.palette[usize::from(index)])
    }

    /// The bytes of a PNG file. It fails if the picture is empty.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.save_to(Output::create(path)?)
    }

    /// Writes a PNG file that has been started, and finishes it.
    pub fn save_to(&self, file: Output) -> Result<(), Error> {
        let bytes = self.to_png().map_err(|cause| file.error(cause))?;
        file.finish_with(&bytes)
    }

    /// Reads a PNG file of any colour type, as an optimiser or an editor may have left it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let bytes = crate::read(&path)?;
        Self::from_png(&bytes).map_err(|cause| Error::invalid(path, cause))
    }

    fn from_png(bytes: &[u8]) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        let header = decoder.read_header_info()?;
        if u64::from(header.width) * u64::from(header.height) > Self::MAX_PIXELS as u64 {
            return Err(io::Error::other("the picture is too large to be a frame"));
        }
        // Our own pictures have a byte a pixel, which is many times quicker to keep than to look up again.
        let is_indexed =
            (header.color_type, header.bit_depth) == (png::ColorType::Indexed, png::BitDepth::Eight);
        if !is_indexed {
            decoder.set_transformations(png::Transformations::normalize_to_color8());
        }
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let info = reader.next_frame(&mut samples)?;
        if is_indexed {
            let palette = reader.info().palette.as_deref().unwrap_or_default().as_chunks().0.to_vec();
            if samples.iter().fold(0, |highest, &index| index.max(highest)) as usize >= palette.len() {
                return Err(io::Error::other("a pixel's colour is not in the palette"));
            }
            return Ok(Self { width: info.width as usize, pixels: samples, palette });
        }
        let colours = samples.chunks_exact(info.color_type.samples()).map(|pixel| match *pixel {
            [red, green, blue, ..] => [red, green, blue],
            _ => [pixel[0]; 3],
        });
        Self::from_colours(info.width as usize, colours)
    }

    pub(crate) fn from_colours(width: usize, colours: impl Iterator<Item = [u8; 3]>) -> io::Result<Self> {
        let mut image = Self { width, ..Self::default() };
        let mut run = None;
        for colour in colours {
            let index = match run {
                Some((same, index)) if same == colour => index,
                _ => image.index_of(colour)?,
            };
            run = Some((colour, index));
            image.pixels.push(index);
        }
        Ok(image)
    }

    fn index_of(&mut self, colour: [u8; 3]) -> io::Result<u8> {
        let index = self.palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            self.palette.push(colour);
            self.palette.len() - 1
        });
        u8::try_from(index).map_err(|_| io::Error::other("the picture has more colours than a frame can"))
    }
}

/// Two pictures are equal if they look the same, whatever the order of their palettes.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        let same_indexes = self.palette == other.palette && self.pixels == other.pixels;
        self.width == other.width && (same_indexes || self.colours().eq(other.colours()))
    }
}
