//! One bit for each colour clock of a scanline.
//!
//! The operations are plain loops over eight words, which the compiler turns into vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Range};

use super::line::{Clock, HBLANK, LINE};

pub(super) const WORDS: usize = 8;
/// The bit of clock 0. It puts the first pixel at the start of a word, and the last at the end of one.
const ORIGIN: usize = WORDS * 32 - LINE;
/// The word that holds the first 32 pixels.
pub(super) const FIRST_VISIBLE_WORD: usize = (ORIGIN + HBLANK) / 32;

static FROM: [Mask; 256] = {
    let (mut table, mut clock) = ([Mask::NONE; 256], LINE);
    while clock > 0 {
        clock -= 1;
        table[clock] = table[clock + 1];
        table[clock].set(clock);
    }
    table
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Mask(pub [u32; WORDS]);

impl Mask {
    pub const NONE: Self = Self([0; WORDS]);

    /// From `clock` to the end of the line.
    #[inline(always)]
    pub fn from(clock: Clock) -> Self {
        FROM[clock % FROM.len()]
    }

    #[inline(always)]
    pub fn span(clocks: Range<Clock>) -> Self {
        Self::from(clocks.start) & !Self::from(clocks.end)
    }

    /// The same 32 clocks, over and over.
    #[inline(always)]
    pub fn repeat(word: u32) -> Self {
        Self([word; WORDS])
    }

    /// All of the line, or none of it.
    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self::repeat(if condition { !0 } else { 0 })
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    #[inline(always)]
    pub fn get(&self, clock: Clock) -> bool {
        self.0[(ORIGIN + clock) / 32 % WORDS] >> ((ORIGIN + clock) % 32) & 1 != 0
    }

    #[inline(always)]
    pub const fn set(&mut self, clock: Clock) {
        self.0[(ORIGIN + clock) / 32 % WORDS] |= 1 << ((ORIGIN + clock) % 32);
    }

    /// Keeps what is before `clock`, and takes the rest from `future`.
    #[inline(always)]
    pub fn splice(&mut self, clock: Clock, future: Self) {
        *self = *self & !Self::from(clock) | future & Self::from(clock);
    }
}

impl BitAnd for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Mask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}

/// Makes each bit of a byte four bits wide.
#[inline(always)]
pub(super) const fn quadruple(byte: u8) -> u32 {
    let bits = byte as u32;
    let bits = (bits | bits << 12) & 0x000F_000F;
    let bits = (bits | bits << 6) & 0x0303_0303;
    let bits = (bits | bits << 3) & 0x1111_1111;
    (bits << 4).wrapping_sub(bits)
}

/// Makes each bit of a byte two bits wide.
#[inline(always)]
pub(super) const fn double(byte: u8) -> u32 {
    let bits = byte as u32;
    let bits = (bits | bits << 4) & 0x0F0F;
    let bits = (bits | bits << 2) & 0x3333;
    let bits = (bits | bits << 1) & 0x5555;
    bits * 3
}
