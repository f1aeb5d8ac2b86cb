//! Operands: lists of expressions, compiled to postfix terms.
//!
//! An instruction's `#`, `(`, `)`, `,x` and `,y` are no part of the grammar. As in DASM they may stand
//! anywhere, and each only changes the operand's [`Shape`]. That is why round brackets do not group there.

use super::{Name, Program, Span, is_blank};
use crate::fault::Fault;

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
    /// The whole of an operand that cannot be parsed: an index into [`Program::faults`].
    Invalid(u32),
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
    fn parse(text: &[u8]) -> Option<(Self, usize, u8)> {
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

/// An operator that is waiting for its right-hand side, or an open bracket.
pub(super) enum Pending {
    Operator(Term, u8),
    Bracket(usize),
}

const UNARY_PRECEDENCE: u8 = u8::MAX;

impl Program {
    /// Compiles `text`. Round brackets mean indirection if it `is_address`, and otherwise group.
    pub fn parse_operand(&mut self, text: Span, is_address: bool) -> Operand {
        let start = self.terms.len();
        self.pending_operators.clear();
        let mut parser = Parser {
            at: text.start as usize,
            end: text.end as usize,
            shape: if text.is_empty() { Shape::Absent } else { Shape::Plain },
            is_address,
            has_value: false,
            first_shape: None,
            program: self,
        };
        let outcome = parser.list();
        let shape = parser.first_shape.unwrap_or(parser.shape);
        if let Err(fault) = outcome {
            self.terms.truncate(start);
            self.terms.push(Term::Invalid(self.faults.len() as u32));
            self.faults.push(fault);
        }
        Operand { terms: Span::new(start, self.terms.len()), shape }
    }
}

struct Parser<'a> {
    program: &'a mut Program,
    at: usize,
    end: usize,
    shape: Shape,
    /// The shape of the first expression, once a comma has ended it.
    first_shape: Option<Shape>,
    is_address: bool,
    /// Whether a value has just ended, so that an operator comes next.
    has_value: bool,
}

type Parsed = Result<(), (Fault, Span)>;

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'@')
}

