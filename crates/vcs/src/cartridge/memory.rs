//! A cartridge's ROM and RAM, and the page table that places them in the 4K window.

use std::ops::Range;
use std::sync::Arc;

/// The first address of the window: the cartridge answers whenever A12 is high.
pub(super) const WINDOW: u16 = 0x1000;
pub(super) const WINDOW_SIZE: usize = 0x1000;

/// The smallest thing any board maps: one port of the Wickstead Design board's RAM.
pub(super) const PAGE: usize = 64;
const PAGES: usize = 2 * WINDOW_SIZE / PAGE;

// An entry is an offset with flags above it. Any flag puts it past the end of the largest ROM, so the bounds
// check in `plain_rom` is also the test for a plain page.
const WATCHED: u32 = 1 << 31;
const READ_PORT: u32 = 1 << 30;
const WRITE_PORT: u32 = 1 << 29;
const OFFSET: u32 = WRITE_PORT - 1;

/// What answers at an address, with the banks as they are now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A12 is low, so the cartridge drives nothing.
    Outside,
    /// This offset in the image. The Supercharger's loader lies past the image's end.
    Rom(usize),
    /// The read port of this byte of cartridge RAM.
    RamRead(usize),
    /// The write port of this byte of cartridge RAM. Reading it destroys the byte.
    RamWrite(usize),
    /// A register of a chip on the cartridge.
    Register,
}

/// Where a RAM shows in the window. The edge connector has no R/W line, so each byte has two addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RamPorts {
    pub read: u16,
    pub write: u16,
    pub size: usize,
}

#[derive(Clone)]
pub(super) struct Memory {
    pub rom: Arc<[u8]>,
    pub ram: Vec<u8>,
    pages: [u32; PAGES],
    /// The board sees every read from this offset in the window on, whatever the pages say.
    watched_from: usize,
    /// A bit for each page of the window that is plain ROM and carries on from the page before it.
    joins: u64,
    /// Whether the table has changed since a [`stretch`](Self::stretch) was last taken from it.
    pub remapped: bool,
}

impl Memory {
    /// Shows the start of `rom`, mirrored to fill the window. It must be a whole number of pages.
    pub fn new(rom: Arc<[u8]>, ram_size: usize) -> Self {
        let pages = std::array::from_fn(|page| if page < PAGES / 2 { WATCHED } else { 0 });
        let size = WINDOW_SIZE.min(1 << rom.len().ilog2());
        let mut memory =
            Self { rom, ram: vec![0; ram_size], pages, watched_from: WINDOW_SIZE, joins: 0, remapped: false };
        for mirror in (0..WINDOW_SIZE).step_by(size) {
            memory.map_rom(WINDOW + mirror as u16, size, 0);
        }
        memory
    }

    #[inline]
    pub fn plain_rom(&self, address: u16) -> Option<u8> {
        let byte = self.rom.get(self.entry(address) as usize + usize::from(address) % PAGE);
        byte.copied().filter(|_| usize::from(address) % WINDOW_SIZE < self.watched_from)
    }

    /// Four bytes of plain ROM in one page, the first lowest.
    #[inline]
    pub fn plain_code(&self, address: u16) -> Option<u32> {
        let place = usize::from(address) % PAGE;
        let bytes = self.rom.get(self.entry(address) as usize + place..)?.first_chunk()?;
        let is_plain = place + 4 <= PAGE && usize::from(address) % WINDOW_SIZE + 4 <= self.watched_from;
        is_plain.then_some(u32::from_le_bytes(*bytes))
    }

    /// The unbroken plain ROM around `address`: the address of its first byte, and its place in the ROM.
    #[inline]
    pub fn stretch(&mut self, address: u16) -> Option<(u16, Range<usize>)> {
        self.remapped = false;
        self.plain_rom(address)?;
        let (offset, page) = (self.entry(address) as usize, usize::from(address) % WINDOW_SIZE / PAGE);
        let before = (self.joins << (63 - page)).leading_ones() as usize * PAGE;
        let onward = (1 + (self.joins >> page >> 1).trailing_ones() as usize) * PAGE;
        let end = self.rom.len().min(offset + onward.min(self.watched_from - page * PAGE));
        Some((address - address % PAGE as u16 - before as u16, offset - before..end))
    }

    #[inline]
    fn entry(&self, address: u16) -> u32 {
        self.pages[usize::from(address) / PAGE % PAGES]
    }

