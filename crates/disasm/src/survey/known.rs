//! What straight-line code makes certain about the registers and flags.
//!
//! Programmers save a byte by jumping with a branch that is always taken, and put data after it.

use mos6502::flag::{C, N, V, Z};
use mos6502::{Class, Mnemonic, Mode};

use crate::instruction::Instruction;

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    a: Option<u8>,
    x: Option<u8>,
    y: Option<u8>,
    /// The flags that are known to be set, and those known to be clear.
    set: u8,
    clear: u8,
}

/// The flag that a branch tests, and the state in which it is taken.
fn condition(mnemonic: Mnemonic) -> Option<(u8, bool)> {
    use Mnemonic::*;
    let flag = match mnemonic {
        Bcc | Bcs => C,
        Bne | Beq => Z,
        Bpl | Bmi => N,
        Bvc | Bvs => V,
        _ => return None,
    };
    Some((flag, matches!(mnemonic, Bcs | Beq | Bmi | Bvs)))
}

impl Known {
    pub fn always_takes(self, instruction: Instruction) -> bool {
        condition(instruction.opcode.mnemonic)
            .is_some_and(|(flag, state)| flag & if state { self.set } else { self.clear } != 0)
    }

    /// The address that an instruction accesses. An index that is not known is taken for 0.
    pub fn address(self, instruction: Instruction) -> Option<u16> {
        let index = match instruction.opcode.mode {
            Mode::ZeroPage | Mode::Absolute if !instruction.jumps() => None,
            Mode::AbsoluteX => self.x,
            Mode::AbsoluteY => self.y,
            _ => return None,
        };
        Some(instruction.operand.wrapping_add(index.unwrap_or(0).into()))
    }

    /// The byte that an instruction stores.
    pub fn stored(self, instruction: Instruction) -> Option<u8> {
        match instruction.opcode.mnemonic {
            Mnemonic::Sta => self.a,
            Mnemonic::Stx => self.x,
            Mnemonic::Sty => self.y,
            _ => None,
        }
    }

    /// Moves on to the instruction that follows this one in memory.
    pub fn pass(&mut self, instruction: Instruction) {
        use Mnemonic::*;
        let mnemonic = instruction.opcode.mnemonic;
        let value = (instruction.opcode.mode == Mode::Immediate).then_some(instruction.operand as u8);
        match mnemonic {
            Lda => self.a = self.result(value),
            Ldx => self.x = self.result(value),
            Ldy => self.y = self.result(value),
            Tax => self.x = self.result(self.a),
            Tay => self.y = self.result(self.a),
            Clc | Sec => self.learn(C, Some(mnemonic == Sec)),
            Clv => self.learn(V, Some(false)),
            Txa | Tya | Pla | And | Ora | Eor => self.a = self.result(None),
            Inx | Dex | Tsx => self.x = self.result(None),
            Iny | Dey => self.y = self.result(None),
            Inc | Dec => _ = self.result(None),
            Nop | Pha | Php | Txs | Cld | Sed | Cli | Sei => {}
            _ if mnemonic.class() == Class::Write => {}
            _ => match condition(mnemonic) {
                Some((flag, taken)) => self.learn(flag, Some(!taken)),
                None => *self = Self::default(),
            },
        }
    }

    fn result(&mut self, value: Option<u8>) -> Option<u8> {
        self.learn(Z, value.map(|value| value == 0));
        self.learn(N, value.map(|value| value >= 0x80));
        value
    }

    fn learn(&mut self, flag: u8, state: Option<bool>) {
        self.set = self.set & !flag | if state == Some(true) { flag } else { 0 };
        self.clear = self.clear & !flag | if state == Some(false) { flag } else { 0 };
    }
}
