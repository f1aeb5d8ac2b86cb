//! Everything that can be wrong with a source, and the words for it.

use crate::limits;

/// A fault is cheap to make: early passes meet many that later ones do not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("expected a value")]
    ExpectedValue,
    #[error("expected an operator, a comma or the end of the line")]
    ExpectedOperator,
    #[error("this {0} is never closed")]
    Unclosed(char),
    #[error("this /* is never closed")]
    UnclosedComment,
    #[error("not a number in base {radix}")]
    BadDigit { radix: u32 },
    #[error("HEX takes pairs of hexadecimal digits")]
    BadHex,
    #[error("the 6502 has (address,x) and (address),y, but not this")]
    IndirectIndex,
    #[error("a round bracket makes this operand indirect, and groups nothing")]
    NotAGroup,
    #[error("unknown mnemonic '{0}'")]
    UnknownMnemonic(String),
    #[error("this is all one label")]
    FalseSpace,
    #[error("an instruction comes before PROCESSOR")]
    NoProcessor,
    #[error("processor '{0}' is not supported")]
    OtherProcessor(String),
    #[error("{0} has no {1} mode")]
    NoSuchMode(&'static str, &'static str),
    #[error("{0} needs an operand")]
    NeedsOperand(&'static str),
    #[error("the suffix forces a mode that {0} cannot use with this operand")]
    ForcedMode(&'static str),
    #[error("{} does not fit in a byte", both_bases(*.0))]
    NotAByte(i64),
    #[error("{} does not fit in a word", both_bases(*.0))]
    NotAWord(i64),
    #[error("branch out of range ({0} bytes)")]
    BranchRange(i64),
    #[error("division by zero")]
    DivisionByZero,
    #[error("a size of {0} is not possible")]
    BadSize(i64),
    #[error("a string is neither true nor false, nor a count")]
    StringCondition,
    #[error("SETSTR adds the quotes itself")]
    QuotedString,
    #[error("DV needs the name of an EQM first")]
    NotAFormula,
    #[error("unresolved symbol '{0}'")]
    Undefined(String),
    #[error("'{0}' is defined in terms of itself")]
    Circular(String),
    #[error("'{0}' is defined twice, with different values")]
    Redefined(String),
    #[error("the value of '{0}' never settles: it went from ${1:X} to ${2:X} in the last pass")]
    Unsettled(String, i64, i64),
    #[error("the source is not resolved after {0} passes")]
    OutOfPasses(u32),
    #[error("no ORG has given this line an address")]
    NoOrigin,
    #[error(
        "origin reverse-indexed: ${origin:04X} is below ${reached:04X}, which the image has already reached"
    )]
    Backwards { origin: i64, reached: i64 },
    #[error("cannot find '{0}'")]
    NotFound(String),
    #[error("cannot read '{0}': {1}")]
    Unreadable(String, String),
    #[error("the whole file is included: as in DASM 2.20.14, INCBIN skips nothing")]
    SkipIgnored,
    #[error("the macro needs argument {{{0}}}, and was not given it")]
    MissingArgument(u16),
    #[error("a macro parameter stands outside any macro")]
    StrayParameter,
    #[error("this MAC has no ENDM")]
    UnclosedMacro,
    #[error("macro '{0}' is already defined, and the first definition stands")]
    MacroRedefined(String),
    #[error("this {0} has no {1}")]
    Unmatched(&'static str, &'static str),
    #[error("ERR stopped the assembly")]
    Stopped,
    #[error("macros, includes or EQMs nest more than {} deep", limits::NESTING)]
    TooDeep,
    #[error("the assembly takes more than {} steps", limits::STEPS)]
    TooLong,
    #[error("the image is larger than {} KiB", .0 >> 10)]
    ImageTooLarge(usize),
    #[error("the source, with its macros expanded, is larger than {} MiB", limits::TEXT >> 20)]
    TooMuchText,
    #[error("the line grows longer than {} KiB", limits::EXPANDED_LINE >> 10)]
    LineTooLong,
    #[error("there are more than {} {}", limits::ENTRIES, .0)]
    TooMany(&'static str),
}

fn both_bases(number: i64) -> String {
    if number < 0 { number.to_string() } else { format!("{number} (${number:X})") }
}

impl Fault {
    /// Advice that needs nothing but the fault.
    pub fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::BadDigit { radix: 8 } => "a leading 0 means octal; hexadecimal starts with $",
            Self::NoProcessor => "start the source with an indented `processor 6502`",
            Self::OtherProcessor(_) => "the 2600's 6507 is `processor 6502`",
            Self::NotAGroup | Self::NoSuchMode(_, "indirect") => {
                "round brackets mean indirection here; group with [ and ]"
            }
            Self::NotAByte(_) => "< takes the low byte of a value, and > the high byte",
            Self::BranchRange(_) => "a branch reaches from -128 to 127; branch the other way round a JMP",
            Self::NoOrigin => "each segment needs an ORG before its first label or byte",
            Self::Backwards { .. } => {
                "what comes before this ORG is too long, or the segments are out of order"
            }
            Self::SkipIgnored => "put the name in a symbol, as in `name = \"file\"` and `incbin name, 2`",
            Self::NotFound(_) => "name its folder with -I or INCDIR",
            _ => return None,
        })
    }
}
