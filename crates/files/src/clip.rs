//! Moving pictures, as GIF.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use vcs::{Picture, Standard};

use crate::{Error, Image, Output};

/// GIF counts time in hundredths of a second, and browsers slow down a delay of less than two. So a clip
/// looks at the screen 50 times a second.
const TICKS_PER_LOOK: u16 = 2;
const LOOKS_PER_SECOND: f64 = 100.0 / TICKS_PER_LOOK as f64;
/// The palette entry after the 128 colours: "as in the picture before".
const UNCHANGED: u8 = 128;
/// Compression is nearly all of the work, so this many pictures wait to be shared among the cores.
const BATCH: usize = 32;

/// An animated GIF that is written as it is made. It keeps real time, and stores only what changes.
pub struct Clip {
    path: PathBuf,
    encoder: gif::Encoder<Output>,
    seconds: f64,
    looks: u64,
    /// What a viewer has on screen after the last of the `waiting` frames.
    shown: Vec<u8>,
    waiting: Vec<gif::Frame<'static>>,
}

impl Clip {
    /// Starts a clip of pictures in this standard.
    pub fn create(path: impl AsRef<Path>, standard: Standard) -> Result<Self, Error> {
        let path = path.as_ref().to_owned();
        let palette = [standard.palette().colours().as_flattened(), &[0; 3]].concat();
        let (width, height) = ((Image::PIXEL_WIDTH * Picture::WIDTH) as u16, standard.visible_lines() as u16);
        let encoder = gif::Encoder::new(Output::create(&path)?, width, height, &palette);
        let mut encoder = encoder.map_err(|cause| error(&path, cause))?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|cause| error(&path, cause))?;
        // No pixel has bit 0 set, so all of the first picture counts as changed.
        let shown = vec![1; Picture::WIDTH * standard.visible_lines()];
        Ok(Self { path, encoder, seconds: 0.0, looks: 0, shown, waiting: Vec::new() })
    }

    /// Adds a picture that stays on screen for `seconds`.
    pub fn push(&mut self, picture: &Picture, seconds: f64) -> Result<(), Error> {
        self.seconds += seconds;
        while (self.looks as f64) < self.seconds * LOOKS_PER_SECOND {
            self.looks += 1;
            self.look(picture.pixels())?;
        }
        Ok(())
    }

    /// Ends the clip and puts the file in its place.
    pub fn finish(mut self) -> Result<(), Error> {
        self.write_waiting()?;
        self.encoder.into_inner().map_err(|cause| error(&self.path, cause))?.finish()
    }

    fn look(&mut self, pixels: &[u8]) -> Result<(), Error> {
        let changed = changed_area(&self.shown, pixels);
        if changed.is_none()
            && let Some(last) = self.waiting.last_mut()
            && let Some(longer) = last.delay.checked_add(TICKS_PER_LOOK)
        {
            last.delay = longer;
            return Ok(());
        }
        if self.waiting.len() == BATCH {
            self.write_waiting()?;
        }
        let (columns, rows) = changed.unwrap_or((0..1, 0..1));
        self.waiting.push(patch(&self.shown, pixels, columns, rows));
        pixels.clone_into(&mut self.shown);
        Ok(())
    }

    fn write_waiting(&mut self) -> Result<(), Error> {
        self.waiting.par_iter_mut().for_each(gif::Frame::make_lzw_pre_encoded);
        let written = self.waiting.drain(..).try_for_each(|f| self.encoder.write_lzw_pre_encoded_frame(&f));
        written.map_err(|cause| error(&self.path, cause))
    }
}

fn line_pairs<'a>(old: &'a [u8], new: &'a [u8]) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
    old.chunks_exact(Picture::WIDTH).zip(new.chunks_exact(Picture::WIDTH))
}

/// The columns and the rows of the smallest rectangle that holds every change.
fn changed_area(old: &[u8], new: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
    let mut rows = None;
    let mut columns = [0; Picture::WIDTH];
    for (y, (old, new)) in line_pairs(old, new).enumerate().filter(|(_, (old, new))| old != new) {
        rows.get_or_insert(y..y).end = y + 1;
        columns.iter_mut().zip(old.iter().zip(new)).for_each(|(column, (old, new))| *column |= old ^ new);
    }
    let changed = |&column: &u8| column != 0;
    Some((columns.iter().position(changed)?..columns.iter().rposition(changed)? + 1, rows?))
}

/// The frame that turns `old` into `new` within a rectangle.
fn patch(old: &[u8], new: &[u8], columns: Range<usize>, rows: Range<usize>) -> gif::Frame<'static> {
    let mut widened = Vec::with_capacity(columns.len() * rows.len());
    for (old, new) in line_pairs(old, new).skip(rows.start).take(rows.len()) {
        let pixels = old[columns.clone()].iter().zip(&new[columns.clone()]);
        widened.extend(
            pixels.map(|(old, new)| [if old == new { UNCHANGED } else { new >> 1 }; Image::PIXEL_WIDTH]),
        );
    }
    gif::Frame {
        delay: TICKS_PER_LOOK,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: (Image::PIXEL_WIDTH * columns.start) as u16,
        top: rows.start as u16,
        width: (Image::PIXEL_WIDTH * columns.len()) as u16,
        height: rows.len() as u16,
        buffer: widened.into_flattened().into(),
        ..gif::Frame::default()
    }
}

fn error(path: &Path, cause: gif::EncodingError) -> Error {
    match cause {
        gif::EncodingError::Io(cause) => Error::Write(path.to_owned(), cause),
        other => Error::Write(path.to_owned(), io::Error::other(other)),
    }
}
