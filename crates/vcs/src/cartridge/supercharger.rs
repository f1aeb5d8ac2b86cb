//! The Starpath Supercharger (AR): 6K of RAM that is loaded from tape, and a 2K ROM that does the loading.
//!
//! With no R/W line, everything is done by address. Touching $10nn latches nn. Touching $1FF8 then makes that
//! the control byte; or, if writing is on, the fifth change of address after it stores nn wherever it points.
//!
//! Starpath's ROM is replaced by a small one of our own, with the same entry points, which asks the board to
//! copy a whole load from the image at once.

use super::board::Access;
use super::memory::{Location, Memory, RamPorts, WINDOW};
use super::scheme::K;
use super::tape;

const BANK: usize = 2 * K;
const UPPER_HALF: u16 = 0x1800;

/// The RAM banks in the lower and upper half for each value of control bits 2 to 4. `None` is the ROM.
const LAYOUTS: [(usize, Option<usize>); 8] =
    [(2, None), (0, None), (2, Some(0)), (0, Some(2)), (2, None), (1, None), (2, Some(1)), (1, Some(2))];
const WRITE_ENABLE: u8 = 0x02;

/// Changes of address from latching a byte to storing it.
const WRITE_DELAY: u8 = 5;

/// While the ROM is in, a read of this page asks for the load whose number is the address's low byte.
const REQUEST_PAGE: u16 = 0x19;
/// While the ROM is in, the start address and control byte of the last load can be read here.
const HEADER: u16 = 0x1A00;

#[rustfmt::skip]
const LOADER: &[u8] = &[
    0xA5, 0xFA,             // F800  lda $FA       a game asks for its next load
    0x4C, 0x16, 0xF8,       //       jmp load
    0, 0, 0, 0, 0,
    0x78, 0xD8,             // F80A  sei, cld      power-on
    0xA9, 0x00, 0xAA,       //       lda #0, tax
    0x95, 0x00,             // F80F  sta 0,x       clear the TIA and RAM
    0xE8, 0xD0, 0xFB,       //       inx, bne F80F
    0xEA, 0xEA,             //       nop, nop
    0xAA,                   // F816  load: tax
    0xBD, 0x00, 0xF9,       //       lda REQUEST_PAGE,x
    0xA0, 0x00,             //       ldy #0
    0xA2, 0x28,             //       ldx #$28
    0x94, 0x04,             // F81E  sty NUSIZ0,x  quieten the TIA
    0xCA, 0x10, 0xFB,       //       dex, bpl F81E
    0xA2, 0x1C,             //       ldx #$1C
    0x94, 0x81,             // F825  sty $81,x     Starpath's loader works in $81 to $9D and leaves it clear
    0xCA, 0x10, 0xFB,       //       dex, bpl F825
    0xA2, 0x03,             //       ldx #3
    0xBD, 0x4C, 0xF8,       // F82C  lda exit,x    the last step must run from RAM, as it banks the ROM out
    0x95, 0xFA,             //       sta $FA,x
    0xCA, 0x10, 0xF8,       //       dex, bpl F82C
    0x9A,                   //       txs
    0xAD, 0x00, 0xFA,       //       lda HEADER
    0x85, 0xFE,             //       sta $FE
    0xAD, 0x01, 0xFA,       //       lda HEADER+1
    0x85, 0xFF,             //       sta $FF
    0xAC, 0x02, 0xFA,       //       ldy HEADER+2
    0x84, 0x80,             //       sty $80       games find their control byte here
    0xD9, 0x00, 0xF0,       //       cmp $F000,y   latch it
    0xA0, 0x00,             //       ldy #0
    0x4C, 0xFA, 0x00,       //       jmp $FA
    0xCD, 0xF8, 0xFF, 0x4C, // F84C  exit: cmp $FFF8, jmp start
];
const RESET_VECTOR: [u8; 4] = [0x0A, 0xF8, 0x0A, 0xF8];

#[derive(Clone, Copy, Default)]
pub(super) struct Supercharger {
    pub control: u8,
    pub latch: u8,
    /// Changes of address since the latch was loaded for a write, while that write can still happen.
    pub writing: Option<u8>,
    pub last_address: u16,
    pub header: [u8; 3],
    /// Where on the tape the search for the next load starts.
    pub position: u8,
}

impl Supercharger {
    pub const RAM_SIZE: usize = 3 * BANK;

    /// The tape, filled out to whole banks, and then the loader.
    pub fn rom(image: &[u8]) -> Vec<u8> {
        let mut rom = image.to_vec();
        rom.resize(image.len().next_multiple_of(BANK), 0);
        rom.extend(LOADER);
        rom.resize(rom.len().next_multiple_of(BANK) - RESET_VECTOR.len(), 0);
        rom.extend(RESET_VECTOR);
        rom
    }

    pub fn power_on(mut self, memory: &mut Memory) {
        memory.watch_from(Some(WINDOW));
        self.configure(memory, 0);
    }

    /// Follows the address bus, on every cycle.
    pub fn count(&mut self, address: u16) {
        if std::mem::replace(&mut self.last_address, address) != address {
            self.writing = self.writing.filter(|&changes| changes < WRITE_DELAY).map(|changes| changes + 1);
        }
    }

    pub fn answer(&mut self, memory: &mut Memory, access: Access) -> u8 {
        let Access { address, .. } = access;
        let [low, page] = address.to_le_bytes();
        self.count(address);
        if page == 0x10 && self.writing.is_none() {
            self.latch = low;
            self.writing = (self.control & WRITE_ENABLE != 0).then_some(0);
        } else if access.hot_spot.is_some() {
            self.configure(memory, self.latch);
        } else if let Location::RamRead(offset) = memory.locate(address) {
            if self.writing.take_if(|changes| *changes == WRITE_DELAY).is_some() {
                memory.ram[offset] = self.latch;
            }
        } else if u16::from(page) == REQUEST_PAGE {
            self.load(memory, low);
        } else if let Some(&byte) = self.header.get(usize::from(address.wrapping_sub(HEADER))) {
            return byte;
        }
        memory.peek(address)
    }

    fn configure(&mut self, memory: &mut Memory, control: u8) {
        (self.control, self.writing) = (control, None);
        let ports = |address| RamPorts { read: address, write: address, size: BANK };
        let (lower, upper) = LAYOUTS[usize::from(control >> 2 & 7)];
        memory.map_ram(ports(WINDOW), lower * BANK);
        match upper {
            Some(bank) => memory.map_ram(ports(UPPER_HALF), bank * BANK),
            None => memory.map_rom(UPPER_HALF, BANK, memory.banks(BANK) - 1),
        }
    }

    /// Plays the tape on, and round again, to the load with this number. At power-on any load will do, so
    /// that a later part of a game that was saved by itself still starts.
    fn load(&mut self, memory: &mut Memory, number: u8) {
        let rom = memory.rom.clone();
        let loads = tape::loads(&rom[..rom.len() - BANK]);
        let mut order = (0..loads.len()).map(|step| (usize::from(self.position) + step) % loads.len());
        let found = order.find(|&index| loads[index].number() == number);
        let Some(index) = found.or((self.position == 0 && !loads.is_empty()).then_some(0)) else {
            // As with the real tape, the wait goes on for ever: the loader is sent back to its own start.
            self.header = [0x00, 0xF8, 0];
            return;
        };
        let load = &loads[index];
        for (offset, bytes) in load.pages() {
            memory.ram[offset..][..bytes.len()].copy_from_slice(bytes);
        }
        (self.header, self.position) = (load.start_and_control(), index as u8 + 1);
        self.configure(memory, 0);
    }
}
