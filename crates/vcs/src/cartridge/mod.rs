//! Cartridges: a ROM, perhaps some RAM, and the logic that decides which of it the CPU sees.
//!
//! The slot carries thirteen address lines and the data bus, but no clock and no R/W line. A board switches
//! banks by watching for particular addresses, its hot spots. `scheme` is the table of boards; those of one
//! family share a mechanism, which has a file here.

mod activision;
mod board;
mod dpc;
pub(crate) mod dump;
mod hot_spots;
mod memory;
mod scheme;
mod sliced;
pub(crate) mod stored;
mod supercharger;
pub(crate) mod tape;
mod tape_map;
#[cfg(test)]
mod tests;
mod tigervision;
mod whole;
mod wickstead;

use std::fmt;
use std::sync::Arc;

use board::{Access, Board};
use dpc::Dpc;
use hot_spots::HotSpots;
pub use memory::Location;
use memory::{Memory, WINDOW};
pub use scheme::Scheme;
pub use tape_map::TapeLoad;

use crate::address::ADDRESS_LINES;

/// The largest image that is accepted, in bytes. The largest board holds half of this.
pub const MAX_IMAGE_SIZE: usize = 1 << 20;

/// Why an image cannot be made into a cartridge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CartridgeError {
    /// There are no bytes at all.
    #[error("the image is empty")]
    Empty,
    /// The image has this many bytes, more than [`MAX_IMAGE_SIZE`].
    #[error("{0} bytes is too large for a cartridge (the limit is {MAX_IMAGE_SIZE})")]
    TooLarge(usize),
    /// The image does not fill the board that was asked for.
    #[error("scheme {scheme} needs at least {least} bytes, and the image has {size}")]
    TooSmall {
        /// The board.
        scheme: Scheme,
        /// The bytes in the image.
        size: usize,
        /// The fewest that the board takes.
        least: usize,
    },
    /// No board holds a ROM of this many bytes.
    #[error("no cartridge has {0} bytes")]
    NoBoard(usize),
    /// The board with this name is known, but not emulated.
    #[error("{0} cartridges are not supported")]
    Unsupported(&'static str),
    /// No board has this name.
    #[error("unknown scheme `{0}`; the schemes are {names}", names = scheme_names())]
    UnknownScheme(String),
}

fn scheme_names() -> String {
    Scheme::ALL.iter().map(|scheme| scheme.name()).collect::<Vec<_>>().join(", ")
}

/// A cartridge, with its banks and RAM as they are now. Clones share the ROM.
///
/// ```
/// use vcs::{Cartridge, Scheme};
///
/// let image = [[0xAA; 4096], [0xBB; 4096]].concat();
/// let mut cartridge = Cartridge::new(&image, Scheme::F8)?;
/// assert_eq!(cartridge.peek(0x1000), 0xBB);
/// cartridge.write(0x1FF8, 0, 1);
/// assert_eq!(cartridge.peek(0x1000), 0xAA);
/// # Ok::<(), vcs::CartridgeError>(())
/// ```
#[derive(Clone)]
pub struct Cartridge {
    memory: Memory,
    board: Board,
    hot_spots: HotSpots,
    snoops: bool,
    snoops_zero_page: bool,
    scheme: Scheme,
    image: Arc<[u8]>,
}

impl Cartridge {
    /// Puts an image on a board. A ROM under 4K is mirrored, and what the board cannot address is left off.
    ///
    /// # Errors
    /// If the image is empty, too small for the board, or over [`MAX_IMAGE_SIZE`].
    pub fn new(image: &[u8], scheme: Scheme) -> Result<Self, CartridgeError> {
        let scheme::Wiring { board, hot_spots, start_bank, ram, .. } = scheme.wiring();
        let ram_size = ram.map_or(board.paged_ram(), |ports| ports.size);
        let mut memory = Memory::new(dump::rom(image, scheme)?.into(), ram_size);
        let in_window = hot_spots.first & WINDOW != 0;
        if in_window {
            memory.watch_from(Some(hot_spots.first));
        }
        board.power_on(&mut memory, start_bank);
        if let Some(ports) = ram {
            memory.map_ram(ports, 0);
        }
        // A 4K CommaVid image is a dump of the whole window, with a saved program in the RAM.
        if scheme == Scheme::Cv && memory.rom.len() == memory::WINDOW_SIZE {
            memory.ram.copy_from_slice(&memory.rom[..ram_size]);
        }
        let snoops = hot_spots.count > 0 && !in_window || scheme == Scheme::Supercharger;
        let snoops_zero_page = (0..=0xFF).any(|address| hot_spots.index(address).is_some())
            || matches!(scheme, Scheme::Supercharger | Scheme::X07);
        Ok(Self { memory, board, hot_spots, snoops, snoops_zero_page, scheme, image: image.into() })
    }

