//! The names of labels, RAM, registers and hot spots.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Write;

use asm::{Symbol, Symbols};
use vcs::Location;
use vcs::address::{self, Chip, RIOT_REGISTERS, RIOT_TIMERS, TIA_READS, TIA_WRITES};

use super::items::written_instruction;
use crate::hints::{Kind, Placed};
use crate::instruction::Instruction;
use crate::layout::Contents;
use crate::map::{Map, Purpose, Reference};

/// The groups in which constants are defined, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    TiaWrite,
    TiaRead,
    Riot,
    Ram,
    Cartridge,
}

pub(super) struct Names<'a> {
    map: &'a Map<'a>,
    /// By offset.
    labels: HashMap<usize, String>,
    /// For an address in RAM, its name and the address that the name stands for.
    variables: HashMap<u16, (String, u16)>,
    taken: HashSet<String>,
    /// The constants that have been used.
    constants: BTreeSet<(Group, u16, String)>,
}

/// Whether DASM reads `name` as one global symbol, and no register has it.
pub(crate) fn is_free_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.len() <= 200
        && name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_')
        && ![TIA_WRITES, TIA_READS, RIOT_REGISTERS, RIOT_TIMERS].iter().any(|names| names.contains(&name))
}

/// A local symbol such as `3.loop` becomes `loop_3`.
fn global_name(symbol: &Symbol) -> String {
    match symbol.name.split_once('.') {
        Some((scope, name)) if scope.bytes().all(|byte| byte.is_ascii_digit()) => format!("{name}_{scope}"),
        _ => symbol.name.replace('.', "_"),
    }
}

/// `name`, or a sum with it that is `distance` more.
fn displaced(name: &str, distance: i32) -> String {
    match distance {
        0 => name.into(),
        -15..=15 => format!("{name}{distance:+}"),
        _ => format!("{name}{}${:02X}", if distance < 0 { '-' } else { '+' }, distance.abs()),
    }
}

/// Where the line with the byte at `offset` starts, if a label cannot go on the byte itself.
fn line_start(map: &Map, offset: usize) -> usize {
    let enclosing = map.enclosing(offset).map(|(site, _)| site.offset);
    enclosing.filter(|&start| written_instruction(map, start).is_some()).unwrap_or(offset)
}

impl<'a> Names<'a> {
    pub fn new(map: &'a Map<'a>, symbols: &Symbols, hints: &[Placed]) -> Self {
        let (labels, variables, taken, constants) = Default::default();
        let mut names = Self { map, labels, variables, taken, constants };
        let mut targets = BTreeMap::new();
        for reference in map.references.values() {
            let purpose = targets.entry(line_start(map, reference.target)).or_insert(reference.purpose);
            *purpose = reference.purpose.max(*purpose);
        }
        for Placed { kind, range, name } in hints {
            match (kind, name) {
                (Kind::Ram, Some(name)) => names.name_variable(name, range.start as u16, range.len()),
                (Kind::Ram, None) => {}
                (_, Some(name)) => names.name_label(name, range.start),
                (_, None) => _ = targets.entry(line_start(map, range.start)).or_insert(Purpose::Data),
            }
        }
        names.adopt(symbols, &targets);
        for &(pointer, _) in map.pointers.iter().filter(|(pointer, _)| (0x80..0xFF).contains(pointer)) {
            if !map.pointers.iter().any(|&(other, _)| other == pointer + 1) {
                names.name_variable(&format!("ptr_{pointer:02X}"), pointer.into(), 2);
            }
        }
        targets.into_iter().for_each(|(offset, purpose)| names.make_label(offset, purpose));
        names
    }

    fn name_label(&mut self, name: &str, offset: usize) {
        if !self.labels.contains_key(&offset)
            && line_start(self.map, offset) == offset
            && self.taken.insert(name.into())
        {
            self.labels.insert(offset, name.into());
        }
    }

    fn name_variable(&mut self, name: &str, first: u16, size: usize) {
        if !self.variables.contains_key(&first) && self.taken.insert(name.into()) {
            for address in (first..=u16::MAX).take(size) {
                self.variables.entry(address).or_insert_with(|| (name.into(), first));
            }
        }
    }

    /// Takes the program's own names, the global ones first.
    fn adopt(&mut self, symbols: &Symbols, targets: &BTreeMap<usize, Purpose>) {
        let mut places: Vec<_> = symbols.iter().filter(|symbol| symbol.is_address()).collect();
        places.sort_by_key(|symbol| {
            (symbol.source_name() != symbol.name, symbol.kind != asm::SymbolKind::Label)
        });
        for symbol in places {
            let name = global_name(symbol);
            let Some(address) = u16::try_from(symbol.value).ok().filter(|_| is_free_name(&name)) else {
                continue;
            };
            // A `.sym` file does not say which bank a label is in, so it is only of use where one bank fits.
            let mut offsets: Vec<_> = self.map.banks.iter().filter_map(|bank| bank.offset(address)).collect();
            if offsets.len() > 1 {
                offsets.retain(|offset| {
                    symbol.offset.map_or(targets.contains_key(offset), |own| own == *offset)
                });
            }
            match offsets[..] {
                [offset] if !self.is_port(address) || targets.contains_key(&offset) => {
                    self.name_label(&name, offset)
                }
                _ if Chip::at(address) == Chip::Ram || self.is_port(address) => {
                    self.name_variable(&name, address, 1)
                }
                _ => {}
            }
        }
    }

