//! Whether a program holds a steady frame, and which television that frame is for.

use std::ops::Range;

use super::Verdict;
use crate::{Cartridge, Config, Console, Frame, Observer, SignalKind, Standard};

/// Frames in a row that must agree.
const STEADY_FRAMES: usize = 3;
/// Many games are a line or two out on some frames.
const JITTER: usize = 4;
/// Frames that some television could lock on to.
const PLAUSIBLE_LINES: Range<usize> = 200..400;
/// Half way from 262 to 312.
const FEWEST_PAL_LINES: usize = 287;
/// Some NTSC games overrun this far, and only their colours give them away.
const MOST_NTSC_LINES: usize = 291;
/// A PAL console shows these hues as grey, so PAL games have no use for them.
const NTSC_ONLY_HUES: [u8; 3] = [0x1, 0xE, 0xF];
/// A pulse this soon after the last is part of the same sync.
const ECHO_LINES: usize = 100;

pub(super) const FRAME_CYCLES: u64 = 262 * 76;
/// Some programs fill tables for over a second before their first picture.
const PATIENCE: u64 = 90 * FRAME_CYCLES;

/// A console on trial, and the scanlines between its syncs. These are counted as a television would, which
/// locks on to pulses that are too short to end a [`Frame`].
pub(super) struct Timing {
    pub console: Console,
    fields: Vec<usize>,
    /// Scanlines before the frame in progress.
    elapsed: usize,
    last_sync: Option<usize>,
    jammed: bool,
}

impl Timing {
    pub fn new(cartridge: Cartridge) -> Self {
        let console = Console::new(cartridge, Config::default());
        Self { console, fields: Vec::new(), elapsed: 0, last_sync: None, jammed: false }
    }

    pub fn has_jammed(&self) -> bool {
        self.jammed
    }

    pub fn run_frame(&mut self) {
        match self.console.run_frame() {
            Ok(_) => self.note_frame(),
            Err(_) => self.jammed = true,
        }
    }

    /// Runs to the end of the frame, or until `observer` has seen enough.
    pub fn run_frame_with<O: Observer>(&mut self, observer: &mut O, has_seen_enough: fn(&O) -> bool) {
        while !self.jammed && !has_seen_enough(observer) {
            match self.console.step(observer) {
                Ok(false) => {}
                Ok(true) => return self.note_frame(),
                Err(_) => self.jammed = true,
            }
        }
    }

    fn note_frame(&mut self) {
        let frame = self.console.frame();
        for signal in frame.signals().iter().filter(|signal| signal.kind == SignalKind::VsyncOn) {
            let line = self.elapsed + usize::from(signal.line);
            if self.last_sync.is_none_or(|last| line >= last + ECHO_LINES) {
                self.fields.extend(self.last_sync.replace(line).map(|last| line - last));
            }
        }
        self.elapsed += frame.lines();
    }

    /// The scanlines in a frame, if the last few agree.
    pub fn steady_lines(&self) -> Option<usize> {
        let recent @ &[.., lines] = self.fields.last_chunk::<STEADY_FRAMES>()?;
        let agree = recent.iter().all(|other| other.abs_diff(lines) <= JITTER);
        (agree && PLAUSIBLE_LINES.contains(&lines)).then_some(lines)
    }

    /// Runs on until the frame is steady, if it is not yet. Failing that, gives the median of any that will do.
    pub fn settle(&mut self) -> Option<usize> {
        while self.steady_lines().is_none() && self.console.cycle() < PATIENCE && !self.jammed {
            self.run_frame();
        }
        let mut usable: Vec<_> = self.fields.iter().filter(|lines| PLAUSIBLE_LINES.contains(lines)).collect();
        usable.sort_unstable();
        self.steady_lines().or(usable.get(usable.len() / 2).map(|&&lines| lines))
    }

    pub fn standard(&mut self) -> Verdict<Standard> {
        let Some(lines) = self.settle() else { return Verdict::default_for_no_picture() };
        let how = if self.steady_lines().is_some() { "steady" } else { "unsteady" };
        let frames = format!("{how} frames of {lines} lines");
        match lines {
            ..FEWEST_PAL_LINES => Verdict::new(Standard::Ntsc, frames),
            FEWEST_PAL_LINES..=MOST_NTSC_LINES if has_ntsc_hues(self.console.frame()) => {
                Verdict::new(Standard::Ntsc, frames + ", in colours that PAL does not have")
            }
            _ => Verdict::new(Standard::Pal, frames),
        }
    }
}

fn has_ntsc_hues(frame: &Frame) -> bool {
    frame.raster().iter().any(|colour| NTSC_ONLY_HUES.contains(&(colour >> 4)))
}