impl Parser<'_> {
    fn rest(&self) -> &[u8] {
        &self.program.text[self.at..self.end]
    }

    fn fault_here(&self, fault: Fault) -> (Fault, Span) {
        let word = self.rest().iter().take_while(|&&byte| is_name_byte(byte) || !byte.is_ascii()).count();
        (fault, Span::new(self.at, self.end.min(self.at + word.max(1))))
    }

    fn list(&mut self) -> Parsed {
        while let Some(&byte) = self.rest().first() {
            match byte {
                b' ' | b'\t' => self.at += 1,
                b'#' => (self.shape, self.is_address, self.at) = (Shape::Immediate, false, self.at + 1),
                b'(' if self.is_address => (self.shape, self.at) = (Shape::Indirect, self.at + 1),
                b')' if self.is_address => self.close_indirection()?,
                b',' => self.comma()?,
                _ if self.has_value => self.operator()?,
                _ => self.value(byte)?,
            }
        }
        // Nothing at all is 0, which is why a trailing comma emits one.
        if !self.has_value && self.program.pending_operators.is_empty() {
            self.push(Term::Number(0), 0);
        }
        self.finish_expression()
    }

    fn push(&mut self, term: Term, length: usize) {
        self.program.terms.push(term);
        self.has_value = true;
        self.at += length;
    }

    /// Emits the waiting operators that bind at least as tightly as `precedence`.
    fn reduce(&mut self, precedence: u8) {
        while let Some(&Pending::Operator(term, waiting)) = self.program.pending_operators.last()
            && waiting >= precedence
        {
            self.program.terms.push(term);
            self.program.pending_operators.pop();
        }
    }

    fn finish_expression(&mut self) -> Parsed {
        if !self.has_value {
            return Err(self.fault_here(Fault::ExpectedValue));
        }
        self.reduce(0);
        match self.program.pending_operators.last() {
            Some(&Pending::Bracket(at)) => {
                Err((Fault::Unclosed(self.program.text[at].into()), Span::new(at, at + 1)))
            }
            _ => Ok(()),
        }
    }

    fn close_indirection(&mut self) -> Parsed {
        self.at += 1;
        match self.rest() {
            [b',', b'y' | b'Y', ..] if self.shape == Shape::Indirect => {
                (self.shape, self.at) = (Shape::IndirectY, self.at + 2);
            }
            [b',', b'x' | b'X'] if self.shape == Shape::Indirect => {
                return Err((Fault::IndirectIndex, Span::new(self.at - 1, self.end)));
            }
            _ => {}
        }
        Ok(())
    }

    fn comma(&mut self) -> Parsed {
        let register = match *self.rest() {
            [_, _, next, ..] if next.is_ascii_alphanumeric() || next == b'_' => None,
            [_, letter, ..] => Some(letter.to_ascii_lowercase()),
            _ => None,
        };
        self.shape = match (register, self.shape) {
            (Some(b'x'), Shape::Indirect) => Shape::IndirectX,
            (Some(b'y'), Shape::Indirect) if self.rest().get(2) == Some(&b')') => {
                return Err((Fault::IndirectIndex, Span::new(self.at, self.at + 3)));
            }
            (Some(b'x'), _) => Shape::X,
            (Some(b'y'), _) => Shape::Y,
            _ => {
                self.finish_expression()?;
                self.first_shape.get_or_insert(self.shape);
                (self.has_value, self.at) = (false, self.at + 1);
                return Ok(());
            }
        };
        self.reduce(0);
        self.at += 2;
        Ok(())
    }

    fn operator(&mut self) -> Parsed {
        if let [b']' | b')', rest @ ..] = self.rest() {
            let decimal = rest.first() == Some(&b'd');
            // DASM lets a bracket close that never opened.
            self.reduce(0);
            self.program.pending_operators.pop();
            self.at += 1;
            if decimal {
                self.push(Term::Unary(Unary::Decimal), 1);
            }
            return Ok(());
        }
        let (operator, length, precedence) =
            Binary::parse(self.rest()).ok_or_else(|| self.fault_here(Fault::ExpectedOperator))?;
        self.reduce(precedence);
        self.program.pending_operators.push(Pending::Operator(Term::Binary(operator), precedence));
        (self.has_value, self.at) = (false, self.at + length);
        Ok(())
    }

    fn value(&mut self, first: u8) -> Parsed {
        let unary = |operator| Pending::Operator(Term::Unary(operator), UNARY_PRECEDENCE);
        let prefix = match first {
            b'[' | b'(' => Pending::Bracket(self.at),
            b'-' => unary(Unary::Negate),
            b'~' => unary(Unary::Complement),
            b'!' => unary(Unary::Not),
            b'<' => unary(Unary::Low),
            b'>' => unary(Unary::High),
            _ => return self.atom(first),
        };
        self.program.pending_operators.push(prefix);
        self.at += 1;
        Ok(())
    }

    fn atom(&mut self, first: u8) -> Parsed {
        let rest = &self.program.text[self.at..self.end];
        let digits = || rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match first {
            b'$' => return self.number(1, 16),
            b'%' => return self.number(1, 2),
            b'0'..=b'9' if rest.get(digits()) != Some(&b'$') => {
                return self.number(0, if first == b'0' { 8 } else { 10 });
            }
            b'*' => self.push(Term::Here, 1),
            b'\'' => {
                let character = rest.get(1).copied().filter(|&byte| !is_blank(byte)).unwrap_or(b' ');
                self.push(Term::Number((character as i8).into()), rest.len().min(2));
            }
            b'"' => {
                let length = memchr::memchr(b'"', &rest[1..])
                    .ok_or((Fault::Unclosed('"'), Span::new(self.at, self.end)))?;
                self.push(Term::Text(Span::new(self.at + 1, self.at + 1 + length)), length + 2);
            }
            _ if is_name_byte(first) => {
                let stem = rest.iter().take_while(|&&byte| is_name_byte(byte)).count();
                let length = stem + usize::from(rest.get(stem) == Some(&b'$'));
                let term = match &rest[..length] {
                    b"." => Term::Here,
                    b".." => Term::Item,
                    b"..." => Term::Checksum,
                    name => Term::Symbol(self.program.names.intern(name), self.at as u32),
                };
                self.push(term, length);
            }
            _ => return Err(self.fault_here(Fault::ExpectedValue)),
        }
        Ok(())
    }

    fn number(&mut self, prefix: usize, radix: u32) -> Parsed {
        let (mut number, mut length) = (0i64, prefix);
        while let Some(digit) = self.rest().get(length).and_then(|&byte| char::from(byte).to_digit(radix)) {
            number = number.wrapping_mul(radix.into()).wrapping_add(digit.into());
            length += 1;
        }
        let excess = self.rest()[length..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        if excess > 0 {
            return Err((Fault::BadDigit { radix }, Span::new(self.at, self.at + length + excess)));
        }
        self.push(Term::Number(number), length);
        Ok(())
    }
}
