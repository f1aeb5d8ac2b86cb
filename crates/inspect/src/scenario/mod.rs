//! Snapshot tests for any ROM, written as text.
//!
//! A [`Scenario`] names a ROM and its input, and says what must be so at chosen frames. Pictures and sound
//! are [`Snapshot`]s, which [`Goldens`] compares with files kept beside it. A [`Suite`] runs many scenarios.
//!
//! ```
//! use inspect::scenario::{Scenario, Shelf};
//!
//! let scenario = Scenario::parse("60 hold reset\n70 hold\n5-200 lines 262\n200 picture start\n")?;
//! let mut labels = Vec::new();
//! let failures = scenario.play("game.scenario".as_ref(), &Shelf::default(), |snapshot| {
//!     labels.push(snapshot.name.clone());
//!     Ok(None)
//! })?;
//! assert!(failures.is_empty());
//! assert_eq!(labels, ["game@start"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod golden;
mod parse;
mod play;
mod report;
mod shelf;
mod suite;

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use files::Setup;
use serde::Serialize;
use vcs::Script;

pub use golden::{Goldens, Snapshot};
pub use parse::ParseError;
pub use report::{Report, Status, write_junit};
pub use shelf::Shelf;
pub use suite::{Case, Shard, Suite};

const EXTENSION: &str = "scenario";

/// A ROM, its input, and what is expected of it.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    rom: Option<PathBuf>,
    input: Option<PathBuf>,
    /// The `hold` lines, which stand in for an input file.
    held: Script,
    setup: Setup,
    /// In order of their first frames.
    checks: Vec<Check>,
}

#[derive(Clone, Debug)]
struct Check {
    line: usize,
    frames: RangeInclusive<u64>,
    expectation: Expectation,
}

#[derive(Clone, Debug)]
enum Expectation {
    Lines(RangeInclusive<u64>),
    /// Names mean nothing until the ROM is open, so these stay text.
    Ram {
        address: String,
        bytes: Vec<String>,
    },
    Snapshot {
        subject: Subject,
        label: String,
    },
}

/// What a snapshot is taken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Picture,
    Raster,
    Sound,
}

/// An expectation that was not met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    /// The scenario's line, from 1.
    pub line: usize,
    /// The first frame that is wrong.
    pub frame: u64,
    /// What was found, and what was expected.
    pub message: String,
    /// The files that were written to show it.
    pub files: Vec<PathBuf>,
}

/// It prints as what follows the scenario's name and a colon.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: frame {}: {}", self.line, self.frame, self.message)?;
        self.files.iter().try_for_each(|file| write!(f, "\n  see {}", file.display()))
    }
}

/// Reads an input script, or the `hold` lines of a scenario, so that a test that fails can be played again in
/// another tool.
pub fn read_input(path: impl AsRef<Path>) -> Result<Script, files::Error> {
    let path = path.as_ref();
    if !files::has_extension(path, &[EXTENSION]) {
        return files::read_script(path);
    }
    let Scenario { input, held, .. } = Scenario::open(path)?;
    // A command keeps its outputs off the files that it was given, and would not know of this one.
    let Some(input) = input else { return Ok(held) };
    let advice = format!("its input is {}; give that file", path.with_file_name(input).display());
    Err(files::Error::invalid(path, std::io::Error::other(advice)))
}

impl Scenario {
    /// Reads a scenario file.
    pub fn open(path: &Path) -> Result<Self, files::Error> {
        Self::parse(&files::read_text(path)?).map_err(|cause| files::Error::invalid(path, cause))
    }

    /// The last frame that it runs.
    pub fn last_frame(&self) -> u64 {
        self.checks.iter().map(|check| *check.frames.end()).max().unwrap_or(0)
    }
}
