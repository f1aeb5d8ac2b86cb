//! The past. The console is deterministic, so a few copies of it and a replay reach any earlier instruction.

use std::sync::Arc;

use mos6502::{Jam, Mnemonic, OPCODES, Purpose};
use serde::Serialize;
use vcs::{Access, Console, Observer, Script, Step};

use super::writers::Writers;
use crate::names::{Banks, Site};

/// With more copies than this, every other one of the older half is dropped.
const MAX_COPIES: usize = 256;

/// Where the beam is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Moment {
    pub frame: u64,
    pub line: u16,
    /// CPU cycles since the line began.
    pub cycle: u8,
    /// Negative during horizontal blank.
    pub pixel: i16,
}

impl Moment {
    /// When the next instruction starts, which is after any halt for WSYNC.
    pub fn of(console: &Console) -> Self {
        Self::new(console, console.beam())
    }

    /// When the last instruction ended.
    pub fn after(console: &Console) -> Self {
        Self::new(console, console.beam_at(console.cycle()))
    }

    fn new(console: &Console, beam: vcs::Beam) -> Self {
        Self { frame: console.frame_number(), line: beam.line, cycle: beam.cycle(), pixel: beam.pixel() }
    }

    /// Whether this is earlier than `clocks` colour clocks after `other`.
    pub fn is_before(self, other: Self, clocks: i16) -> bool {
        (self.frame, self.line, self.pixel) < (other.frame, other.line, other.pixel + clocks)
    }
}

impl std::fmt::Display for Moment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "frame {} line {} cycle {} pixel {}", self.frame, self.line, self.cycle, self.pixel)
    }
}

/// All that going back must restore.
#[derive(Clone)]
pub(super) struct Machine {
    pub console: Console,
    pub script: Arc<Script>,
    pub writers: Writers,
    /// Each call that has not returned, outermost first, with the stack pointer just after it.
    pub calls: Vec<(Site, u8)>,
    banks: Banks,
}

/// What one instruction did.
pub(super) struct Event {
    pub site: Site,
    pub mnemonic: Mnemonic,
    /// Its loads, stores, pushes and pulls.
    pub accesses: Vec<Access>,
    /// RAM as it was before.
    pub ram: [u8; 128],
    /// The cycles that had passed when it started.
    start: u64,
    pub began_frame: bool,
}

impl Event {
    pub fn blank() -> Self {
        let site = Site { address: 0, offset: None, bank: None };
        Self {
            site,
            mnemonic: Mnemonic::Nop,
            accesses: Vec::new(),
            ram: [0; 128],
            start: 0,
            began_frame: false,
        }
    }

    /// Whether the next instruction starts on a later scanline. `console` is as this one left it.
    pub fn began_line(&self, console: &Console) -> bool {
        self.began_frame || console.beam_at(self.start).line != console.beam().line
    }
}

impl Observer for Event {
    #[inline]
    fn after(&mut self, _: &Console, step: &Step) {
        self.mnemonic = OPCODES[usize::from(step.accesses[0].value)].mnemonic;
        self.start = step.accesses[0].cycle - 1;
        self.accesses.clear();
        // The first two cycles fetch the opcode and the byte after it.
        for access in step.accesses.iter().skip(2) {
            if matches!(access.purpose, Purpose::Data | Purpose::Stack | Purpose::Pointer) {
                self.accesses.push(*access);
            }
        }
    }
}

impl Machine {
    /// Runs one instruction, and describes it in `event`.
    pub fn step(&mut self, event: &mut Event) -> Result<(), Jam> {
        event.site = self.banks.site(self.console.cartridge(), self.console.cpu().pc);
        event.ram = *self.console.ram();
        event.began_frame = self.console.step(event)?;
        self.writers.note(event, &self.console);
        self.follow_calls(event);
        if event.began_frame {
            self.follow_script();
        }
        Ok(())
    }

    /// A call is over once the stack has risen past its return address, by RTS or in any other way.
    fn follow_calls(&mut self, event: &Event) {
        let (s, is_call) = (self.console.cpu().s, matches!(event.mnemonic, Mnemonic::Jsr | Mnemonic::Brk));
        while self.calls.pop_if(|&mut (_, inner)| s > inner || is_call && s == inner).is_some() {}
        if is_call {
            self.calls.push((event.site, s));
        }
    }

