//! Finds what would go wrong on a real console, by watching a program run.
//!
//! ```
//! let rom = files::Rom::unearthed()?;
//! let console = rom.console(&Default::default())?;
//! let report = inspect::lint::run(console, &inspect::Names::new(&rom), &Default::default(), 60);
//! assert!(report.findings.is_empty());
//! # Ok::<(), files::Error>(())
//! ```

mod bits;
mod flow;
mod log;
mod motion;
mod registers;
mod report;
mod spare;
mod stack;
mod sync;
mod tia;
mod timer;

use mos6502::{Cpu, OPCODES, Opcode, Purpose};
use vcs::address::{self, Chip};
use vcs::{Access, Console, Observer, Script, Step};

use crate::Names;
use log::Log;
pub use report::{Finding, Kind, Mention, Report, Spare};

/// CPU cycles in a scanline.
const LINE: u64 = 76;

/// Runs `frames` frames from power-on under `script`, or until the CPU jams.
pub fn run(mut console: Console, names: &Names, script: &Script, frames: u64) -> Report {
    let mut lint = Lint {
        log: Log::new(names, frames),
        flow: flow::Flow::new(console.cartridge()),
        motion: motion::Motion::default(),
        sync: sync::Sync::default(),
        timer: timer::Timer::default(),
        spare: spare::Tally::default(),
    };
    while lint.log.frame < frames {
        let switches = |input: &vcs::Input| [input.reset, input.select];
        let (input, before) = (script.at(lint.log.frame), switches(console.input()));
        if switches(&input) != before {
            lint.sync.restart(&mut lint.log);
        }
        console.set_input(&input);
        match console.run_frame_with(&mut lint) {
            Ok(frame) => {
                lint.timer.end_wait(&mut lint.spare);
                lint.spare.end_frame(&lint.log);
                lint.sync.end_frame(frame, input.reset || input.select, &mut lint.log);
                lint.log.frame += 1;
            }
            Err(jam) => {
                let spot = log::Spot::of(&console, jam.address);
                lint.log
                    .report(Kind::Jam, spot, |_| format!("opcode ${:02X} stops the CPU", jam.opcode).into());
                break;
            }
        }
    }
    let lines = lint.sync.finish(log::Spot::of(&console, console.cpu().pc), &mut lint.log);
    Report { frames: lint.log.frame, lines, spare: lint.spare.finish(), findings: lint.log.finish() }
}

struct Lint<'a> {
    log: Log<'a>,
    flow: flow::Flow,
    motion: motion::Motion,
    sync: sync::Sync,
    timer: timer::Timer,
    spare: spare::Tally,
}

/// The instruction that has just run.
#[derive(Clone, Copy)]
struct Now<'a> {
    console: &'a Console,
    /// The registers before it.
    cpu: &'a Cpu,
    opcode: Opcode,
}

impl Now<'_> {
    /// Where the beam is as it ends.
    fn beam(&self) -> vcs::Beam {
        self.console.beam_at(self.console.cycle())
    }

    fn spot(&self) -> log::Spot {
        log::Spot::of(self.console, self.cpu.pc)
    }
}

impl Observer for Lint<'_> {
    #[inline]
    fn after(&mut self, console: &Console, step: &Step) {
        let accesses = step.accesses;
        let now = Now { console, cpu: &step.cpu, opcode: OPCODES[usize::from(accesses[0].value)] };
        self.flow.follow(now, accesses, &mut self.log);
        if let Some(access) =
            accesses.last().filter(|last| matches!(last.purpose, Purpose::Data | Purpose::Stack))
        {
            self.time(now, access);
        }
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}

impl Lint<'_> {
    /// Hands a load or a store to the lints that care when it happens.
    fn time(&mut self, now: Now, access: &Access) {
        match Chip::at(access.address) {
            Chip::Tia if access.is_write => match address::tia_write(access.address) {
                address::VSYNC => self.sync.write(now, access, &mut self.log),
                address::WSYNC if self.flow.tia.is_blanked() && !self.sync.is_on() => self.spare.halt(now),
                register @ (address::HMP0..=address::HMBL | address::HMOVE | address::HMCLR) => {
                    self.motion.write(now, register, access, &mut self.log)
                }
                _ => {}
            },
            Chip::Riot => self.timer.access(now, access, &mut self.spare, &mut self.log),
            _ => {}
        }
    }
}
