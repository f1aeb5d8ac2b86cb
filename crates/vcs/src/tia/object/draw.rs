//! The pixels of an object that is coasting.

use fearless_simd::{Simd, SimdBase};

use super::Object;
use crate::tia::line::{COMB, Clock, HBLANK, LINE};
use crate::tia::mask::{self, Bits, FIRST_VISIBLE_STRIP, Mask, STRIP, STRIPS, any};

/// The pixels that motion can bring into the blank: those under the comb, the next, and one for each slot.
const RIM: Mask = Mask::NONE.with(HBLANK..HBLANK + COMB + 1).with(LINE - (HBLANK + COMB) / 4..LINE);

impl Object {
    /// Replaces the pixels from `clock` on with what coasting gives.
    #[inline(always)]
    pub(super) fn draw(&mut self, simd: impl Simd, clock: Clock) {
        let picture = self.orbit.picture(simd, self.edge, self.shape.graphics);
        if self.ticks.has_merges || any(picture & RIM.load(simd)) {
            apart!(simd, self.draw_awkward(simd, clock));
        } else {
            self.next.store(picture);
            self.pixels.splice(clock, picture);
        }
    }

    /// The same, for an object that may be lit in the blank or meet a merged pulse.
    #[inline(always)]
    fn draw_awkward(&mut self, simd: impl Simd, clock: Clock) {
        let picture = self.orbit.picture(simd, self.edge, self.shape.graphics);
        // The last 32 pixels of the picture, then the first 32.
        let rim = mask::strip(picture, STRIPS - 1) | mask::strip(picture, FIRST_VISIBLE_STRIP) << STRIP;
        // With no motion, it rests through the blank in the state that it shows on the first pixel.
        self.next.store(picture | mask::span(simd, 0..if rim >> STRIP & 1 != 0 { HBLANK } else { 0 }));

        let mut future = picture & mask::from(simd, self.ticks.blank_end);
        if clock < self.ticks.blank_end {
            future |= self.pixels_in_blank(simd, rim, clock);
        }
        if self.ticks.has_merges && self.shape.graphics != 0 {
            future = self.with_merges(future, clock);
        }
        self.pixels.splice(clock, future);
    }

    /// In the blank an object passes through the pixels just before the first that is shown, one a pulse.
    /// They cannot be seen, but they collide.
    #[inline(always)]
    fn pixels_in_blank<S: Simd>(&self, simd: S, rim: u64, mut clock: Clock) -> Bits<S> {
        let passed = rim & !(u64::MAX << (STRIP + 1 + self.ticks.blank_end - HBLANK));
        let (mut to_come, mut pixels) =
            (passed >> (STRIP as isize + self.offset(clock)), Bits::splat(simd, 0));
        let mut pulse = self.ticks.next(clock);
        while to_come != 0 {
            pixels |= mask::span(simd, clock..if to_come & 1 != 0 { pulse } else { clock });
            (clock, to_come) = (pulse, to_come >> 1);
            pulse = self.ticks.next(pulse + 1).min(self.ticks.blank_end);
        }
        pixels
    }

    /// Corrects the pixels on which a pulse falls. Only those in or just before a copy can differ.
    #[inline(always)]
    fn with_merges<S: Simd>(&self, mut pixels: Bits<S>, from: Clock) -> Bits<S> {
        let (simd, mut copies) = (pixels.simd, Mask::NONE);
        copies.store(self.orbit.picture(simd, self.edge, u8::MAX));
        for clock in self.ticks.merges_from(from) {
            if copies.get(clock) || copies.get(clock + 1) {
                let here = mask::span(simd, clock..clock + 1);
                pixels = if self.circuit(clock).is_lit_merged(self.shape) {
                    pixels | here
                } else {
                    pixels & !here
                };
            }
        }
        pixels
    }
}
