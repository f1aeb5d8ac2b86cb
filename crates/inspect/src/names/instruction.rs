//! One instruction as text.

use mos6502::{Class, Mode, OPCODES};
use serde::Serialize;
use vcs::Console;

use super::{Names, Site};

/// An instruction, with its operand named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Instruction {
    /// The opcode and the operand.
    pub bytes: Vec<u8>,
    /// Such as `sta COLUBK`.
    pub text: String,
}

impl Instruction {
    /// The three bytes at `address`, which hold any instruction.
    pub fn peek(console: &Console, address: u16) -> [u8; 3] {
        [0, 1, 2].map(|index| console.peek(address.wrapping_add(index)))
    }
}

impl Names {
    /// The instruction at `address`, with the banks as they are now.
    pub fn instruction(&self, console: &Console, address: u16) -> Instruction {
        self.decode(Instruction::peek(console, address), Site::of(console.cartridge(), address))
    }

    /// The instruction that begins these bytes, if they are at `site`.
    pub fn decode(&self, bytes: [u8; 3], site: Site) -> Instruction {
        let opcode = OPCODES[usize::from(bytes[0])];
        let is_write = matches!(opcode.mnemonic.class(), Class::Write | Class::Modify);
        let named = |target, digits| {
            self.name_from(Some(site), target, is_write).unwrap_or(format!("${target:0digits$X}"))
        };
        let byte = || named(bytes[1].into(), 2);
        let word = || named(u16::from_le_bytes([bytes[1], bytes[2]]), 4);
        let operand = match opcode.mode {
            Mode::Implied | Mode::Accumulator => String::new(),
            Mode::Immediate => format!(" #${:02X}", bytes[1]),
            Mode::ZeroPage => format!(" {}", byte()),
            Mode::ZeroPageX => format!(" {},x", byte()),
            Mode::ZeroPageY => format!(" {},y", byte()),
            Mode::Absolute => format!(" {}", word()),
            Mode::AbsoluteX => format!(" {},x", word()),
            Mode::AbsoluteY => format!(" {},y", word()),
            Mode::Indirect => format!(" ({})", word()),
            Mode::IndirectX => format!(" ({},x)", byte()),
            Mode::IndirectY => format!(" ({}),y", byte()),
            Mode::Relative => {
                format!(
                    " {}",
                    named(site.address.wrapping_add_signed(2 + i16::from(bytes[1].cast_signed())), 4)
                )
            }
        };
        Instruction {
            bytes: bytes[..opcode.size().into()].into(),
            text: opcode.mnemonic.name().to_owned() + &operand,
        }
    }
}
