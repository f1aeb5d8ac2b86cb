//! The two sound channels.
//!
//! The horizontal counter gives the sound a two-phase clock, twice a line. Each channel divides it by AUDF + 1
//! to step a five-bit and a four-bit shift register, which AUDC wires into tones and noises. The last bit
//! switches AUDV onto the output. (jigo2600, "TIA Sound".)

use super::line::LINE;
use crate::address::{AUDC0, AUDF0, AUDV0};
use crate::frame::Level;

/// The colour clocks of a line at which the sound's clock has Φ1, Φ2, Φ1 and Φ2.
const PHASES: [u64; 4] = [20, 36, 76, 148];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Channel {
    pub audc: u8,
    pub audf: u8,
    pub audv: u8,
    pub divider: u8,
    /// Whether the divider matched AUDF in Φ1, and that again after Φ2. These gate the divided clock.
    pub matched: bool,
    pub wrapped: bool,
    /// The shift registers. New bits enter at bit 0.
    pub poly5: u8,
    pub poly4: u8,
    /// What the divided Φ1 sampled: the bit that enters `poly5`, and whether `poly4` is clocked.
    pub poly5_input: bool,
    pub poly4_steps: bool,
}

fn bit(register: u8, number: u8) -> bool {
    register >> number & 1 != 0
}

impl Channel {
    fn level(&self) -> u8 {
        if bit(self.poly4, 3) { self.audv } else { 0 }
    }

    #[inline]
    fn phi1(&mut self) {
        if self.wrapped {
            let (poly5, poly4) = (self.poly5, self.poly4);
            self.poly5_input = match self.audc & 3 {
                0 => self.audc == 0 || bit(poly4, 3) != bit(poly5, 4) || poly5 | poly4 == 0,
                _ => bit(poly5, 2) != bit(poly5, 4) || poly5 == 0,
            };
            self.poly4_steps = match self.audc & 3 {
                2 => poly5 & 0x0F == 8,
                3 => bit(poly5, 4),
                _ => true,
            };
        }
        self.matched = self.divider == self.audf;
    }

    #[inline]
    fn phi2(&mut self) {
        self.wrapped = self.matched;
        self.divider = if self.matched { 0 } else { (self.divider + 1) % 32 };
        if self.matched {
            let (poly5, poly4) = (self.poly5, self.poly4);
            let input = match self.audc >> 2 {
                0 => self.audc == 0 || bit(poly4, 2) != bit(poly4, 3) || poly4 == 0,
                1 => !bit(poly4, 0),
                2 => bit(poly5, 4),
                _ => !bit(poly4, 2) || poly4 & 7 == 5,
            };
            if self.poly4_steps {
                self.poly4 = (poly4 << 1 | u8::from(input)) & 0x0F;
            }
            self.poly5 = (poly5 << 1 | u8::from(self.poly5_input)) & 0x1F;
        }
    }

    /// Runs from `phase` until the shift registers have stepped, or until `end`. Says whether they have.
    #[inline(always)]
    fn step(&mut self, phase: &mut u64, end: u64) -> bool {
        while *phase < end {
            if phase.is_multiple_of(2) {
                self.phi1();
                // Until the divider matches, nothing else changes.
                let idle = u64::from(self.audf.wrapping_sub(self.divider) % 32).min((end - *phase - 1) / 2);
                if idle > 0 {
                    (self.divider, self.wrapped) = ((self.divider + idle as u8) % 32, false);
                    self.phi1();
                }
                *phase += 2 * idle + 1;
                if *phase == end {
                    break;
                }
            }
            self.phi2();
            *phase += 1;
            if self.matched {
                return true;
            }
        }
        false
    }

    /// Runs from `phase` until the output changes, and gives the phase that changed it, or until `end`.
    #[inline(always)]
    fn next_change(&mut self, phase: &mut u64, end: u64) -> Option<u64> {
        let level = self.level();
        while self.step(phase, end) {
            if self.level() != level {
                return Some(*phase - 1);
            }
        }
        None
    }

