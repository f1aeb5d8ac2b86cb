//! What a lint run found.

use std::fmt;

use serde::Serialize;

use super::LINE;
use crate::Place;

/// The faults of a run, and how much time it had left. It displays as text, and serialises with the same facts.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The frames that were run.
    pub frames: u64,
    /// The commonest number of scanlines in a frame.
    pub lines: Option<usize>,
    /// Each fault once, in the order of their first frames.
    pub findings: Vec<Finding>,
    /// For each part of the frame in which the program waits.
    pub spare: Vec<Spare>,
}

/// A kind of fault.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    /// RAM was used before it was written.
    UninitialisedRam,
    /// A register of the CPU or the TIA was used before it was set.
    UninitialisedRegister,
    /// Arithmetic depended on a decimal flag that was never set or cleared.
    DecimalFlag,
    /// Bits that the TIA does not drive were used.
    UndrivenBits,
    /// Cartridge RAM was read at its write port, or written at its read port.
    WrongPort,
    /// The timer ran out before it was waited for.
    TimerOverrun,
    /// Frames differed in their number of scanlines.
    LineCount,
    /// VSYNC was short or missing.
    ShortVsync,
    /// A motion register was changed while HMOVE was using it.
    HmoveTiming,
    /// The stack and a variable shared a byte.
    StackCollision,
    /// The CPU stopped.
    Jam,
}

impl Kind {
    /// What each kind is called in a report.
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

/// One fault.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// Its kind.
    pub kind: Kind,
    /// What happened.
    pub message: String,
    /// The first frame in which it did.
    pub frame: u64,
    /// The instruction to look at.
    #[serde(flatten)]
    pub at: Mention,
    /// Another instruction that plays a part.
    pub related: Option<Mention>,
}

/// An instruction that a [`Finding`] names.
#[derive(Clone, Debug, Serialize)]
pub struct Mention {
    /// Its part in the fault, such as `at` or `used at`.
    pub role: &'static str,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
    /// Its disassembly.
    pub instruction: String,
}

/// The time that a program spent waiting in one part of the frame.
#[derive(Clone, Debug, Serialize)]
pub struct Spare {
    /// `vertical blank`, `picture` or `overscan`.
    pub period: &'static str,
    /// The fewest CPU cycles in any frame. It is negative if the program was late.
    pub least: i64,
    /// The first frame that had so few.
    pub frame: u64,
    /// The most in any frame.
    pub most: i64,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Finding { kind, message, frame, at, related } in &self.findings {
            writeln!(f, "{kind}: {message}")?;
            writeln!(f, "{at}")?;
            related.iter().try_for_each(|related| writeln!(f, "{related}"))?;
            writeln!(f, "  first in frame {frame}\n")?;
        }
        for Spare { period, least, frame, most } in &self.spare {
            let lines = *least as f64 / LINE as f64;
            writeln!(
                f,
                "Cycles to spare in {period}: {least} ({lines:.1} lines) in frame {frame}, {most} at most"
            )?;
        }
        match self.findings.len() {
            0 => write!(f, "No faults")?,
            1 => write!(f, "1 fault")?,
            count => write!(f, "{count} faults")?,
        }
        write!(f, " in {} frame{}", self.frames, if self.frames == 1 { "" } else { "s" })?;
        self.lines.iter().try_for_each(|lines| write!(f, " of {lines} lines"))?;
        writeln!(f, ".")
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.place.source.as_ref().map_or(self.instruction.as_str(), |line| line.text.trim());
        write!(f, "  {} {}:  {text}", self.role, self.place)
    }
}