    /// With no script, the controls and switches stay as they were found.
    fn follow_script(&mut self) {
        if !self.script.changes().is_empty() {
            self.console.set_input(&self.script.at(self.console.frame_number()));
        }
    }

    pub fn cycle(&self) -> u64 {
        self.console.cycle()
    }

    /// Runs until the beam has passed `moment`, and gives that frame's raster so far.
    pub fn raster_at(mut self, moment: Moment) -> Vec<u8> {
        let mut event = Event::blank();
        while Moment::after(&self.console).is_before(moment, 1) && self.step(&mut event).is_ok() {}
        let has_ended = self.console.frame_number() > moment.frame;
        if has_ended {
            self.console.frame().raster().into()
        } else {
            self.console.tia().drawn.raster().into()
        }
    }

    /// Runs up to the first instruction boundary at or after `cycle`, and shows `each` every step.
    pub fn run_to(&mut self, cycle: u64, mut each: impl FnMut(&Self, &Event)) {
        let mut event = Event::blank();
        while self.cycle() < cycle && self.step(&mut event).is_ok() {
            each(self, &event);
        }
    }
}

struct Copy {
    machine: Machine,
    /// The user changed something here, so no replay leads to it.
    is_edited: bool,
}

pub(super) struct Timeline {
    pub now: Machine,
    /// Oldest first, and never empty.
    copies: Vec<Copy>,
}

impl Timeline {
    pub fn new(console: Console, script: Arc<Script>) -> Self {
        let banks = Banks::of(console.cartridge());
        let mut now = Machine { console, script, writers: Writers::default(), calls: Vec::new(), banks };
        now.follow_script();
        Self { copies: vec![Copy { machine: now.clone(), is_edited: true }], now }
    }

    /// Runs one instruction. A jam leaves the machine just before it.
    #[inline]
    pub fn step(&mut self, event: &mut Event) -> Result<(), Jam> {
        let before = self.now.cycle();
        self.now.step(event).inspect_err(|_| self.go_to(before))?;
        if event.began_frame {
            self.keep(false);
        }
        Ok(())
    }

    /// Changes the present.
    pub fn edit(&mut self, change: impl FnOnce(&mut Machine)) {
        change(&mut self.now);
        self.copies.pop_if(|copy| copy.machine.cycle() == self.now.cycle());
        self.keep(true);
    }

    fn keep(&mut self, is_edited: bool) {
        self.copies.push(Copy { machine: self.now.clone(), is_edited });
        if self.copies.iter().filter(|copy| !copy.is_edited).count() > MAX_COPIES {
            let mut older = 0..MAX_COPIES / 2;
            self.copies.retain(|copy| copy.is_edited || older.next().is_none_or(|index| index % 2 == 1));
        }
    }

    pub fn first_cycle(&self) -> u64 {
        self.copies[0].machine.cycle()
    }

    /// The latest copy that `is_early_enough`.
    pub fn copy(&self, is_early_enough: impl Fn(&Machine) -> bool) -> Option<Machine> {
        self.copies.iter().rev().map(|copy| &copy.machine).find(|machine| is_early_enough(machine)).cloned()
    }

    /// The machine as it was at the first instruction boundary at or after `cycle`.
    pub fn at(&self, cycle: u64) -> Machine {
        let mut machine =
            self.copy(|copy| copy.cycle() <= cycle).unwrap_or_else(|| self.copies[0].machine.clone());
        machine.run_to(cycle, |_, _| ());
        machine
    }

    /// Goes back to `cycle`, and forgets what came after it.
    pub fn go_to(&mut self, cycle: u64) {
        self.now = self.at(cycle);
        self.copies.retain(|copy| copy.machine.cycle() <= self.now.cycle());
    }

    /// Each earlier boundary at which `find` gives something, latest first, with its cycle.
    pub fn search_back<T>(
        &self,
        find: impl Fn(&Machine, &Event) -> Option<T>,
    ) -> impl Iterator<Item = (u64, T)> {
        let now = self.now.cycle();
        (0..self.copies.len()).rev().flat_map(move |index| {
            let end = self.copies.get(index + 1).map_or(now, |next| next.machine.cycle());
            let mut found = Vec::new();
            self.copies[index].machine.clone().run_to(end, |machine, event| {
                if machine.cycle() < now {
                    found.extend(find(machine, event).map(|it| (machine.cycle(), it)));
                }
            });
            found.into_iter().rev()
        })
    }
}
