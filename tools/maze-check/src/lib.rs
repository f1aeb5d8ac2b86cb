//! Checks the maze that a cartridge makes on the emulator against the native generator.
//!
//! There are three ways of looking. The cartridge's row *routine* is called on the CPU alone, from many
//! random states. The game is played *live*, and its state and history are sampled at each row. And the walls
//! are read back from the *pixels* of that play.
//!
//! ```
//! use maze_check::{Check, Layout, Plan};
//!
//! let rom = files::Rom::unearthed()?;
//! let console = rom.console(&Default::default())?;
//! let check = Check::new(&rom, console, Layout::recognise(&rom)?);
//! let report = check.run(Plan { seeds: 0..=9, all_seeds: true, live_rows: 3 }, &|_| ())?;
//! assert!(report.divergence.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coverage;
mod divergence;
mod layout;
mod live;
mod memory;
mod player;
mod report;
mod routine;
mod screen;
mod witness;

use std::ops::RangeInclusive;

use vcs::Console;

pub use coverage::Coverage;
pub use divergence::Divergence;
pub use layout::{Layout, LayoutError};
pub use report::Report;

/// How much to check.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The random states from which the routine is called.
    pub seeds: RangeInclusive<u16>,
    /// Whether each of them is followed for 64 rows. Otherwise only those that the 1982 game can start
    /// from are, and the others for one row.
    pub all_seeds: bool,
    /// The rows to watch in live play.
    pub live_rows: u64,
}

impl Plan {
    /// The work that [`Check::run`] reports as it goes, in all.
    pub fn work(&self) -> u64 {
        let calls: usize = self.seeds.clone().map(|seed| self.depth(seed)).sum();
        calls as u64 + self.live_rows * live::WORK_PER_ROW
    }

    fn depth(&self, seed: u16) -> usize {
        let [high, low] = seed.to_be_bytes();
        if self.all_seeds || high == low { 64 } else { 1 }
    }
}

/// Why a cartridge could not be checked. Most often its layout is wrong.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game was started, and never came to this address.
    #[error("the game never reached ${0:04X}, where the layout says that a row is made")]
    NoRow(u16),
    /// The routine was called, and never came to this address.
    #[error("the row routine never reached ${0:04X}, where the layout says that it is done")]
    Endless(u16),
    /// The CPU stopped.
    #[error(transparent)]
    Jam(#[from] mos6502::Jam),
}

/// A cartridge that is ready to be checked.
pub struct Check {
    names: inspect::Names,
    power_on: Console,
    layout: Layout,
}

/// Told of each piece of [`Plan::work`] as it is done, from any thread.
type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// What ends a check early.
enum Stop {
    Diverged(Box<Divergence>),
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Check {
    /// `power_on` is a console with `rom` in it that has not run yet.
    pub fn new(rom: &files::Rom, power_on: Console, layout: Layout) -> Self {
        Self { names: inspect::Names::new(rom), power_on, layout }
    }

    /// Checks on all cores, up to the first divergence. The result does not depend on how many there are.
    pub fn run(&self, plan: Plan, progress: Progress) -> Result<Report, Error> {
        let mut report = Report::default();
        let ended = routine::check(self, &plan, &mut report, progress)
            .and_then(|()| live::check(self, plan.live_rows, &mut report, progress));
        match ended {
            Ok(()) => Ok(report),
            Err(Stop::Diverged(divergence)) => Ok(Report { divergence: Some(*divergence), ..report }),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// Does `jobs` on all cores, and adds what they report, in order, up to the first that stops.
fn in_parallel<J: Sync>(
    jobs: &[J],
    report: &mut Report,
    work: impl Fn(&J, &mut Report) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    use rayon::prelude::*;

    for batch in jobs.chunks(4 * rayon::current_num_threads()) {
        let run = |job| {
            let mut part = Report::default();
            (work(job, &mut part), part)
        };
        for (ended, part) in batch.par_iter().map(run).collect::<Vec<_>>() {
            report.add(&part);
            ended?;
        }
    }
    Ok(())
}
