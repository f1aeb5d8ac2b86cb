//! What a check found.

use std::fmt;

use serde::Serialize;

use crate::{Coverage, Divergence};

/// What was found equal, up to the first divergence if there is one. It displays as text, and serialises with
/// the same facts.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// The random states from which the routine was called.
    pub seeds: u64,
    /// The rows that it made.
    pub routine: Coverage,
    /// The games that were played.
    pub games: u64,
    /// The rows that they made.
    pub live: Coverage,
    /// The frames whose walls were decoded.
    pub frames: u64,
    /// The scanlines of maze in them.
    pub scanlines: u64,
    /// Where the cartridge first differs from the native generator.
    pub divergence: Option<Divergence>,
}

impl Report {
    pub(crate) fn add(&mut self, part: &Self) {
        self.seeds += part.seeds;
        self.routine.add(&part.routine);
        self.games += part.games;
        self.live.add(&part.live);
        self.frames += part.frames;
        self.scanlines += part.scanlines;
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seeds, routine, games, live, frames, scanlines, divergence } = self;
        if let Some(divergence) = divergence {
            return write!(f, "{divergence}");
        }
        writeln!(f, "routine  {} rows from {seeds} states; {routine}", routine.rows)?;
        match games {
            0 => writeln!(f, "live     not checked")?,
            1 => writeln!(f, "live     {} rows in 1 game; {live}", live.rows)?,
            _ => writeln!(f, "live     {} rows in {games} games; {live}", live.rows)?,
        }
        match frames {
            0 => writeln!(f, "pixels   not checked")?,
            _ => writeln!(f, "pixels   {scanlines} scanlines in {frames} frames")?,
        }
        writeln!(f, "The cartridge's maze equals the native one.")
    }
}
