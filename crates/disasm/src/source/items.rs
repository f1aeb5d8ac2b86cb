//! Divides a bank into the lines of its source.
//!
//! Unused bytes become an `ORG`, which takes up the slack when something is inserted before it. So does a
//! place that must not move, where an insertion is then an error and not a broken game.

use super::names::Names;
use super::operand::has_spelling;
use crate::instruction::Instruction;
use crate::layout::{Bank, Contents};
use crate::map::{Fixed, Map, Part, Reference};

const BYTES_IN_A_LINE: usize = 8;
/// The fewest equal bytes that are written as a `DS`.
const SHORTEST_RUN: usize = 16;
/// The fewest equal bytes that are taken for padding: before a page or a fixed place, and anywhere else.
const SHORTEST_ALIGNMENT: usize = 3;
const SHORTEST_PADDING: usize = 64;
/// An `ORG` is taken to hold this many bytes after it in place, so that a row of stubs needs only one.
const HELD: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// What follows keeps its address. It comes after `free` bytes of `fill`.
    Origin {
        fill: Option<u8>,
        free: usize,
        reason: Option<Fixed>,
    },
    Instruction(Instruction),
    /// This many bytes of an instruction that has no spelling, or has another inside it.
    Opcode(Instruction, usize),
    Word(Reference),
    Half(Reference),
    Graphics,
    Bytes(usize),
    Run(usize),
}

impl Item {
    fn size(self) -> usize {
        match self {
            Self::Origin { .. } => 0,
            Self::Instruction(instruction) => instruction.size(),
            Self::Opcode(_, size) | Self::Bytes(size) | Self::Run(size) => size,
            Self::Word(_) => 2,
            Self::Half(_) | Self::Graphics => 1,
        }
    }
}

/// The instruction at `offset`, if it is written as one.
pub(super) fn written_instruction(map: &Map, offset: usize) -> Option<Instruction> {
    let (_, instruction) = map.instruction(offset).filter(|_| !map.bytes[offset].is_data)?;
    (has_spelling(instruction, map.address(offset)) && !map.hides_another(offset, instruction))
        .then_some(instruction)
}

/// Each item, with its offset.
pub(super) fn divide(map: &Map, bank: &Bank, names: &Names) -> Vec<(usize, Item)> {
    let divider = Divider { map, bank, names };
    let (mut items, mut offset) = (Vec::new(), bank.range.start);
    // The last `ORG`, and the last fixed place with its reason.
    let (mut origin, mut held) = (offset, None);
    // The first item of the data that is being divided, unless an `ORG` already holds it.
    let mut loose = None;
    while offset < bank.range.end {
        if let Some(free) = divider.padding(offset) {
            items.push((offset + free, Item::Origin { fill: Some(map.image[offset]), free, reason: None }));
            offset += free;
            (origin, loose) = (offset, None);
        }
        let item = divider.item(offset);
        let is_code = map.bytes[offset].is_code;
        let reason = map.bytes[offset..][..item.size()].iter().find_map(|byte| byte.fixed);
        let pin = Item::Origin { fill: None, free: 0, reason };
        match reason {
            None => {}
            // The pointers into a table that is only partly seen may start anywhere in it.
            Some(Fixed::ComputedAddress) if !is_code => {
                if let Some((index, start)) = loose.take() {
                    items.insert(index, (start, pin));
                }
            }
            Some(_) => {
                let is_near = |(last, why)| why == reason && offset - last <= HELD;
                if !held.replace((offset, reason)).is_some_and(is_near) && offset != origin {
                    items.push((offset, pin));
                    loose = None;
                }
            }
        }
        items.push((offset, item));
        offset += item.size();
        if is_code {
            loose = Some((items.len(), offset));
        }
    }
    items
}

struct Divider<'a> {
    map: &'a Map<'a>,
    bank: &'a Bank,
    names: &'a Names<'a>,
}

impl Divider<'_> {
    fn half(&self, offset: usize) -> Option<Reference> {
        self.map.references.get(&offset).copied().filter(|reference| reference.part != Part::Operand)
    }

    /// Whether a new line has to start at `offset`.
    fn is_boundary(&self, offset: usize) -> bool {
        let byte = self.map.bytes[offset];
        byte.start.is_some() && !byte.is_data
            || byte.graphics
            || byte.fixed.is_some_and(|reason| reason != Fixed::ComputedAddress)
            || self.half(offset).is_some()
            || self.names.label(offset).is_some()
    }

    /// The offsets from `offset` on that one line can hold.
    fn line(&self, offset: usize) -> impl Iterator<Item = usize> {
        (offset..self.bank.range.end).take_while(move |&next| next == offset || !self.is_boundary(next))
    }

    fn run(&self, offset: usize) -> impl Iterator<Item = usize> {
        self.line(offset).take_while(move |&next| self.map.image[next] == self.map.image[offset])
    }

    /// How many unused bytes start at `offset`. A bank's first and last are written, as they fix its size.
    fn padding(&self, offset: usize) -> Option<usize> {
        if offset == self.bank.range.start
            || self.bank.contents != Contents::Program
            || self.is_boundary(offset)
        {
            return None;
        }
        let is_unused = |&next: &usize| {
            let byte = self.map.bytes[next];
            !byte.read && !byte.is_code && !byte.is_data && next + 1 < self.bank.range.end
        };
        let end = self.run(offset).take_while(is_unused).last()? + 1;
        let is_aligned = self.bank.address(end).is_multiple_of(0x100)
            || matches!(self.map.bytes[end].fixed, Some(Fixed::Hardware | Fixed::BankSwitch));
        let is_blank = matches!(self.map.image[offset], 0x00 | 0xFF);
        Some(end - offset).filter(|&free| {
            free >= if is_aligned && is_blank { SHORTEST_ALIGNMENT } else { SHORTEST_PADDING }
        })
    }

    fn item(&self, offset: usize) -> Item {
        if let Some(instruction) = written_instruction(self.map, offset) {
            return Item::Instruction(instruction);
        }
        if let Some((_, instruction)) =
            self.map.instruction(offset).filter(|_| !self.map.bytes[offset].is_data)
        {
            return Item::Opcode(instruction, self.line(offset).take(instruction.size()).count());
        }
        if let Some(half) = self.half(offset) {
            let word = self.map.word(offset).filter(|_| self.names.label(offset + 1).is_none());
            return word.map_or(Item::Half(half), Item::Word);
        }
        if self.map.bytes[offset].graphics {
            return Item::Graphics;
        }
        let is_run = |start| self.run(start).nth(SHORTEST_RUN - 1).is_some();
        if is_run(offset) {
            return Item::Run(self.run(offset).count());
        }
        let is_plain = |&next: &usize| next == offset || !is_run(next) && self.padding(next).is_none();
        Item::Bytes(self.line(offset).take(BYTES_IN_A_LINE).take_while(is_plain).count())
    }
}
