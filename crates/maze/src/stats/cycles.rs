//! Where the random generator leads from each state.

use std::fmt;

use serde::Serialize;

use super::percentile;
use crate::Random;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Cycles {
    cycles: Vec<Cycle>,
    /// Steps from a state to the cycle that it falls into.
    median_tail: u32,
    longest_tail: u32,
    /// States whose step equals the intended one, or gives 0x100 more, or 0x100 less.
    as_intended: usize,
    higher: usize,
    lower: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Cycle {
    length: usize,
    smallest: u16,
}

impl Cycles {
    pub(super) fn new(random: Random) -> Self {
        let (cycles, mut tails) = follow_every_state(random);
        tails.sort_unstable();
        let off_by = |error: u16| {
            (0..=u16::MAX).filter(|&s| random.step(s) == Random::Intended.step(s).wrapping_add(error)).count()
        };
        Self {
            cycles,
            median_tail: percentile(&tails, 50),
            longest_tail: percentile(&tails, 100),
            as_intended: off_by(0),
            higher: off_by(0x100),
            lower: off_by(0x100_u16.wrapping_neg()),
        }
    }
}

/// The cycles, and each state's distance from one.
fn follow_every_state(random: Random) -> (Vec<Cycle>, Vec<u32>) {
    let mut cycles = Vec::new();
    let mut tails = vec![0; 1 << 16];
    let mut seen = vec![false; 1 << 16];
    for mut state in 0..=u16::MAX {
        let mut walk = Vec::new();
        while !std::mem::replace(&mut seen[usize::from(state)], true) {
            walk.push(state);
            state = random.step(state);
        }
        if let Some(start) = walk.iter().position(|&earlier| earlier == state) {
            let cycle = walk.split_off(start);
            cycles.push(Cycle { length: cycle.len(), smallest: cycle.into_iter().fold(state, u16::min) });
        }
        for (tail, &earlier) in (tails[usize::from(state)] + 1..).zip(walk.iter().rev()) {
            tails[usize::from(earlier)] = tail;
        }
    }
    (cycles, tails)
}

impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Random generator")?;
        for Cycle { length, smallest } in &self.cycles {
            writeln!(f, "  a cycle of {length} states, the smallest {smallest:#06x}")?;
        }
        writeln!(f, "  steps before a cycle: median {}, at most {}", self.median_tail, self.longest_tail)?;
        writeln!(
            f,
            "  against 5s + 1: equal for {} states, 0x100 higher for {}, 0x100 lower for {}",
            self.as_intended, self.higher, self.lower
        )
    }
}
