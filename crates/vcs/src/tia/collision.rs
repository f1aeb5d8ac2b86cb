//! The fifteen collision latches.
//!
//! A latch is set on any clock at which both of its objects are lit. Only VBLANK stops that: objects collide
//! in horizontal blank and under the HMOVE bar too.

use fearless_simd::Simd;
use seq_macro::seq;

use super::mask::{Bits, any};
use super::{BL, LAYERS, M0, M1, P0, P1, PF};

/// The pairs behind D7 and D6 of each register from CXM0P to CXPPMM.
const PAIRS: [[Option<(usize, usize)>; 2]; 8] = [
    [Some((M0, P1)), Some((M0, P0))],
    [Some((M1, P0)), Some((M1, P1))],
    [Some((P0, PF)), Some((P0, BL))],
    [Some((P1, PF)), Some((P1, BL))],
    [Some((M0, PF)), Some((M0, BL))],
    [Some((M1, PF)), Some((M1, BL))],
    [Some((BL, PF)), None],
    [Some((P0, P1)), Some((M0, M1))],
];

/// Two bits a register, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Collisions(pub u16);

impl Collisions {
    /// Any bits, but for the one that has no latch: D6 of CXBLPF.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits & !(1 << (2 * crate::address::CXBLPF)))
    }

    /// Sets the latches of the layers that meet at any of these clocks.
    #[inline(always)]
    pub fn detect<S: Simd>(&mut self, layers: &[Bits<S>; LAYERS], clocks: Bits<S>) {
        let (mut lit, mut shared) = (layers[0] | layers[1], layers[0] & layers[1]);
        for &layer in &layers[2..] {
            (lit, shared) = (lit | layer, shared | lit & layer);
        }
        if any(shared & clocks) {
            seq!(N in 0..16 {
                let latch: usize = N;
                if let Some((one, other)) = PAIRS.as_flattened()[latch ^ 1] {
                    self.0 |= u16::from(any(layers[one] & clocks & layers[other])) << latch;
                }
            });
        }
    }

    pub fn read(self, register: u8) -> u8 {
        ((self.0 >> (2 * register)) << 6) as u8
    }
}
