//! The states that an undisturbed object goes round and round, found by running its circuit at compile time.

use super::circuit::{Circuit, DOUBLE, Kind, POSITIONS, QUADRUPLE, Shape};
use crate::tia::line::HBLANK;
use crate::tia::mask::{FIRST_VISIBLE_WORD, Mask, WORDS, double, quadruple};

const LENGTH: usize = POSITIONS as usize;
const ROUND_WORDS: usize = LENGTH / 32;

/// One round of the position counter, for one kind of object and one value of NUSIZ.
#[derive(Debug)]
pub(super) struct Orbit {
    /// The circuit at each position.
    pub states: [Circuit; LENGTH],
    /// The position from which a player's tick resets its locked missile.
    pub lock: u8,
    /// The first position at which the main copy shows.
    pub first: u32,
    /// A bit for each position at which some copy can be lit, repeated so that a mask can be cut anywhere.
    copies: [u32; WORDS + ROUND_WORDS],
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
        let mut orbit = Self { states: [circuit; LENGTH], lock: 0, first: u32::MAX, copies: [0; _] };
        let mut tick = 0;
        while tick < 2 * LENGTH {
            // The first round only gets it going.
            if let Some(position) = tick.checked_sub(LENGTH) {
                orbit.states[position] = circuit;
                if circuit.locks_missile() {
                    orbit.lock = position as u8;
                }
                let mut word = (position / 32 + FIRST_VISIBLE_WORD) % ROUND_WORDS;
                while word < orbit.copies.len() && circuit.is_lit(shape) {
                    orbit.copies[word] |= 1 << (position % 32);
                    word += ROUND_WORDS;
                }
            }
            circuit.tick(shape);
            tick += 1;
        }
        orbit.first = orbit.copies[FIRST_VISIBLE_WORD].trailing_zeros();
        orbit
    }

    /// The pixels that the copies cover, if the counter is at `edge` on the first pixel.
    #[inline(always)]
    pub fn window(&self, edge: u8) -> Mask {
        let (words, shift) = (&self.copies[usize::from(edge / 32) % ROUND_WORDS..], edge % 32);
        Mask(std::array::from_fn(|word| words[word] >> shift | words[word + 1] << 1 << (31 - shift)))
            & Mask::from(HBLANK)
    }

    /// The graphics, repeated so that they line up with every copy. That is possible because copies are a
    /// multiple of 16 pixels apart, and a line is a multiple of 32 long.
    #[inline(always)]
    pub fn pattern(&self, shape: Shape, edge: u8) -> Mask {
        let pixels = match (shape.kind, shape.nusiz) {
            (Kind::Player, DOUBLE) => double(shape.graphics),
            (Kind::Player, QUADRUPLE) => quadruple(shape.graphics),
            _ => u32::from(shape.graphics) * 0x0001_0001,
        };
        Mask::repeat(pixels.rotate_left(self.first.wrapping_sub(edge.into())))
    }
}
