//! One bit for each colour clock of a scanline, laid out for vector instructions.
//!
//! The line is cut into eight *strips* of 32 clocks. Byte `n` of a mask holds clock `n` of every strip, the
//! first strip in bit 0. So one mask is one vector, and each of its bits selects among 32 pixels at once.

use std::ops::Range;

use fearless_simd::{Bytes, Simd, SimdBase, SimdMask, i8x32, mask8x32, u8x32};

use super::line::{Clock, HBLANK, LINE};

pub(super) const STRIP: usize = 32;
pub(super) const STRIPS: usize = 8;
/// Where clock 0 is in the first strip. It makes the visible pixels fill whole strips.
const ORIGIN: usize = STRIPS * STRIP - LINE;
pub(super) const FIRST_VISIBLE_STRIP: usize = (ORIGIN + HBLANK) / STRIP;

static FROM: [Mask; 256] = {
    let (mut table, mut clock) = ([Mask::NONE; 256], LINE);
    while clock > 0 {
        clock -= 1;
        table[clock] = table[clock + 1].with(clock..clock + 1);
    }
    table
};

/// A mask in a register, where `&`, `|` and `!` work on it.
pub(super) type Bits<S> = u8x32<S>;

/// A mask in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Mask([u8; STRIP]);

impl Mask {
    pub const NONE: Self = Self::all_if(false);

    /// All of the line, or none of it.
    #[inline(always)]
    pub const fn all_if(condition: bool) -> Self {
        Self([if condition { !0 } else { 0 }; STRIP])
    }

    /// With these clocks set too, one at a time.
    #[inline(always)]
    pub const fn with(mut self, mut clocks: Range<Clock>) -> Self {
        while clocks.start < clocks.end {
            self.0[(ORIGIN + clocks.start) % STRIP] |= 1 << ((ORIGIN + clocks.start) / STRIP);
            clocks.start += 1;
        }
        self
    }

    #[inline(always)]
    pub fn get(&self, clock: Clock) -> bool {
        self.0[(ORIGIN + clock) % STRIP] >> ((ORIGIN + clock) / STRIP % STRIPS) & 1 != 0
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn store(&mut self, bits: Bits<impl Simd>) {
        bits.store_slice(&mut self.0);
    }

    /// Keeps what is before `clock`, and takes the rest from `future`.
    #[inline(always)]
    pub fn splice<S: Simd>(&mut self, clock: Clock, future: Bits<S>) {
        let later = from(future.simd, clock);
        self.store(self.load(future.simd) & !later | future & later);
    }
}

/// From `clock` to the end of the line.
#[inline(always)]
pub(super) fn from<S: Simd>(simd: S, clock: Clock) -> Bits<S> {
    FROM[clock % FROM.len()].load(simd)
}

#[inline(always)]
pub(super) fn span<S: Simd>(simd: S, clocks: Range<Clock>) -> Bits<S> {
    from(simd, clocks.start) & !from(simd, clocks.end)
}

#[inline(always)]
pub(super) fn any(bits: Bits<impl Simd>) -> bool {
    !bits.simd_eq(0).all_true()
}

/// The clocks of the last strip. Doubling a mask brings the strip before into its place.
#[inline(always)]
pub(super) fn last_strip<S: Simd>(bits: Bits<S>) -> mask8x32<S> {
    bits.bitcast::<i8x32<S>>().simd_lt(0)
}

/// The clocks of a strip, the first in bit 0.
#[inline(always)]
pub(super) fn strip(bits: Bits<impl Simd>, strip: usize) -> u64 {
    last_strip(bits << (STRIPS - 1 - strip) as u32).to_bitmask()
}
