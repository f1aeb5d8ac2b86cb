//! Boards that swap the whole window for another 4K bank.
//!
//! The latch flips while the hot spot's address is still on the bus, so a read of it is answered by the bank
//! that it selects (US patents 4,368,515 and 4,432,067, as the missingno-vcs-tests suite reads them).

use super::board::Access;
use super::memory::{Memory, WINDOW_SIZE};

/// How a hot spot chooses the bank.
#[derive(Clone, Copy)]
pub(super) enum Whole {
    /// Hot spot n selects bank n.
    Numbered,
    /// UASW: the first of two hot spots selects the second bank.
    Reversed,
    /// FA: numbered, but only while D0 is high.
    GatedByD0,
    /// JANE: A3 and A0 are the bank number.
    Jane,
    /// F0: the one hot spot steps to the next bank.
    Stepped,
    /// WF8: D2 of the byte written is the bank number.
    ByD2,
    /// FC: two writes set up a bank number, and a read of the reset vector selects it.
    Staged { target: u8 },
    /// MDM: A0 to A6 are the bank number, and A7 locks it in until the power goes off.
    Menu { locked: bool },
    /// X07: numbered, and in the last two banks A6 of any access to the TIA chooses between them.
    X07,
}

const FC_LOW_BITS: usize = 0;
const FC_HIGH_BITS: usize = 1;
const FC_COMMIT: usize = 4;

impl Whole {
    pub fn watch(&mut self, memory: &mut Memory, access: Access) {
        let bank = match (access.hot_spot, &self) {
            (Some(spot), _) => self.select(spot, memory, access),
            (None, Self::X07) if access.address & 0x1880 == 0 && memory.bank() >= 14 => {
                Some(14 + usize::from(access.address >> 6 & 1))
            }
            (None, _) => None,
        };
        if let Some(bank) = bank {
            memory.show_bank(bank);
        }
    }

    fn select(&mut self, spot: usize, memory: &Memory, access: Access) -> Option<usize> {
        match self {
            Self::Numbered | Self::X07 => Some(spot),
            Self::Reversed => Some(spot ^ 1),
            Self::GatedByD0 => {
                let data = if access.is_write { access.data } else { memory.peek(access.address) };
                (data & 1 == 1).then_some(spot)
            }
            Self::Jane => Some(spot | usize::from(access.address >> 2 & 2)),
            Self::Stepped => Some(memory.bank() + 1),
            Self::ByD2 => access.is_write.then_some(usize::from(access.data >> 2 & 1)),
            Self::Menu { locked: true } => None,
            Self::Menu { locked } => {
                *locked = spot >= 0x80;
                Some(spot & 0x7F)
            }
            Self::Staged { target } => {
                let fits = usize::from(access.data) << 2 < memory.banks(WINDOW_SIZE);
                match (spot, access.is_write) {
                    (FC_LOW_BITS, true) => *target = access.data & 3,
                    (FC_HIGH_BITS, true) if fits => *target = *target & 3 | access.data << 2,
                    // Some programs write the whole bank number to both registers.
                    (FC_HIGH_BITS, true) => *target = access.data,
                    (FC_COMMIT, false) => return Some(usize::from(*target)),
                    _ => {}
                }
                None
            }
        }
    }
}
