//! Spells an instruction so that DASM gives back the same opcode.

use mos6502::Mode;

use super::names::Names;
use crate::instruction::Instruction;
use crate::map::{Map, Part};

/// Whether DASM can be made to write this. It has one opcode for each operation, and no branch that wraps.
pub(super) fn has_spelling(instruction: Instruction, address: u16) -> bool {
    let opcode = instruction.opcode;
    asm::opcode(opcode.mnemonic, opcode.mode) == Some(instruction.byte)
        && (opcode.mode != Mode::Relative
            || address.checked_add_signed(instruction.branch_distance()).is_some())
}

/// The instruction at `offset`, with a name for its operand.
pub(super) fn spell(map: &Map, names: &mut Names, offset: usize, instruction: Instruction) -> String {
    let is_immediate = instruction.opcode.mode == Mode::Immediate;
    let reference = map.references.get(&(offset + 1)).copied();
    let value = match (reference, instruction.operand_address(map.address(offset))) {
        (Some(reference), _) if is_immediate && reference.part != Part::Operand => {
            super::half(names, reference)
        }
        (_, None) => format!("${:02X}", instruction.operand),
        (Some(reference), Some(address)) if reference.address == address => names.expression(reference),
        (_, Some(address)) => names.outside_image(address, offset, instruction),
    };
    compose(instruction, &value)
}

/// The instruction with its operand as a number, for a comment.
pub(super) fn plain(instruction: Instruction, address: u16) -> String {
    compose(
        instruction,
        &format!("${:02X}", instruction.operand_address(address).unwrap_or(instruction.operand)),
    )
}

fn compose(instruction: Instruction, value: &str) -> String {
    let (mnemonic, mode) = (instruction.opcode.mnemonic, instruction.opcode.mode);
    // An address under $100 would get the shorter mode, where there is one.
    let force = |shorter, suffix| {
        if instruction.operand < 0x100 && asm::opcode(mnemonic, shorter).is_some() { suffix } else { "" }
    };
    let (suffix, before, after) = match mode {
        Mode::Implied | Mode::Accumulator => return mnemonic.name().into(),
        Mode::Immediate => ("", "#", ""),
        Mode::ZeroPage | Mode::Relative => ("", "", ""),
        Mode::ZeroPageX => ("", "", ",x"),
        Mode::ZeroPageY => ("", "", ",y"),
        Mode::Absolute => (force(Mode::ZeroPage, ".w"), "", ""),
        Mode::AbsoluteX => (force(Mode::ZeroPageX, ".wx"), "", ",x"),
        Mode::AbsoluteY => (force(Mode::ZeroPageY, ".wy"), "", ",y"),
        Mode::Indirect => ("", "(", ")"),
        Mode::IndirectX => ("", "(", ",x)"),
        Mode::IndirectY => ("", "(", "),y"),
    };
    format!("{}{suffix} {before}{value}{after}", mnemonic.name())
}