    /// The kind of board.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The image that the cartridge was made from, as it was given.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    /// All of the cartridge's RAM, whether or not it is in the window.
    pub fn ram(&self) -> &[u8] {
        &self.memory.ram
    }

    /// The size of the pieces in which the board switches ROM. A ROM offset divided by it is a bank number.
    pub fn bank_size(&self) -> usize {
        self.scheme.wiring().bank_size.min(self.memory.rom.len())
    }

    /// The byte at `address`, if it is ROM and the board need not see it being read.
    #[inline]
    pub fn plain_rom(&self, address: u16) -> Option<u8> {
        self.memory.plain_rom(address)
    }

    /// Four such bytes, the first lowest, if they can be had at once.
    #[inline]
    pub(crate) fn plain_code(&self, address: u16) -> Option<u32> {
        self.memory.plain_code(address)
    }

    /// The ROM chip's contents.
    pub(crate) fn rom(&self) -> Arc<[u8]> {
        Arc::clone(&self.memory.rom)
    }

    /// The run of such bytes around `address`: the address of the first, and their place in [`rom`](Self::rom).
    #[inline]
    pub(crate) fn stretch(&mut self, address: u16) -> Option<(u16, std::ops::Range<usize>)> {
        self.memory.stretch(address)
    }

    /// Whether the last [`stretch`](Self::stretch) may no longer be there.
    #[inline]
    pub(crate) fn has_remapped(&self) -> bool {
        self.memory.remapped
    }

    /// Whether the board must be shown accesses below $1000, through [`snoop`](Self::snoop). It never changes.
    #[inline]
    pub fn snoops(&self) -> bool {
        self.snoops
    }

    /// Whether that goes for the zero page too, while the ROM is plain.
    #[inline]
    pub(crate) fn snoops_zero_page(&self) -> bool {
        self.snoops_zero_page
    }

    /// A read with A12 high. `bus` is what the data bus last held.
    #[inline]
    pub fn read(&mut self, address: u16, bus: u8, cycle: u64) -> u8 {
        let access = self.access(address, bus, false, cycle);
        self.board.answer(&mut self.memory, access)
    }

    /// A write with A12 high.
    pub fn write(&mut self, address: u16, value: u8, cycle: u64) {
        let access = self.access(address, value, true, cycle);
        self.board.answer(&mut self.memory, access);
    }

    /// An access with A12 low, after it has happened.
    pub fn snoop(&mut self, address: u16, value: u8, is_write: bool, cycle: u64) {
        let access = self.access(address, value, is_write, cycle);
        self.board.snoop(&mut self.memory, access);
    }

    #[inline]
    fn access(&self, address: u16, data: u8, is_write: bool, cycle: u64) -> Access {
        let address = address & ADDRESS_LINES;
        Access { address, data, is_write, cycle, hot_spot: self.hot_spots.index(address) }
    }

    /// The byte at an address in the window, with no side effect. A write port shows the byte behind it.
    pub fn peek(&self, address: u16) -> u8 {
        match &self.board {
            Board::Dpc(chip) if Dpc::is_register(address) => chip.peek(&self.memory, address),
            _ => self.memory.peek(address),
        }
    }

    /// Changes the byte of RAM or ROM at an address, with no side effect. Clones keep the ROM they had.
    pub fn poke(&mut self, address: u16, value: u8) {
        match self.locate(address) {
            Location::Rom(offset) => Arc::make_mut(&mut self.memory.rom)[offset] = value,
            Location::RamRead(offset) | Location::RamWrite(offset) => self.memory.ram[offset] = value,
            Location::Outside | Location::Register => {}
        }
    }

    /// What answers at an address now. There is ROM behind most hot spots: see [`is_hot_spot`](Self::is_hot_spot).
    pub fn locate(&self, address: u16) -> Location {
        match self.board {
            Board::Dpc(_) if Dpc::is_register(address) => Location::Register,
            _ => self.memory.locate(address),
        }
    }

    /// Whether the board watches this address, in the window or below it, in order to switch banks.
    pub fn is_hot_spot(&self, address: u16) -> bool {
        self.hot_spots.index(address).is_some()
    }

    /// Fills the RAM and picks the starting banks from `random`, as a real power-on does.
    pub fn scramble(&mut self, random: &mut impl FnMut() -> u8) {
        if self.memory.ram.iter().all(|&byte| byte == 0) {
            self.memory.ram.fill_with(&mut *random);
        }
        self.board.scramble(&mut self.memory, random);
    }
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cartridge").field("scheme", &self.scheme).field("size", &self.image.len()).finish()
    }
}
