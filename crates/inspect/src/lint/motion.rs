//! Motion registers that change while HMOVE is still counting.

use vcs::Access;
use vcs::address::{HMCLR, HMOVE, HMP0};

use super::Now;
use super::log::{Account, Log, SpotNumber};
use super::report::Kind;

/// The Stella Programmer's Guide asks for this many cycles between HMOVE and a write to a motion register.
const HOLD: u64 = 24;

/// The colour clocks after HMOVE for which a write can still change its first extra clock, and between two of them.
const FIRST_CLOCK: u64 = 7;
const CLOCK_SPACING: u64 = 4;

#[derive(Default)]
pub(super) struct Motion {
    /// The upper four bits of each object's register.
    registers: [u8; 5],
    /// The cycle and the instruction of the last HMOVE.
    strobe: Option<(u64, SpotNumber)>,
}

impl Motion {
    /// A write to HMOVE, HMCLR or a motion register.
    pub fn write(&mut self, now: Now, register: u8, access: &Access, log: &mut Log) {
        let before = self.registers;
        match register {
            HMOVE => self.strobe = Some((access.cycle, log.number(now))),
            HMCLR => self.registers = [0; 5],
            _ => self.registers[usize::from(register - HMP0)] = access.value >> 4,
        }
        let Some((strobed, strobe)) = self.strobe else { return };
        let delay = access.cycle - strobed;
        let is_disturbed =
            |object: usize| before[object] != self.registers[object] && is_counting(before[object], delay);
        if delay < HOLD && (0..5).any(is_disturbed) {
            let strobe = log.spot(strobe).map(|spot| ("after", spot));
            log.report(Kind::HmoveTiming, now.spot(), |names| {
                let name = names.name(register.into(), true).unwrap_or_default();
                Account(
                    format!("{name} is written {delay} cycles after HMOVE, which needs {HOLD} to finish"),
                    strobe,
                )
            });
        }
    }
}

/// Whether an object with this motion may still be getting extra clocks, `delay` cycles after HMOVE. One that
/// has had them all ignores its register, and many games clear it a few cycles early for that reason.
fn is_counting(motion: u8, delay: u64) -> bool {
    let extra_clocks = u64::from(motion ^ 8);
    3 * delay <= FIRST_CLOCK + CLOCK_SPACING * extra_clocks
}
