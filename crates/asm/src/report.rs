//! What an assembly gives besides its bytes: diagnostics, echoes, the listing and the files it read.

use std::fmt;
use std::path::PathBuf;

use crate::{Diagnostic, Severity};

/// What an assembly has to say, whether or not it succeeded.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// The lines that `ECHO` printed in the last pass.
    pub echoes: Vec<String>,
    /// The listing, if one was asked for.
    pub listing: Vec<u8>,
    /// Every file that was read, the main source first.
    pub inputs: Vec<PathBuf>,
    /// The segments, in the order of their first use.
    pub segments: Vec<SegmentUse>,
    /// How many passes were made.
    pub passes: u32,
}

/// The addresses that a segment covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SegmentUse {
    /// As `SEG` gave it.
    pub name: String,
    /// Whether it is a `SEG.U`, which emits nothing.
    pub uninitialised: bool,
    /// Its first `ORG`.
    pub start: i64,
    /// Where its origin stood at the end.
    pub end: i64,
}

impl Report {
    /// The files, segments and passes, a line each.
    pub fn summary(&self) -> String {
        let inputs = self.inputs.iter().map(|path| format!("read {}\n", path.display()));
        let segments = self.segments.iter().map(|SegmentUse { name, uninitialised, start, end }| {
            let directive = if *uninitialised { "seg.u" } else { "seg" };
            format!("{directive:5} {name:24} ${start:04X} to ${end:04X}\n")
        });
        inputs.chain(segments).chain([format!("passes: {}\n", self.passes)]).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let errors = self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        let lines: Vec<_> = errors.map(Diagnostic::to_string).chain(self.echoes.iter().cloned()).collect();
        f.write_str(&lines.join("\n"))
    }
}
