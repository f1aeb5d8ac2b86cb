//! Choosing an instruction's addressing mode, and encoding it.

use mos6502::{Mnemonic, Mode};

use super::Assembler;
use super::evaluate::Value;
use crate::fault::Fault;
use crate::opcode;
use crate::syntax::{Shape, Statement, Suffix};

/// The first of `modes` that the instruction has.
fn first_of(mnemonic: Mnemonic, modes: &[Mode]) -> Option<Mode> {
    modes.iter().copied().find(|&mode| opcode(mnemonic, mode).is_some())
}

/// The shortest mode that an operand of this shape can have.
fn natural_mode(mnemonic: Mnemonic, shape: Shape) -> Result<Mode, Fault> {
    let (modes, name): (&[Mode], _) = match shape {
        Shape::Absent => (&[Mode::Implied, Mode::Accumulator], ""),
        Shape::Plain => (&[Mode::ZeroPage, Mode::Absolute, Mode::Relative], "absolute"),
        Shape::Immediate => (&[Mode::Immediate], "immediate"),
        Shape::X => (&[Mode::ZeroPageX, Mode::AbsoluteX], "x-indexed"),
        Shape::Y => (&[Mode::ZeroPageY, Mode::AbsoluteY], "y-indexed"),
        Shape::Indirect => (&[Mode::Indirect], "indirect"),
        Shape::IndirectX => (&[Mode::IndirectX], "(indirect,x)"),
        Shape::IndirectY => (&[Mode::IndirectY], "(indirect),y"),
    };
    first_of(mnemonic, modes).ok_or_else(|| match shape {
        Shape::Absent => Fault::NeedsOperand(mnemonic.name()),
        _ => Fault::NoSuchMode(mnemonic.name(), name),
    })
}

/// The mode that a suffix asks for. A plain `.w` or `.z` keeps the operand's index.
fn forced_mode(mnemonic: Mnemonic, suffix: Suffix, shape: Shape) -> Result<Mode, Fault> {
    let modes: &[Mode] = match (suffix, shape) {
        (_, Shape::IndirectX | Shape::IndirectY) => &[],
        (Suffix::Byte | Suffix::ByteX, Shape::X) => &[Mode::ZeroPageX],
        (Suffix::Byte | Suffix::ByteY, Shape::Y) => &[Mode::ZeroPageY],
        (Suffix::Word | Suffix::WordX, Shape::X) => &[Mode::AbsoluteX],
        (Suffix::Word | Suffix::WordY, Shape::Y) => &[Mode::AbsoluteY],
        (_, Shape::X | Shape::Y) => &[],
        (Suffix::Byte, _) => &[Mode::ZeroPage],
        (Suffix::ByteX, _) => &[Mode::ZeroPageX],
        (Suffix::ByteY, _) => &[Mode::ZeroPageY],
        (Suffix::Word, _) => &[Mode::Absolute],
        (Suffix::WordX, _) => &[Mode::AbsoluteX],
        (Suffix::WordY, _) => &[Mode::AbsoluteY],
        (Suffix::Implied, _) => &[Mode::Implied, Mode::Accumulator],
        (Suffix::Indirect, _) => &[Mode::Indirect],
        (Suffix::Relative, _) => &[Mode::Relative],
        _ => &[],
    };
    first_of(mnemonic, modes).ok_or(Fault::ForcedMode(mnemonic.name()))
}

/// The mode that does the same with a whole address, if the instruction has one.
fn widened(mnemonic: Mnemonic, mode: Mode) -> Option<Mode> {
    match mode {
        Mode::ZeroPage => first_of(mnemonic, &[Mode::Absolute]),
        Mode::ZeroPageX => first_of(mnemonic, &[Mode::AbsoluteX]),
        Mode::ZeroPageY => first_of(mnemonic, &[Mode::AbsoluteY]),
        _ => None,
    }
}

impl Assembler<'_> {
    pub(super) fn select_processor(&mut self, statement: &Statement) {
        self.pass.learned |= !std::mem::replace(&mut self.has_processor, true);
        if self.program.bytes(statement.operand_text) != b"6502" {
            self.stop(Fault::OtherProcessor(self.program.quote(statement.operand_text)));
        }
    }

    pub(super) fn instruction(&mut self, mnemonic: Mnemonic, statement: &Statement) {
        if !self.has_processor {
            self.excuse_label(statement);
            return self.error(Fault::NoProcessor, statement.operation_text);
        }
        self.define_label(statement);
        let value = self.evaluate_first(statement.operand);
        for index in 0..self.values.len() {
            self.require(self.values[index]);
        }
        let (shape, suffix) = (statement.operand.shape, statement.suffix);
        let is_forced = suffix != Suffix::None;
        let chosen = natural_mode(mnemonic, shape)
            .and_then(|mode| if is_forced { forced_mode(mnemonic, suffix, shape) } else { Ok(mode) });
        let shortest = match chosen {
            Ok(mode) => mode,
            Err(_) if self.program.is_invalid(statement.operand) => return,
            Err(fault) => return self.error(fault, statement.code()),
        };
        // An unknown address is taken to be a long one, so code shrinks from pass to pass.
        let is_long = !value.is_known() || value.number > 0xFF;
        let mode = widened(mnemonic, shortest).filter(|_| is_long).unwrap_or(shortest);

        let mut operand = value.number;
        if mode == Mode::Relative {
            operand = self.displacement(value, statement);
        } else if value.is_known() {
            // DASM checks nothing about an address that it has had to widen.
            match shortest.operand_size() {
                1 if operand < -0xFF || (operand > 0xFF && (mode == shortest || is_forced)) => {
                    self.error(Fault::NotAByte(operand), statement.operand_text);
                }
                2 if operand > 0xFFFF => self.error(Fault::NotAWord(operand), statement.operand_text),
                _ => {}
            }
        }
        let opcode = opcode(mnemonic, mode).expect("the mode was chosen from the instruction's own");
        let bytes = [opcode, operand as u8, (operand >> 8) as u8];
        if self.is_listing() {
            self.list_timing(opcode, value);
        }
        self.emit(&bytes[..=mode.operand_size().into()], 1, true);
    }

    /// How far a branch to `target` goes from the instruction after it.
    fn displacement(&mut self, target: Value, statement: &Statement) -> i64 {
        let here = self.here();
        let distance = target.number.wrapping_sub(here.number).wrapping_sub(2);
        if self.require(here) && target.is_known() && i8::try_from(distance).is_err() {
            self.error(Fault::BranchRange(distance), statement.operand_text);
        }
        distance
    }
}
