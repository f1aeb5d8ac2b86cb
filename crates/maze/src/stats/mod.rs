//! Figures about an algorithm, over all 65,536 seeds.

mod cycles;
mod frequencies;
mod solvability;

use std::fmt;

use serde::Serialize;

use crate::Algorithm;

/// The random generator's cycles, how often each table entry and rule is used, and how far mazes
/// can be walked. It displays as a report and serialises with the same figures.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    random: cycles::Cycles,
    frequencies: frequencies::Frequencies,
    solvability: solvability::Solvability,
}

impl Stats {
    /// Measures `algorithm`. Frequencies are counted over the first `rows` rows of each seed.
    pub fn new(algorithm: Algorithm, rows: usize) -> Self {
        Self {
            random: cycles::Cycles::new(algorithm.random),
            frequencies: frequencies::Frequencies::new(algorithm, rows),
            solvability: solvability::Solvability::new(algorithm),
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}\n{}", self.random, self.frequencies, self.solvability)
    }
}

/// The nearest-rank percentile of a sorted list.
fn percentile<T: Copy>(sorted: &[T], percent: usize) -> T {
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}
