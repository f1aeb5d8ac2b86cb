//! Tigervision's board (3F): the lower 2K is chosen by a latch on the data bus.
//!
//! An access with A6, A7 and A12 low arms the latch, and A12 rising on the very next cycle clocks in the byte
//! that is still on the bus. There is no R/W line, so reads count too.

use super::board::Access;
use super::memory::{Location, Memory, WINDOW};
use super::scheme::K;

const BANK: usize = 2 * K;

/// Tigervision made no larger board. Bigger images are for flash cartridges, which heed only writes.
const LARGEST_LATCHED: usize = 8 * K;

/// A12 nearly always does rise, so the bank is switched at once and put back if it does not. That keeps
/// fetches from ROM off the slow path.
#[derive(Clone, Copy, Default)]
pub(super) struct Tigervision {
    /// The cycle on which A12 has to rise, and the bank to put back otherwise.
    pub undo: Option<(u64, u8)>,
}

impl Tigervision {
    pub fn power_on(memory: &mut Memory) {
        Self::select(memory, 0);
        memory.map_rom(WINDOW + BANK as u16, BANK, memory.banks(BANK) - 1);
    }

    pub fn select(memory: &mut Memory, bank: u8) {
        memory.map_rom(WINDOW, BANK, bank.into());
    }

    pub fn watch(&mut self, memory: &mut Memory, access: Access) {
        if let Some((_, bank)) = self.undo.take().filter(|&(cycle, _)| cycle == access.cycle) {
            Self::select(memory, bank);
        }
        if access.hot_spot.is_some() && (access.is_write || memory.rom.len() <= LARGEST_LATCHED) {
            if let Location::Rom(offset) = memory.locate(WINDOW) {
                self.undo = Some((access.cycle + 1, (offset / BANK) as u8));
            }
            Self::select(memory, access.data);
        }
    }
}
