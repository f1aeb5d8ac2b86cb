//! The vertical position: which line of a field is at the top of the screen.
//!
//! Programs start their pictures anywhere from 20 to 70 lines after sync. The picture is centred while
//! the set warms up. After that it moves only if more than its background would be cut off.

use std::ops::Range;

use super::Standard;
use super::sync::Field;

/// Fields with something on them that count as warming up.
const WARM_UP: u32 = 30;
/// Fields in a row that must ask for the same new position. One odd field between two scenes moves nothing.
/// The very first fields are obeyed at once, so that a program's untidy start is soon forgotten.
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
        let drawn = field.drawn();
        let cut_off = drawn.as_ref().is_some_and(|drawn| !self.fits(self.top + delay, drawn));
        let wanted = self.wanted_top([Some(lit), field.unblanked.clone()], drawn, self.top + delay);
        self.consider(wanted - delay, cut_off);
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

    /// Centres the first of `outlines` that is as tall as a whole picture. A scene of a
    /// few objects stays where it is. Either way all that is drawn is shown, if there is room.
    fn wanted_top(
        &self,
        outlines: [Option<Range<usize>>; 2],
        drawn: Option<Range<usize>>,
        now: isize,
    ) -> isize {
        let room = self.standard.visible_lines();
        let whole = |lines: &Range<usize>| (SHORTEST_PICTURE..=room).contains(&lines.len());
        let picture = outlines.into_iter().flatten().find(whole);
        let top = picture.map_or(now, |lines| centred(self.standard, &lines));
        match drawn {
            Some(drawn) if drawn.len() > room => centred(self.standard, &drawn),
            Some(drawn) => top.clamp(drawn.end as isize - room as isize, drawn.start as isize),
            None => top,
        }
    }

    fn fits(&self, top: isize, lines: &Range<usize>) -> bool {
        top <= lines.start as isize && lines.end as isize <= top + self.standard.visible_lines() as isize
    }

    fn consider(&mut self, wanted: isize, cut_off: bool) {
        self.fields_seen = self.fields_seen.saturating_add(1);
        self.wish = (wanted, if self.wish.0 == wanted { self.wish.1.saturating_add(1) } else { 1 });
        let may_move = cut_off || self.fields_seen <= WARM_UP;
        if self.fields_seen <= PATIENCE || (may_move && self.wish.1 >= PATIENCE) {
            self.top = wanted;
        }
    }
}

fn centred(standard: Standard, lines: &Range<usize>) -> isize {
    (lines.start + lines.end) as isize / 2 - standard.visible_lines() as isize / 2
}
