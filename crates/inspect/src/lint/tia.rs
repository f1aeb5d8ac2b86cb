//! Unknown bits in the TIA's registers, and whether they can be seen or heard.

use vcs::address::*;

use super::bits::{Bits, Cause, Doubt};
use super::log::{Log, SpotNumber};
use super::{LINE, Now};

const ENABLED: u8 = 0x02;

/// The write registers. An object's position is kept in the place of the strobe that resets it.
pub(super) struct Tia {
    values: [u8; 64],
    /// The doubt about each, and the instruction that put it there.
    doubts: [(Doubt, SpotNumber); 64],
    /// A bit for each register that is in doubt and has not been reported.
    doubtful: u64,
    next_look: u64,
}

impl Tia {
    pub fn at_power_on() -> Self {
        let doubtful = (0..HMOVE)
            .filter(|register| !matches!(*register, WSYNC | RSYNC))
            .map(|register| 1 << register)
            .sum();
        Self { values: [0; 64], doubts: [(Doubt::new(Cause::Tia, 0), None); 64], doubtful, next_look: 0 }
    }

    pub fn is_blanked(&self) -> bool {
        self.value(VBLANK) & ENABLED != 0
    }

    /// The picture and the sound are looked at once a scanline, while any register is in doubt.
    pub fn is_due(&self, cycle: u64) -> bool {
        self.doubtful != 0 && cycle >= self.next_look
    }

    #[inline(never)]
    pub fn look_at_line(&mut self, now: Now, log: &mut Log) {
        if log.is_settled {
            self.next_look = now.console.cycle() + LINE - u64::from(now.beam().cycle());
            self.look(self.doubtful, now, log);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(&mut self, now: Now, register: u8, bits: Bits, log: &mut Log) {
        let moves_others = self.doubtful != 0 && matches!(register, HMOVE | HMCLR);
        if self.doubtful >> register & 1 == 1 || moves_others || bits.doubt.exists() {
            self.move_doubt(now, register, bits.doubt, log);
        }
        self.values[usize::from(register)] = bits.value;
    }

    #[inline(never)]
    fn move_doubt(&mut self, now: Now, register: u8, doubt: Doubt, log: &mut Log) {
        // A kernel may change a register several times in a line.
        if self.doubtful >> register & 1 == 1 && log.is_settled && now.beam().pixel() > 0 {
            self.look(1 << register, now, log);
        }
        match register {
            RESP0..=RESBL => self.doubtful &= !(1 << register),
            HMCLR => self.doubtful &= !(0b11111 << HMP0),
            HMOVE => (HMP0..=HMBL).for_each(|motion| self.apply_motion(motion)),
            WSYNC | RSYNC | CXCLR.. => {}
            _ if doubt.exists() => {
                self.doubts[usize::from(register)] = (doubt, log.number(now));
                self.doubtful |= 1 << register;
            }
            _ => self.doubtful &= !(1 << register),
        }
    }

    fn apply_motion(&mut self, motion: u8) {
        let (doubt, writer) = self.doubts[usize::from(motion)];
        if self.doubtful >> motion & 1 == 1 && doubt.within(0xF0).exists() {
            let position = motion - HMP0 + RESP0;
            self.doubts[usize::from(position)] = (doubt, writer);
            self.doubtful |= 1 << position;
        }
    }

    #[inline(never)]
    fn look(&mut self, mut registers: u64, now: Now, log: &mut Log) {
        while registers != 0 {
            let register = registers.trailing_zeros() as u8;
            registers &= registers - 1;
            let (doubt, writer) = self.doubts[usize::from(register)];
            if doubt.within(self.bits_that_tell(register)).exists() {
                self.doubtful &= !(1 << register);
                let sense = if (AUDC0..=AUDV1).contains(&register) { "heard" } else { "seen" };
                let user = writer.or_else(|| log.number(now));
                log.blame(doubt, user, |names| {
                    let name = names.name(register.into(), true).unwrap_or_default();
                    let part = if (RESP0..=RESBL).contains(&register) {
                        "in the position set by"
                    } else {
                        "through"
                    };
                    format!("can be {sense} {part} {name}")
                });
            }
        }
    }

    fn value(&self, register: u8) -> u8 {
        self.values[usize::from(register)]
    }

    /// The bits of a register that have a part in the picture or the sound just now.
    fn bits_that_tell(&self, register: u8) -> u8 {
        let when = |condition: bool, bits: u8| if condition { bits } else { 0 };
        let is_on = |register| self.value(register) & ENABLED != 0;
        let stands_out = |colour| (self.value(colour) ^ self.value(COLUBK)) > 1;
        let player = |n: u8| self.value(GRP0 + n) != 0;
        let missile = |n: u8| is_on(ENAM0 + n) && !is_on(RESMP0 + n);
        let playfield = self.value(PF0) >> 4 | self.value(PF1) | self.value(PF2) != 0;
        let is_score = is_on(CTRLPF);
        match register {
            VSYNC | VBLANK => ENABLED,
            AUDV0 | AUDV1 => 0x0F,
            AUDC0 | AUDC1 => when(self.value(register - AUDC0 + AUDV0) & 0x0F != 0, 0x0F),
            AUDF0 | AUDF1 => when(self.value(register - AUDF0 + AUDV0) & 0x0F != 0, 0x1F),
            _ if self.is_blanked() => 0,
            COLUBK => 0xFE,
            COLUPF => when(playfield && !is_score || is_on(ENABL), 0xFE),
            COLUP0 | COLUP1 => {
                when(player(register - COLUP0) || missile(register - COLUP0) || playfield && is_score, 0xFE)
            }
            CTRLPF => when(playfield, 0x07) | when(is_on(ENABL), 0x30),
            NUSIZ0 | NUSIZ1 => when(player(register - NUSIZ0), 0x07) | when(missile(register - NUSIZ0), 0x37),
            REFP0 | REFP1 => when(player(register - REFP0), 0x08),
            PF0 | PF1 | PF2 => {
                when(stands_out(COLUPF) || is_score, if register == PF0 { 0xF0 } else { 0xFF })
            }
            GRP0 | GRP1 => when(stands_out(register - GRP0 + COLUP0), 0xFF),
            ENAM0 | ENAM1 => when(stands_out(register - ENAM0 + COLUP0), ENABLED),
            ENABL => when(stands_out(COLUPF), ENABLED),
            VDELP0 | VDELP1 => when(player(register - VDELP0), 0x01),
            VDELBL => when(is_on(ENABL), 0x01),
            RESMP0 | RESMP1 => when(is_on(register - RESMP0 + ENAM0), ENABLED),
            RESP0 | RESP1 => when(player(register - RESP0), 0xFF),
            RESM0 | RESM1 => when(missile(register - RESM0), 0xFF),
            RESBL => when(is_on(ENABL), 0xFF),
            _ => 0,
        }
    }
}
