//! Reading the walls back from the pixels of a frame.

use maze::{OUTER_WALL, WIDTH};
use vcs::Console;
use vcs::address::{PF1, PF2};

use crate::divergence::{Cell, Divergence, Pair, Position, first_difference};
use crate::layout::Screen;
use crate::witness::Witness;
use crate::{Check, Report, Stop};

const PIXELS: usize = vcs::Frame::WIDTH;
const CELL: usize = PIXELS / WIDTH;

/// Runs the frame that `console` is about to draw, and compares its walls with the history in RAM.
pub(crate) fn check(
    check: &Check,
    screen: Screen,
    mut console: Console,
    position: Position,
    report: &mut Report,
) -> Result<(), Stop> {
    let (top, bottom) = (screen.top, screen.top + screen.height - 1);
    let mut replay = console.clone();
    while usize::from(console.beam().line) < top && !console.step(&mut ())? {}
    let history = check.layout.variables.history(console.ram());
    let raster = console.run_frame()?.raster();
    let line = |y: usize| raster.chunks_exact(PIXELS).nth(y).map_or(0, decode);
    let shown: Vec<_> = (top..=bottom).rev().map(line).collect();
    let Some(Mismatch { height, age, column }) = compare(&shown, &history, screen.row_height) else {
        report.frames += 1;
        report.scanlines += shown.len() as u64;
        return Ok(());
    };
    let scanline = bottom - height;
    let beam = (scanline as u16, ((OUTER_WALL + column) * CELL) as i16);
    let passed = |console: &Console| (console.beam().line, console.beam().pixel()) >= beam;
    let witness = Witness::watch(&check.names, &mut replay, passed);
    let native: Vec<_> = history[age..].iter().rev().copied().collect();
    let cartridge = [&native[..native.len() - 1], &[shown[height]]].concat();
    Err(Stop::Diverged(Box::new(Divergence {
        position: Position { row: position.row.saturating_sub(age), scanline: Some(scanline), ..position },
        state: None,
        cell: Some(Cell::new(
            history[age],
            column,
            witness.last_store(if column < 4 { PF1 } else { PF2 }.into()),
        )),
        reason: None,
        rows: Pair { native, cartridge },
    })))
}

/// The row that a scanline shows. The outer wall tells the walls' colour. A cell is a wall if it and its
/// mirror image have that colour on more than half their pixels, which no single sprite can give them.
fn decode(line: &[u8]) -> u8 {
    // The HMOVE bar may hide the first cell.
    let wall = line[CELL];
    let count = |cell: usize| line[cell * CELL..][..CELL].iter().filter(|&&colour| colour == wall).count();
    (OUTER_WALL..WIDTH / 2)
        .fold(0, |row, cell| row << 1 | u8::from(count(cell) + count(WIDTH - 1 - cell) > CELL))
}

#[derive(Debug, PartialEq)]
struct Mismatch {
    /// Scanlines above the bottom.
    height: usize,
    /// The row of the history that belongs there.
    age: usize,
    column: usize,
}

/// `shown` has a row for each scanline, from the bottom up. The maze scrolls, so any part of the newest row
/// may be hidden: this takes the scroll position that fits best, and gives the topmost wrong line there.
fn compare(shown: &[u8], history: &[u8], row_height: usize) -> Option<Mismatch> {
    let mismatches = |hidden: usize| {
        shown.iter().enumerate().filter_map(move |(height, &row)| {
            let age = ((height + hidden) / row_height).min(history.len() - 1);
            first_difference(row, history[age]).map(|column| Mismatch { height, age, column })
        })
    };
    (0..=row_height).map(mismatches).min_by_key(|found| found.clone().count())?.next_back()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(row: u8) -> Vec<u8> {
        maze::screen_row(row).iter().flat_map(|&wall| [if wall { 0x18 } else { 0 }; CELL]).collect()
    }

    #[test]
    fn a_sprite_in_the_walls_colour_is_no_wall() {
        for row in 0..=255 {
            for x in 16..136 {
                let mut line = pixels(row);
                line[x..x + 8].fill(0x18);
                assert_eq!(decode(&line), row);
            }
        }
    }

    #[test]
    fn any_scroll_position_fits_but_a_row_of_the_wrong_height_does_not() {
        let history = [0x80, 0x41, 0x76, 0xC4];
        assert_eq!(compare(&[0x80, 0x41, 0x41, 0x76], &history, 2), None);
        assert_eq!(compare(&[0x41, 0x41, 0x76, 0x76], &history, 2), None);
        let tall = [0x80, 0x41, 0x41, 0x41, 0x76, 0xC4];
        assert_eq!(compare(&tall, &history, 2), Some(Mismatch { height: 3, age: 2, column: 2 }));
    }
}
