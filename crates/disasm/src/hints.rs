//! What a user knows about a ROM.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use vcs::address::Chip;

use crate::layout::{Bank, Contents};

/// The lines of a hints file: each a kind, a place and perhaps a name.
///
/// ```
/// let hints: disasm::Hints = "
///     ram       $80          score
///     code      $F123        DrawScore
///     graphics  1:$FE00-$FE4F  Digits    # in bank 1
/// ".parse()?;
/// # Ok::<(), disasm::HintError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints(Vec<Hint>);

/// A line of a hints file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct HintError {
    /// From 1.
    pub line: usize,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Code,
    Data,
    Graphics,
    Ram,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Hint {
    line: usize,
    kind: Kind,
    bank: Option<usize>,
    addresses: RangeInclusive<u16>,
    name: Option<String>,
}

/// A hint whose place has been found.
pub(crate) struct Placed {
    pub kind: Kind,
    /// Offsets in the image, or for RAM, addresses.
    pub range: Range<usize>,
    pub name: Option<String>,
}

impl FromStr for Hints {
    type Err = HintError;

    fn from_str(text: &str) -> Result<Self, HintError> {
        let mut hints = Vec::new();
        let mut names = std::collections::HashSet::new();
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let words: Vec<_> = text.split(['#', ';']).next().unwrap_or("").split_whitespace().collect();
            if words.is_empty() {
                continue;
            }
            let hint = Hint::parse(line, &words).map_err(|cause| HintError { line, cause })?;
            if let Some(name) = hint.name.as_ref().filter(|&name| !names.insert(name.clone())) {
                return Err(HintError { line, cause: format!("the name `{name}` is given twice") });
            }
            hints.push(hint);
        }
        Ok(Self(hints))
    }
}

impl Hints {
    pub(crate) fn place(&self, banks: &[Bank]) -> Result<Vec<Placed>, HintError> {
        let place = |hint: &Hint| {
            let range = hint.range(banks).map_err(|cause| HintError { line: hint.line, cause })?;
            Ok(Placed { kind: hint.kind, range, name: hint.name.clone() })
        };
        self.0.iter().map(place).collect()
    }
}

impl Hint {
    fn parse(line: usize, words: &[&str]) -> Result<Self, String> {
        let (kind, place, name) = match *words {
            [kind, place] => (kind, place, None),
            [kind, place, name] => (kind, place, Some(name)),
            _ => {
                return Err("expected a kind, an address and perhaps a name, as in `code $F000 Start`".into());
            }
        };
        let kind = match &*kind.to_ascii_lowercase() {
            "code" => Kind::Code,
            "data" => Kind::Data,
            "graphics" => Kind::Graphics,
            "ram" => Kind::Ram,
            _ => return Err(format!("unknown kind `{kind}`; the kinds are code, data, graphics and ram")),
        };
        let (bank, span) = match place.split_once(':') {
            Some((bank, span)) => {
                (Some(bank.parse().or(Err(format!("`{bank}` is not a bank number")))?), span)
            }
            None => (None, place),
        };
        let (first, last) = span.split_once('-').unwrap_or((span, span));
        let addresses = address(first)?..=address(last)?;
        if addresses.is_empty() {
            return Err(format!("`{span}` ends before it starts"));
        }
        if let Some(name) = name.filter(|name| !crate::source::is_free_name(name)) {
            return Err(format!(
                "`{name}` cannot be a name: use letters, digits and _, and no register's name"
            ));
        }
        Ok(Self { line, kind, bank, addresses, name: name.map(str::to_owned) })
    }

    fn range(&self, banks: &[Bank]) -> Result<Range<usize>, String> {
        let (first, length) = (*self.addresses.start(), self.addresses.len());
        if self.kind == Kind::Ram {
            return match Chip::at(first) {
                Chip::Ram | Chip::Cartridge => Ok(first.into()..usize::from(first) + length),
                Chip::Tia | Chip::Riot => Err(format!("${first:02X} is not in RAM")),
            };
        }
        let programs = banks.iter().filter(|bank| bank.contents == Contents::Program);
        let chosen = programs.enumerate().filter(|(number, _)| self.bank.is_none_or(|bank| bank == *number));
        let mut found = chosen.filter_map(|(number, bank)| Some((number, bank, bank.offset(first)?)));
        match (found.next(), found.next()) {
            (Some((_, bank, start)), None) if start + length <= bank.range.end => Ok(start..start + length),
            (Some(_), None) => Err("the range runs past the end of its bank".into()),
            (Some((number, ..)), _) => {
                Err(format!("several banks have ${first:04X}: say which, as in {number}:${first:04X}"))
            }
            (None, _) => Err(match self.bank {
                Some(number) => format!("there is no bank {number} with ${first:04X} in it"),
                None => format!("no bank is assembled for ${first:04X}"),
            }),
        }
    }
}

fn address(text: &str) -> Result<u16, String> {
    let digits = ["$", "0x", "0X"].iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
    u16::from_str_radix(digits, 16).or(Err(format!("`{text}` is not an address in hexadecimal")))
}
