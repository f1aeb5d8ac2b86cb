//! The parser of operands.
//!
//! An instruction's `#`, `(`, `)`, `,x` and `,y` are no part of the grammar. As in DASM they may stand
//! anywhere, and each only changes the operand's [`Shape`]. That is why round brackets do not group there.
//!
//! DASM does not mind where an operator stands either, so long as each finds its values and one is left
//! over. Published sources have slips such as `A,| B C` in them, so we take those too, with a warning.

use super::{Binary, Operand, Program, Shape, Span, Term, Unary, is_blank};
use crate::fault::Fault;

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
            first_shape: None,
            is_address,
            has_value: false,
            depth: 0,
            slip: None,
            program: self,
        };
        let outcome = parser.list();
        let (shape, slip) = (parser.first_shape.unwrap_or(parser.shape), parser.slip);
        let index = self.faults.len() as u32;
        if let Err(fault) = outcome {
            self.terms.truncate(start);
            self.terms.push(Term::Invalid(index));
            self.faults.push(slip.unwrap_or(fault));
        } else if let Some(slip) = slip {
            self.terms.push(Term::Suspect(index));
            self.faults.push(slip);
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
    /// Whether a value has just ended, which makes `-`, `<`, `>`, `*` and `%` binary operators.
    has_value: bool,
    /// How many values the terms of the current expression leave.
    depth: usize,
    /// The first thing that was out of place.
    slip: Option<(Fault, Span)>,
}

type Parsed = Result<(), (Fault, Span)>;

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'@')
}

