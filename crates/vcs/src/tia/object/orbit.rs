//! The states that an undisturbed object goes round and round, found by running its circuit at compile time.

use fearless_simd::{Select, Simd, SimdBase};

use super::circuit::{Circuit, Kind, POSITIONS, Shape};
use crate::tia::mask::{Bits, FIRST_VISIBLE_STRIP, STRIP, STRIPS};

const LENGTH: usize = POSITIONS as usize;
/// Long enough for a strip to be cut at any byte's offset, with no check.
const TAPE: usize = 256 + STRIP;

/// One round of the position counter, for one kind of object and one value of NUSIZ.
#[derive(Debug)]
pub(super) struct Orbit {
    /// The circuit at each position.
    pub states: [Circuit; LENGTH],
    /// The position from which a player's tick resets its locked missile.
    pub lock: u8,
    /// The first position at which the main copy shows.
    pub first: u8,
    /// Where a counter that starts from 0 at rest, as after a reset, joins the orbit. It is dark until then.
    pub joins: u8,
    /// The 32 bytes from any position on are a mask of the copies, for a line that starts at that position.
    copies: [u8; TAPE],
    /// Those of this are the bit of the graphics that each clock of a strip shows. All strips agree, because
    /// copies are a multiple of 16 pixels apart, and a round is a multiple of 32 long.
    bits: [u8; TAPE],
}

static PLAYERS: [Orbit; 8] = Orbit::each_nusiz(Kind::Player);
/// The ball goes round as a missile with one copy does.
static MISSILES: [Orbit; 8] = Orbit::each_nusiz(Kind::Missile);

impl Orbit {
    #[inline(always)]
    pub fn of(shape: Shape) -> &'static Self {
        &(if shape.kind == Kind::Player { &PLAYERS } else { &MISSILES })[usize::from(shape.nusiz % 8)]
    }

    const fn each_nusiz(kind: Kind) -> [Self; 8] {
        seq_macro::seq!(NUSIZ in 0..8 { [#(Self::trace(Shape { kind, nusiz: NUSIZ, width: 0xFF, graphics: 0xFF }),)*] })
    }

    const fn trace(shape: Shape) -> Self {
        let mut circuit = Circuit::at_rest(0);
        let mut orbit = Self {
            states: [circuit; LENGTH],
            lock: 0,
            first: u8::MAX,
            joins: 0,
            copies: [0; _],
            bits: [0; _],
        };
        let mut tick = 0;
        // The first round only gets it going.
        while tick < 2 * LENGTH {
            let position = tick % LENGTH;
            if tick >= LENGTH && orbit.states[position].code() != circuit.code() {
                orbit.joins = position as u8 + 1;
            }
            orbit.states[position] = circuit;
            if tick >= LENGTH && circuit.is_lit(shape) && orbit.first == u8::MAX {
                orbit.first = position as u8;
            }
            if circuit.locks_missile() {
                orbit.lock = position as u8;
            }
            circuit.tick(shape);
            tick += 1;
        }
        let mut index = 0;
        while index < TAPE * STRIPS {
            let (offset, strip) = (index / STRIPS, index % STRIPS);
            if let Some(visible) = strip.checked_sub(FIRST_VISIBLE_STRIP) {
                let bit = orbit.states[(offset + visible * STRIP) % LENGTH].showing(shape.kind);
                orbit.copies[offset] |= ((bit != 0) as u8) << strip;
                orbit.bits[offset] |= bit;
            }
            index += 1;
        }
        orbit
    }

    /// The pixels that are lit, if the counter is at `edge` on the first.
    #[inline(always)]
    pub fn picture<S: Simd>(&self, simd: S, edge: u8, graphics: u8) -> Bits<S> {
        let copies = Bits::from_slice(simd, &self.copies[edge.into()..][..STRIP]);
        let bits = Bits::from_slice(simd, &self.bits[edge.into()..][..STRIP]);
        (bits & graphics).simd_eq(0).select(Bits::splat(simd, 0), copies)
    }
}
