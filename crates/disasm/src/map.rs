//! All that is known about the bytes of an image.

use std::collections::{BTreeMap, BTreeSet};

use vcs::Cartridge;

use crate::instruction::Instruction;
use crate::layout::{self, Bank, Contents};
use crate::views::{View, Views};

/// A byte of the image, as the CPU comes upon it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Site {
    pub offset: usize,
    pub address: u16,
    pub view: View,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Byte {
    /// If an instruction starts here, the address and the view in which it was first met.
    pub start: Option<(u16, View)>,
    /// Whether it is any part of an instruction.
    pub is_code: bool,
    /// Whether an instruction was seen to start here.
    pub executed: bool,
    /// Where the instruction here was seen to jump to, or the lowest offset that it was seen to read.
    pub reached: Option<u32>,
    /// Whether it was seen to be read as data.
    pub read: bool,
    /// Whether a hint says that it is not code.
    pub is_data: bool,
    pub graphics: bool,
    pub fixed: Option<Fixed>,
}

/// Why a byte must keep its address when the source is edited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fixed {
    Hardware,
    BankSwitch,
    ComputedAddress,
}

/// An address, or half of one, that stands in the image and leads to another part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reference {
    pub part: Part,
    pub address: u16,
    /// The offset of what is meant, which need not be at `address`: an `RTS` goes one further.
    pub target: usize,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    /// The whole operand of an instruction.
    Operand,
    Low,
    High,
}

/// What an address is used for. A label is named after the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Purpose {
    Data,
    Jump,
    Call,
    Break,
    Reset,
}

#[derive(Clone)]
pub(crate) struct Map<'a> {
    pub image: &'a [u8],
    pub banks: Vec<Bank>,
    pub views: Views,
    pub bytes: Vec<Byte>,
    /// By the offset of the byte that holds each, or of an operand's first.
    pub references: BTreeMap<usize, Reference>,
    /// The addresses in RAM that instructions use as pointers, and how.
    pub pointers: BTreeSet<(u8, Purpose)>,
}

impl<'a> Map<'a> {
    pub fn new(cartridge: &'a Cartridge) -> Self {
        let (image, banks) = (cartridge.image(), layout::banks(cartridge));
        let mut bytes = vec![Byte::default(); image.len()];
        for bank in banks.iter().filter(|bank| bank.contents == Contents::DpcGraphics) {
            bytes[bank.range.clone()].iter_mut().for_each(|byte| byte.graphics = true);
        }
        let (references, pointers) = Default::default();
        Self { image, banks, views: Views::new(cartridge), bytes, references, pointers }
    }

    pub fn bank_number(&self, offset: usize) -> usize {
        self.banks.partition_point(|bank| bank.range.end <= offset)
    }

    pub fn bank(&self, offset: usize) -> &Bank {
        &self.banks[self.bank_number(offset)]
    }

    /// The address that the byte at `offset` is assembled for.
    pub fn address(&self, offset: usize) -> u16 {
        self.bank(offset).address(offset)
    }

    /// What the CPU finds at `address`, if that is a part of the program.
    pub fn site(&self, address: u16, view: View) -> Option<Site> {
        let offset = self.views.offset(view, address)?;
        (self.bank(offset).contents == Contents::Program).then_some(Site { offset, address, view })
    }

    /// The bytes at `offset` as an instruction, unless it would run past the end of its bank.
    pub fn decode(&self, offset: usize) -> Option<Instruction> {
        Instruction::decode(&self.image[offset..self.bank(offset).range.end])
    }

    /// The instruction that is known to start at `offset`.
    pub fn instruction(&self, offset: usize) -> Option<(Site, Instruction)> {
        let (address, view) = self.bytes.get(offset)?.start?;
        Some((Site { offset, address, view }, self.decode(offset)?))
    }

    /// All known instructions, in the order of the image.
    pub fn instructions(&self) -> impl Iterator<Item = (Site, Instruction)> {
        (0..self.image.len()).filter_map(|offset| self.instruction(offset))
    }

    pub fn add_instruction(&mut self, site: Site, instruction: Instruction) {
        self.bytes[site.offset].start.get_or_insert((site.address, site.view));
        self.bytes[site.offset..][..instruction.size()].iter_mut().for_each(|byte| byte.is_code = true);
    }

    /// The address whose two halves are the data at `offset` and after it.
    pub fn word(&self, offset: usize) -> Option<Reference> {
        let low = *self.references.get(&offset).filter(|low| low.part == Part::Low)?;
        let is_whole = self.references.get(&(offset + 1)) == Some(&Reference { part: Part::High, ..low });
        (is_whole && self.bank(offset).range.contains(&(offset + 1)) && !self.bytes[offset + 1].is_code)
            .then_some(low)
    }

    /// Whether another instruction starts in the operand of the one at `offset`.
    pub fn hides_another(&self, offset: usize, instruction: Instruction) -> bool {
        self.bytes[offset + 1..offset + instruction.size()].iter().any(|byte| byte.start.is_some())
    }

    /// The known instruction whose operand has the byte at `offset` in it.
    pub fn enclosing(&self, offset: usize) -> Option<(Site, Instruction)> {
        (1..=2).find_map(|back| {
            self.instruction(offset.checked_sub(back)?).filter(|(_, instruction)| instruction.size() > back)
        })
    }
}
