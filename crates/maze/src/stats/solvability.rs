//! How far a maze can be walked without breaking a wall.

use std::fmt;

use serde::Serialize;

use super::{percent, percentile};
use crate::{Algorithm, Batch, solve::walled_off_going_down, walled_off_at};

/// A maze that is still open after this many rows is not followed further.
const HORIZON: usize = 1000;
/// The rows of one maze in the 1982 game.
const GAME_ROWS: usize = 60;
/// The 1982 game copies one random byte into both halves of the state, so it has 256 seeds.
const GAME_SEED_STEP: usize = 0x101;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Solvability(Vec<Spread>);

/// The first row that cannot be reached, over some seeds. `None` is beyond the horizon.
#[derive(Clone, Debug, Serialize)]
struct Spread {
    seeds: usize,
    rules: bool,
    upward_moves: bool,
    min: Option<usize>,
    p10: Option<usize>,
    p25: Option<usize>,
    median: Option<usize>,
    p75: Option<usize>,
    p90: Option<usize>,
    p99: Option<usize>,
    max: Option<usize>,
    /// Seeds whose first 60 rows can be walked.
    passable: usize,
}

impl Solvability {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        let settings: &[bool] = if algorithm.rules { &[true, false] } else { &[false] };
        let batches: Vec<_> =
            settings.iter().map(|&rules| (rules, Batch::new(Algorithm { rules, ..algorithm }))).collect();
        let walks = [(1, true), (GAME_SEED_STEP, true), (1, false)];
        let spreads = walks.iter().flat_map(|&(seed_step, upward_moves)| {
            batches.iter().map(move |(rules, batch)| Spread::new(batch, *rules, seed_step, upward_moves))
        });
        Self(spreads.collect())
    }
}

impl Spread {
    fn new(batch: &Batch, rules: bool, seed_step: usize, upward_moves: bool) -> Self {
        let walk = |seed| {
            let rows = batch.rows(seed).take(HORIZON);
            if upward_moves { walled_off_at(rows) } else { walled_off_going_down(rows) }.unwrap_or(usize::MAX)
        };
        let mut ends: Vec<_> = (0..=u16::MAX).step_by(seed_step).map(walk).collect();
        ends.sort_unstable();
        let [min, p10, p25, median, p75, p90, p99, max] = [0, 10, 25, 50, 75, 90, 99, 100]
            .map(|p| Some(percentile(&ends, p)).filter(|&end| end <= HORIZON));
        let passable = ends.iter().filter(|&&end| end > GAME_ROWS).count();
        Self { seeds: ends.len(), rules, upward_moves, min, p10, p25, median, p75, p90, p99, max, passable }
    }
}

impl fmt::Display for Solvability {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "First row that cannot be reached without breaking a wall")?;
        writeln!(
            f,
            "  seeds  rules  moves    min   10%   25%   50%   75%   90%   99%   max  past row {GAME_ROWS}"
        )?;
        for s in &self.0 {
            let rules = if s.rules { "on" } else { "off" };
            let moves = if s.upward_moves { "any" } else { "no up" };
            write!(f, "  {:5}  {rules:5}  {moves:6}", s.seeds)?;
            for end in [s.min, s.p10, s.p25, s.median, s.p75, s.p90, s.p99, s.max] {
                write!(f, "{:>6}", end.map_or(format!(">{HORIZON}"), |end| end.to_string()))?;
            }
            writeln!(f, "{:12.1}%", percent(s.passable as u64, s.seeds as u64))?;
        }
        Ok(())
    }
}
