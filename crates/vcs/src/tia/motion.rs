//! Horizontal motion: which colour clocks of this line tick each object.
//!
//! An object is clocked on every pixel, and rests during horizontal blank. HMOVE lengthens the blank by
//! eight clocks, sets a latch for each object, and starts a four-bit counter from zero. The horizontal counter has a
//! *slot* every four clocks. In each, an object's latch is cleared if the counter equals its motion register,
//! and if it is still set, the object gets an extra pulse. The counter goes round once and rests at zero, so a
//! register that is rewritten to a value already passed leaves its latch stuck until it is given $8x.
//! (jigo2600, "TIA Visual Objects: Extra clocks".)
//!
//! All of that is known in advance, so this keeps the pulses of the whole line, and revises them at a write.

use super::line::{COMB, Clock, HBLANK, LINE};
use super::{OBJECTS, delay};

const SLOT: Clock = 4;
/// Where in its slot a pulse falls.
const PULSE: Clock = 2;
/// The slots in one round of the counter.
pub(super) const ROUND: i8 = 16;
/// The slots in a mask. Those past the end of the line belong to the next.
const SLOTS: usize = u64::BITS as usize;

/// The slots before `slot`, as a mask.
#[inline(always)]
fn before(slot: usize) -> u64 {
    !u64::MAX.unbounded_shl(slot as u32)
}

/// The first slot whose pulse is at or after `clock`.
#[inline(always)]
fn slot_from(clock: Clock) -> usize {
    (clock + SLOT - 1 - PULSE) / SLOT
}

/// What clocks one object on this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ticks {
    /// The slots in which it gets an extra pulse.
    pub pulses: u64,
    /// The clock at which the blank ends and its ordinary clock starts.
    pub blank_end: Clock,
}

impl Ticks {
    pub const UNMOVED: Self = Self { pulses: 0, blank_end: HBLANK };

    /// The pulses that move the object: those in the blank, at or after `clock`.
    #[inline(always)]
    fn moving_from(self, clock: Clock) -> u64 {
        self.pulses & before(slot_from(self.blank_end)) & !before(slot_from(clock))
    }

    /// The ticks between `clock` and the end of the blank, which are negative after it.
    #[inline(always)]
    pub fn until_visible(self, clock: Clock) -> isize {
        self.moving_from(clock).count_ones() as isize - clock.saturating_sub(self.blank_end) as isize
    }

    /// The first tick at or after `clock`.
    #[inline(always)]
    pub fn next(self, clock: Clock) -> Clock {
        let pulse = self.moving_from(clock).trailing_zeros() as usize * SLOT + PULSE;
        pulse.min(self.blank_end).max(clock)
    }

    /// Whether a pulse falls on this pixel. It then merges with the ordinary tick, which comes early.
    #[inline(always)]
    pub fn merges(self, clock: Clock) -> bool {
        clock >= self.blank_end && clock % SLOT == PULSE && self.pulses >> (clock / SLOT) & 1 != 0
    }

    /// Each such pixel from `clock` on.
    pub fn merges_from(self, clock: Clock) -> impl Iterator<Item = Clock> {
        (slot_from(clock) * SLOT + PULSE..LINE).step_by(SLOT).filter(move |&clock| self.merges(clock))
    }

    /// Whether any pulse falls outside the blank.
    #[inline(always)]
    pub fn has_merges(self) -> bool {
        (self.pulses & before(slot_from(LINE))) >> slot_from(self.blank_end) != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Motion {
    /// The count that stops each object: its motion register, from -8 to 7, plus 8.
    stops: [u8; OBJECTS],
    /// The slot in which the counter last left zero, which may be on the line before.
    pub started: i8,
    /// The slots in which each object's latch is set.
    pub pulses: [u64; OBJECTS],
    /// Whether this line's blank is lengthened, and the next one's.
    pub combs: [bool; 2],
}

impl Motion {
    pub fn with_registers(registers: [u8; OBJECTS]) -> Self {
        Self { stops: registers.map(stop), started: -ROUND, pulses: [0; OBJECTS], combs: [false; 2] }
    }

    #[inline(always)]
    pub fn blank_end(&self) -> Clock {
        HBLANK + usize::from(self.combs[0]) * COMB
    }

    #[inline(always)]
    pub fn ticks(&self, object: usize) -> Ticks {
        Ticks { pulses: self.pulses[object], blank_end: self.blank_end() }
    }

    /// A write to HMOVE at `clock`, on a line that is `length` clocks long.
    #[inline(always)]
    pub fn strobe(&mut self, clock: Clock, length: Clock) {
        let slot = (clock + delay::HMOVE).div_ceil(SLOT);
        // The latch that lengthens the blank is cleared in the first slot of a line.
        self.combs[0] |= slot <= HBLANK / SLOT;
        self.combs[1] |= slot > length.div_ceil(SLOT);
        self.started = slot as i8;
        for object in 0..OBJECTS {
            self.predict(object, slot);
        }
    }

    /// A write to a motion register at `clock`. Says whether that can change the object's pulses.
    #[inline(always)]
    pub fn write(&mut self, object: usize, value: u8, clock: Clock) -> bool {
        self.stops[object] = stop(value);
        self.revise(object, (clock + delay::MOTION).div_ceil(SLOT))
    }

    /// Works the pulses out again from `slot` on, if the latch is still set before it.
    #[inline(always)]
    fn revise(&mut self, object: usize, slot: usize) -> bool {
        let is_latched = self.pulses[object] >> (slot - 1) & 1 != 0;
        if is_latched {
            self.predict(object, slot);
        }
        is_latched
    }

    /// Sets an object's latch from `slot` until the counter next equals its register.
    #[inline(always)]
    fn predict(&mut self, object: usize, slot: usize) {
        let count = slot as i8 - self.started;
        let stop = self.stops[object] as i8;
        let cleared = match stop {
            _ if count <= stop => (self.started + stop) as usize,
            0 => slot.max((self.started + ROUND) as usize),
            _ => SLOTS,
        };
        self.pulses[object] = self.pulses[object] & before(slot) | before(cleared) & !before(slot);
    }

    /// Moves on from a line that was `length` clocks long. Says whether any motion spills into the next.
    #[inline(always)]
    pub fn next_line(&mut self, length: Clock) -> bool {
        let slots = length.div_ceil(SLOT);
        self.started = (self.started - slots as i8).max(-ROUND);
        self.combs = [self.combs[1], false];
        self.pulses = self.pulses.map(|pulses| pulses >> slots);
        let spills = self.combs[0] || self.pulses.iter().fold(0, |any, pulses| any | pulses) != 0;
        if spills {
            for object in 0..OBJECTS {
                self.revise(object, SLOTS - slots);
            }
        }
        spills
    }
}

#[inline(always)]
fn stop(register: u8) -> u8 {
    register >> 4 ^ 8
}
