//! The length of each frame, and of its VSYNC.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use vcs::{Access, Frame};

use super::log::{Log, Spot};
use super::report::Kind;
use super::{LINE, Now};

/// The scanlines of VSYNC that the Stella Programmer's Guide asks for.
const VSYNC_LINES: u64 = 3;

/// Start-up is over after this many frames in a row have ended in VSYNC. A television takes longer to lock.
const FRAMES_TO_SETTLE: u64 = 3;
/// It is also over after this many frames, in sync or not.
const LONGEST_START_UP: u64 = 120;

#[derive(Default)]
pub(super) struct Sync {
    /// The cycle at which VSYNC went on, while it is.
    on_since: Option<u64>,
    /// The write that ended the last pulse, and the last pulse that was long enough to end a frame.
    last_pulse: Option<Spot>,
    ended_by: Option<Spot>,
    is_frame_synced: bool,
    synced_frames: u64,
    /// The frame in which the last start-up began.
    started: u64,
    /// For each start-up, the frames that followed it, by their number of scanlines.
    runs: Vec<BTreeMap<usize, Length>>,
}

struct Length {
    frames: u64,
    first: u64,
    cycles: u64,
    ended_by: Spot,
}

impl Sync {
    pub fn is_on(&self) -> bool {
        self.on_since.is_some()
    }

    pub fn write(&mut self, now: Now, access: &Access, log: &mut Log) {
        if access.value & 0x02 != 0 {
            self.on_since.get_or_insert(access.cycle);
            return;
        }
        let Some(start) = self.on_since.take() else { return };
        let cycles = access.cycle - start;
        self.last_pulse = Some(now.spot());
        if cycles >= LINE {
            (self.ended_by, self.is_frame_synced) = (self.last_pulse, true);
        }
        // Most programs turn it on in mid-line and count three WSYNCs, and televisions are content with that.
        let lines_begun = (cycles + LINE - u64::from(now.beam().cycle())) / LINE;
        if lines_begun < VSYNC_LINES && (cycles + LINE / 2) / LINE < VSYNC_LINES {
            log.report_once_settled(Kind::ShortVsync, now.spot(), |_| {
                let need = VSYNC_LINES * LINE;
                format!("VSYNC is on for {cycles} cycles, and should be for {VSYNC_LINES} lines ({need})")
                    .into()
            });
        }
    }

    /// The player has moved Game Reset or Game Select, and expects the picture to jump.
    pub fn restart(&mut self, log: &mut Log) {
        (self.synced_frames, self.started, log.is_settled) = (0, log.frame, false);
    }

    pub fn end_frame(&mut self, frame: &Frame, is_switch_held: bool, log: &mut Log) {
        if let Some((ended_by, run)) = self.ended_by.filter(|_| log.is_settled).zip(self.runs.last_mut()) {
            let first = Length { frames: 0, first: log.frame, cycles: frame.cycles().into(), ended_by };
            run.entry(frame.lines()).or_insert(first).frames += 1;
        }
        let counts = std::mem::take(&mut self.is_frame_synced) && !is_switch_held;
        self.synced_frames = if counts { self.synced_frames + 1 } else { 0 };
        let is_over = self.synced_frames >= FRAMES_TO_SETTLE || log.frame >= self.started + LONGEST_START_UP;
        if is_over && !std::mem::replace(&mut log.is_settled, true) {
            self.runs.push(BTreeMap::new());
        }
    }

    /// Reports frames of an unusual length, and gives the usual one. The program has stopped at `end`.
    pub fn finish(&self, end: Spot, log: &mut Log) -> Option<usize> {
        if self.ended_by.is_none() && log.frame > FRAMES_TO_SETTLE {
            let message = "VSYNC is never on for a whole line, so a television cannot hold the picture";
            log.report_in(0, Kind::ShortVsync, self.last_pulse.unwrap_or(end), |_| message.to_owned().into());
        }
        if let Some((first, message)) = self.runs.iter().find_map(unsteadiness) {
            log.report_in(first.first, Kind::LineCount, first.ended_by, |_| message.into());
        }
        commonest(self.runs.iter().flatten())
    }
}

fn commonest<'a>(lengths: impl Iterator<Item = (&'a usize, &'a Length)>) -> Option<usize> {
    lengths.max_by_key(|(_, length)| (length.frames, Reverse(length.first))).map(|(&lines, _)| lines)
}

/// The first frames of a run that are not of its usual length, and what to say of them.
fn unsteadiness(run: &BTreeMap<usize, Length>) -> Option<(&Length, String)> {
    let usual = commonest(run.iter())?;
    // VSYNC may end just before or just after the end of a line, and the frame be no longer for it.
    let is_odd = |&(&lines, length): &(&usize, &Length)| {
        lines != usual && length.cycles.abs_diff(usual as u64 * LINE) > LINE / 4
    };
    let odd: Vec<_> = run.iter().filter(is_odd).collect();
    let &(lines, first) = odd.iter().min_by_key(|(_, length)| length.first)?;
    let count: u64 = odd.iter().map(|(_, length)| length.frames).sum();
    let others = match (count, odd[0].0, odd[odd.len() - 1].0) {
        (1, ..) => String::new(),
        (_, least, most) if least == most => format!(" ({count} frames have {least})"),
        (_, least, most) => format!(" ({count} frames have from {least} to {most})"),
    };
    Some((first, format!("a frame has {lines} lines, and most have {usual}{others}")))
}
