//! The logic on a board, of whichever family, as the bus sees it.

use super::activision::Activision;
use super::dpc::Dpc;
use super::memory::Memory;
use super::sliced::Sliced;
use super::supercharger::Supercharger;
use super::tigervision::Tigervision;
use super::whole::Whole;
use super::wickstead::Wickstead;

/// One bus cycle.
#[derive(Clone, Copy)]
pub(super) struct Access {
    pub address: u16,
    /// The byte written or read. Before the cartridge has answered a read, what the bus last held.
    pub data: u8,
    pub is_write: bool,
    pub cycle: u64,
    /// Which of the board's hot spots the address is.
    pub hot_spot: Option<usize>,
}

#[derive(Clone)]
pub(super) enum Board {
    Fixed,
    Whole(Whole),
    Sliced(Sliced),
    Activision(Activision),
    Tigervision(Tigervision),
    Wickstead(Wickstead),
    Dpc(Dpc),
    Supercharger(Supercharger),
}

impl Board {
    /// The size of the RAM that the board pages in and out.
    pub fn paged_ram(&self) -> usize {
        match self {
            Self::Sliced(rule) => rule.ram_size(),
            Self::Supercharger(_) => Supercharger::RAM_SIZE,
            _ => 0,
        }
    }

    /// Sets up the window as the board has it at power-on.
    pub fn power_on(&self, memory: &mut Memory, start_bank: usize) {
        match self {
            Self::Fixed => {}
            Self::Whole(_) | Self::Activision(_) => memory.show_bank(start_bank),
            Self::Sliced(rule) => rule.power_on(memory),
            Self::Tigervision(_) => Tigervision::power_on(memory),
            Self::Wickstead(_) => Wickstead::arrange(memory, 0),
            Self::Dpc(_) => Dpc::power_on(memory, start_bank),
            Self::Supercharger(board) => board.power_on(memory),
        }
    }

    /// Puts the latches that nothing resets into a state picked by `random`.
    pub fn scramble(&self, memory: &mut Memory, random: &mut dyn FnMut() -> u8) {
        match self {
            // These boards have a reset circuit, or programs that rely on one bank being first.
            Self::Whole(Whole::Menu { .. } | Whole::Staged { .. } | Whole::X07) => {}
            Self::Whole(_) => memory.show_bank(random().into()),
            Self::Dpc(_) => memory.show_bank(usize::from(random() & 1)),
            Self::Sliced(rule) => rule.scramble(memory, random),
            Self::Tigervision(_) => Tigervision::select(memory, random()),
            _ => {}
        }
    }

    /// An access with A12 high. Returns the byte that a read gets.
    #[inline]
    pub fn answer(&mut self, memory: &mut Memory, access: Access) -> u8 {
        match self {
            Self::Whole(rule) => rule.watch(memory, access),
            Self::Sliced(rule) => rule.watch(memory, access),
            Self::Wickstead(board) => board.watch(memory, access),
            Self::Activision(board) => return board.answer(memory, access),
            Self::Dpc(chip) => return chip.answer(memory, access),
            Self::Supercharger(board) => return board.answer(memory, access),
            Self::Fixed | Self::Tigervision(_) => {}
        }
        memory.access(access.address, access.data)
    }

    /// An access with A12 low, which another chip has answered.
    pub fn snoop(&mut self, memory: &mut Memory, access: Access) {
        match self {
            Self::Whole(rule) => rule.watch(memory, access),
            Self::Sliced(rule) => rule.watch(memory, access),
            Self::Wickstead(board) => board.watch(memory, access),
            Self::Activision(board) => board.watch(memory, access),
            Self::Tigervision(board) => board.watch(memory, access),
            Self::Supercharger(board) => board.count(access.address),
            Self::Fixed | Self::Dpc(_) => {}
        }
    }
}
