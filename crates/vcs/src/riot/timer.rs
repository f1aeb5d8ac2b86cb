//! The RIOT's interval timer, as a function of the cycle.
//!
//! It counts down once an interval. On passing zero it raises its flag, and while the flag is up it counts
//! on every cycle. The prescaler runs on throughout.

/// The four intervals, 1, 8, 64 and 1024 cycles, as powers of two.
pub(super) const SHIFTS: [u8; 4] = [0, 3, 6, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// The cycle on which the count first wraps to $FF.
    pub(super) wraps: u64,
    /// The cycle from which the flag is up.
    pub(super) flagged: u64,
    /// Any cycle on which the prescaler carries.
    pub(super) carry: u64,
    pub(super) shift: u8,
}

impl Timer {
    /// A timer that shows `count` now and for the whole of an interval of 1024 cycles.
    pub fn at_power_on(count: u8) -> Self {
        let wraps = (u64::from(count) + 1) << SHIFTS[3];
        Self { wraps, flagged: wraps, carry: wraps, shift: SHIFTS[3] }
    }

    /// A write to TIM1T, TIM8T, TIM64T or T1024T. The first count comes on the next cycle.
    pub fn load(&mut self, count: u8, interval: usize, cycle: u64) {
        // A wrap on the same cycle raises the flag again as the write lowers it.
        let stays_flagged = self.wraps_on(cycle);
        (self.shift, self.carry) = (SHIFTS[interval], cycle + 1);
        self.wraps = self.carry + (u64::from(count) << if stays_flagged { 0 } else { self.shift });
        self.flagged = if stays_flagged { cycle } else { self.wraps };
    }

    /// A read of INTIM, which lowers the flag unless the count wraps on that very cycle.
    #[inline]
    pub fn read(&mut self, cycle: u64) -> u8 {
        let count = self.count(cycle);
        if self.flag(cycle) && !self.wraps_on(cycle) {
            let next_carry = cycle + self.interval() - cycle.wrapping_sub(self.carry) % self.interval();
            self.wraps = next_carry + (u64::from(count) << self.shift);
            self.flagged = self.wraps;
        }
        count
    }

    #[inline]
    pub fn count(&self, cycle: u64) -> u8 {
        let left = self.wraps.wrapping_sub(cycle + 1);
        (if self.flag(cycle) { left } else { left >> self.shift }) as u8
    }

    #[inline]
    pub fn flag(&self, cycle: u64) -> bool {
        cycle >= self.flagged
    }

    pub fn interval(&self) -> u64 {
        1 << self.shift
    }

    /// The cycle from which the flag is up.
    pub fn flagged_from(&self) -> u64 {
        self.flagged
    }

    /// The first cycle after `cycle`, on which the flag is still down, that shows another count.
    pub fn next_count(&self, cycle: u64) -> u64 {
        self.wraps - (u64::from(self.count(cycle)) << self.shift)
    }

    fn wraps_on(&self, cycle: u64) -> bool {
        cycle >= self.wraps && (cycle - self.wraps).is_multiple_of(256)
    }
}
