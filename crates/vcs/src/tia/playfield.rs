//! The playfield: twenty bits, each four pixels wide, shown twice on a line.

use super::delay;
use super::line::{CENTRE, Clock, HBLANK};
use super::mask::{FIRST_VISIBLE_WORD, Mask, quadruple};

const CELL: Clock = 4;
const HALF: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Playfield {
    /// The twenty bits from left to right, lowest first.
    bits: u32,
    /// The REF bit of CTRLPF, and what it was when this line's right half started.
    reflects: bool,
    pub reflected: bool,
    /// The forty cells of this line, on the assumption that nothing more is written.
    pub cells: u64,
}

impl Playfield {
    /// A write at `clock` that leaves PF0, PF1 and PF2 like this. PF1 is wired the other way round.
    #[inline(always)]
    pub fn write(&mut self, [pf0, pf1, pf2]: [u8; 3], clock: Clock) {
        self.bits = u32::from(pf0 >> 4) | u32::from(pf1.reverse_bits()) << 4 | u32::from(pf2) << 12;
        self.redraw((clock + delay::PLAYFIELD).saturating_sub(HBLANK).div_ceil(CELL));
    }

    #[inline(always)]
    pub fn set_reflects(&mut self, reflects: bool, clock: Clock) {
        self.reflects = reflects;
        if clock + delay::REFLECT <= CENTRE {
            self.reflected = reflects;
            self.redraw(HALF);
        }
    }

    #[inline(always)]
    pub fn next_line(&mut self) {
        self.reflected = self.reflects;
        self.redraw(0);
    }

    #[inline(always)]
    fn redraw(&mut self, first_cell: usize) {
        let right = if self.reflected { self.bits.reverse_bits() >> (32 - HALF) } else { self.bits };
        let future = u64::MAX << first_cell;
        self.cells = self.cells & !future | (u64::from(self.bits) | u64::from(right) << HALF) & future;
    }

    #[inline(always)]
    pub fn pixels(&self) -> Mask {
        Mask((self.cells << (8 * FIRST_VISIBLE_WORD)).to_le_bytes().map(quadruple))
    }
}
