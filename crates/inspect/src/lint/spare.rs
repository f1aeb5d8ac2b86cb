//! The cycles that a program spends doing nothing, in each part of the frame.

use super::log::Log;
use super::report::Spare;
use super::{LINE, Now};

/// On every standard, vertical blank is over by the first of these lines and overscan begins after the second.
const PICTURE: [u64; 2] = [100, 150];

/// A line whose WSYNC comes within this many cycles does nothing but count lines.
const IDLE_LINE: u64 = 12;

#[derive(Clone, Copy)]
pub(super) enum Period {
    VerticalBlank,
    Picture,
    Overscan,
}

const NAMES: [&str; 3] = ["vertical blank", "the picture", "overscan"];

impl Period {
    /// Where a wait belongs that begins on `line`, for a timer that was set on line `set`.
    pub fn of(set: u64, line: u64) -> Self {
        match line {
            _ if line < PICTURE[0] => Self::VerticalBlank,
            _ if set < PICTURE[1] => Self::Picture,
            _ => Self::Overscan,
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    /// In this frame: cycles spent waiting for the timer, and in lines that were only counted.
    timed: [Option<i64>; 3],
    counted: [Option<i64>; 3],
    /// Over the frames since start-up.
    by_timer: [Option<Spare>; 3],
    by_counting: [Option<Spare>; 3],
}

impl Tally {
    pub fn wait(&mut self, period: Period, cycles: i64, late_by: i64) {
        *self.timed[period as usize].get_or_insert(0) += if late_by > 0 { -late_by } else { cycles };
    }

    /// A WSYNC while VBLANK is on and VSYNC is not.
    pub fn halt(&mut self, now: Now) {
        let beam = now.beam();
        let period = match u64::from(beam.line) {
            line if line < PICTURE[0] => Period::VerticalBlank,
            line if line > PICTURE[1] => Period::Overscan,
            _ => return,
        };
        let is_idle = u64::from(beam.cycle()) <= IDLE_LINE;
        *self.counted[period as usize].get_or_insert(0) += if is_idle { LINE as i64 } else { 0 };
    }

    pub fn end_frame(&mut self, log: &Log) {
        let frame = log.frame;
        for (cycles, all) in
            [(&mut self.timed, &mut self.by_timer), (&mut self.counted, &mut self.by_counting)]
        {
            for ((cycles, all), period) in cycles.iter_mut().zip(all).zip(NAMES) {
                let Some(cycles) = cycles.take().filter(|_| log.is_settled) else { continue };
                let all = all.get_or_insert(Spare { period, least: cycles, frame, most: cycles });
                all.most = all.most.max(cycles);
                if cycles < all.least {
                    (all.least, all.frame) = (cycles, frame);
                }
            }
        }
    }

    /// Lines that are only counted are spare where there is no timer to wait for.
    pub fn finish(self) -> Vec<Spare> {
        self.by_timer
            .into_iter()
            .zip(self.by_counting)
            .filter_map(|(timer, counting)| timer.or(counting))
            .collect()
    }
}
