//! One instruction, decoded.

use mos6502::{Class, Mnemonic, Mode, OPCODES, Opcode};

#[derive(Clone, Copy)]
pub(crate) struct Instruction {
    pub byte: u8,
    pub opcode: Opcode,
    /// The bytes after the opcode, as a number.
    pub operand: u16,
}

impl Instruction {
    /// The instruction that `bytes` begin with, if all of it is there.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let byte = *bytes.first()?;
        let opcode = OPCODES[usize::from(byte)];
        let operand = bytes.get(1..opcode.size().into())?;
        Some(Self { byte, opcode, operand: operand.iter().rfold(0, |sum, &byte| sum << 8 | u16::from(byte)) })
    }

    pub fn size(self) -> usize {
        self.opcode.size().into()
    }

    /// How far from its own address a branch goes.
    pub fn branch_distance(self) -> i16 {
        2 + i16::from((self.operand as u8).cast_signed())
    }

    /// The address in the operand, if the instruction itself is at `address`.
    pub fn operand_address(self, address: u16) -> Option<u16> {
        match self.opcode.mode {
            Mode::Implied | Mode::Accumulator | Mode::Immediate => None,
            Mode::Relative => Some(address.wrapping_add_signed(self.branch_distance())),
            _ => Some(self.operand),
        }
    }

    /// Whether the operand is where it goes: a branch, a `JSR` or a direct `JMP`.
    pub fn jumps(self) -> bool {
        matches!(
            (self.opcode.mnemonic, self.opcode.mode),
            (_, Mode::Relative) | (Mnemonic::Jmp | Mnemonic::Jsr, Mode::Absolute)
        )
    }

    /// Whether the next instruction in memory never follows it.
    pub fn ends_flow(self) -> bool {
        matches!(self.opcode.mnemonic, Mnemonic::Jmp | Mnemonic::Rts | Mnemonic::Rti | Mnemonic::Jam)
    }

    pub fn writes(self) -> bool {
        matches!(self.opcode.mnemonic.class(), Class::Write | Class::Modify)
    }

    pub fn is_indexed(self) -> bool {
        matches!(self.opcode.mode, Mode::ZeroPageX | Mode::ZeroPageY | Mode::AbsoluteX | Mode::AbsoluteY)
    }

    /// Whether it is one that programmers use to hop over an instruction, by making that its operand.
    pub fn can_skip(self) -> bool {
        matches!(
            (self.opcode.mnemonic, self.opcode.mode),
            (Mnemonic::Bit | Mnemonic::Nop, _) | (Mnemonic::Cmp, Mode::Immediate | Mode::Absolute)
        )
    }
}
