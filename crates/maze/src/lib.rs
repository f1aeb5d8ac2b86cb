//! The maze generator of *Entombed* (Atari 2600, 1982), bit for bit.
//!
//! ```
//! let rows: Vec<u8> = maze::Generator::new(0x1234).take(4).collect();
//! assert_eq!(rows, [0xEF, 0x41, 0x76, 0xC4]);
//! assert_eq!(maze::row_text(rows[1]), "##.#.....##.....#.##");
//! ```
//!
//! A row is a byte. Bit 7 is the cell beside the outer wall, bit 0 the cell at the centre line,
//! and 1 is a wall. On screen it stands between two solid cells and its own mirror image.

mod drawing;
mod generator;
mod history;
mod listing;
mod random;
mod solve;
mod stats;
mod table;

pub use drawing::{Bitmap, Drawing};
pub use generator::{Algorithm, Batch, Generator, Step};
pub use history::History;
pub use listing::{Listing, row_text, write_listing};
pub use random::Random;
pub use solve::{Place, walled_off_at, way_through};
pub use stats::Stats;
pub use table::{Cell, Entry, Inputs, Table, TableError};

/// The width of the maze on screen, in cells.
pub const WIDTH: usize = 20;

/// The solid cells at each side.
pub const OUTER_WALL: usize = 2;

/// A row as it appears on screen, left to right: true for a wall.
pub fn screen_row(row: u8) -> [bool; WIDTH] {
    std::array::from_fn(|x| match x.min(WIDTH - 1 - x).checked_sub(OUTER_WALL) {
        Some(column) => row << column >= 0x80,
        None => true,
    })
}
