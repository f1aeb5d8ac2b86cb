//! Running an operand's terms, with values that may not be known yet.

use std::num::NonZeroU32;

use super::table::SymbolId;
use super::{Assembler, Site};
use crate::fault::Fault;
use crate::syntax::{Binary, Name, Operand, Span, Term, Unary};
use crate::{SymbolKind, limits};

/// What an expression comes to. Debian's DASM computes in 64 bits, whatever its manual says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    /// For a string, its bytes as one big-endian number. For an unknown value, a guess.
    pub number: i64,
    pub text: Option<Span>,
    /// Why it is unknown: one more than an index into the pass's misses.
    pub miss: Option<NonZeroU32>,
}

impl Value {
    /// A value that nothing has tried to define.
    pub const UNDEFINED: Self = Self { number: 0, text: None, miss: Some(NonZeroU32::MAX) };

    pub const fn number(number: i64) -> Self {
        Self { number, text: None, miss: None }
    }

    pub fn is_known(self) -> bool {
        self.miss.is_none()
    }

    /// The index of the miss that keeps it unknown.
    pub fn miss_index(self) -> Option<usize> {
        self.miss.map(|miss| miss.get() as usize - 1)
    }
}

/// A place where a pass wanted a value that it did not have.
#[derive(Clone, Copy)]
pub(super) struct Miss {
    /// The symbol, or nothing for the program counter.
    pub symbol: Option<SymbolId>,
    pub site: Site,
    pub span: Span,
    pub demand: Demand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// `IFCONST` only asked.
    Asked,
    /// It went into a value that may never be used.
    Used,
    /// The image depends on it.
    Needed,
}

