//! Calls addresses what a programmer calls them: by symbol, register and line of source.

mod instruction;

use std::collections::HashMap;
use std::fmt;

use asm::{Symbol, SymbolKind};
use files::{Rom, SourceLine};
use mos6502::Jam;
use serde::Serialize;
use vcs::address::{self, Chip};
use vcs::{Cartridge, Location};

pub use instruction::Instruction;

/// How far past a symbol an address is still named after it, in RAM and in the cartridge.
const RAM_REACH: i64 = 31;
const ROM_REACH: i64 = 255;

/// The names in one ROM, and those of the chips' registers.
#[derive(Clone, Debug)]
pub struct Names {
    rom: Rom,
    values: HashMap<String, i64>,
    /// The same by names in lower case.
    any_case: HashMap<String, i64>,
    /// The symbols that may be addresses, in order of value.
    places: Vec<Symbol>,
}

/// An address, with the bank that was there at some moment. It is cheap to keep until a [`Place`] is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// The address as the CPU has it.
    pub address: u16,
    /// The offset in the image, if the address is ROM.
    pub offset: Option<usize>,
    /// The bank, if the cartridge has several.
    pub bank: Option<usize>,
}

impl Site {
    /// What is at `address` with the banks as they are now.
    pub fn of(cartridge: &Cartridge, address: u16) -> Self {
        Banks::of(cartridge).site(cartridge, address)
    }
}

/// The size of a cartridge's banks, if it has several. It is too slow to look up at every instruction.
#[derive(Clone, Copy)]
pub(crate) struct Banks(Option<usize>);

impl Banks {
    pub fn of(cartridge: &Cartridge) -> Self {
        Self(Some(cartridge.bank_size()).filter(|size| cartridge.image().len() >= 2 * size))
    }

    #[inline]
    pub fn site(self, cartridge: &Cartridge, address: u16) -> Site {
        match cartridge.locate(address) {
            Location::Rom(offset) => self.site_at(address, Some(offset)),
            _ => self.site_at(address, None),
        }
    }

    #[inline]
    pub fn site_at(self, address: u16, offset: Option<usize>) -> Site {
        Site { address, offset, bank: offset.zip(self.0).map(|(offset, size)| offset / size) }
    }
}

/// Where an instruction is. It prints as `$F012 Kernel+3 (main.asm:40)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The address as the CPU has it.
    pub address: u16,
    /// The bank, if the cartridge has several.
    pub bank: Option<usize>,
    /// The nearest label at or before it, with the distance.
    pub label: Option<String>,
    /// The line that it was assembled from.
    pub source: Option<SourceLine>,
}

impl Place {
    /// Says that the CPU jammed here.
    pub fn jammed(&self, jam: Jam) -> String {
        format!("the CPU jammed on opcode ${:02X} at {self}", jam.opcode)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${:04X}", self.address)?;
        self.bank.iter().try_for_each(|bank| write!(f, " in bank {bank}"))?;
        self.label.iter().try_for_each(|label| write!(f, " {label}"))?;
        self.source.iter().try_for_each(|line| write!(f, " ({}:{})", line.file, line.number))
    }
}

impl Names {
    /// The names in this ROM.
    pub fn new(rom: &Rom) -> Self {
        let symbols =
            || rom.symbols.iter().filter(|s| !matches!(s.kind, SymbolKind::Formula | SymbolKind::Unresolved));
        let all = || registers().chain(symbols().map(|symbol| (&*symbol.name, symbol.value)));
        let is_place =
            |symbol: &&Symbol| symbol.kind != SymbolKind::Variable && symbol.source_name() == symbol.name;
        let mut places: Vec<_> = symbols().filter(is_place).cloned().collect();
        places.sort_by_key(|symbol| symbol.value);
        Self {
            rom: rom.clone(),
            values: all().map(|(name, value)| (name.to_owned(), value)).collect(),
            any_case: all().map(|(name, value)| (name.to_lowercase(), value)).collect(),
            places,
        }
    }

    /// The value of a symbol or the address of a register. Letter case counts only between names that
    /// differ in nothing else.
    pub fn value(&self, name: &str) -> Option<i64> {
        self.values.get(name).or_else(|| self.any_case.get(&name.to_lowercase())).copied()
    }

    /// Every name that has a [`value`](Self::value), in no order.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// What an access to this address reaches, such as `COLUBK` or `score+1`.
    pub fn name(&self, address: u16, is_write: bool) -> Option<String> {
        self.name_from(None, address, is_write)
    }

    /// The [`name`](Self::name) with the number, as `score ($80)`, or the number alone.
    pub fn describe(&self, address: u16, is_write: bool) -> String {
        with_number(self.name(address, is_write).as_deref(), address)
    }

    /// Where `address` is, with the banks as they are now.
    pub fn place(&self, cartridge: &Cartridge, address: u16) -> Place {
        self.place_of(Site::of(cartridge, address))
    }

    /// Where a site is.
    pub fn place_of(&self, site: Site) -> Place {
        let source = site.offset.and_then(|offset| self.rom.line_at(offset));
        Place {
            address: site.address,
            bank: site.bank,
            label: self.name_from(Some(site), site.address, false),
            source,
        }
    }

    /// Banks often share their addresses, so a name in the same bank as `site` is preferred.
    fn name_from(&self, site: Option<Site>, address: u16, is_write: bool) -> Option<String> {
        let (address, reach) = match Chip::at(address) {
            Chip::Tia | Chip::Riot => return address::name(address, is_write).map(str::to_owned),
            Chip::Ram => (i64::from(address & 0xFF), RAM_REACH.min(i64::from(address & 0x7F))),
            Chip::Cartridge => (i64::from(address), ROM_REACH.min(i64::from(address & 0x0FFF))),
        };
        let origin = |address: i64, offset: Option<usize>| Some(address - offset? as i64);
        let own_origin = site.and_then(|site| origin(site.address.into(), site.offset));
        let in_other_bank = |symbol: &Symbol| {
            origin(symbol.value, symbol.offset).zip(own_origin).is_some_and(|(a, b)| a != b)
        };

        let [first, end] =
            [address - reach, address + 1].map(|at| self.places.partition_point(|s| s.value < at));
        let near = self.places[first..end].iter();
        let symbol = near
            .filter(|symbol| symbol.value == address || symbol.is_address() && !in_other_bank(symbol))
            .max_by_key(|s| (s.is_address(), !in_other_bank(s), s.value, s.kind == SymbolKind::Label))?;
        Some(match address - symbol.value {
            0 => symbol.name.clone(),
            distance => format!("{}+{distance}", symbol.name),
        })
    }
}

/// Every register, with its usual address.
fn registers<'a>() -> impl Iterator<Item = (&'a str, i64)> {
    use address::{RIOT_REGISTERS, RIOT_TIMERS, SWCHA, TIA_READS, TIA_WRITES, TIM1T};
    let tables = [(TIA_WRITES, 0), (TIA_READS, 0), (RIOT_REGISTERS, SWCHA), (RIOT_TIMERS, TIM1T)];
    tables.into_iter().flat_map(|(names, first)| names.iter().copied().zip(i64::from(first)..))
}

pub(crate) fn with_number(name: Option<&str>, address: u16) -> String {
    name.map_or_else(|| format!("${address:02X}"), |name| format!("{name} (${address:02X})"))
}
