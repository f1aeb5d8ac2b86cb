//! The sync separator, which cuts the stream of scanlines into fields.
//!
//! A field ends with the end of a VSYNC pulse of any length, unless that comes too early to be believed.
//! When no pulse comes, the end of VBLANK stands in for it, and without that the field simply lasts as long
//! as the standard says.

use std::ops::Range;

use super::{Picture, Standard};
use crate::{Signal, SignalKind};

const WIDTH: usize = Picture::WIDTH;
/// The range of field lengths that the vertical hold follows. Released games make from about 240 lines
/// to about 350.
const SHORTEST: usize = 180;
pub(super) const LONGEST: usize = 400;

/// The scanlines from one vertical sync to the next.
pub(super) struct Field<'a> {
    pub pixels: &'a [u8],
    /// From the first end of VBLANK to its last start, if the program made both.
    pub unblanked: Option<Range<usize>>,
    /// Whether the program marked both ends of the field, so that its lines mean a place on the screen.
    pub synced: bool,
}

impl Field<'_> {
    pub fn lines(&self) -> usize {
        self.pixels.len() / WIDTH
    }

    /// From the first line that is not all black to the last.
    pub fn lit(&self) -> Option<Range<usize>> {
        self.span(|line| line != [0; WIDTH])
    }

    /// From the first line that shows more than a background to the last.
    pub fn drawn(&self) -> Option<Range<usize>> {
        self.span(is_drawn)
    }

    fn span(&self, counts: impl Fn(&[u8]) -> bool) -> Option<Range<usize>> {
        let lines = || self.pixels.chunks_exact(WIDTH);
        Some(lines().position(&counts)?..lines().rposition(&counts)? + 1)
    }
}

/// Whether the colour changes more than once. A single change is only a new background, the edge of VBLANK or
/// an HMOVE bar.
fn is_drawn(line: &[u8]) -> bool {
    line.iter().zip(&line[1..]).map(|(left, right)| u8::from(left != right)).sum::<u8>() > 1
}

/// What began the present field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Vsync,
    Vblank,
    Timeout,
}

#[derive(Clone, Debug)]
pub(super) struct Separator {
    pub standard: Standard,
    pub pixels: Vec<u8>,
    pub start: Start,
    pub vblank_ended: Option<usize>,
    pub vblank_began: Option<usize>,
    /// How long after VSYNC this program ends VBLANK, when it makes both.
    pub back_porch: usize,
}

impl Separator {
    pub fn new(standard: Standard) -> Self {
        Self {
            standard,
            pixels: Vec::new(),
            start: Start::Vsync,
            vblank_ended: None,
            vblank_began: None,
            back_porch: standard.picture_lines().start,
        }
    }

    /// Takes more scanlines, and calls `show` for each field that they complete.
    pub fn receive(&mut self, raster: &[u8], signals: &[Signal], show: &mut impl FnMut(Field)) {
        let mut taken = 0;
        for signal in signals {
            let reached = (usize::from(signal.line) * WIDTH).clamp(taken, raster.len());
            self.scan(&raster[taken..reached], show);
            taken = reached;
            match signal.kind {
                SignalKind::VsyncOn => {}
                SignalKind::VsyncOff => self.vsync(show),
                SignalKind::VblankOn => self.vblank_began = Some(self.lines()),
                SignalKind::VblankOff => self.vblank_end(show),
            }
        }
        self.scan(&raster[taken..], show);
    }

    fn lines(&self) -> usize {
        self.pixels.len() / WIDTH
    }

    fn scan(&mut self, lines: &[u8], show: &mut impl FnMut(Field)) {
        self.pixels.extend_from_slice(lines);
        while self.lines() > LONGEST {
            self.end_field(self.standard.lines(), Start::Timeout, show);
        }
    }

    fn vsync(&mut self, show: &mut impl FnMut(Field)) {
        if self.start == Start::Vsync && self.lines() >= SHORTEST {
            self.back_porch = self.vblank_ended.filter(|&line| line < SHORTEST).unwrap_or(self.back_porch);
            self.end_field(self.lines(), Start::Vsync, show);
        } else if self.start != Start::Vsync || !self.pixels.chunks_exact(WIDTH).any(is_drawn) {
            // Sync is back after an absence, or this is the second of two pulses before the picture.
            self.restart(self.lines(), Start::Vsync);
        }
    }

    fn vblank_end(&mut self, show: &mut impl FnMut(Field)) {
        let began_at = self.lines().saturating_sub(self.back_porch);
        match self.start {
            Start::Timeout => self.restart(began_at, Start::Vblank),
            Start::Vblank if began_at >= self.standard.picture_lines().end => {
                self.end_field(began_at, Start::Vblank, show);
            }
            _ => {}
        }
        self.vblank_ended.get_or_insert(self.lines());
    }

    fn end_field(&mut self, lines: usize, next: Start, show: &mut impl FnMut(Field)) {
        let unblanked = self.vblank_ended.zip(self.vblank_began).map(|(top, bottom)| top..bottom);
        let synced = self.start == next && next != Start::Timeout;
        show(Field { pixels: &self.pixels[..lines * WIDTH], unblanked, synced });
        self.restart(lines, next);
    }

    fn restart(&mut self, at_line: usize, start: Start) {
        self.pixels.drain(..at_line * WIDTH);
        (self.start, self.vblank_ended, self.vblank_began) = (start, None, None);
    }
}
