//! The horizontal counter's landmarks, in colour clocks from the start of a scanline.

/// A colour clock within a scanline. A delayed write can fall just past the end.
pub(super) type Clock = usize;

pub(super) const CLOCKS_PER_CYCLE: u64 = 3;
pub(super) const CYCLES_PER_LINE: u64 = 76;
/// The length of a scanline.
pub(super) const LINE: Clock = 228;
/// The end of horizontal blank, and so the first pixel.
pub(super) const HBLANK: Clock = 68;
/// How much later the blank ends after an HMOVE. On the screen this is the black bar, or comb.
pub(super) const COMB: Clock = 8;
/// The first pixel of the playfield's right half.
pub(super) const CENTRE: Clock = 148;
