//! How often each table entry and each rule is used.

use std::fmt;

use serde::Serialize;

use super::percent;
use crate::{Algorithm, Batch, Entry, Inputs};

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Frequencies {
    rows: u64,
    rule_1: u64,
    rule_2: u64,
    /// Rows with no opening at all, at the top of a maze and further down.
    solid_first_rows: u64,
    solid_later_rows: u64,
    entries: Vec<Use>,
}

#[derive(Clone, Debug, Serialize)]
struct Use {
    entry: Entry,
    cells: u64,
}

impl Frequencies {
    pub(super) fn new(algorithm: Algorithm, rows: usize) -> Self {
        let entries = algorithm.table.0.map(|entry| Use { entry, cells: 0 }).to_vec();
        let mut all = Self { rows: rows as u64 * 0x1_0000, entries, ..Self::default() };
        let batch = Batch::new(algorithm);
        let mut times_given = vec![0; Inputs::COUNT];
        for seed in 0..=u16::MAX {
            for (index, step) in batch.steps(seed).take(rows).enumerate() {
                times_given[step.inputs.number()] += 1;
                all.rule_1 += u64::from(step.rules[0]);
                all.rule_2 += u64::from(step.rules[1]);
                if step.row == 0xFF {
                    *if index == 0 { &mut all.solid_first_rows } else { &mut all.solid_later_rows } += 1;
                }
            }
        }
        for (inputs, times) in Inputs::all().zip(times_given) {
            for cell in algorithm.table.cells(inputs) {
                all.entries[cell.index].cells += times;
            }
        }
        all
    }
}

impl fmt::Display for Frequencies {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "In the first {} rows of every seed ({} rows)", self.rows >> 16, self.rows)?;
        for (rule, times) in [(1, self.rule_1), (2, self.rule_2)] {
            writeln!(f, "  rule {rule} changes {times} rows ({:.2}%)", percent(times, self.rows))?;
        }
        writeln!(
            f,
            "  solid rows: {} first rows, {} later ones",
            self.solid_first_rows, self.solid_later_rows
        )?;
        writeln!(f, "  share of cells that each table entry decides:")?;
        write!(f, "  ab \\ cde")?;
        (0..8).try_for_each(|cde| write!(f, "      {cde:03b}"))?;
        for (ab, line) in self.entries.chunks(8).enumerate() {
            write!(f, "\n  {ab:02b}      ")?;
            for Use { entry, cells } in line {
                write!(f, "  {entry} {:4.1}%", percent(*cells, self.rows * 8))?;
            }
        }
        writeln!(f)
    }
}
