//! The playfield: twenty bits, each four pixels wide, shown twice on a line.

use fearless_simd::Simd;

use super::delay;
use super::line::{CENTRE, Clock, HBLANK, LINE};
use super::mask::{Bits, Mask};

const CELL: Clock = 4;
const HALF: usize = 20;

/// The cell that each bit of the five nibbles draws, lowest bit first: PF0's upper nibble, then both of PF1,
/// which is wired the other way round, and both of PF2.
const CELLS: [[usize; 4]; 5] =
    [[0, 1, 2, 3], [11, 10, 9, 8], [7, 6, 5, 4], [12, 13, 14, 15], [16, 17, 18, 19]];

/// The pixels for each value of each nibble, with the right half repeated and then with it reflected.
static NIBBLES: [[[Mask; 16]; 5]; 2] = {
    let (mut table, mut index) = ([[[Mask::NONE; 16]; 5]; 2], 0);
    while index < 2 * 5 * 16 {
        let (reflected, nibble, value) = (index / 80, index / 16 % 5, index % 16);
        if value != 0 {
            let left = CELLS[nibble][(value as u8).trailing_zeros() as usize];
            let right = if reflected == 1 { 2 * HALF - 1 - left } else { HALF + left };
            let masks = &mut table[reflected][nibble];
            masks[value] = masks[value & (value - 1)].with(clocks_of(left)).with(clocks_of(right));
        }
        index += 1;
    }
    table
};

const fn clocks_of(cell: usize) -> std::ops::Range<Clock> {
    HBLANK + cell * CELL..HBLANK + (cell + 1) * CELL
}

#[inline(always)]
fn draw<S: Simd>(simd: S, [pf0, pf1, pf2]: [u8; 3], reflected: bool) -> Bits<S> {
    let masks = &NIBBLES[usize::from(reflected)];
    let mut pixels = masks[0][usize::from(pf0 >> 4)].load(simd);
    for (masks, nibble) in masks[1..].iter().zip([pf1 % 16, pf1 >> 4, pf2 % 16, pf2 >> 4]) {
        pixels |= masks[usize::from(nibble)].load(simd);
    }
    pixels
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Playfield {
    /// This line and the next, on the assumption that nothing more is written.
    pub pixels: Mask,
    next: Mask,
    /// The REF bit of CTRLPF, and what it was when this line's right half started.
    reflects: bool,
    pub reflected: bool,
}

impl Playfield {
    pub const EMPTY: Self = Self { pixels: Mask::NONE, next: Mask::NONE, reflects: false, reflected: false };

    /// A write at `clock` that leaves PF0, PF1 and PF2 like this.
    #[inline(always)]
    pub fn write(&mut self, simd: impl Simd, registers: [u8; 3], clock: Clock) {
        let mut future = draw(simd, registers, self.reflects);
        self.next.store(future);
        if self.reflected != self.reflects {
            future = draw(simd, registers, self.reflected);
        }
        self.pixels.splice((clock + delay::PLAYFIELD).next_multiple_of(CELL), future);
    }

    #[inline(always)]
    pub fn set_reflects(&mut self, simd: impl Simd, registers: [u8; 3], reflects: bool, clock: Clock) {
        self.reflects = reflects;
        self.next.store(draw(simd, registers, reflects));
        if clock + delay::REFLECT <= CENTRE {
            self.reflected = reflects;
            self.pixels.splice(CENTRE, self.next.load(simd));
        }
    }

    #[inline(always)]
    pub fn next_line(&mut self) {
        (self.pixels, self.reflected) = (self.next, self.reflects);
    }

    /// The forty cells of this line, leftmost lowest.
    pub fn cells(&self) -> u64 {
        (HBLANK..LINE).step_by(CELL).rfold(0, |cells, clock| cells << 1 | u64::from(self.pixels.get(clock)))
    }

    pub fn set_cells(&mut self, cells: u64) {
        let lit = (0..2 * HALF).filter(|cell| cells >> cell & 1 != 0);
        self.pixels = lit.map(clocks_of).fold(Mask::NONE, Mask::with);
    }
}