    pub fn locate(&self, address: u16) -> Location {
        let entry = self.entry(address);
        let offset = (entry & OFFSET) as usize + usize::from(address) % PAGE;
        match entry & (READ_PORT | WRITE_PORT) {
            _ if address & WINDOW == 0 => Location::Outside,
            READ_PORT => Location::RamRead(offset),
            WRITE_PORT => Location::RamWrite(offset),
            _ => Location::Rom(offset),
        }
    }

    /// The byte behind an address, through either port of a RAM.
    pub fn peek(&self, address: u16) -> u8 {
        match self.locate(address) {
            Location::Rom(offset) => self.rom[offset],
            Location::RamRead(offset) | Location::RamWrite(offset) => self.ram[offset],
            Location::Outside | Location::Register => 0,
        }
    }

    /// One bus cycle. A write port cannot tell a load from a store: it takes whatever is on the bus.
    pub fn access(&mut self, address: u16, bus: u8) -> u8 {
        if let Location::RamWrite(offset) = self.locate(address) {
            self.ram[offset] = bus;
        }
        self.peek(address)
    }

    /// How many banks of this size the ROM holds.
    pub fn banks(&self, size: usize) -> usize {
        self.rom.len().div_ceil(size)
    }

    /// The 4K bank that is showing.
    pub fn bank(&self) -> usize {
        (self.pages[PAGES - 1] & OFFSET) as usize / WINDOW_SIZE
    }

    /// Shows a 4K bank in place of another, behind any RAM that is in the window.
    pub fn show_bank(&mut self, bank: usize) {
        self.remapped = true;
        let first = (bank % self.banks(WINDOW_SIZE) * WINDOW_SIZE) as u32;
        for (page, entry) in (0..).zip(&mut self.pages[PAGES / 2..]) {
            let is_rom = *entry & (READ_PORT | WRITE_PORT) == 0;
            *entry = if is_rom { *entry & WATCHED | (first + page * PAGE as u32) } else { *entry };
        }
    }

    /// Shows bank number `bank`, of `size` bytes, at `address`. Numbers wrap, as unwired address lines do.
    pub fn map_rom(&mut self, address: u16, size: usize, bank: usize) {
        self.map(address, size, Location::Rom(bank % self.banks(size) * size));
    }

    /// Shows RAM from `offset` on through both of its ports.
    pub fn map_ram(&mut self, ports: RamPorts, offset: usize) {
        let offset = offset % self.ram.len();
        self.map(ports.write, ports.size, Location::RamWrite(offset));
        self.map(ports.read, ports.size, Location::RamRead(offset));
    }

    /// Shows `size` bytes, from `first` on, at `address`.
    pub fn map(&mut self, address: u16, size: usize, first: Location) {
        let first = match first {
            Location::Rom(offset) => offset as u32,
            Location::RamRead(offset) => READ_PORT | offset as u32,
            Location::RamWrite(offset) => WRITE_PORT | offset as u32,
            Location::Outside | Location::Register => return,
        };
        self.change(address, size, |entry, offset| entry & WATCHED | (first + offset));
    }

    /// Makes reads of the pages that hold these addresses go to the board.
    pub fn watch(&mut self, address: u16, size: usize) {
        self.change(address, size, |entry, _| entry | WATCHED);
    }

    /// Makes reads from this address to the end of the window go to the board, or none.
    pub fn watch_from(&mut self, address: Option<u16>) {
        self.watched_from = address.map_or(WINDOW_SIZE, |address| usize::from(address) % WINDOW_SIZE);
        self.remapped = true;
    }

    /// Gives each page that holds these addresses a new entry, made from its old one and its offset.
    fn change(&mut self, address: u16, size: usize, entry: impl Fn(u32, u32) -> u32) {
        let pages = usize::from(address) / PAGE..(usize::from(address) + size).div_ceil(PAGE);
        for (index, old) in (0..).zip(&mut self.pages[pages.clone()]) {
            *old = entry(*old, index * PAGE as u32);
        }
        for page in pages.start..PAGES.min(pages.end + 1) {
            let joins = self.pages[page] <= OFFSET && self.pages[page] == self.pages[page - 1] + PAGE as u32;
            let bit = page % (PAGES / 2);
            self.joins = self.joins & !(1 << bit) | u64::from(joins) << bit;
        }
        self.remapped = true;
    }
}
