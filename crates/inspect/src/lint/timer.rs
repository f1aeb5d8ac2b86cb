//! Waiting for the RIOT's timer, and coming too late to it.

use std::collections::HashMap;

use mos6502::{Bus, Purpose};
use vcs::address::{Chip, INTIM, TIM1T, riot_register};
use vcs::{Access, Console};

use super::Now;
use super::log::{Account, Log, SpotNumber};
use super::report::Kind;
use super::spare::{Period, Tally};
use crate::Site;

/// A loop that waits for the timer comes back to its read within this many instructions.
const LONGEST_LOOP: usize = 12;

/// A wait that begins this soon after another, in cycles, only refines it.
const SAME_WAIT: u64 = 152;

/// Whether writing this address of the RIOT starts the timer.
pub(super) fn is_set_by(address: u16) -> bool {
    riot_register(address, true) >= TIM1T
}

/// Whether reading this address of the RIOT gives INTIM or TIMINT.
fn is_read_by(address: u16) -> bool {
    riot_register(address, false) >= INTIM
}

#[derive(Default)]
pub(super) struct Timer {
    setting: Option<Setting>,
    wait: Option<Wait>,
    /// For each instruction that reads the timer, whether it is in a loop that waits for it.
    loops: HashMap<Site, bool>,
}

#[derive(Clone, Copy)]
struct Setting {
    interval: u64,
    /// The cycle at which the count passes zero.
    runs_out: u64,
    line: u16,
    by: SpotNumber,
    /// When the last wait for it ended.
    waited_until: Option<u64>,
}

struct Wait {
    pc: u16,
    period: Period,
    /// The cycles of its first and its latest read.
    first: u64,
    last: u64,
    late_by: u64,
}

impl Timer {
    /// Any load or store at the RIOT's registers.
    #[inline(never)]
    pub fn access(&mut self, now: Now, access: &Access, spare: &mut Tally, log: &mut Log) {
        if let Some(wait) = self.wait.as_mut().filter(|wait| wait.pc == now.cpu.pc) {
            wait.last = access.cycle;
        } else if access.is_write && is_set_by(access.address) {
            self.end_wait(spare);
            let riot = now.console.riot();
            let (interval, runs_out) = (riot.interval.into(), riot.underflow);
            let line = now.beam().line;
            self.setting =
                Some(Setting { interval, runs_out, line, by: log.number(now), waited_until: None });
        } else if !access.is_write && is_read_by(access.address) && self.is_wait_loop(now, log) {
            self.end_wait(spare);
            self.begin_wait(now, access, log);
        }
    }

    pub fn end_wait(&mut self, spare: &mut Tally) {
        if let Some((wait, setting)) = self.wait.take().zip(self.setting.as_mut()) {
            setting.waited_until = Some(wait.last);
            spare.wait(wait.period, (wait.last - wait.first) as i64, wait.late_by as i64);
        }
    }

    fn is_wait_loop(&mut self, now: Now, log: &Log) -> bool {
        *self.loops.entry(log.site(now)).or_insert_with(|| {
            (1..256).contains(&(0..=u8::MAX).filter(|&count| keeps_waiting(now, count)).count())
        })
    }

    fn begin_wait(&mut self, now: Now, access: &Access, log: &mut Log) {
        let Some(setting) = self.setting else { return };
        let refines = setting.waited_until.is_some_and(|until| access.cycle - until < SAME_WAIT);
        let late_by = if refines { 0 } else { setting.lateness(now, access) };
        if late_by > 0 {
            let set = log.spot(setting.by).map(|spot| ("set at", spot));
            let message = format!("the timer ran out {late_by} cycles before this wait began");
            log.report_once_settled(Kind::TimerOverrun, now.spot(), |_| Account(message, set));
        }
        let period = Period::of(setting.line.into(), now.beam().line.into());
        self.wait = Some(Wait { pc: now.cpu.pc, period, first: access.cycle, last: access.cycle, late_by });
    }
}

impl Setting {
    /// By how many cycles the first read of a wait has missed the count that the loop is waiting for.
    fn lateness(&self, now: Now, access: &Access) -> u64 {
        let reads_count = riot_register(access.address, false) == INTIM;
        if access.cycle >= self.runs_out || !reads_count || keeps_waiting(now, access.value) {
            return access.cycle.saturating_sub(self.runs_out);
        }
        // Some loops wait for a count above zero, such as 127, so that being late is not made worse.
        let missed = (access.value..u8::MAX).position(|count| keeps_waiting(now, count + 1));
        missed.map_or(0, |ticks| ticks as u64 * self.interval)
    }
}

/// Whether the instruction that has just read the timer would soon run again, had it read `count`.
fn keeps_waiting(now: Now, count: u8) -> bool {
    let (mut cpu, mut bus) = (*now.cpu, Rehearsal { console: now.console, count });
    (0..LONGEST_LOOP).any(|_| cpu.step(&mut bus).is_ok() && cpu.pc == now.cpu.pc)
}

/// The console with its timer stopped at `count`. Writes go nowhere.
struct Rehearsal<'a> {
    console: &'a Console,
    count: u8,
}

impl Bus for Rehearsal<'_> {
    #[inline(never)]
    fn read(&mut self, address: u16, _: Purpose) -> u8 {
        if Chip::at(address) == Chip::Riot && is_read_by(address) {
            self.count
        } else {
            self.console.peek(address)
        }
    }

    fn write(&mut self, _: u16, _: u8, _: Purpose) {}
}
