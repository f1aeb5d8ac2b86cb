//! Boards that cut the window into segments and fill each by itself, with ROM or RAM.

use super::board::Access;
use super::memory::{Memory, RamPorts, WINDOW};
use super::scheme::K;
use super::tigervision::Tigervision;

#[derive(Clone, Copy)]
pub(super) enum Sliced {
    /// E0: eight hot spots for each of three 1K segments. The fourth holds the last slice.
    Parker,
    /// 03E0: the same segments. A4, A5 and A6, when low, each load one from A0 to A2.
    ParkerBrazil,
    /// E7: 2K of ROM or 1K of RAM, then one of four pages of RAM, then the end of the last bank.
    MNetwork,
    /// 3E: a write to $3F puts ROM in the lower 2K, and one to $3E puts 1K of RAM there.
    TigervisionRam,
    /// 3E+: the same for four 1K segments. D6 and D7 name the segment.
    TigervisionPlus,
}

const E7_LARGE_RAM: RamPorts = RamPorts { write: 0x1000, read: 0x1400, size: K };
const E7_SMALL_RAM: RamPorts = RamPorts { write: 0x1800, read: 0x1900, size: 256 };
const E7_LARGE_RAM_SPOT: usize = 7;

/// Of the hot spots $3E and $3F, the one that selects RAM.
const RAM_SPOT: usize = 0;

/// The address of one of the window's four 1K segments.
pub(super) fn segment(number: usize) -> u16 {
    WINDOW + (number * K) as u16
}

impl Sliced {
    pub fn ram_size(self) -> usize {
        match self {
            Self::Parker | Self::ParkerBrazil => 0,
            Self::MNetwork => 2 * K,
            Self::TigervisionRam | Self::TigervisionPlus => 32 * K,
        }
    }

    pub fn power_on(self, memory: &mut Memory) {
        match self {
            Self::Parker | Self::ParkerBrazil => memory.show_bank(1),
            Self::MNetwork => {
                Tigervision::power_on(memory);
                memory.map_ram(E7_SMALL_RAM, K);
            }
            Self::TigervisionRam => Tigervision::power_on(memory),
            Self::TigervisionPlus => (0..4).for_each(|number| memory.map_rom(segment(number), K, 0)),
        }
    }

    pub fn scramble(self, memory: &mut Memory, random: &mut dyn FnMut() -> u8) {
        match self {
            Self::Parker | Self::ParkerBrazil | Self::TigervisionPlus => {
                (0..3).for_each(|number| memory.map_rom(segment(number), K, random().into()));
            }
            Self::MNetwork => select_m_network(memory, usize::from(random()) % E7_LARGE_RAM_SPOT),
            Self::TigervisionRam => Tigervision::select(memory, random()),
        }
    }

    pub fn watch(self, memory: &mut Memory, access: Access) {
        let Some(spot) = access.hot_spot else { return };
        match self {
            Self::Parker => memory.map_rom(segment(spot / 8), K, spot % 8),
            Self::ParkerBrazil => {
                for number in (0..3).filter(|number| spot & 0x10 << number == 0) {
                    memory.map_rom(segment(number), K, spot % 8);
                }
            }
            Self::MNetwork => select_m_network(memory, spot),
            Self::TigervisionRam | Self::TigervisionPlus if !access.is_write => {}
            Self::TigervisionRam => select(memory, WINDOW, 2 * K, spot, access.data),
            Self::TigervisionPlus => {
                select(memory, segment(usize::from(access.data >> 6)), K, spot, access.data & 0x3F);
            }
        }
    }
}

/// Fills a segment with ROM, or with the read port and then the write port of a RAM half its size.
fn select(memory: &mut Memory, address: u16, size: usize, spot: usize, bank: u8) {
    if spot == RAM_SPOT {
        let size = size / 2;
        memory.map_ram(
            RamPorts { read: address, write: address + size as u16, size },
            usize::from(bank) * size,
        );
    } else {
        memory.map_rom(address, size, bank.into());
    }
}

fn select_m_network(memory: &mut Memory, spot: usize) {
    match spot {
        E7_LARGE_RAM_SPOT => memory.map_ram(E7_LARGE_RAM, 0),
        8.. => memory.map_ram(E7_SMALL_RAM, K + (spot - 8) * E7_SMALL_RAM.size),
        _ => {
            // The 8K and 12K boards leave out the first banks, and keep the hot spots of the rest.
            let missing = 8 - memory.banks(2 * K);
            memory.map_rom(WINDOW, 2 * K, spot.checked_sub(missing).unwrap_or(spot));
        }
    }
}
