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

use mos6502::{Class, Cpu, Mnemonic, Mode, OPCODES, Opcode};
use seq_macro::seq;
use vcs::address::{self, Chip};
use vcs::{Access, Console, Observer, Script, Step};

use crate::names::{Banks, Names};
use log::Log;
pub use report::{Finding, Kind, Mention, Report, Spare};

/// CPU cycles in a scanline.
const LINE: u64 = 76;

/// Runs `frames` frames from power-on under `script`, or until the CPU jams.
pub fn run(mut console: Console, names: &Names, script: &Script, frames: u64) -> Report {
    let mut lint = Lint {
        log: Log::new(names, Banks::of(console.cartridge()), frames),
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
    /// Whether it loads, stores, pushes or pulls.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_data(&self) -> bool {
        match self.opcode.mnemonic.class() {
            Class::Register | Class::Branch => false,
            Class::Control => (self.opcode.mnemonic, self.opcode.mode) != (Mnemonic::Jmp, Mode::Absolute),
            _ => !matches!(self.opcode.mode, Mode::Implied | Mode::Accumulator | Mode::Immediate),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn may_write(&self) -> bool {
        self.has_data() && self.opcode.mnemonic.class() != Class::Read
    }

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
        let fetch = &step.accesses[0];
        if self.flow.tia.is_due(fetch.cycle) {
            let now = Now { console, cpu: &step.cpu, opcode: OPCODES[usize::from(fetch.value)] };
            self.flow.tia.look_at_line(now, &mut self.log);
        }
        FOLLOWERS[usize::from(fetch.value)](self, console, step);
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}

/// A function for each opcode. In an optimised build, all that depends on the opcode is inlined into it, so that
/// the matches on mnemonic and mode cost nothing.
static FOLLOWERS: [fn(&mut Lint, &Console, &Step); 256] = seq!(N in 0..256 { [#(follow::<N>,)*] });

fn follow<const OPCODE: usize>(lint: &mut Lint, console: &Console, step: &Step) {
    lint.follow(Now { console, cpu: &step.cpu, opcode: const { OPCODES[OPCODE] } }, step.accesses);
}

impl Lint<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn follow(&mut self, now: Now, accesses: &[Access]) {
        self.flow.follow(now, accesses, &mut self.log);
        if let Some(access) = accesses.last().filter(|_| now.has_data()) {
            match Chip::at(access.address) {
                Chip::Tia if now.may_write() && access.is_write => self.time_tia(now, access),
                Chip::Riot => self.timer.access(now, access, &mut self.spare, &mut self.log),
                _ => {}
            }
        }
    }

    /// Hands a store to the lints that care when it happens.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn time_tia(&mut self, now: Now, access: &Access) {
        match address::tia_write(access.address) {
            address::VSYNC => self.sync.write(now, access, &mut self.log),
            address::WSYNC if self.flow.tia.is_blanked() && !self.sync.is_on() => self.spare.halt(now),
            register @ (address::HMP0..=address::HMBL | address::HMOVE | address::HMCLR) => {
                self.motion.write(now, register, access, &mut self.log)
            }
            _ => {}
        }
    }
}
