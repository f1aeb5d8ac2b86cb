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
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sound {
    pub is_on: bool,
    pub channels: [Channel; 2],
    /// The start of some line, in colour clocks since power-on, and how many phases have passed since.
    origin: u64,
    phases: u64,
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
        self.phases = self.phases_before(now.max(line_start));
    }

    fn phases_before(&self, now: u64) -> u64 {
        let (lines, clock) = ((now - self.origin) / LINE as u64, (now - self.origin) % LINE as u64);
        4 * lines + PHASES.iter().filter(|&&phase| phase < clock).count() as u64
    }

    #[inline(never)]
    pub fn write(&mut self, register: u8, value: u8, now: u64, output: &mut Vec<Level>) {
        self.run_to(now, output);
        let channel = &mut self.channels[usize::from(register - AUDC0) % 2];
        match register {
            AUDV0.. => channel.audv = value & 0x0F,
            AUDF0.. => channel.audf = value & 0x1F,
            _ => channel.audc = value & 0x0F,
        }
        if self.is_on {
            self.emit(now, output);
        }
    }

    pub fn run_to(&mut self, now: u64, output: &mut Vec<Level>) {
        if !self.is_on || now < self.origin {
            return;
        }
        let end = self.phases_before(now);
        while self.phases < end {
            if self.phases.is_multiple_of(2) {
                self.channels.iter_mut().for_each(Channel::phi1);
            } else {
                self.channels.iter_mut().for_each(Channel::phi2);
                self.emit(self.time_of(self.phases), output);
            }
            self.phases += 1;
        }
    }

    #[inline]
    fn emit(&mut self, now: u64, output: &mut Vec<Level>) {
        let levels = self.channels.each_ref().map(Channel::level);
        if levels != std::mem::replace(&mut self.levels, levels) {
            output.push(Level { clock: (now - self.frame_start) as u32, channels: levels });
        }
    }

    /// Notes the levels that a frame, or the sound in one, starts with.
    pub fn begin(&mut self, frame_start: u64, now: u64, output: &mut Vec<Level>) {
        self.frame_start = frame_start;
        if self.is_on {
            self.levels = [u8::MAX; 2];
            self.emit(now, output);
        }
    }
}
