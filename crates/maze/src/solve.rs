//! Ways through a maze.
//!
//! A way never gains from crossing the centre line into the mirror image, so only the left half
//! is searched. The walker starts in the open hall above the first row.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The number, from 1, of the first row that cannot be reached without breaking a wall.
pub fn walled_off_at(rows: impl IntoIterator<Item = u8>) -> Option<usize> {
    // For the hall and each row since: its open cells, and those of them that were reached.
    let mut levels = vec![(0xFF, 0xFF)];
    let mut unsettled = Vec::new();
    for row in rows {
        let newest = levels.len();
        levels.push((!row, 0));
        unsettled.push(newest);
        while let Some(level) = unsettled.pop() {
            let (open, before) = levels[level];
            let below = levels.get(level + 1).map_or(0, |level| level.1);
            let reached = spread(levels[level - 1].1 | before | below, open);
            if reached != before {
                levels[level].1 = reached;
                unsettled.extend([level - 1, level + 1].into_iter().filter(|l| (1..=newest).contains(l)));
            }
        }
        if levels[newest].1 == 0 {
            return Some(newest);
        }
    }
    None
}

/// Like [`walled_off_at`], for a walker who never moves up.
pub(crate) fn walled_off_going_down(rows: impl IntoIterator<Item = u8>) -> Option<usize> {
    let mut reached = 0xFF;
    let index = rows.into_iter().position(|row| {
        reached = spread(reached, !row);
        reached == 0
    });
    index.map(|index| index + 1)
}

/// The `open` cells of a row that are joined sideways to one of `entered`.
fn spread(entered: u8, open: u8) -> u8 {
    let mut reached = entered & open;
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & open;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

/// A cell of the left half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 beside the outer wall to 7 at the centre line.
    pub column: usize,
}

impl Place {
    /// Whether it is a wall in this maze.
    pub fn is_wall(self, rows: &[u8]) -> bool {
        rows[self.row] << self.column >= 0x80
    }

    fn neighbours(self, height: usize) -> impl Iterator<Item = Self> {
        let Self { row, column } = self;
        [(row + 1, column), (row, column + 1), (row, column.wrapping_sub(1)), (row.wrapping_sub(1), column)]
            .into_iter()
            .filter(move |&(row, column)| row < height && column < 8)
            .map(|(row, column)| Self { row, column })
    }
}

/// The way from the first row to the last that breaks the fewest walls, and among those the shortest.
pub fn way_through(rows: &[u8]) -> Vec<Place> {
    if rows.is_empty() {
        return Vec::new();
    }
    // Dijkstra's search. A cell that was reached holds the cell it was entered from, if any.
    let mut reached = vec![[None; 8]; rows.len()];
    let enter = |place: Place, from, (breaks, length): (usize, usize)| {
        Reverse(((breaks + usize::from(place.is_wall(rows)), length + 1), place, from))
    };
    let mut queue: BinaryHeap<_> =
        (0..8).map(|column| enter(Place { row: 0, column }, None, (0, 0))).collect();
    let mut end = None;
    while let Some(Reverse((cost, place, from))) = queue.pop() {
        if reached[place.row][place.column].is_none() {
            reached[place.row][place.column] = Some(from);
            if place.row == rows.len() - 1 {
                end = Some(place);
                break;
            }
            queue.extend(place.neighbours(rows.len()).map(|next| enter(next, Some(place), cost)));
        }
    }
    let mut way: Vec<_> = std::iter::successors(end, |at| reached[at.row][at.column].flatten()).collect();
    way.reverse();
    way
}
