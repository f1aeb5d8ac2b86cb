//! The table that decides a cell from its five neighbours.

use std::{fmt, str::FromStr};

use serde::Serialize;

/// What the table says for one arrangement of neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// An open cell, written `0`.
    Open,
    /// A wall, written `1`.
    Wall,
    /// The next random bit, written `R`.
    Random,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Open => "0",
            Self::Wall => "1",
            Self::Random => "R",
        })
    }
}

/// The 32 entries, indexed by the neighbours as the binary number `abcde`.
///
/// ```text
///     c d e
///   a b x
/// ```
///
/// As text it is 32 of `0`, `1` and `R`. Spaces and commas are ignored, and `#` starts a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table(pub [Entry; 32]);

/// All that a row depends on, before the two rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// The previous row.
    pub above: u8,
    /// The high byte of the new random state. Bit 7 stands above-left of the first cell; the
    /// other bits, and then a zero, go to the random entries in turn.
    pub random: u8,
    /// What stands above-right of the last cell: bit 8 of the old random state.
    pub right: bool,
}

/// How one cell was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The table index: the neighbours as the binary number `abcde`.
    pub index: usize,
    /// The entry there.
    pub entry: Entry,
    /// The outcome.
    pub wall: bool,
}

impl Table {
    /// The table of the 1982 cartridge.
    #[rustfmt::skip]
    pub const ORIGINAL: Self = {
        use Entry::{Open as O, Random as R, Wall as W};
        Self([
            W, W, W, R, O, O, R, R,
            W, W, W, W, R, O, O, O,
            W, W, W, R, O, O, O, O,
            R, O, W, R, R, O, O, O,
        ])
    };

    /// The eight cells of a row, from the outer wall to the centre line.
    #[inline]
    pub fn cells(&self, inputs: Inputs) -> [Cell; 8] {
        let above =
            usize::from(inputs.random >> 7) << 9 | usize::from(inputs.above) << 1 | usize::from(inputs.right);
        let mut pool = inputs.random << 1;
        let mut beside = 0b10;
        std::array::from_fn(|column| {
            let index = beside << 3 | above >> (7 - column) & 0b111;
            let entry = self.0[index];
            let drawn = entry == Entry::Random;
            let wall = (entry == Entry::Wall) | (drawn & (pool >= 0x80));
            pool <<= u8::from(drawn);
            beside = (beside << 1 | usize::from(wall)) & 0b11;
            Cell { index, entry, wall }
        })
    }

    /// The same cells as a row.
    #[inline]
    pub(crate) fn row(&self, inputs: Inputs) -> u8 {
        self.cells(inputs).iter().fold(0, |row, cell| row << 1 | u8::from(cell.wall))
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::ORIGINAL
    }
}

/// Why a text is not a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// Something other than an entry, a separator or a comment.
    #[error("line {line}: {found:?} is not a table entry; write 0 (open), 1 (wall) or R (random)")]
    Character {
        /// Counted from 1.
        line: usize,
        /// The character.
        found: char,
    },
    /// Too few or too many entries.
    #[error("a table has 32 entries, and this one has {0}")]
    Length(usize),
}

impl FromStr for Table {
    type Err = TableError;

    fn from_str(text: &str) -> Result<Self, TableError> {
        let mut entries = Vec::new();
        for (line, content) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            for found in content.chars().take_while(|&c| c != '#') {
                match found {
                    '0' => entries.push(Entry::Open),
                    '1' => entries.push(Entry::Wall),
                    'R' | 'r' => entries.push(Entry::Random),
                    _ if found == ',' || found.is_whitespace() => {}
                    _ => return Err(TableError::Character { line, found }),
                }
            }
        }
        entries.try_into().map(Self).map_err(|entries: Vec<_>| TableError::Length(entries.len()))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, entry) in self.0.iter().enumerate() {
            let gap = if index > 0 && index % 8 == 0 { " " } else { "" };
            write!(f, "{gap}{entry}")?;
        }
        Ok(())
    }
}
