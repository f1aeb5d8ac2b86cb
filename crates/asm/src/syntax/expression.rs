//! What an operand is once it is parsed: a shape, and a list of expressions as postfix terms.

use super::{Name, Span};

/// How an operand is written, which with its value decides the addressing mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    #[default]
    Absent,
    Plain,
    Immediate,
    X,
    Y,
    Indirect,
    IndirectX,
    IndirectY,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Operand {
    /// Run in order, they leave one value for each expression in the list.
    pub terms: Span,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Number(i64),
    /// A string, without its quotes.
    Text(Span),
    /// A symbol, and where it is written.
    Symbol(Name, u32),
    /// `.` or `*`
    Here,
    /// `..`, the item that `DV` is working on.
    Item,
    /// `...`
    Checksum,
    Unary(Unary),
    Binary(Binary),
    /// The whole of an operand that cannot be parsed: an index into [`Program::faults`](super::Program::faults).
    Invalid(u32),
    /// Has no value, and warns of the same kind of fault in an operand that DASM takes all the same.
    Suspect(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unary {
    Negate,
    Complement,
    Not,
    Low,
    High,
    /// `[x]d`
    Decimal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Binary {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Xor,
    Or,
    Both,
    Either,
    /// `a ? b` is `b` if `a` is true, and otherwise 0.
    When,
}

impl Binary {
    /// The operator at the start of `text`, its length and its precedence.
    pub(super) fn parse(text: &[u8]) -> Option<(Self, usize, u8)> {
        Some(match text {
            [b'*', ..] => (Self::Multiply, 1, 11),
            [b'/', ..] => (Self::Divide, 1, 11),
            [b'%', ..] => (Self::Remainder, 1, 11),
            [b'+', ..] => (Self::Add, 1, 10),
            [b'-', ..] => (Self::Subtract, 1, 10),
            [b'<', b'<', ..] => (Self::ShiftLeft, 2, 9),
            [b'>', b'>', ..] => (Self::ShiftRight, 2, 9),
            [b'<', b'=', ..] => (Self::LessOrEqual, 2, 8),
            [b'>', b'=', ..] => (Self::GreaterOrEqual, 2, 8),
            [b'<', ..] => (Self::Less, 1, 8),
            [b'>', ..] => (Self::Greater, 1, 8),
            [b'=', b'=', ..] => (Self::Equal, 2, 7),
            [b'=', ..] => (Self::Equal, 1, 7),
            [b'!', b'=' | b' ', ..] => (Self::NotEqual, 2, 7),
            [b'&', b'&', ..] => (Self::Both, 2, 3),
            [b'|', b'|', ..] => (Self::Either, 2, 2),
            [b'&', ..] => (Self::And, 1, 6),
            [b'^', ..] => (Self::Xor, 1, 5),
            [b'|', ..] => (Self::Or, 1, 4),
            [b'?', ..] => (Self::When, 1, 1),
            _ => return None,
        })
    }
}
