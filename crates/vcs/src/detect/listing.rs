//! What an image seems to do when every byte is taken for the start of an instruction.
//!
//! Data reads as instructions too, so all of this is a hint, to be confirmed by running.

use memchr::memmem;
use mos6502::{Class, Mnemonic, Mode, OPCODES};

use crate::address::ADDRESS_LINES;

const JSR: u8 = 0x20;
pub(super) const JMP: u8 = 0x4C;
/// From the zero page.
pub(super) const LDA: u8 = 0xA5;
/// To an absolute address.
pub(super) const STA: u8 = 0x8D;

pub(super) struct Listing<'a> {
    pub image: &'a [u8],
    /// For each of the 8K addresses, how many loads and how many stores name it.
    references: Vec<[u8; 2]>,
}

impl<'a> Listing<'a> {
    pub fn new(image: &'a [u8]) -> Self {
        use Mnemonic::{Bit, Cmp, Lda, Ldx, Ldy, Nop, Sta, Stx, Sty};
        let masks = OPCODES.map(|opcode| match (opcode.mnemonic, opcode.mode) {
            (Lda | Ldx | Ldy | Bit | Cmp | Sta | Stx | Sty, Mode::ZeroPage) => 0xFF,
            (Lda | Ldx | Ldy | Bit | Cmp | Sta | Stx | Sty | Nop, Mode::Absolute)
            | (Lda | Cmp | Sta | Nop, Mode::AbsoluteX | Mode::AbsoluteY) => ADDRESS_LINES,
            _ => 0,
        });
        let stores = OPCODES.map(|opcode| opcode.mnemonic.class() == Class::Write);
        let mut references = vec![[0_u8; 2]; usize::from(ADDRESS_LINES) + 1];
        for bytes in image.windows(3) {
            let opcode = usize::from(bytes[0]);
            let address = u16::from_le_bytes([bytes[1], bytes[2]]) & masks[opcode];
            let count = &mut references[usize::from(address)][usize::from(stores[opcode])];
            *count = count.saturating_add(u8::from(masks[opcode] != 0));
        }
        Self { image, references }
    }

    pub fn loads(&self, address: u16) -> usize {
        self.references[usize::from(address)][0].into()
    }

    pub fn stores(&self, address: u16) -> usize {
        self.references[usize::from(address)][1].into()
    }

    /// How many of these addresses are named by a load or a store.
    pub fn named(&self, addresses: impl IntoIterator<Item = u16>) -> usize {
        addresses.into_iter().filter(|&address| self.loads(address) + self.stores(address) > 0).count()
    }

    /// How often these bytes occur.
    pub fn count(&self, bytes: &[u8]) -> usize {
        memmem::find_iter(self.image, bytes).count()
    }

    pub fn first_bank_has(&self, bytes: &[u8]) -> bool {
        memmem::find(&self.image[..self.image.len().min(0x1000)], bytes).is_some()
    }

    /// Which of the window's eight mirrors most of a 4K bank's jumps go to, as a page: $10, $30 ... $F0.
    pub fn origin(&self, bank: usize) -> Option<u8> {
        let mut jumps = [0_usize; 16];
        for bytes in self.image.chunks(0x1000).nth(bank)?.windows(3) {
            jumps[usize::from(bytes[2] >> 4)] += usize::from(matches!(bytes[0], JSR | JMP));
        }
        let mut mirrors = (1..16_u8).step_by(2).map(|mirror| (mirror << 4, jumps[usize::from(mirror)]));
        let total: usize = mirrors.clone().map(|(_, count)| count).sum();
        mirrors.find(|&(_, count)| 2 * count > total).map(|(page, _)| page)
    }

    /// Whether every 4K bank starts as a dump of a RAM's two ports does: with the same bytes twice.
    pub fn has_hole(&self, size: usize) -> bool {
        self.image.len() >= 0x1000
            && self.image.chunks_exact(0x1000).all(|bank| bank[..size] == bank[size..2 * size])
    }
}
