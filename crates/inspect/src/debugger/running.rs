//! The commands that move through time.

use std::sync::atomic::Ordering;

use mos6502::Mnemonic::{Brk, Jsr, Rti, Rts};
use vcs::Console;

use super::arguments::Arguments;
use super::stops::Stop;
use super::timeline::{Event, Machine};
use super::{Debugger, Error, Reply};

/// A run that has no end of its own stops after this many frames, a minute's play, so that no script hangs.
const PATIENCE: u32 = 3600;

type Answer = Result<Reply, Error>;

pub(super) fn step(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    run_for(debugger, arguments, |_, _| true)
}

pub(super) fn line(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    run_for(debugger, arguments, |console, event| event.began_line(console))
}

pub(super) fn frame(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    run_for(debugger, arguments, |_, event| event.began_frame)
}

fn run_for(
    debugger: &mut Debugger,
    arguments: Arguments,
    counts: impl Fn(&Console, &Event) -> bool,
) -> Answer {
    let mut left = arguments.count(debugger, 1)?;
    Ok(debugger.run(u32::MAX, |console, event| {
        left -= u32::from(counts(console, event));
        left == 0
    }))
}

pub(super) fn next(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    let mut left = arguments.count(debugger, 1)?;
    // The stack pointer as it was before the call that is being run through.
    let mut outer = None;
    let mut before = debugger.console().cpu().s;
    Ok(debugger.run(PATIENCE, |console, event| {
        let s = console.cpu().s;
        match event.mnemonic {
            Jsr | Brk => _ = outer.get_or_insert(before),
            _ => _ = outer.take_if(|outer| s == *outer),
        }
        before = s;
        left -= u32::from(outer.is_none());
        left == 0
    }))
}

pub(super) fn finish(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    arguments.end()?;
    let inner = debugger.console().cpu().s;
    Ok(debugger
        .run(PATIENCE, |console, event| matches!(event.mnemonic, Rts | Rti) && console.cpu().s > inner))
}

pub(super) fn resume(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    let frames = arguments.count(debugger, PATIENCE)?;
    Ok(debugger.run(frames, |_, _| false))
}

pub(super) fn until(debugger: &mut Debugger, arguments: Arguments) -> Answer {
    let stop = Stop::before(debugger, arguments)?;
    Ok(debugger.run(PATIENCE, |console, event| stop.is_reached(console, event)))
}

pub(super) fn back(debugger: &mut Debugger, mut arguments: Arguments) -> Answer {
    let unit =
        ["step", "line", "scanline", "frame", "continue", "c"].into_iter().find(|unit| arguments.take(unit));
    let count = arguments.count(debugger, 1)?;
    let Debugger { timeline, stops, names, .. } = &*debugger;
    let find = |machine: &Machine, event: &Event| match unit {
        None | Some("step") => Some(None),
        Some("line" | "scanline") => event.began_line(&machine.console).then_some(None),
        Some("frame") => event.began_frame.then_some(None),
        Some(_) => stops.reached(&machine.console, event, names).map(Some),
    };
    let found = timeline.search_back(find).nth(count as usize - 1);
    let (cycle, reason) =
        found.unwrap_or((timeline.first_cycle(), Some("this is as far back as it goes".into())));
    debugger.timeline.go_to(cycle);
    Ok(debugger.status(reason))
}

impl Debugger {
    /// Runs until it `has_arrived`, for `frames` frames at most, unless something stops it sooner.
    fn run(&mut self, frames: u32, mut has_arrived: impl FnMut(&Console, &Event) -> bool) -> Reply {
        let (mut event, mut left) = (Event::blank(), frames);
        self.interrupt.store(false, Ordering::Relaxed);
        let reason = loop {
            if let Err(jam) = self.timeline.step(&mut event) {
                break Some(format!("opcode ${:02X} would jam the CPU", jam.opcode));
            }
            let stop = self.stops.reached(self.console(), &event, &self.names);
            if has_arrived(self.console(), &event) || stop.is_some() {
                break stop;
            }
            left -= u32::from(event.began_frame);
            if left == 0 {
                break Some(format!("no stop in {frames} frames"));
            }
            if self.interrupt.load(Ordering::Relaxed) {
                break Some("interrupted".into());
            }
        };
        self.status(reason)
    }
}