impl Assembler<'_> {
    /// Leaves the value of each of the operand's expressions in `self.values`.
    #[inline]
    pub(super) fn evaluate(&mut self, operand: Operand) {
        self.values.clear();
        // Most operands are one number or one symbol.
        let value = match self.program.terms[operand.terms.range()] {
            [Term::Number(number)] => Value::number(number),
            [Term::Symbol(name, at)] => self.read_symbol(name, at, 0),
            _ => return self.run_terms(operand.terms, 0),
        };
        self.values.push(value);
    }

    /// The value of the operand's first expression.
    pub(super) fn evaluate_first(&mut self, operand: Operand) -> Value {
        self.evaluate(operand);
        self.values[0]
    }

    /// Asks for another pass unless `value` is known, and says whether it is.
    #[inline]
    pub(super) fn require(&mut self, value: Value) -> bool {
        if !value.is_known() {
            self.pass.again = true;
            self.set_demand(Demand::Needed);
        }
        value.is_known()
    }

    /// Says how much the current statement's misses matter.
    #[cold]
    pub(super) fn set_demand(&mut self, demand: Demand) {
        self.pass.misses[self.pass.earlier_misses..].iter_mut().for_each(|miss| miss.demand = demand);
        self.pass.earlier_misses = self.pass.misses.len();
    }

    /// An unknown value, with a record of where it was wanted.
    #[cold]
    pub(super) fn note_miss(&mut self, symbol: Option<SymbolId>, span: Span, guess: i64) -> Value {
        if self.pass.misses.len() < limits::ENTRIES {
            self.pass.misses.push(Miss { symbol, site: self.pass.site, span, demand: Demand::Used });
        }
        Value { number: guess, text: None, miss: NonZeroU32::new(self.pass.misses.len() as u32) }
    }

    pub(super) fn string(&mut self, text: Span) -> Value {
        let bytes = self.program.bytes(text);
        let last = &bytes[bytes.len().saturating_sub(size_of::<i64>())..];
        Value {
            number: last.iter().fold(0, |sum, &byte| sum << 8 | i64::from(byte)),
            text: Some(text),
            miss: None,
        }
    }

    fn run_terms(&mut self, terms: Span, depth: usize) {
        self.spend(terms.range().len());
        for index in terms.range() {
            let value = match self.program.terms[index] {
                Term::Number(number) => Value::number(number),
                Term::Text(text) => self.string(text),
                Term::Symbol(name, at) => self.read_symbol(name, at, depth),
                Term::Here => self.here(),
                Term::Item => self.item,
                Term::Checksum => Value::number(self.pass.image.checksum),
                Term::Unary(operator) => {
                    let value = self.pop();
                    self.unary(operator, value)
                }
                Term::Binary(operator) => {
                    let (right, left) = (self.pop(), self.pop());
                    self.binary(operator, left, right)
                }
                Term::Suspect(fault) => {
                    let (fault, span) = self.program.faults[fault as usize].clone();
                    self.warn(fault, span);
                    continue;
                }
                Term::Invalid(fault) => {
                    let (fault, span) = self.program.faults[fault as usize].clone();
                    self.error(fault, span);
                    Value::UNDEFINED
                }
            };
            self.values.push(value);
        }
    }

    fn pop(&mut self) -> Value {
        self.values.pop().expect("the parser gives every operator its operands")
    }

    #[inline]
    fn read_symbol(&mut self, name: Name, at: u32, depth: usize) -> Value {
        let id = self.symbol(name);
        let entry = &mut self.table[id];
        entry.used_in = self.pass.number;
        let value = entry.value;
        if entry.kind == SymbolKind::Formula {
            self.run_formula(id, depth)
        } else if value.is_known() {
            value
        } else {
            let span = Span { start: at, end: at + self.program.names.spelling(name).len() as u32 };
            self.note_miss(Some(id), span, value.number)
        }
    }

    /// Evaluates an `EQM` here and now.
    pub(super) fn run_formula(&mut self, id: SymbolId, depth: usize) -> Value {
        if depth == limits::NESTING {
            self.stop(Fault::TooDeep);
        }
        let Some(definition) = self.table[id].definition.filter(|_| !self.pass.stopped) else {
            return Value::UNDEFINED;
        };
        let first = self.values.len();
        self.run_terms(self.program.statements[definition as usize].operand.terms, depth + 1);
        self.values.truncate(first + 1);
        self.pop()
    }

    fn unary(&mut self, operator: Unary, value: Value) -> Value {
        let number = match operator {
            Unary::Negate => value.number.wrapping_neg(),
            Unary::Complement => !value.number,
            Unary::Not => (value.number == 0).into(),
            Unary::Low => value.number & 0xFF,
            Unary::High => value.number >> 8 & 0xFF,
            Unary::Decimal if value.is_known() => {
                let digits = self.program.add_text(value.number.to_string().as_bytes());
                return Value { text: Some(digits), ..value };
            }
            Unary::Decimal => value.number,
        };
        Value { number, text: None, miss: value.miss }
    }

    fn binary(&mut self, operator: Binary, left: Value, right: Value) -> Value {
        let (a, b, miss) = (left.number, right.number, left.miss.or(right.miss));
        let is = |value: Value, truth: bool| value.is_known() && (value.number != 0) == truth;
        let number = match operator {
            // One side can settle these, whatever the other turns out to be.
            Binary::Both if is(left, false) || is(right, false) => return Value::number(0),
            Binary::Either if is(left, true) || is(right, true) => return Value::number(1),
            Binary::When if is(left, false) => return Value::number(0),
            Binary::Both => 1,
            Binary::Either => 0,
            Binary::When if !left.is_known() => 0,
            Binary::Divide | Binary::Remainder if miss.is_some() => 0,
            Binary::Divide if b == 0 => {
                self.error(Fault::DivisionByZero, self.statement().operand_text);
                0
            }
            Binary::Remainder if b == 0 => a,
            Binary::When => b,
            Binary::Multiply => a.wrapping_mul(b),
            Binary::Divide => a.wrapping_div(b),
            Binary::Remainder => a.wrapping_rem(b),
            Binary::Add => a.wrapping_add(b),
            Binary::Subtract => a.wrapping_sub(b),
            Binary::ShiftLeft | Binary::ShiftRight if miss.is_some() => 0,
            Binary::ShiftLeft => a.wrapping_shl(b as u32),
            Binary::ShiftRight => a.wrapping_shr(b as u32),
            Binary::Less => (a < b).into(),
            Binary::LessOrEqual => (a <= b).into(),
            Binary::Greater => (a > b).into(),
            Binary::GreaterOrEqual => (a >= b).into(),
            Binary::Equal => (a == b).into(),
            Binary::NotEqual => (a != b).into(),
            Binary::And => a & b,
            Binary::Xor => a ^ b,
            Binary::Or => a | b,
        };
        Value { number, text: None, miss }
    }
}
