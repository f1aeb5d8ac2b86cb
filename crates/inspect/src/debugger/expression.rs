//! The debugger's expressions: numbers, symbols, registers, `[memory]` and C's operators.

use vcs::Console;

use super::Error;
use super::timeline::Moment;
use crate::Names;

/// More terms than anyone types, and few enough that nesting cannot overflow the stack.
const MAX_TERMS: usize = 100;

/// The names that stand for a part of the machine, and how to read each.
pub(super) const QUANTITIES: [(&str, Reader); 15] = [
    ("a", |console| console.cpu().a.into()),
    ("x", |console| console.cpu().x.into()),
    ("y", |console| console.cpu().y.into()),
    ("sp", |console| console.cpu().s.into()),
    ("pc", |console| console.cpu().pc.into()),
    ("p", |console| console.cpu().status().into()),
    ("n", |console| (console.cpu().status() & mos6502::flag::N != 0).into()),
    ("v", |console| (console.cpu().status() & mos6502::flag::V != 0).into()),
    ("d", |console| (console.cpu().status() & mos6502::flag::D != 0).into()),
    ("z", |console| (console.cpu().status() & mos6502::flag::Z != 0).into()),
    ("c", |console| (console.cpu().status() & mos6502::flag::C != 0).into()),
    ("frame", |console| Moment::of(console).frame as i64),
    ("line", |console| Moment::of(console).line.into()),
    ("pixel", |console| Moment::of(console).pixel.into()),
    ("cycle", |console| Moment::of(console).cycle.into()),
];

type Reader = fn(&Console) -> i64;
type Operation = fn(i64, i64) -> i64;

/// Each binary operator, how tightly it binds, and what it does. Unlike in C, the bitwise ones bind
/// tighter than comparisons, so that `a & 1 == 0` means what it seems to.
const OPERATORS: [(&str, u8, Operation); 19] = [
    ("||", 1, |a, b| (a != 0 || b != 0).into()),
    ("&&", 2, |a, b| (a != 0 && b != 0).into()),
    ("==", COMPARISON, |a, b| (a == b).into()),
    ("=", COMPARISON, |a, b| (a == b).into()),
    ("!=", COMPARISON, |a, b| (a != b).into()),
    ("<", COMPARISON, |a, b| (a < b).into()),
    ("<=", COMPARISON, |a, b| (a <= b).into()),
    (">", COMPARISON, |a, b| (a > b).into()),
    (">=", COMPARISON, |a, b| (a >= b).into()),
    ("|", 4, |a, b| a | b),
    ("^", 5, |a, b| a ^ b),
    ("&", 6, |a, b| a & b),
    ("<<", 7, |a, b| a.unbounded_shl(b as u32)),
    (">>", 7, |a, b| a.unbounded_shr(b as u32)),
    ("+", 8, i64::wrapping_add),
    ("-", 8, i64::wrapping_sub),
    ("*", 9, i64::wrapping_mul),
    ("/", 9, |a, b| a.checked_div(b).unwrap_or(0)),
    ("%", 9, |a, b| a.checked_rem(b).unwrap_or(0)),
];
const COMPARISON: u8 = 3;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(i64),
    Quantity(Reader),
    /// The byte that a watch has just seen.
    Watched,
    Memory(Box<Self>),
    Binary(Operation, Box<[Self; 2]>),
    /// `&&`. A condition is tried at every instruction, and its first part nearly always settles it.
    Both(Box<[Self; 2]>),
}

impl Expression {
    /// Reads all of `text`.
    pub fn parse(text: &str, names: &Names) -> Result<Self, Error> {
        Parser { rest: text, names, terms: 0, is_condition: false, is_in_list: false }.whole()
    }

    /// Also refuses a comparison that can never change, which is what `lives == 0` is.
    pub fn parse_condition(text: &str, names: &Names) -> Result<Self, Error> {
        match (Parser { rest: text, names, terms: 0, is_condition: true, is_in_list: false }).whole()? {
            Self::Number(_) => Err(never_changes()),
            condition => Ok(condition),
        }
    }

    /// Reads as much as makes an expression, and leaves the rest in `text`.
    pub fn parse_first(text: &mut &str, names: &Names) -> Result<Self, Error> {
        let mut parser = Parser { rest: text, names, terms: 0, is_condition: false, is_in_list: true };
        let expression = parser.operation(0)?;
        *text = parser.rest.trim_start_matches([' ', '\t', ',']);
        Ok(expression)
    }

    pub fn value(&self, console: &Console) -> i64 {
        self.value_with(console, 0)
    }

    pub fn value_with(&self, console: &Console, watched: u8) -> i64 {
        // Half of all parts are numbers, which are not worth a call.
        let value = |part: &Self| match part {
            Self::Number(number) => *number,
            _ => part.value_with(console, watched),
        };
        match self {
            Self::Watched => watched.into(),
            Self::Number(number) => *number,
            Self::Quantity(read) => read(console),
            Self::Memory(address) => console.peek(value(address) as u16).into(),
            Self::Binary(operation, sides) => operation(value(&sides[0]), value(&sides[1])),
            Self::Both(sides) => (value(&sides[0]) != 0 && value(&sides[1]) != 0).into(),
        }
    }

    fn binary(operation: Operation, left: Self, right: Self) -> Self {
        match (left, right) {
            (Self::Number(left), Self::Number(right)) => Self::Number(operation(left, right)),
            (left, right) => Self::Binary(operation, Box::new([left, right])),
        }
    }
}

