//! Which parts of the algorithm a run has exercised.

use std::fmt;

use maze::{Step, Table};
use serde::Serialize;

/// The rows that were found equal, and what it took to make them.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Coverage {
    /// How many rows.
    pub rows: u64,
    /// How many cells each table entry decided.
    pub entries: [u64; 32],
    /// How many rows each rule changed.
    pub rules: [u64; 2],
}

impl Coverage {
    pub(crate) fn count(&mut self, step: &Step) {
        self.rows += 1;
        for cell in Table::ORIGINAL.cells(step.inputs) {
            self.entries[cell.index] += 1;
        }
        for (times, applied) in self.rules.iter_mut().zip(step.rules) {
            *times += u64::from(applied);
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.rows += other.rows;
        let own = self.entries.iter_mut().chain(&mut self.rules);
        own.zip(other.entries.iter().chain(&other.rules)).for_each(|(own, other)| *own += other);
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let missed: Vec<_> =
            (0..32).filter(|&index| self.entries[index] == 0).map(|i| i.to_string()).collect();
        write!(f, "{} of 32 table entries", 32 - missed.len())?;
        if (1..32).contains(&missed.len()) {
            write!(f, " (not {})", missed.join(", "))?;
        }
        write!(f, ", rule 1 on {} rows, rule 2 on {}", self.rules[0], self.rules[1])
    }
}
