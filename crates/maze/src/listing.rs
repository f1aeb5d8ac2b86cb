//! Mazes as text and as data.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use crate::{Algorithm, Batch, WIDTH, screen_row};

/// A form in which any number of mazes can follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// A line a row, `#` for a wall and `.` for an opening. Several mazes each get a heading.
    Text,
    /// A line a maze, two hexadecimal digits a row.
    Hex,
    /// A byte a row.
    Raw,
    /// A line a maze: `{"seed":4660,"rows":[239,65]}`.
    Json,
}

/// A row as it appears on screen, `#` for a wall and `.` for an opening.
pub fn row_text(row: u8) -> String {
    screen_row(row).iter().map(|&wall| if wall { '#' } else { '.' }).collect()
}

/// Writes the first `rows` rows of the maze of each seed.
pub fn write_listing(
    out: &mut dyn Write,
    listing: Listing,
    algorithm: Algorithm,
    seeds: RangeInclusive<u16>,
    rows: usize,
) -> io::Result<()> {
    let batch = Batch::new(algorithm);
    let lines = spellings::<{ WIDTH + 1 }>(|row| row_text(row) + "\n");
    let digits = spellings::<2>(|row| format!("{row:02x}"));
    let headings = seeds.len() > 1;
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    for seed in seeds {
        let mut maze = batch.rows(seed).take(rows);
        match listing {
            Listing::Text => {
                if headings {
                    writeln!(out, "seed {seed:#06x}")?;
                }
                maze.try_for_each(|row| out.write_all(&lines[usize::from(row)]))?;
            }
            Listing::Hex => {
                maze.try_for_each(|row| out.write_all(&digits[usize::from(row)]))?;
                writeln!(out)?;
            }
            Listing::Raw => maze.try_for_each(|row| out.write_all(&[row]))?,
            Listing::Json => {
                serde_json::to_writer(&mut out, &Record { seed, rows: maze.collect() })?;
                writeln!(out)?;
            }
        }
    }
    out.flush()
}

#[derive(serde::Serialize)]
struct Record {
    seed: u16,
    rows: Vec<u8>,
}

/// The text of every possible row, so that writing one is a copy of known length.
fn spellings<const N: usize>(spell: impl Fn(u8) -> String) -> [[u8; N]; 256] {
    std::array::from_fn(|row| {
        let text = spell(row as u8);
        std::array::from_fn(|index| text.as_bytes()[index])
    })
}
