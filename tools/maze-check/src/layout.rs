//! Where a cartridge keeps its maze: the layout file, and the layouts that are built in.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use files::Rom;
use inspect::Names;
use maze::History;
use serde::Deserialize;
use vcs::address::ADDRESS_LINES;
use vcs::{Console, Location, Script};

use crate::memory::{Rows, Variables};

const ORIGINAL: &str = include_str!("../layouts/1982.toml");
const ORIGINAL_MD5: &str = "6b683be69f92958abe0e2a9945157ad5";
const UNEARTHED: &str = include_str!("../layouts/unearthed.toml");

/// Where a cartridge keeps its maze, and where it makes and shows it.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(crate) variables: Variables,
    pub(crate) table: Option<u16>,
    /// Runs once for each row in play.
    pub(crate) row: Stretch,
    /// What is called to make a row.
    pub(crate) call: Stretch,
    /// RAM bytes, by index, and what they are set to before each call.
    pub(crate) call_with: Vec<(usize, u8)>,
    pub(crate) screen: Option<Screen>,
    /// What starts a game.
    pub(crate) start: Script,
}

/// From one instruction to just before another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub start: Code,
    pub done: Code,
}

/// Where an instruction is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Code {
    pub address: u16,
    bank: Option<usize>,
}

impl Code {
    #[inline]
    pub fn is(self, pc: u16, cartridge: &vcs::Cartridge) -> bool {
        let in_bank =
            |bank| matches!(cartridge.locate(pc), Location::Rom(at) if at / cartridge.bank_size() == bank);
        (pc ^ self.address) & ADDRESS_LINES == 0 && self.bank.is_none_or(in_bank)
    }

    #[inline]
    pub fn is_next(self, console: &Console) -> bool {
        self.is(console.cpu().pc, console.cartridge())
    }
}

/// The scanlines of a frame that show the maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub top: usize,
    pub height: usize,
    pub row_height: usize,
}

/// Why there is no [`Layout`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text is not TOML, or has the wrong keys.
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    /// The key's value cannot be right, for this reason.
    #[error("{0}: {1}")]
    Value(&'static str, String),
    /// The cartridge is none of those whose layout is built in.
    #[error("this is neither Unearthed nor the 1982 cartridge; give --layout 1982, or a layout file")]
    Unknown,
}

impl Layout {
    /// The layout of the 1982 cartridge, or of Unearthed as source or as an image, patched or not.
    pub fn recognise(rom: &Rom) -> Result<Self, LayoutError> {
        if vcs::md5(&rom.image) == ORIGINAL_MD5 {
            return Self::parse(ORIGINAL, rom);
        }
        let same =
            |ours: &Rom| ours.image.iter().zip(&rom.image).filter(|(ours, theirs)| ours == theirs).count();
        let is_patched = Rom::unearthed().is_ok_and(|ours| same(&ours) * 100 >= ours.image.len() * 99);
        let layout = if is_patched { Self::unearthed(rom) } else { Self::parse(UNEARTHED, rom) };
        layout.map_err(|_| LayoutError::Unknown)
    }

    /// The built-in layout called `1982` or `unearthed`.
    pub fn named(name: &str, rom: &Rom) -> Option<Result<Self, LayoutError>> {
        match name.to_lowercase().as_str() {
            "1982" => Some(Self::parse(ORIGINAL, rom)),
            "unearthed" => Some(Self::unearthed(rom)),
            _ => None,
        }
    }

    /// By the ROM's own symbols if it has them, and otherwise by those of the built-in cartridge.
    fn unearthed(rom: &Rom) -> Result<Self, LayoutError> {
        Self::parse(UNEARTHED, rom)
            .or_else(|error| Self::parse(UNEARTHED, &Rom::unearthed().map_err(|_| error)?))
    }

