//! The rest of a command's line.

use std::path::PathBuf;

use super::expression::{Expression, fit};
use super::{Debugger, Error};

pub(super) struct Arguments<'a>(&'a str);

impl<'a> Arguments<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rest(&self) -> &'a str {
        self.0
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.0.split_once(char::is_whitespace).unwrap_or((self.0, ""));
        self.0 = rest.trim_start();
        Some(word).filter(|word| !word.is_empty())
    }

    /// Takes the next word if it is `keyword`.
    pub fn take(&mut self, keyword: &str) -> bool {
        let mut ahead = Self(self.0);
        let is_next = ahead.word().is_some_and(|word| word.eq_ignore_ascii_case(keyword));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Takes `file:line`, if that comes next. The file's name may be empty, or have spaces.
    pub fn file_and_line(&mut self) -> Option<(&'a str, usize)> {
        let (file, rest) = self.0.rsplit_once(':')?;
        let mut ahead = Self(rest);
        let number = ahead.word()?.parse().ok()?;
        *self = ahead;
        Some((file, number))
    }

    /// An expression's value now, which must suit `what` it stands for.
    pub fn number<T: TryFrom<i64>>(&mut self, debugger: &Debugger, what: &str) -> Result<T, Error> {
        if self.is_empty() {
            return Err(Error::usage(format!("expected {what}")));
        }
        fit(Expression::parse_first(&mut self.0, &debugger.names)?.value(debugger.console()), what)
    }

    /// From -128 to 255.
    pub fn byte(&mut self, debugger: &Debugger) -> Result<u8, Error> {
        let number = self.number(debugger, "a byte")?;
        if number < 0 { fit(number, "a byte").map(i8::cast_unsigned) } else { fit(number, "a byte") }
    }

    /// A count that ends the line, or `default`.
    pub fn count(mut self, debugger: &Debugger, default: u32) -> Result<u32, Error> {
        if self.is_empty() {
            return Ok(default);
        }
        let count = self.number(debugger, "a count")?;
        self.end()?;
        if count == 0 { Err(Error::usage("a count is at least 1")) } else { Ok(count) }
    }

    /// A file's name that ends the line. It may have spaces, with or without quotes.
    pub fn path(self) -> Result<PathBuf, Error> {
        match self.0.trim_matches(['"', '\'']) {
            "" | "-" => Err(Error::usage("expected the name of a file")),
            name => Ok(name.into()),
        }
    }

    pub fn end(self) -> Result<(), Error> {
        if self.is_empty() { Ok(()) } else { Err(Error::usage(format!("`{}` is not expected here", self.0))) }
    }
}
