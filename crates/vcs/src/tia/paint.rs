//! The priority encoder, which gives each pixel the colour of the foremost object that is lit.

use fearless_simd::{Select, Simd, SimdBase, u8x32};

use super::line::{CENTRE, HBLANK};
use super::mask::{self, Bits, STRIP};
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
fn claims<S: Simd>(layers: &[Bits<S>; LAYERS], ctrlpf: u8) -> [Bits<S>; 3] {
    let field = layers[PF] | layers[BL];
    let (first, second) = (layers[P0] | layers[M0], layers[P1] | layers[M1]);
    if ctrlpf & PLAYFIELD_IN_FRONT != 0 {
        [first & !field, second & !field, field]
    } else if ctrlpf & SCORE != 0 {
        // Each half of the playfield takes a player's priority along with its colour.
        [first | layers[PF] & mask::span(field.simd, HBLANK..CENTRE), second | layers[PF], field]
    } else {
        [first, second, field]
    }
}

/// Paints the `fresh` pixels of a line. `colours` are COLUP0, COLUP1, COLUPF and COLUBK.
#[inline(always)]
pub(super) fn paint<S: Simd>(
    line: &[u8; WIDTH],
    fresh: Bits<S>,
    layers: &[Bits<S>; LAYERS],
    ctrlpf: u8,
    [colup0, colup1, colupf, colubk]: &[u8; 4],
) -> [u8; WIDTH] {
    let [first, second, field] = claims(layers, ctrlpf);
    apply(line, fresh, *colubk, [(field, *colupf), (second, *colup1), (first, *colup0)])
}

/// Paints as [`paint`] does, but with a fixed colour for each object.
#[inline(always)]
pub(super) fn paint_for_debugging<S: Simd>(
    line: &[u8; WIDTH],
    fresh: Bits<S>,
    layers: &[Bits<S>; LAYERS],
    ctrlpf: u8,
) -> [u8; WIDTH] {
    let [first, second, _] = claims(layers, ctrlpf);
    let claims = [
        (PF, fresh),
        (BL, !first & !second),
        (M1, second & !first),
        (P1, second & !first),
        (M0, first),
        (P0, first),
    ];
    let coats = claims.map(|(layer, claim)| (layers[layer] & claim, DEBUG_COLOURS[layer].1));
    apply(line, fresh, DEBUG_COLOURS[LAYERS].1, coats)
}

/// Lays each coat over the background in turn, a strip at a time from the right.
#[inline(always)]
fn apply<S: Simd, const COATS: usize>(
    line: &[u8; WIDTH],
    mut fresh: Bits<S>,
    background: u8,
    mut coats: [(Bits<S>, u8); COATS],
) -> [u8; WIDTH] {
    let (simd, mut line) = (fresh.simd, *line);
    for strip in line.as_chunks_mut::<STRIP>().0.iter_mut().rev() {
        let mut pixels = u8x32::splat(simd, background);
        for (coat, colour) in &mut coats {
            pixels = mask::last_strip(*coat).select(u8x32::splat(simd, *colour), pixels);
            *coat += *coat;
        }
        // The colour registers have no bit 0.
        mask::last_strip(fresh).select(pixels & 0xFE, u8x32::from_slice(simd, strip)).store_slice(strip);
        fresh += fresh;
    }
    line
}
