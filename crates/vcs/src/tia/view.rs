//! The TIA, for looking at.

use super::line::{CLOCKS_PER_CYCLE, CYCLES_PER_LINE, HBLANK};
use super::{OBJECTS, Tia};
use crate::Frame;

/// Where the television's beam is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Beam {
    /// The line of the frame's raster.
    pub line: u16,
    /// The colour clock within it, from 0 to 227.
    pub clock: u8,
}

impl Beam {
    /// The CPU cycles that have passed on this line, from 0 to 75.
    pub fn cycle(self) -> u8 {
        self.clock / CLOCKS_PER_CYCLE as u8
    }

    /// The pixel, from 0 to 159, or from -68 in horizontal blank.
    pub fn pixel(self) -> i16 {
        i16::from(self.clock) - HBLANK as i16
    }
}

/// The TIA at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TiaView {
    /// The last value written to each register, by address. The strobes' are 0.
    pub registers: [u8; 64],
    /// The old copies of GRP0, GRP1 and ENABL, which vertical delay shows.
    pub delayed: [u8; 3],
    /// The column of the first pixel of P0, P1, M0, M1 and the ball.
    pub positions: [u8; OBJECTS],
    /// The collision registers, from CXM0P to CXPPMM.
    pub collisions: [u8; 8],
    /// The frame as far as it is drawn. Its last line is the beam's, and is 0 from the beam on.
    pub drawn: Frame,
}

impl Tia {
    pub fn beam(&self, cycle: u64) -> Beam {
        let since = cycle as i64 - self.line_start as i64;
        let first = (self.video.length as u64 / CLOCKS_PER_CYCLE) as i64;
        let since = if since >= first { since - first + CYCLES_PER_LINE as i64 } else { since };
        let line = self.drawing.lines() as i64 + since.div_euclid(CYCLES_PER_LINE as i64);
        let clock = since.rem_euclid(CYCLES_PER_LINE as i64) * CLOCKS_PER_CYCLE as i64;
        Beam { line: line.max(0) as u16, clock: clock as u8 }
    }

    pub fn view(&self, cycle: u64) -> TiaView {
        let Self { video, mut drawing, line_start, .. } = self.caught_up(cycle, 0);
        drawing.lines.push(video.line);
        TiaView {
            registers: video.registers,
            delayed: video.delayed,
            positions: video
                .objects
                .each_ref()
                .map(|object| object.column(((cycle - line_start) * CLOCKS_PER_CYCLE) as usize)),
            collisions: std::array::from_fn(|register| video.collisions.read(register as u8)),
            drawn: drawing,
        }
    }
}