    /// Reads a layout file, in which the symbols of `rom` may stand for addresses.
    pub fn parse(text: &str, rom: &Rom) -> Result<Self, LayoutError> {
        let file: File = toml::from_str(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
        let names = &Names::new(rom);
        let call = file.call.as_ref().unwrap_or(&file.row);
        let set =
            |(name, &value): (&String, &u8)| Ok((Address::Text(name.clone()).ram("set", 1, names)?, value));
        let start = file.start.as_deref().unwrap_or("30 fire\n34");
        Ok(Self {
            variables: Variables {
                state: [
                    file.state_high.ram("state_high", 1, names)?,
                    file.state_low.ram("state_low", 1, names)?,
                ],
                rows: file.history.rows(names)?,
                depth: file.history.depth,
            },
            table: file.table.map(|table| table.value("table", names)).transpose()?,
            row: file.row.resolve("row", names)?,
            call: call.resolve("call", names)?,
            call_with: call.set.iter().map(set).collect::<Result<_, LayoutError>>()?,
            screen: file.screen.map(|screen| screen.resolve(names)).transpose()?,
            start: Script::parse(start).map_err(|error| LayoutError::Value("start", error.to_string()))?,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    state_high: Address,
    state_low: Address,
    history: HistoryKeys,
    table: Option<Address>,
    row: StretchKeys,
    call: Option<StretchKeys>,
    screen: Option<ScreenKeys>,
    start: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HistoryKeys {
    rows: Option<Address>,
    pf1: Option<Address>,
    pf2: Option<Address>,
    depth: usize,
}

impl HistoryKeys {
    fn rows(&self, names: &Names) -> Result<Rows, LayoutError> {
        let array = |address: &Address| address.ram("history", self.depth, names);
        let wrong = |why: String| Err(LayoutError::Value("history", why));
        match (&self.rows, &self.pf1, &self.pf2) {
            _ if self.depth < History::REACH => {
                wrong(format!("the rules need a depth of {}", History::REACH))
            }
            (Some(rows), None, None) => Ok(Rows::Bytes(array(rows)?)),
            (None, Some(pf1), Some(pf2)) => Ok(Rows::Playfield(array(pf1)?, array(pf2)?)),
            _ => wrong("give either `rows`, or `pf1` and `pf2`".into()),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StretchKeys {
    start: Address,
    done: Address,
    bank: Option<usize>,
    #[serde(default)]
    set: BTreeMap<String, u8>,
}

impl StretchKeys {
    fn resolve(&self, key: &'static str, names: &Names) -> Result<Stretch, LayoutError> {
        let code = |at: &Address| at.value(key, names).map(|address| Code { address, bank: self.bank });
        Ok(Stretch { start: code(&self.start)?, done: code(&self.done)? })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScreenKeys {
    top: Address,
    height: NonZeroU8,
    row_height: NonZeroU8,
}

impl ScreenKeys {
    fn resolve(&self, names: &Names) -> Result<Screen, LayoutError> {
        let [height, row_height] = [self.height, self.row_height].map(|lines| lines.get().into());
        Ok(Screen { top: self.top.value("screen", names)?.into(), height, row_height })
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an address, such as 0x80, \"$80\" or \"history+1\"")]
enum Address {
    Number(u16),
    Text(String),
}

impl Address {
    fn value(&self, key: &'static str, names: &Names) -> Result<u16, LayoutError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Text(text) => inspect::debugger::address(text, names)
                .map_err(|error| LayoutError::Value(key, error.to_string())),
        }
    }

    /// The index in RAM of the first of `length` bytes.
    fn ram(&self, key: &'static str, length: usize, names: &Names) -> Result<usize, LayoutError> {
        let address = self.value(key, names)?;
        let index =
            usize::from(address).checked_sub(0x80).filter(|index| index.saturating_add(length) <= 128);
        index
            .ok_or_else(|| LayoutError::Value(key, format!("${address:02X} does not fit in RAM, $80 to $FF")))
    }
}