    /// Whether the cartridge has something other than plain ROM at `address` when it is switched on.
    fn is_port(&self, address: u16) -> bool {
        let cartridge = self.map.views.cartridge(Default::default());
        Chip::at(address) == Chip::Cartridge
            && (cartridge.is_hot_spot(address)
                || self.map.views.offset(Default::default(), address).is_none())
    }

    fn make_label(&mut self, offset: usize, purpose: Purpose) {
        let (map, address) = (self.map, self.map.address(offset));
        let stem = match purpose {
            Purpose::Reset => "Start".into(),
            Purpose::Break => "Break".into(),
            Purpose::Call => format!("Sub{address:04X}"),
            _ if map.bytes[offset].is_code || purpose == Purpose::Jump => format!("L{address:04X}"),
            _ if map.bytes[offset].graphics => format!("Gfx{address:04X}"),
            _ => format!("Data{address:04X}"),
        };
        let has_twin = map.banks.iter().filter(|bank| bank.offset(address).is_some()).count() > 1;
        let earlier = &map.banks[..map.bank_number(offset)];
        let bank = earlier.iter().filter(|bank| bank.contents == Contents::Program).count();
        let name = if has_twin || self.taken.contains(&stem) { format!("{stem}_{bank}") } else { stem };
        self.name_label(&self.unused(name), offset);
    }

    /// `name`, made different from all that have been given.
    fn unused(&self, mut name: String) -> String {
        while self.taken.contains(&name) {
            name.push('_');
        }
        name
    }

    pub fn label(&self, offset: usize) -> Option<&str> {
        self.labels.get(&offset).map(String::as_str)
    }

    /// The reference's address in terms of its target's label.
    pub fn expression(&self, reference: Reference) -> String {
        let offset = line_start(self.map, reference.target);
        displaced(&self.labels[&offset], i32::from(reference.address) - i32::from(self.map.address(offset)))
    }

    /// What the instruction at `offset` calls an address that is not in the image.
    pub fn outside_image(&mut self, address: u16, offset: usize, instruction: Instruction) -> String {
        let view = self.map.bytes[offset].start.map(|(_, view)| view).unwrap_or_default();
        let cartridge = self.map.views.cartridge(view);
        let made =
            |group, stem: &str, value: u16| Some((group, self.unused(format!("{stem}_{value:02X}")), value));
        let given =
            |group, value| self.variables.get(&value).map(|(name, first)| (group, name.clone(), *first));
        let is_write = instruction.writes();
        let constant = match Chip::at(address) {
            Chip::Ram if address < 0x200 => {
                let cell = address & 0xFF;
                given(Group::Ram, address)
                    .or_else(|| given(Group::Ram, cell))
                    .or_else(|| made(Group::Ram, "ram", cell))
            }
            Chip::Tia | Chip::Riot if address < 0x400 && !is_switch(cartridge, address, is_write) => {
                register(address, is_write)
            }
            _ => given(Group::Cartridge, address).or_else(|| match cartridge.locate(address) {
                _ if cartridge.is_hot_spot(address) => made(Group::Cartridge, "SWITCH", address),
                Location::RamRead(_) => made(Group::Cartridge, "read", address),
                Location::RamWrite(_) => made(Group::Cartridge, "write", address),
                Location::Register => made(Group::Cartridge, "DPC", address),
                Location::Rom(_) | Location::Outside => None,
            }),
        };
        let Some((group, name, value)) = constant else { return format!("${address:02X}") };
        let expression = displaced(&name, i32::from(address) - i32::from(value));
        self.constants.insert((group, value, name));
        expression
    }

    /// The lines that define the constants which have been used.
    pub fn definitions(&self) -> String {
        let (mut text, mut last) = (String::new(), None);
        for (group, value, name) in &self.constants {
            if last.replace(group) != Some(group) {
                text += match group {
                    Group::TiaWrite => "\n; The TIA's write registers\n",
                    Group::TiaRead => "\n; The TIA's read registers\n",
                    Group::Riot => "\n; The RIOT's ports and timer\n",
                    Group::Ram => "\n; RAM\n",
                    Group::Cartridge => "\n; The cartridge's hot spots and ports\n",
                };
            }
            let _ = writeln!(text, "{name:15} = ${value:02X}");
        }
        text
    }
}

/// Some boards watch the TIA's addresses. An access that no register answers is meant for the board.
fn is_switch(cartridge: &vcs::Cartridge, address: u16, is_write: bool) -> bool {
    cartridge.is_hot_spot(address) && (address > 0xFF || address::name(address, is_write).is_none())
}

/// The register that an access reaches, and its usual address.
fn register(address: u16, is_write: bool) -> Option<(Group, String, u16)> {
    let (group, value) = match Chip::at(address) {
        Chip::Tia if is_write => (Group::TiaWrite, address::tia_write(address).into()),
        Chip::Tia => (Group::TiaRead, address::tia_read(address).into()),
        _ => (Group::Riot, address::riot_register(address, is_write)),
    };
    Some((group, address::name(address, is_write)?.into(), value))
}
