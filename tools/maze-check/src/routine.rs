//! Calling the cartridge's row routine on the CPU alone.

use maze::Generator;
use mos6502::{Bus, Purpose};
use vcs::address::{Chip, INTIM, riot_register};
use vcs::{Cartridge, Console};

use crate::divergence::{Position, explain};
use crate::layout::Layout;
use crate::memory::Ram;
use crate::player::{PATIENCE, Player};
use crate::{Check, Error, Plan, Progress, Report, Stop, in_parallel};

/// A routine that runs for longer than this, some ten frames, is lost.
pub(crate) const MAX_INSTRUCTIONS: u32 = 60_000;

const SEEDS_PER_JOB: usize = 512;

pub(crate) fn check(check: &Check, plan: &Plan, report: &mut Report, progress: Progress) -> Result<(), Stop> {
    let entry = first_call(check)?;
    let seeds: Vec<_> = plan.seeds.clone().collect();
    in_parallel(&seeds.chunks(SEEDS_PER_JOB).collect::<Vec<_>>(), report, |seeds, report| {
        let mut bench =
            Bench { ram: *entry.ram(), cartridge: entry.cartridge().clone(), console: &entry, timer: 0 };
        seeds.iter().try_for_each(|&seed| bench.follow(check, seed, plan.depth(seed), report))?;
        progress(report.routine.rows);
        Ok(())
    })
}

/// A game that is about to make its first row, so that its stack, bank and other RAM are as the routine
/// expects them.
fn first_call(check: &Check) -> Result<Console, Error> {
    let start = check.layout.call.start;
    let mut console = check.power_on.clone();
    let mut player = Player::new(&check.layout.start, 0);
    for frame in 0..player.starts_at() + PATIENCE {
        console.set_input(&player.input(frame));
        loop {
            if start.is_next(&console) {
                return Ok(console);
            }
            if console.step(&mut ())? {
                break;
            }
        }
    }
    Err(Error::NoRow(start.address))
}

/// RAM and a cartridge. The other chips stand still, as they are in `console`, but for a timer that counts
/// down from zero at each read, so that no wait for it is long.
struct Bench<'a> {
    ram: Ram,
    cartridge: Cartridge,
    console: &'a Console,
    timer: u8,
}

impl Bench<'_> {
    /// Compares the first `depth` rows of one maze.
    fn follow(&mut self, check: &Check, seed: u16, depth: usize, report: &mut Report) -> Result<(), Stop> {
        let layout @ Layout { variables, .. } = &check.layout;
        let mut native = Generator::new(seed);
        self.ram = *self.console.ram();
        variables.start_maze(&mut self.ram, seed);
        for row in 1..=depth {
            layout.call_with.iter().for_each(|&(index, value)| self.ram[index] = value);
            let (ram, before) = (self.ram, native);
            self.call(layout)?;
            let step = native.step();
            if (variables.row(&self.ram, 0), variables.state(&self.ram)) != (step.row, native.state) {
                let mut console = self.console.clone();
                (0x80..).zip(ram).for_each(|(address, value)| console.poke(address, value));
                let position = Position { check: "routine", seed, row, frame: None, scanline: None };
                let earlier = Generator::new(seed).take(row - 1).collect();
                return Err(explain(check, console, layout.call, before, position, earlier));
            }
            report.routine.count(&step);
        }
        report.seeds += 1;
        Ok(())
    }

    fn call(&mut self, layout: &Layout) -> Result<(), Error> {
        let (mut cpu, done) = (*self.console.cpu(), layout.call.done);
        if self.cartridge.locate(cpu.pc) != self.console.cartridge().locate(cpu.pc) {
            self.cartridge = self.console.cartridge().clone();
        }
        self.timer = 0;
        for _ in 0..MAX_INSTRUCTIONS {
            cpu.step(self)?;
            if done.is(cpu.pc, &self.cartridge) {
                return Ok(());
            }
        }
        Err(Error::Endless(done.address))
    }

    #[cold]
    fn other_access(&mut self, address: u16, written: Option<u8>) -> u8 {
        if Chip::at(address) == Chip::Riot && written.is_none() && riot_register(address, false) >= INTIM {
            self.timer = self.timer.wrapping_sub(1);
            return self.timer.wrapping_add(1);
        }
        let cycle = self.console.cycle();
        let value = written.unwrap_or_else(|| self.console.peek(address));
        match written {
            _ if Chip::at(address) != Chip::Cartridge => {
                self.cartridge.snoop(address, value, written.is_some(), cycle)
            }
            Some(value) => self.cartridge.write(address, value, cycle),
            None => return self.cartridge.read(address, value, cycle),
        }
        value
    }
}

impl Bus for Bench<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16, _: Purpose) -> u8 {
        if Chip::at(address) == Chip::Ram {
            return self.ram[usize::from(address & 0x7F)];
        }
        self.cartridge.plain_rom(address).unwrap_or_else(|| self.other_access(address, None))
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, _: Purpose) {
        if Chip::at(address) == Chip::Ram {
            self.ram[usize::from(address & 0x7F)] = value;
        } else {
            self.other_access(address, Some(value));
        }
    }
}
