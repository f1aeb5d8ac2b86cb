//! How long each kind of write takes to act, in colour clocks from the end of the CPU's write cycle.
//!
//! The values are those that the console-checked tests and the timing probes require: see docs/accuracy.md.

use super::line::Clock;

/// The colour registers feed the output directly.
pub(super) const COLOUR: Clock = 0;
/// Graphics, enables, sizes and reflection pass through an object's pixel latch.
pub(super) const GRAPHICS: Clock = 1;
pub(super) const VBLANK: Clock = 1;
/// A playfield bit is sampled this long before its first pixel.
pub(super) const PLAYFIELD: Clock = 2;
/// CTRLPF's priority and score bits.
pub(super) const PRIORITY: Clock = 0;
/// The choice of a reflected right half is made this long before the centre.
pub(super) const REFLECT: Clock = 1;
/// A reset forces the object's clock phase from here...
pub(super) const RESET: Clock = 1;
/// ...to here.
pub(super) const RESET_RELEASE: Clock = 2;
/// A motion register, to its comparator.
pub(super) const MOTION: Clock = 2;
/// HMOVE, to the first slot that it can use.
pub(super) const HMOVE: Clock = 6;
/// RSYNC, to the end of the line.
pub(super) const RSYNC: Clock = 3;
/// CXCLR holds the collision latches clear until here.
pub(super) const COLLISION_CLEAR: Clock = 0;
