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

use super::delay;
use super::line::{COMB, Clock, HBLANK, LINE};

const SLOT: Clock = 4;
/// Where in its slot a pulse falls.
const PULSE: Clock = 2;
/// The slots in one round of the counter.
pub(super) const ROUND: i8 = 16;
/// The slots in a mask. Those past the end of the line belong to the next.
const SLOTS: usize = u64::BITS as usize;

static BEFORE: [u64; 128] = seq_macro::seq!(SLOT in 0..128 { [#(!u64::MAX.unbounded_shl(SLOT),)*] });

/// The slots before `slot`, as a mask.
#[inline(always)]
const fn before(slot: usize) -> u64 {
    BEFORE[slot % BEFORE.len()]
}

/// The first slot whose pulse is at or after `clock`.
#[inline(always)]
const fn slot_from(clock: Clock) -> usize {
    (clock + SLOT - 1 - PULSE) / SLOT
}

/// The first slot that starts at or after `clock`.
#[inline(always)]
fn slot_after(clock: Clock) -> usize {
    (clock + SLOT - 1) >> SLOT.ilog2()
}

#[inline(always)]
const fn is_in_time_for_comb(slot: usize) -> bool {
    slot <= HBLANK / SLOT
}

#[inline(always)]
const fn blank_end(has_comb: bool) -> Clock {
    HBLANK + has_comb as usize * COMB
}

static FROM_REST: [[Ticks; 16]; SLOTS] = {
    let (mut table, mut index) = ([[Ticks::UNMOVED; 16]; SLOTS], 0);
    while index < 16 * SLOTS {
        let (slot, nibble) = (index / 16, index % 16);
        let cleared = slot + stop((nibble as u8) << 4) as usize;
        table[slot][nibble] = Ticks::UNMOVED.latched(slot, cleared, is_in_time_for_comb(slot));
        index += 1;
    }
    table
};

/// What clocks one object on this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ticks {
    /// The slots in which it gets an extra pulse.
    pub pulses: u64,
    /// The clock at which the blank ends and its ordinary clock starts.
    pub blank_end: Clock,
    /// The ticks that it gains over the line, which move it left.
    pub gain: isize,
    /// Whether any pulse falls outside the blank.
    pub has_merges: bool,
}

impl Ticks {
    pub const UNMOVED: Self = Self { pulses: 0, blank_end: HBLANK, gain: 0, has_merges: false };

    #[inline(always)]
    pub const fn new(pulses: u64, blank_end: Clock) -> Self {
        let in_blank = before(slot_from(blank_end));
        let gain = (pulses & in_blank).count_ones() as isize - (blank_end - HBLANK) as isize;
        Self { pulses, blank_end, gain, has_merges: pulses & (before(slot_from(LINE)) & !in_blank) != 0 }
    }

    /// What a strobe in `slot` gives an object with `register` in its HMxx, if nothing was moving.
    #[inline(always)]
    pub fn from_rest(register: u8, slot: usize) -> Self {
        FROM_REST[slot % SLOTS][usize::from(register >> 4)]
    }

    /// With the latch set in one slot and cleared in another.
    #[inline(always)]
    const fn latched(self, set: usize, cleared: usize, has_comb: bool) -> Self {
        Self::new(self.pulses & before(set) | before(cleared) & !before(set), blank_end(has_comb))
    }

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
}

/// What the objects share. Each keeps its own [`Ticks`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Motion {
    /// The slot in which the counter last left zero, which may be on the line before.
    pub started: i8,
    /// Whether this line's blank is lengthened, and the next one's.
    pub combs: [bool; 2],
    /// If not, there is no pulse and no comb, and the counter is at rest.
    pub is_active: bool,
}

impl Motion {
    pub const AT_REST: Self = Self { started: -ROUND, combs: [false; 2], is_active: false };

    #[inline(always)]
    pub fn blank_end(&self) -> Clock {
        blank_end(self.combs[0])
    }

    /// A write to HMOVE at `clock`, on a line that is `length` clocks long. Gives the slot that it starts in.
    #[inline(always)]
    pub fn strobe(&mut self, clock: Clock, length: Clock) -> usize {
        let slot = slot_after(clock + delay::HMOVE);
        // The latch that lengthens the blank is cleared in the first slot of a line.
        self.combs[0] |= is_in_time_for_comb(slot);
        self.combs[1] |= slot * SLOT >= length + SLOT;
        (self.started, self.is_active) = (slot as i8, true);
        slot
    }

    /// An object's ticks after a strobe in `slot`, with `register` in its HMxx.
    #[inline(always)]
    pub fn started(&self, ticks: Ticks, register: u8, slot: usize) -> Ticks {
        ticks.latched(slot, slot + usize::from(stop(register)), self.combs[0])
    }

    /// An object's ticks after `register` is written to its HMxx at `clock`, if that can change them.
    #[inline(always)]
    pub fn rewritten(&self, ticks: Ticks, register: u8, clock: Clock) -> Option<Ticks> {
        let slot = slot_after(clock + delay::MOTION);
        if slot as i8 <= self.started {
            // It has overtaken a strobe, which has not yet set the latch.
            return Some(self.started(ticks, register, self.started as usize));
        }
        self.revised(ticks, register, slot)
    }

    /// If the latch is still set before `slot`, keeps it so until the counter next equals the register.
    #[inline(always)]
    fn revised(&self, ticks: Ticks, register: u8, slot: usize) -> Option<Ticks> {
        (ticks.pulses >> (slot - 1) & 1 != 0).then(|| {
            let cleared = match stop(register) as i8 {
                stop if slot as i8 - self.started <= stop => (self.started + stop) as usize,
                0 => slot.max((self.started + ROUND) as usize),
                _ => SLOTS,
            };
            ticks.latched(slot, cleared, self.combs[0])
        })
    }

    /// Moves on from a line that was `length` clocks long. Says whether any motion spills into the next.
    #[inline(always)]
    pub fn next_line(&mut self, length: Clock, pulses: u64) -> bool {
        self.started = (self.started - slot_after(length) as i8).max(-ROUND);
        self.combs = [self.combs[1], false];
        let spills = self.combs[0] || pulses >> slot_after(length) != 0;
        self.is_active = spills || self.started > -ROUND;
        spills
    }

    /// What is left of an object's ticks after such a line.
    #[inline(always)]
    pub fn spilled(&self, ticks: Ticks, register: u8, length: Clock) -> Ticks {
        let ticks = Ticks::new(ticks.pulses >> slot_after(length), self.blank_end());
        self.revised(ticks, register, SLOTS - slot_after(length)).unwrap_or(ticks)
    }
}

/// The count that stops an object: its motion register, from -8 to 7, plus 8.
#[inline(always)]
const fn stop(register: u8) -> u8 {
    register >> 4 ^ 8
}