    /// Runs from `phase` to `end` unheard. Once a state comes round again, whole rounds are left out.
    fn run_silently(&mut self, phase: &mut u64, end: u64) {
        let (mut landmark, mut steps) = (None, 0_u32);
        while self.step(phase, end) {
            steps += 1;
            match landmark {
                Some((channel, seen)) if channel == *self => {
                    *phase = end - (end - *phase) % (*phase - seen);
                    landmark = None;
                }
                _ if steps.is_power_of_two() => landmark = Some((*self, *phase)),
                _ => {}
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sound {
    pub is_on: bool,
    pub channels: [Channel; 2],
    /// The start of some line, in colour clocks since power-on.
    origin: u64,
    /// How many phases each channel has been run since. One with no volume is left behind until it matters.
    phases: [u64; 2],
    /// The colour clock at which the frame began.
    frame_start: u64,
    levels: [u8; 2],
}

impl Sound {
    fn time_of(&self, phase: u64) -> u64 {
        self.origin + phase / 4 * LINE as u64 + PHASES[phase as usize % 4]
    }

    /// Falls in with a line that starts at `line_start`, and carries on from `now`.
    pub fn align(&mut self, line_start: u64, now: u64) {
        self.origin = line_start;
        self.phases = [self.phases_before(now); 2];
    }

    fn phases_before(&self, now: u64) -> u64 {
        let since = now.saturating_sub(self.origin);
        let (lines, clock) = (since / LINE as u64, since % LINE as u64);
        4 * lines + PHASES.iter().filter(|&&phase| phase < clock).count() as u64
    }

    #[inline(never)]
    pub fn write(&mut self, register: u8, value: u8, now: u64, output: &mut Vec<Level>) {
        let index = usize::from(register - AUDC0) % 2;
        self.run_to(now, output);
        self.wake(index, now);
        let channel = &mut self.channels[index];
        match register {
            AUDV0.. => channel.audv = value & 0x0F,
            AUDF0.. => channel.audf = value & 0x1F,
            _ => channel.audc = value & 0x0F,
        }
        if self.is_on {
            self.emit(now, self.channels.each_ref().map(Channel::level), output);
        }
    }

    /// Runs the channels that can be heard.
    pub fn run_to(&mut self, now: u64, output: &mut Vec<Level>) {
        if !self.is_on {
            return;
        }
        let end = self.phases_before(now);
        let mut changes = [self.next_change(0, end), self.next_change(1, end)];
        while let Some(phase) = changes.into_iter().flatten().min() {
            let mut levels = self.levels;
            for index in [0, 1] {
                if changes[index] == Some(phase) {
                    levels[index] = self.channels[index].level();
                    changes[index] = self.next_change(index, end);
                }
            }
            self.emit(self.time_of(phase), levels, output);
        }
    }

    /// Runs both channels.
    pub fn run_all_to(&mut self, now: u64, output: &mut Vec<Level>) {
        self.run_to(now, output);
        (0..2).for_each(|index| self.wake(index, now));
    }

    #[inline(always)]
    fn next_change(&mut self, index: usize, end: u64) -> Option<u64> {
        let (mut channel, mut phase) = (self.channels[index], self.phases[index]);
        let change = if channel.audv == 0 { None } else { channel.next_change(&mut phase, end) };
        (self.channels[index], self.phases[index]) = (channel, phase);
        change
    }

    /// Brings a channel that may have been left behind up to `now`.
    fn wake(&mut self, index: usize, now: u64) {
        if self.is_on {
            let end = self.phases_before(now);
            self.channels[index].run_silently(&mut self.phases[index], end);
        }
    }

    #[inline]
    fn emit(&mut self, now: u64, levels: [u8; 2], output: &mut Vec<Level>) {
        if levels != std::mem::replace(&mut self.levels, levels) {
            output.push(Level { clock: (now - self.frame_start) as u32, channels: levels });
        }
    }

    /// Notes the levels that a frame, or the sound in one, starts with.
    pub fn begin(&mut self, frame_start: u64, now: u64, output: &mut Vec<Level>) {
        self.frame_start = frame_start;
        if self.is_on {
            self.levels = [u8::MAX; 2];
            self.emit(now, self.channels.each_ref().map(Channel::level), output);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jumping_ahead_equals_running_each_phase() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut ticked, mut phase) = (Channel::default(), 0);
        for _ in 0..2000 {
            (ticked.audc, ticked.audf) = (random.u8(..16), random.u8(..32) >> random.u8(..5));
            let (mut jumped, start) = (ticked, phase);
            let length = [4, 100, 20_000][random.usize(..3)];
            let end = start + random.u64(..length);
            (start..end).for_each(|phase| if phase % 2 == 0 { ticked.phi1() } else { ticked.phi2() });
            jumped.run_silently(&mut phase, end);
            assert_eq!((jumped, phase), (ticked, end));
        }
    }
}
