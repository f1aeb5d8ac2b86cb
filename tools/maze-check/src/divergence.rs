//! The first difference, explained.

use std::fmt;

use inspect::Place;
use maze::{Drawing, Entry, Generator, Inputs, Table, row_text};
use serde::Serialize;
use vcs::Console;

use crate::witness::Witness;
use crate::{Check, Stop, layout::Stretch};

/// Where a cartridge first differs from the native generator, and what each of them did there.
#[derive(Clone, Debug, Serialize)]
pub struct Divergence {
    /// Where it was seen.
    #[serde(flatten)]
    pub position: Position,
    /// The random state after the row, if that differs.
    pub state: Option<State>,
    /// The first cell that differs, if one does.
    pub cell: Option<Cell>,
    /// How the native generator decided that cell. A fault of the screen alone has none.
    pub reason: Option<Reason>,
    /// The rows up to the one that differs, oldest first.
    pub rows: Pair<Vec<u8>>,
}

/// A row of a maze.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Position {
    /// `routine`, `live` or `pixels`.
    pub check: &'static str,
    /// The random state at the first row of the maze or the game.
    pub seed: u16,
    /// Counted from 1.
    pub row: usize,
    /// In live play.
    pub frame: Option<u64>,
    /// On the screen.
    pub scanline: Option<usize>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pair<T> {
    pub native: T,
    pub cartridge: T,
}

#[derive(Clone, Debug, Serialize)]
pub struct State {
    pub before: u16,
    pub after: Pair<u16>,
    pub stored_by: Option<Place>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Cell {
    /// From 1 beside the outer wall to 8 at the centre line.
    pub number: usize,
    pub wall: Pair<bool>,
    pub stored_by: Option<Place>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Reason {
    /// The neighbours a, b, c, d and e.
    pub neighbours: [u8; 5],
    pub index: usize,
    pub entry: Entry,
    /// The random bits: beyond each end of the row above, and for the random entries in turn.
    pub left: u8,
    pub right: u8,
    pub pool: String,
    /// How many of the pool the cells before this one took.
    pub drawn: usize,
    /// Whether each rule changed the native row.
    pub rules: [bool; 2],
    /// What the cartridge took from its table for this cell.
    pub lookup: Option<Lookup>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Lookup {
    pub index: u16,
    pub byte: u8,
    pub read_by: Place,
}

/// The column of the first cell in which two rows differ.
pub(crate) fn first_difference(one: u8, other: u8) -> Option<usize> {
    (one != other).then(|| (one ^ other).leading_zeros() as usize)
}

impl Cell {
    pub(crate) fn new(native_row: u8, column: usize, stored_by: Option<Place>) -> Self {
        let native = native_row << column >= 0x80;
        Self { number: column + 1, wall: Pair { native, cartridge: !native }, stored_by }
    }
}

impl Reason {
    fn new(inputs: Inputs, rules: [bool; 2], column: usize, lookup: Option<Lookup>) -> Self {
        let cells = Table::ORIGINAL.cells(inputs);
        let maze::Cell { index, entry, .. } = cells[column];
        Self {
            neighbours: [4, 3, 2, 1, 0].map(|bit| u8::from(index >> bit & 1 == 1)),
            index,
            entry,
            left: inputs.random >> 7,
            right: inputs.right.into(),
            pool: format!("{:08b}", inputs.random << 1),
            drawn: cells[..column].iter().filter(|cell| cell.entry == Entry::Random).count(),
            rules,
            lookup,
        }
    }
}

/// Makes a row that came out wrong once more, from `console` at the start of `stretch`, and watches how.
pub(crate) fn explain(
    check: &Check,
    mut console: Console,
    stretch: Stretch,
    before: Generator,
    position: Position,
    earlier: Vec<u8>,
) -> Stop {
    let (layout, variables) = (&check.layout, check.layout.variables);
    let witness = Witness::watch(&check.names, &mut console, |console| stretch.done.is_next(console));
    let mut native = before;
    let step = native.step();
    let (state, row) = (variables.state(console.ram()), variables.row(console.ram(), 0));
    let column = first_difference(step.row, row);
    let wrong_half = variables.state[usize::from(state >> 8 == native.state >> 8)];
    let lookup = |column| witness.lookups(layout.table?).into_iter().nth(column);
    let with = |row| [&earlier[..], &[row]].concat();
    Stop::Diverged(Box::new(Divergence {
        position,
        state: (state != native.state).then(|| State {
            before: before.state,
            after: Pair { native: native.state, cartridge: state },
            stored_by: witness.last_store(0x80 + wrong_half as u16),
        }),
        cell: column
            .map(|at| Cell::new(step.row, at, witness.last_store(0x80 + variables.holder(at) as u16))),
        reason: column.map(|column| Reason::new(step.inputs, step.rules, column, lookup(column))),
        rows: Pair { native: with(step.row), cartridge: with(row) },
    }))
}

impl Divergence {
    /// The native maze on the left and the cartridge's on the right, with the cell marked in both.
    pub fn drawing(&self) -> Drawing {
        let draw = |rows: &[u8]| match &self.cell {
            Some(cell) => {
                Drawing::new(rows).marked(maze::Place { row: rows.len() - 1, column: cell.number - 1 })
            }
            None => Drawing::new(rows),
        };
        draw(&self.rows.native).beside(&draw(&self.rows.cartridge))
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Position { check, seed, row, frame, scanline } = self.position;
        write!(f, "The mazes differ ({check}): seed {seed:#06x}, row {row}")?;
        self.cell.iter().try_for_each(|cell| write!(f, ", cell {}", cell.number))?;
        frame.iter().try_for_each(|frame| write!(f, ", in frame {frame}"))?;
        scanline.iter().try_for_each(|line| write!(f, " on scanline {line}"))?;
        writeln!(f)?;
        if let Some(State { before, after: Pair { native, cartridge }, stored_by }) = &self.state {
            writeln!(f, "  random step  {before:#06x} should give {native:#06x}, and gave {cartridge:#06x}")?;
            stored_by.iter().try_for_each(|place| writeln!(f, "  stored by    {place}"))?;
        }
        let Some(cell) = &self.cell else { return Ok(()) };
        let mut native = self.rows.native.iter().rev();
        let rows = [("native", native.next()), ("cartridge", self.rows.cartridge.last())];
        for (name, row) in [("above", native.next())].into_iter().chain(rows) {
            let row = row.copied().unwrap_or_default();
            writeln!(f, "  {name:12} {}  {row:02x}", row_text(row))?;
        }
        writeln!(f, "  {:12} {:>column$}", "", '^', column = cell.number + 2)?;
        self.reason.iter().try_for_each(|reason| write!(f, "{reason}"))?;
        cell.stored_by.iter().try_for_each(|place| writeln!(f, "  stored by    {place}"))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { neighbours: [a, b, c, d, e], index, entry, left, right, pool, drawn, .. } = self;
        writeln!(f, "  neighbours   a={a} b={b} c={c} d={d} e={e}")?;
        writeln!(f, "  table entry  {index}, which is {entry}")?;
        writeln!(
            f,
            "  random bits  left {left}, right {right}, pool {pool} with {drawn} drawn before this cell"
        )?;
        match self.rules {
            [true, _] => writeln!(f, "  rules        rule 1 clears this row")?,
            [_, true] => writeln!(f, "  rules        rule 2 clears cells 5 to 8 of this row")?,
            _ => writeln!(f, "  rules        neither applies")?,
        }
        self.lookup.iter().try_for_each(|Lookup { index, byte, read_by }| {
            writeln!(f, "  table read   ${byte:02X} from entry {index}, by {read_by}")
        })
    }
}
