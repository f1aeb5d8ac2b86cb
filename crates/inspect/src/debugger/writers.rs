//! Which instruction last wrote each of the TIA's registers, but for WSYNC, which draws nothing.

use vcs::Console;
use vcs::address::{Chip, ENABL, GRP0, GRP1, WSYNC, tia_write};

use super::timeline::{Event, Moment};
use crate::Site;

#[derive(Clone, Copy)]
pub(super) struct Write {
    pub value: u8,
    pub by: Site,
    pub at: Moment,
}

#[derive(Clone)]
pub(super) struct Writers {
    latest: [Option<Write>; 64],
    /// What vertical delay shows: the write that was the latest when the register was copied.
    delayed: [Option<Write>; 64],
}

impl Default for Writers {
    fn default() -> Self {
        Self { latest: [None; 64], delayed: [None; 64] }
    }
}

impl Writers {
    #[inline]
    pub fn note(&mut self, event: &Event, console: &Console) {
        for access in &event.accesses {
            let register = tia_write(access.address);
            if !access.is_write || Chip::at(access.address) != Chip::Tia || register == WSYNC {
                continue;
            }
            self.latest[usize::from(register)] =
                Some(Write { value: access.value, by: event.site, at: Moment::after(console) });
            let copied: &[u8] = match register {
                GRP0 => &[GRP1],
                GRP1 => &[GRP0, ENABL],
                _ => &[],
            };
            copied.iter().for_each(|&other| self.delayed[usize::from(other)] = self.latest(other));
        }
    }

    pub fn latest(&self, register: u8) -> Option<Write> {
        self.latest[usize::from(register)]
    }

    pub fn delayed(&self, register: u8) -> Option<Write> {
        self.delayed[usize::from(register)]
    }
}
