//! The vocabulary of the opcode table.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// One row of [`OPCODES`](crate::OPCODES).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode {
    /// What the instruction does.
    pub mnemonic: Mnemonic,
    /// How it finds its operand.
    pub mode: Mode,
    /// Its cycles when no page is crossed and no branch taken.
    pub cycles: u8,
    /// Whether MOS documented it.
    pub official: bool,
}

impl Opcode {
    /// The instruction's length in bytes.
    pub const fn size(self) -> u8 {
        1 + self.mode.operand_size()
    }

    /// Whether indexing across a page costs one more cycle. Stores and read-modify-writes always pay it.
    pub const fn has_page_penalty(self) -> bool {
        matches!(self.mnemonic.class(), Class::Read)
            && matches!(self.mode, Mode::AbsoluteX | Mode::AbsoluteY | Mode::IndirectY)
    }
}

/// An operation. The unofficial ones have the names that DASM gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Mnemonic {
    Adc, And, Asl, Bcc, Bcs, Beq, Bit, Bmi, Bne, Bpl, Brk, Bvc, Bvs, Clc, Cld, Cli, Clv, Cmp, Cpx,
    Cpy, Dec, Dex, Dey, Eor, Inc, Inx, Iny, Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Nop, Ora, Pha, Php, Pla,
    Plp, Rol, Ror, Rti, Rts, Sbc, Sec, Sed, Sei, Sta, Stx, Sty, Tax, Tay, Tsx, Txa, Txs, Tya,
    // Unofficial.
    Anc, Ane, Arr, Asr, Dcp, Isb, Jam, Las, Lax, Lxa, Rla, Rra, Sax, Sbx, Sha, Shs, Shx, Shy, Slo, Sre,
}

/// What an operation does on the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Reads its operand.
    Read,
    /// Writes its operand.
    Write,
    /// Reads its operand, writes it back unchanged, then writes the result.
    Modify,
    /// Works on registers and flags alone.
    Register,
    /// Jumps if a flag says so.
    Branch,
    /// Jumps, or uses the stack.
    Control,
}

impl Mnemonic {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the operation does on the bus.
    pub const fn class(self) -> Class {
        use Mnemonic::*;
        match self {
            Adc | And | Bit | Cmp | Cpx | Cpy | Eor | Lda | Ldx | Ldy | Nop | Ora | Sbc => Class::Read,
            Anc | Ane | Arr | Asr | Las | Lax | Lxa | Sbx => Class::Read,
            Sta | Stx | Sty | Sax | Sha | Shs | Shx | Shy => Class::Write,
            Asl | Dec | Inc | Lsr | Rol | Ror | Dcp | Isb | Rla | Rra | Slo | Sre => Class::Modify,
            Clc | Cld | Cli | Clv | Sec | Sed | Sei => Class::Register,
            Dex | Dey | Inx | Iny | Tax | Tay | Tsx | Txa | Txs | Tya => Class::Register,
            Bcc | Bcs | Beq | Bmi | Bne | Bpl | Bvc | Bvs => Class::Branch,
            Brk | Jam | Jmp | Jsr | Pha | Php | Pla | Plp | Rti | Rts => Class::Control,
        }
    }
}

/// An addressing mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// `nop`
    Implied,
    /// `asl`
    Accumulator,
    /// `lda #$12`
    Immediate,
    /// `lda $12`
    ZeroPage,
    /// `lda $12,x`
    ZeroPageX,
    /// `ldx $12,y`
    ZeroPageY,
    /// `lda $1234`
    Absolute,
    /// `lda $1234,x`
    AbsoluteX,
    /// `lda $1234,y`
    AbsoluteY,
    /// `jmp ($1234)`
    Indirect,
    /// `lda ($12,x)`
    IndirectX,
    /// `lda ($12),y`
    IndirectY,
    /// `bne label`
    Relative,
}

impl Mode {
    /// How many bytes follow the opcode.
    pub const fn operand_size(self) -> u8 {
        match self {
            Mode::Implied | Mode::Accumulator => 0,
            Mode::Absolute | Mode::AbsoluteX | Mode::AbsoluteY | Mode::Indirect => 2,
            _ => 1,
        }
    }
}
