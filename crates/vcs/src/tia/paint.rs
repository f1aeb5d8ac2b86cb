//! The priority encoder, which gives each pixel the colour of the foremost object that is lit.

use fearless_simd::{Select, Simd, SimdBase, SimdMask, mask8x32, u8x32};

use super::line::{CENTRE, HBLANK};
use super::mask::{FIRST_VISIBLE_WORD, Mask};
use super::{BL, LAYERS, M0, M1, P0, P1, PF};
use crate::frame::WIDTH;

/// The bits of CTRLPF that act here.
pub(super) const SCORE: u8 = 0x02;
pub(super) const PLAYFIELD_IN_FRONT: u8 = 0x04;

/// The colours that [`Console::set_debug_colours`](crate::Console::set_debug_colours) draws in, and what each
/// stands for. They are values for a colour register, and differ clearly in NTSC and in PAL.
pub const DEBUG_COLOURS: [(&str, u8); 7] =
    [("P0", 0x44), ("P1", 0x2E), ("M0", 0x6A), ("M1", 0xC6), ("BL", 0x0E), ("PF", 0x94), ("BK", 0x02)];

/// The pixels that take the colour of player 0, of player 1 and of the playfield. Where two claim a pixel,
/// the earlier wins.
#[inline(always)]
fn claims(layers: &[Mask; LAYERS], ctrlpf: u8) -> [Mask; 3] {
    let field = layers[PF] | layers[BL];
    let (first, second) = (layers[P0] | layers[M0], layers[P1] | layers[M1]);
    if ctrlpf & PLAYFIELD_IN_FRONT != 0 {
        [first & !field, second & !field, field]
    } else if ctrlpf & SCORE != 0 {
        // Each half of the playfield takes a player's priority along with its colour.
        [first | layers[PF] & Mask::span(HBLANK..CENTRE), second | layers[PF], field]
    } else {
        [first, second, field]
    }
}

/// Paints the `fresh` pixels of a line. `colours` are COLUP0, COLUP1, COLUPF and COLUBK.
#[inline(always)]
pub(super) fn paint(
    simd: impl Simd,
    line: &mut [u8; WIDTH],
    layers: &[Mask; LAYERS],
    ([colup0, colup1, colupf, colubk], ctrlpf): ([u8; 4], u8),
    (fresh, blanked): (Mask, Mask),
) {
    let [first, second, field] = claims(layers, ctrlpf);
    let coats = [(field, colupf), (second, colup1), (first, colup0), (blanked, 0)];
    apply(simd, line, colubk, coats.map(|(pixels, colour)| (pixels, colour & 0xFE)), fresh);
}

/// Paints as [`paint`] does, but with a fixed colour for each object.
#[cold]
pub(super) fn paint_for_debugging(
    simd: impl Simd,
    line: &mut [u8; WIDTH],
    layers: &[Mask; LAYERS],
    ctrlpf: u8,
    (fresh, blanked): (Mask, Mask),
) {
    let [first, second, _] = claims(layers, ctrlpf);
    let coat = |layer: usize, claim: Mask| (layers[layer] & claim, DEBUG_COLOURS[layer].1);
    let behind = !first & !second;
    let coats = [
        coat(PF, !Mask::NONE),
        coat(BL, behind),
        coat(M1, second & !first),
        coat(P1, second & !first),
        coat(M0, first),
        coat(P0, first),
        (blanked, 0),
    ];
    apply(simd, line, DEBUG_COLOURS[LAYERS].1, coats, fresh);
}

/// Lays each coat over the background in turn.
#[inline(always)]
fn apply<S: Simd, const COATS: usize>(
    simd: S,
    line: &mut [u8; WIDTH],
    background: u8,
    coats: [(Mask, u8); COATS],
    fresh: Mask,
) {
    for (chunk, word) in line.chunks_exact_mut(32).zip(FIRST_VISIBLE_WORD..) {
        let mut pixels = u8x32::splat(simd, background & 0xFE);
        for (coat, colour) in &coats {
            pixels =
                mask8x32::from_bitmask(simd, coat.0[word].into()).select(u8x32::splat(simd, *colour), pixels);
        }
        let old = u8x32::from_slice(simd, chunk);
        mask8x32::from_bitmask(simd, fresh.0[word].into()).select(pixels, old).store_slice(chunk);
    }
}
