//! Making rows: one at a time, or for many seeds at once.

use crate::{History, Inputs, Random, Table, random::high_byte};

/// The parts of the generator that can be varied. The default is the 1982 cartridge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Algorithm {
    /// The random step.
    pub random: Random,
    /// The table that decides each cell.
    pub table: Table,
    /// Whether the two rules are applied to each row.
    pub rules: bool,
}

impl Default for Algorithm {
    fn default() -> Self {
        Self { random: Random::Original, table: Table::ORIGINAL, rules: true }
    }
}

/// How one row was made. [`Table::cells`] of its inputs tells the same for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the table was given.
    pub inputs: Inputs,
    /// Whether rule 1 and rule 2 changed the row.
    pub rules: [bool; 2],
    /// The finished row.
    pub row: u8,
}

/// An endless maze: an iterator over its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    /// How rows are made.
    pub algorithm: Algorithm,
    /// The random state.
    pub state: u16,
    /// The rows made so far.
    pub history: History,
}

impl Generator {
    /// The 1982 cartridge's maze from this random state, below an open hall.
    pub fn new(seed: u16) -> Self {
        Self { algorithm: Algorithm::default(), state: seed, history: History::default() }
    }

    /// Makes the next row, and tells how.
    pub fn step(&mut self) -> Step {
        let table = self.algorithm.table;
        self.step_with(|inputs| table.row(inputs))
    }

    #[inline]
    fn step_with(&mut self, table_row: impl FnOnce(Inputs) -> u8) -> Step {
        let right = high_byte(self.state) & 1 == 1;
        self.state = self.algorithm.random.step(self.state);
        let inputs = Inputs { above: self.history.row(0), random: high_byte(self.state), right };
        self.history.push(table_row(inputs));
        let on = self.algorithm.rules;
        let rules = [on && self.history.apply_rule_1(), on && self.history.apply_rule_2()];
        Step { inputs, rules, row: self.history.row(0) }
    }
}

impl Iterator for Generator {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        Some(self.step().row)
    }
}

/// An [`Algorithm`] with the row for every possible [`Inputs`] worked out ahead. That takes about
/// a millisecond, and pays from a hundred thousand rows on.
#[derive(Clone, Debug)]
pub struct Batch {
    algorithm: Algorithm,
    rows: Vec<u8>,
}

impl Batch {
    /// Prepares `algorithm`.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, rows: Inputs::all().map(|inputs| algorithm.table.row(inputs)).collect() }
    }

    /// What [`Generator::step`] gives, row after row, from `seed`.
    #[inline]
    pub fn steps(&self, seed: u16) -> impl Iterator<Item = Step> {
        let mut generator = Generator { algorithm: self.algorithm, ..Generator::new(seed) };
        std::iter::repeat_with(move || generator.step_with(|inputs| self.rows[inputs.number()]))
    }

    /// The rows from `seed`.
    #[inline]
    pub fn rows(&self, seed: u16) -> impl Iterator<Item = u8> {
        self.steps(seed).map(|step| step.row)
    }
}

impl Inputs {
    pub(crate) const COUNT: usize = 1 << 17;

    /// Every value, in the order of [`Self::number`].
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|n| Self { above: n as u8, random: (n >> 8) as u8, right: n >> 16 == 1 })
    }

    #[inline]
    pub(crate) fn number(self) -> usize {
        usize::from(self.right) << 16 | usize::from(self.random) << 8 | usize::from(self.above)
    }
}
