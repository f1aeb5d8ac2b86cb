//! The generator's variables, as they lie in the console's RAM.

use maze::{Generator, History};

pub(crate) type Ram = [u8; 128];

/// Indexes into RAM.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variables {
    /// The high and the low byte.
    pub state: [usize; 2],
    pub rows: Rows,
    /// How many rows are kept.
    pub depth: usize,
}

/// Where the newest row is. Older ones follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rows {
    /// A byte a row.
    Bytes(usize),
    /// As PF1 and PF2 take it: two bits a cell, and PF2 backwards.
    Playfield(usize, usize),
}

impl Variables {
    pub fn state(&self, ram: &Ram) -> u16 {
        u16::from_be_bytes(self.state.map(|index| ram[index]))
    }

    pub fn row(&self, ram: &Ram, age: usize) -> u8 {
        let halve = |byte: u8| (0..4).fold(0, |cells, cell| cells | (byte >> (2 * cell) & 1) << cell);
        match self.rows {
            Rows::Bytes(rows) => ram[rows + age],
            Rows::Playfield(pf1, pf2) => halve(ram[pf1 + age]) << 4 | halve(ram[pf2 + age].reverse_bits()),
        }
    }

    /// Newest first.
    pub fn history(&self, ram: &Ram) -> Vec<u8> {
        (0..self.depth).map(|age| self.row(ram, age)).collect()
    }

    /// Whether the state and the history are the same in both.
    pub fn are_equal(&self, one: &Ram, other: &Ram) -> bool {
        self.state(one) == self.state(other)
            && (0..self.depth).all(|age| self.row(one, age) == self.row(other, age))
    }

    /// A native generator that carries on from here.
    pub fn generator(&self, ram: &Ram) -> Generator {
        Generator { history: History::new(&self.history(ram)), ..Generator::new(self.state(ram)) }
    }

    /// The byte that holds a cell of the newest row.
    pub fn holder(&self, column: usize) -> usize {
        match self.rows {
            Rows::Playfield(_, pf2) if column >= 4 => pf2,
            Rows::Bytes(first) | Rows::Playfield(first, _) => first,
        }
    }

    /// Sets the state, and empties the history.
    pub fn start_maze(&self, ram: &mut Ram, seed: u16) {
        [ram[self.state[0]], ram[self.state[1]]] = seed.to_be_bytes();
        for first in [self.holder(0), self.holder(7)] {
            ram[first..][..self.depth].fill(0);
        }
    }
}
