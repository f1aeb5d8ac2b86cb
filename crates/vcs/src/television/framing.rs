//! The vertical position: which line of a field is at the top of the screen.
//!
//! Programs start their pictures anywhere from 20 to 70 lines after sync. The picture is centred while
//! the set warms up. After that it moves only if part of it would otherwise be cut off.

use std::ops::Range;

use super::Standard;
use super::sync::Field;

/// Fields with something on them that count as warming up.
const WARM_UP: u32 = 30;
/// Fields in a row that must ask for the same new position. One odd field between two scenes moves nothing.
const PATIENCE: u32 = 4;
/// A stretch of fewer lines than this is a part of the picture, and says nothing of where its centre is.
const SHORTEST_PICTURE: usize = 150;

#[derive(Clone, Debug)]
pub(super) struct Framing {
    pub standard: Standard,
    pub top: isize,
    pub fields_seen: u32,
    /// A position that fields have been asking for, and how many in a row.
    pub wish: (isize, u32),
    /// The shape of the last field, and of the last that came twice in a row.
    pub last: Shape,
    pub steady: Shape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shape {
    pub lines: isize,
    pub first_lit: isize,
}

impl Framing {
    pub fn new(standard: Standard) -> Self {
        let top = centred(standard, &standard.picture_lines());
        Self {
            standard,
            top,
            fields_seen: 0,
            wish: (top, 0),
            last: Shape::default(),
            steady: Shape::default(),
        }
    }

    /// The line of this field to show first. It may be negative.
    pub fn top(&mut self, field: &Field) -> isize {
        let Some(lit) = field.lit().filter(|_| field.synced) else { return self.top };
        let delay = self.delay(Shape { lines: field.lines() as isize, first_lit: lit.start as isize });
        if let Some(wanted) = self.wanted_top(field, &lit) {
            self.consider(wanted - delay, !self.fits(self.top + delay, &lit));
        }
        self.top + delay
    }

    /// A program that overruns its vertical blank makes a longer field, and starts the picture later by
    /// the same number of lines. Following it keeps the picture still.
    fn delay(&mut self, shape: Shape) -> isize {
        let delay = shape.lines - self.steady.lines;
        let delay = if shape.first_lit - self.steady.first_lit == delay { delay } else { 0 };
        if shape == self.last && delay == 0 {
            self.steady = shape;
        }
        self.last = shape;
        if self.steady == Shape::default() { 0 } else { delay }
    }

    /// Centres what is lit if that is a whole picture. A scene of a few objects on black is placed by its
    /// VBLANK or, failing that, left where it is. Nothing for a field that is lit from edge to edge.
    fn wanted_top(&self, field: &Field, lit: &Range<usize>) -> Option<isize> {
        let room = self.standard.visible_lines();
        let whole = |lines: &Range<usize>| (SHORTEST_PICTURE..=room).contains(&lines.len());
        let picture = [Some(lit.clone()), field.unblanked.clone()].into_iter().flatten().find(whole);
        let top = picture.map_or(self.top, |lines| centred(self.standard, &lines));
        (lit.len() <= room).then(|| top.clamp(lit.end as isize - room as isize, lit.start as isize))
    }

    fn fits(&self, top: isize, lit: &Range<usize>) -> bool {
        top <= lit.start as isize && lit.end as isize <= top + self.standard.visible_lines() as isize
    }

    fn consider(&mut self, wanted: isize, cut_off: bool) {
        self.fields_seen = self.fields_seen.saturating_add(1);
        self.wish = (wanted, if self.wish.0 == wanted { self.wish.1.saturating_add(1) } else { 1 });
        let may_move = cut_off || self.fields_seen <= WARM_UP;
        if self.fields_seen == 1 || (may_move && self.wish.1 >= PATIENCE) {
            self.top = wanted;
        }
    }
}

fn centred(standard: Standard, lines: &Range<usize>) -> isize {
    (lines.start + lines.end) as isize / 2 - standard.visible_lines() as isize / 2
}
