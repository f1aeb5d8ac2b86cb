//! The Wickstead Design board (WD): a read of $30 to $3F picks one of eight arrangements of 1K banks.

use super::board::Access;
use super::memory::{Memory, RamPorts, WINDOW};
use super::scheme::K;
use super::sliced::segment;

pub(super) const RAM: RamPorts = RamPorts { read: 0x1000, write: 0x1040, size: 64 };

pub(super) const ARRANGEMENTS: [[usize; 4]; 8] = [
    [0, 0, 1, 3],
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [7, 4, 2, 3],
    [0, 0, 6, 7],
    [0, 1, 7, 6],
    [2, 3, 4, 5],
    [6, 0, 5, 1],
];

/// Cycles from the hot spot to the first access that sees the new banks: time to fetch a JMP from the old ones.
const SWITCH_DELAY: u64 = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Wickstead {
    /// When the next arrangement takes effect, and which it is.
    pub pending: Option<(u64, u8)>,
}

impl Wickstead {
    pub fn arrange(memory: &mut Memory, arrangement: u8) {
        for (number, bank) in ARRANGEMENTS[usize::from(arrangement % 8)].into_iter().enumerate() {
            memory.map_rom(segment(number), K, bank);
        }
        memory.map_ram(RAM, 0);
    }

    pub fn watch(&mut self, memory: &mut Memory, access: Access) {
        if let Some((_, arrangement)) = self.pending.take_if(|(due, _)| access.cycle >= *due) {
            Self::arrange(memory, arrangement);
            memory.watch_from(None);
        }
        if let Some(spot) = access.hot_spot.filter(|_| !access.is_write) {
            self.schedule(memory, access.cycle + SWITCH_DELAY, spot as u8);
        }
    }

    /// Until the switch has happened, the board needs to see every read.
    pub fn schedule(&mut self, memory: &mut Memory, cycle: u64, arrangement: u8) {
        self.pending = Some((cycle, arrangement));
        memory.watch_from(Some(WINDOW));
    }
}