impl Parser<'_> {
    fn rest(&self) -> &[u8] {
        &self.program.text[self.at..self.end]
    }

    /// A fault in the word that comes next.
    fn fault(&self, fault: Fault) -> (Fault, Span) {
        let word = self.rest().iter().take_while(|&&byte| is_name_byte(byte) || !byte.is_ascii()).count();
        (fault, Span::new(self.at, self.end.min(self.at + word.max(1))))
    }

    fn unexpected(&self) -> (Fault, Span) {
        self.fault(if self.has_value { Fault::ExpectedOperator } else { Fault::ExpectedValue })
    }

    /// Notes a slip unless what comes next has a value before it, or has none, as `expected`.
    fn expect_value_before(&mut self, expected: bool) {
        if self.has_value != expected && self.slip.is_none() {
            self.slip = Some(self.unexpected());
        }
    }

    fn list(&mut self) -> Parsed {
        while let Some(&byte) = self.rest().first() {
            match (byte, self.has_value) {
                (b' ' | b'\t', _) => self.at += 1,
                (b'#', _) => (self.shape, self.is_address, self.at) = (Shape::Immediate, false, self.at + 1),
                (b'(', _) if self.is_address => self.open_indirection(),
                (b')', _) if self.is_address => self.close_indirection()?,
                (b'[' | b'(', _) => self.prefix(Pending::Bracket(self.at)),
                (b']' | b')', _) => self.close_bracket()?,
                (b',', _) => self.comma()?,
                (b'-', false) => self.unary(Unary::Negate),
                (b'~', false) => self.unary(Unary::Complement),
                (b'!', false) => self.unary(Unary::Not),
                (b'<', false) => self.unary(Unary::Low),
                (b'>', false) => self.unary(Unary::High),
                (b'*', false) => self.value(Term::Here, 1),
                (b'%', false) => self.number(1, 2),
                (b'$', _) => self.number(1, 16),
                (b'\'' | b'"', _) => self.quotation(byte)?,
                _ if is_name_byte(byte) => self.word(),
                _ => self.binary()?,
            }
        }
        // Nothing at all is 0, which is why a trailing comma emits one.
        if self.depth == 0 && self.program.pending_operators.is_empty() {
            self.value(Term::Number(0), 0);
        }
        self.finish_expression()
    }

    fn value(&mut self, term: Term, length: usize) {
        self.expect_value_before(false);
        self.program.terms.push(term);
        (self.has_value, self.depth, self.at) = (true, self.depth + 1, self.at + length);
    }

    fn prefix(&mut self, pending: Pending) {
        self.expect_value_before(false);
        self.program.pending_operators.push(pending);
        self.at += 1;
    }

    fn unary(&mut self, operator: Unary) {
        self.prefix(Pending::Operator(Term::Unary(operator), UNARY_PRECEDENCE));
    }

    fn binary(&mut self) -> Parsed {
        let (operator, length, precedence) = Binary::parse(self.rest()).ok_or_else(|| self.unexpected())?;
        self.expect_value_before(true);
        self.reduce(precedence)?;
        self.program.pending_operators.push(Pending::Operator(Term::Binary(operator), precedence));
        (self.has_value, self.at) = (false, self.at + length);
        Ok(())
    }

    /// Emits the waiting operators that bind at least as tightly as `precedence`.
    fn reduce(&mut self, precedence: u8) -> Parsed {
        while let Some(&Pending::Operator(term, waiting)) = self.program.pending_operators.last()
            && waiting >= precedence
        {
            self.program.pending_operators.pop();
            self.operator(term)?;
        }
        Ok(())
    }

    fn operator(&mut self, term: Term) -> Parsed {
        let consumed = usize::from(matches!(term, Term::Binary(_)));
        if self.depth <= consumed {
            return Err(self.fault(Fault::ExpectedValue));
        }
        self.depth -= consumed;
        self.program.terms.push(term);
        Ok(())
    }

    fn finish_expression(&mut self) -> Parsed {
        self.reduce(0)?;
        if let Some(&Pending::Bracket(at)) = self.program.pending_operators.last() {
            return Err((Fault::Unclosed(self.program.text[at].into()), Span::new(at, at + 1)));
        }
        if std::mem::take(&mut self.depth) == 1 { Ok(()) } else { Err(self.unexpected()) }
    }

    /// DASM lets a bracket close that never opened.
    fn close_bracket(&mut self) -> Parsed {
        self.expect_value_before(true);
        self.reduce(0)?;
        self.program.pending_operators.pop();
        self.at += 1;
        if self.rest().first() == Some(&b'd') {
            self.at += 1;
            self.operator(Term::Unary(Unary::Decimal))?;
        }
        Ok(())
    }

    fn open_indirection(&mut self) {
        // `lda 2*(1+2),y` is taken for `lda (2*1+2),y`.
        if self.depth > 0 {
            self.slip.get_or_insert((Fault::NotAGroup, Span::new(self.at, self.at + 1)));
        }
        (self.shape, self.at) = (Shape::Indirect, self.at + 1);
    }

    fn close_indirection(&mut self) -> Parsed {
        self.at += 1;
        match self.rest() {
            [b',', b'y' | b'Y', ..] if self.shape == Shape::Indirect => {
                (self.shape, self.at) = (Shape::IndirectY, self.at + 2);
            }
            [b',', b'x' | b'X', ..] if self.shape == Shape::Indirect => {
                return Err((Fault::IndirectIndex, Span::new(self.at - 1, self.at + 2)));
            }
            // `lda (1+2)*3,x` is taken for `lda (1+2*3,x)`.
            [_, .., b',', b'x' | b'X'] if self.shape == Shape::Indirect => {
                self.slip.get_or_insert((Fault::NotAGroup, Span::new(self.at - 1, self.at)));
            }
            _ => {}
        }
        Ok(())
    }

    fn comma(&mut self) -> Parsed {
        let register = match *self.rest() {
            [_, _, next, ..] if next.is_ascii_alphanumeric() => None,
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
        self.reduce(0)?;
        self.at += 2;
        Ok(())
    }

    fn quotation(&mut self, quote: u8) -> Parsed {
        let rest = &self.rest()[1..];
        if quote == b'\'' {
            let character = rest.first().copied().filter(|&byte| !is_blank(byte)).unwrap_or(b' ');
            self.value(Term::Number((character as i8).into()), 1 + rest.len().min(1));
        } else {
            let length =
                memchr::memchr(b'"', rest).ok_or((Fault::Unclosed('"'), Span::new(self.at, self.end)))?;
            self.value(Term::Text(Span::new(self.at + 1, self.at + 1 + length)), length + 2);
        }
        Ok(())
    }

    /// A symbol, or a number that starts with a digit.
    fn word(&mut self) {
        let rest = &self.program.text[self.at..self.end];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0 && rest.get(digits) != Some(&b'$') {
            return match rest {
                [b'0', b'x', ..] => self.number(2, 16),
                [b'0', ..] => self.number(0, 8),
                _ => self.number(0, 10),
            };
        }
        let stem = rest.iter().take_while(|&&byte| is_name_byte(byte)).count();
        let length = stem + usize::from(rest.get(stem) == Some(&b'$'));
        let term = match &rest[..length] {
            b"." => Term::Here,
            b".." => Term::Item,
            b"..." => Term::Checksum,
            name => Term::Symbol(self.program.names.intern(name), self.at as u32),
        };
        self.value(term, length);
    }

    fn number(&mut self, prefix: usize, radix: u32) {
        let rest = self.rest();
        let digits = rest[prefix..].iter().map_while(|&byte| char::from(byte).to_digit(radix));
        let (number, length) = digits.fold((0i64, prefix), |(number, length), digit| {
            (number.wrapping_mul(radix.into()).wrapping_add(digit.into()), length + 1)
        });
        let excess = rest[length..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        if excess > 0 {
            self.slip
                .get_or_insert((Fault::BadDigit { radix }, Span::new(self.at, self.at + length + excess)));
        }
        self.value(Term::Number(number), length);
    }
}
