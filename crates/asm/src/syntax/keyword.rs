//! The words that can stand in a line's second field.

use mos6502::{Mnemonic, OPCODES};

use super::{Name, Names};

/// What a statement does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    /// The line has at most a label.
    None,
    Instruction(Mnemonic),
    Directive(Directive),
    /// Any other word, in lower case: a macro, if there is one by that name.
    Call(Name),
}

/// The size of one item of data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    Byte,
    Word,
    /// A word with its bytes the other way round.
    Swapped,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Directive {
    Align,
    /// `DC`, or one of its synonyms with a width of its own.
    Dc(Option<Width>),
    Ds,
    Dv,
    Echo,
    Else,
    End,
    Endif,
    Endm,
    Eqm,
    Equ,
    Err,
    Hex,
    If,
    Ifconst,
    Ifnconst,
    Incbin,
    Incdir,
    Include,
    List,
    Mac,
    Mexit,
    Org,
    Processor,
    Rend,
    Repeat,
    Repend,
    Rorg,
    Seg,
    Set,
    Setstr,
    Setsym,
    Subroutine,
    Trace,
}

const DIRECTIVES: [(&str, Directive); 40] = [
    ("=", Directive::Equ),
    ("align", Directive::Align),
    ("byte", Directive::Dc(Some(Width::Byte))),
    ("dc", Directive::Dc(None)),
    ("ds", Directive::Ds),
    ("dv", Directive::Dv),
    ("echo", Directive::Echo),
    ("eif", Directive::Endif),
    ("else", Directive::Else),
    ("end", Directive::End),
    ("endif", Directive::Endif),
    ("endm", Directive::Endm),
    ("eqm", Directive::Eqm),
    ("equ", Directive::Equ),
    ("err", Directive::Err),
    ("hex", Directive::Hex),
    ("if", Directive::If),
    ("ifconst", Directive::Ifconst),
    ("ifnconst", Directive::Ifnconst),
    ("incbin", Directive::Incbin),
    ("incdir", Directive::Incdir),
    ("include", Directive::Include),
    ("list", Directive::List),
    ("long", Directive::Dc(Some(Width::Long))),
    ("mac", Directive::Mac),
    ("macro", Directive::Mac),
    ("mexit", Directive::Mexit),
    ("org", Directive::Org),
    ("processor", Directive::Processor),
    ("rend", Directive::Rend),
    ("repeat", Directive::Repeat),
    ("repend", Directive::Repend),
    ("rorg", Directive::Rorg),
    ("seg", Directive::Seg),
    ("set", Directive::Set),
    ("setstr", Directive::Setstr),
    ("setsym", Directive::Setsym),
    ("subroutine", Directive::Subroutine),
    ("trace", Directive::Trace),
    ("word", Directive::Dc(Some(Width::Word))),
];

/// Every directive and mnemonic, some of them more than once.
pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
    let mnemonics = OPCODES.iter().filter(|opcode| opcode.mnemonic != Mnemonic::Jam);
    DIRECTIVES.iter().map(|(name, _)| *name).chain(mnemonics.map(|opcode| opcode.mnemonic.name()))
}

/// What follows the dot in `lda.w` or `seg.u`. DASM reads two letters at most, and ignores what it does
/// not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suffix {
    None,
    Implied,
    Indirect,
    Byte,
    ByteX,
    ByteY,
    Word,
    WordX,
    WordY,
    Long,
    Relative,
    Swapped,
    Uninitialised,
    /// A mode of one of DASM's other processors.
    Foreign,
}

impl Suffix {
    fn parse(letters: &[u8]) -> Self {
        match letters {
            [b'0' | b'i', b'x' | b'y', ..] | [b'b' | b'd' | b'z', b'i' | b'b', ..] => Self::Foreign,
            [b'0' | b'i', b'n', ..] => Self::Indirect,
            [b'0' | b'i', ..] => Self::Implied,
            [b'b' | b'd' | b'z', b'x', ..] => Self::ByteX,
            [b'b' | b'd' | b'z', b'y', ..] => Self::ByteY,
            [b'b' | b'd' | b'z', ..] => Self::Byte,
            [b'w' | b'e' | b'a', b'x', ..] => Self::WordX,
            [b'w' | b'e' | b'a', b'y', ..] => Self::WordY,
            [b'w' | b'e' | b'a', ..] => Self::Word,
            [b'l', ..] => Self::Long,
            [b'r', ..] => Self::Relative,
            [b's', ..] => Self::Swapped,
            [b'u', ..] => Self::Uninitialised,
            _ => Self::None,
        }
    }

    pub fn width(self) -> Width {
        match self {
            Self::Word => Width::Word,
            Self::Long => Width::Long,
            Self::Swapped => Width::Swapped,
            _ => Width::Byte,
        }
    }
}

/// A short word as one number, which is quicker to look up than its bytes are.
pub(super) fn key(word: &[u8]) -> Option<u128> {
    (word.len() <= size_of::<u128>()).then(|| word.iter().fold(0, |key, &byte| key << 8 | u128::from(byte)))
}

/// Reads a line's second field. A word may have a dot before it or a suffix after it, but not both.
pub(super) fn classify(word: &[u8], names: &mut Names) -> (Operation, Suffix) {
    let word = word.to_ascii_lowercase();
    let (stem, suffix) = match memchr::memchr(b'.', &word) {
        Some(0) => (&word[1..], Suffix::None),
        Some(dot) => (&word[..dot], Suffix::parse(&word[dot + 1..])),
        None => (&word[..], Suffix::None),
    };
    let directive = DIRECTIVES.iter().find(|(name, _)| name.as_bytes() == stem);
    let mnemonic = || str::from_utf8(stem).ok()?.parse().ok().filter(|&found| found != Mnemonic::Jam);
    let operation = directive
        .map(|&(_, directive)| Operation::Directive(directive))
        .or_else(|| mnemonic().map(Operation::Instruction))
        .unwrap_or_else(|| Operation::Call(names.intern(stem)));
    (operation, suffix)
}