/// Decimal, or with DASM's or C's prefix.
fn number(word: &str) -> Option<i64> {
    parse_int::parse(&word.replacen('$', "0x", 1).replacen('%', "0b", 1)).ok()
}

/// The value of an expression of numbers and symbols, such as `history+1`, as an address.
pub fn address(text: &str, names: &Names) -> Result<u16, Error> {
    match Expression::parse(text, names)? {
        Expression::Number(number) => fit(number, "an address"),
        _ => Err(Error::usage(format!("`{text}` is not a fixed address"))),
    }
}

/// `number` in the type that holds `what` it stands for.
pub(super) fn fit<T: TryFrom<i64>>(number: i64, what: &str) -> Result<T, Error> {
    T::try_from(number).map_err(|_| Error::usage(format!("{number} is out of range for {what}")))
}

/// The full name of the symbol that `word` means. Letter case may be left out, and so may the number of a
/// local label's scope, unless that leaves two.
pub(super) fn symbol<'n>(word: &str, names: &'n Names) -> Result<&'n str, Error> {
    let is_alike =
        |own: &&str| own.trim_start_matches(|c: char| c.is_ascii_digit()).eq_ignore_ascii_case(word);
    if let Some(exact) = names.all().find(|&own| own == word) {
        return Ok(exact);
    }
    let mut alike: Vec<_> = names.all().filter(is_alike).collect();
    alike.sort_unstable();
    match alike[..] {
        [] => Err(Error::usage(format!("`{word}` is not a number, a register or a symbol"))),
        [only] => Ok(only),
        [..] if word.starts_with('.') => {
            Err(Error::usage(format!("several subroutines have `{word}`; give file:line")))
        }
        [one, other, ..] => Err(Error::usage(format!("`{word}` may be `{one}` or `{other}`"))),
    }
}

fn never_changes() -> Error {
    Error::usage("this condition never changes: a symbol is an address, and [symbol] is the byte there")
}

struct Parser<'a, 'n> {
    rest: &'a str,
    names: &'n Names,
    terms: usize,
    is_condition: bool,
    /// Whether more values may follow, so that `count -1` is two of them.
    is_in_list: bool,
}

impl Parser<'_, '_> {
    fn whole(mut self) -> Result<Expression, Error> {
        let expression = self.operation(0)?;
        if self.rest.trim().is_empty() { Ok(expression) } else { Err(self.expected("an operator")) }
    }

    /// Operators that bind more tightly than `floor`, left to right.
    fn operation(&mut self, floor: u8) -> Result<Expression, Error> {
        let mut left = self.term()?;
        loop {
            let rest = self.rest.trim_start();
            let matching = OPERATORS.iter().filter(|(text, ..)| rest.starts_with(text));
            let Some(&(text, binding, operation)) = matching.max_by_key(|(text, ..)| text.len()) else {
                break;
            };
            let is_prefix = matches!(text, "-" | "<" | ">" | "%")
                && rest.len() < self.rest.len()
                && !rest[1..].starts_with(' ');
            if binding <= floor || self.is_in_list && is_prefix {
                break;
            }
            self.take(text);
            left = match Expression::binary(operation, left, self.operation(binding)?) {
                Expression::Binary(_, sides) if text == "&&" => Expression::Both(sides),
                joined => joined,
            };
            if self.is_condition && binding == COMPARISON && matches!(left, Expression::Number(_)) {
                return Err(never_changes());
            }
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Expression, Error> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(Error::usage(format!("an expression has at most {MAX_TERMS} terms")));
        }
        let prefixes: [(&str, Operation); 6] = [
            ("-", |_, n| n.wrapping_neg()),
            ("!", |_, n| (n == 0).into()),
            ("~", |_, n| !n),
            ("<", |_, n| n & 0xFF),
            (">", |_, n| n >> 8 & 0xFF),
            ("#", |_, n| n),
        ];
        if let Some((_, operation)) = prefixes.into_iter().find(|(text, _)| self.take(text)) {
            Ok(Expression::binary(operation, Expression::Number(0), self.term()?))
        } else if self.take("(") {
            self.enclosed(")")
        } else if self.take("[") {
            Ok(Expression::Memory(self.enclosed("]")?.into()))
        } else {
            self.word()
        }
    }

    fn enclosed(&mut self, close: &str) -> Result<Expression, Error> {
        let inner = self.operation(0)?;
        if self.take(close) { Ok(inner) } else { Err(self.expected(close)) }
    }

    fn word(&mut self) -> Result<Expression, Error> {
        let body = self.rest.strip_prefix('%').unwrap_or(self.rest);
        let rest = body.trim_start_matches(|c: char| c.is_alphanumeric() || "_.$@".contains(c));
        let word = &self.rest[..self.rest.len() - rest.len()];
        if word.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        self.rest = rest;
        // A symbol hides a register that is spelt the same, and `@` tells them apart.
        let name = word.strip_prefix('@').unwrap_or(word);
        let quantity = QUANTITIES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        let built_in = quantity.map(|&(_, read)| Expression::Quantity(read));
        let built_in = built_in.or((self.is_condition && name == "value").then_some(Expression::Watched));
        let is_hidden = self.names.all().any(|own| own == word);
        if let Some(known) = number(word).map(Expression::Number).or(built_in.filter(|_| !is_hidden)) {
            return Ok(known);
        }
        Ok(Expression::Number(self.names.value(symbol(word, self.names)?).unwrap_or_default()))
    }

    fn take(&mut self, text: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(text).inspect(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> Error {
        match self.rest.trim() {
            "" => Error::usage(format!("expected {what} at the end")),
            rest => Error::usage(format!("expected {what} before `{rest}`")),
        }
    }
}
