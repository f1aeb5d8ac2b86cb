//! Finds the bytes that are halves of addresses, so that they can be written as labels and move with them.

use std::collections::BTreeSet;

use mos6502::{Mnemonic, Mode};

use super::flow::Follower;
use super::plausible::Trust;
use super::provenance::{Change, Form, Operand, Provenance, Source};
use crate::map::{Byte, Fixed, Map, Part, Purpose, Reference, Site};

/// Where the stack is taken to be in code that is read and not run.
const STACK_TOP: u16 = 0x01FF;

/// How far a pointer is taken to step from the address that it started with.
const LONGEST_WALK: usize = 0x400;

/// How many entries at the start of a table may be left out, their place taken by something else.
const UNUSED_ENTRIES: usize = 2;

/// How far apart the two operands of a 16-bit sum are at most.
const LONGEST_SUM: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    Read,
    Jump,
    /// Pushed, for an `RTS` to go to the byte after it.
    Return,
}

/// An address that a run was seen to use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pointer {
    pub low: Option<Source>,
    pub high: Option<Source>,
    pub address: u16,
    /// The offset that it stands for.
    pub target: usize,
    /// The same with the index added.
    pub reached: usize,
    pub usage: Use,
}

impl Pointer {
    /// The two bytes of the image that it started from, their address and its offset. A sum only counts where
    /// it is plain that the bytes belong together, since either term of it might be the address.
    fn base(&self, map: &Map) -> Option<([Source; 2], u16, usize)> {
        let halves @ [low, high] = [self.low?, self.high?];
        let apart = low.offset.abs_diff(high.offset);
        let is_pair = match (low.change, high.change) {
            (Change::None, Change::None) => true,
            (Change::Sum, Change::None) => apart == 1,
            (Change::Sum, Change::Sum) => {
                apart <= LONGEST_SUM || matches!((low.form, high.form), (Form::Table(_), Form::Table(_)))
            }
            _ => false,
        };
        let address = u16::from_le_bytes(halves.map(|half| map.image[half.offset as usize]));
        let walked = isize::from(self.address.wrapping_sub(address).cast_signed());
        let target = self.target.checked_add_signed(-walked)?;
        (is_pair && walked.unsigned_abs() <= LONGEST_WALK && map.bank(self.reached).range.contains(&target))
            .then_some((halves, address, target))
    }
}

/// A place where the program makes a pointer out of two bytes of the image, or of two tables.
#[derive(Clone, Copy)]
struct Recipe {
    halves: [Source; 2],
    usage: Use,
    /// Somewhere in the bank that the pointer is most likely for.
    near: Site,
}

/// Turns pointers into references, and says whether they led to new code.
pub(super) fn resolve(follower: &mut Follower, seen: &[Pointer]) -> bool {
    let known = follower.map.instructions().count();
    let mut recipes = read_recipes(follower.map);
    let mut tables = BTreeSet::new();
    for pointer in seen {
        let Some((halves, address, target)) = pointer.base(follower.map) else { continue };
        add_halves(follower.map, halves, address, target, pointer.usage);
        if matches!(halves[0].form, Form::Table(_)) && tables.insert(halves.map(|half| half.form)) {
            recipes.extend(follower.site_of(pointer.target).map(|near| Recipe {
                halves,
                usage: pointer.usage,
                near,
            }));
        }
    }
    let labels =
        follower.map.references.values().map(|reference| (reference.target, reference.part)).collect();
    recipes.into_iter().for_each(|recipe| apply(follower, recipe, &labels));
    join_words(follower.map);
    follower.map.instructions().count() > known
}

fn unchanged(halves: [Option<Source>; 2]) -> Option<[Source; 2]> {
    let [low, high] = halves.map(|half| half.filter(|source| source.change == Change::None));
    Some([low?, high?])
}

fn add_halves(map: &mut Map, halves: [Source; 2], address: u16, target: usize, usage: Use) {
    let purpose = if usage == Use::Read { Purpose::Data } else { Purpose::Jump };
    for ((source, part), value) in halves.into_iter().zip([Part::Low, Part::High]).zip(address.to_le_bytes())
    {
        let offset = source.offset as usize;
        // A zero in an instruction may be one that also clears other things.
        let is_shared = value == 0 && source.form == Form::Immediate;
        if is_shared {
            map.bytes[target].fixed.get_or_insert(Fixed::ComputedAddress);
        } else if map.image[offset] == value {
            map.references.entry(offset).or_insert(Reference { part, address, target, purpose });
        }
    }
}

/// Reads each stretch of code from top to bottom for pointers that it sets up, and tables that it draws.
fn read_recipes(map: &mut Map) -> Vec<Recipe> {
    let (mut recipes, mut provenance, mut stack, mut next) = (Vec::new(), Provenance::NONE, STACK_TOP, 0);
    let instructions: Vec<_> = map.instructions().collect();
    for (site, instruction) in instructions {
        if site.offset != next {
            (provenance, stack) = (Provenance::NONE, STACK_TOP);
        }
        let (mnemonic, mode) = (instruction.opcode.mnemonic, instruction.opcode.mode);
        let in_image = map.site(instruction.operand, site.view).map(|site| site.offset);
        let operand = match (mode, in_image) {
            _ if mnemonic == Mnemonic::Pha => {
                stack = stack.wrapping_sub(1);
                Operand::Address(stack.wrapping_add(1))
            }
            (Mode::Immediate, _) => Operand::Image(Source::new(site.offset + 1, Form::Immediate)),
            (Mode::Absolute, Some(offset)) => Operand::Image(Source::new(offset, Form::Single)),
            (Mode::AbsoluteX | Mode::AbsoluteY, Some(start)) => {
                Operand::Image(Source::new(start, Form::Table(start as u32)))
            }
            (Mode::ZeroPage | Mode::Absolute, None) => Operand::Address(instruction.operand),
            _ => Operand::Unknown,
        };
        if let Some(drawn) =
            provenance.step(instruction.opcode, operand).filter(|drawn| drawn.change == Change::None)
        {
            let byte = &mut map.bytes[drawn.offset as usize];
            byte.graphics |= !byte.is_code && !byte.is_data;
        }
        let mut take = |pointer: u16, usage| {
            let places = [pointer, pointer.wrapping_add(1)];
            if let Some(halves) = unchanged(places.map(|place| provenance.at(place))) {
                recipes.push(Recipe { halves, usage, near: site });
                places.into_iter().for_each(|place| provenance.set(place, None));
            }
        };
        match (operand, in_image) {
            _ if mnemonic == Mnemonic::Rts && stack < STACK_TOP - 1 => take(stack + 1, Use::Return),
            (Operand::Address(address @ 0x80..=0xFF), _) if instruction.writes() => {
                for pointer in [address - 1, address] {
                    let is_for = |purpose| map.pointers.contains(&(pointer as u8, purpose));
                    if is_for(Purpose::Jump) || is_for(Purpose::Data) {
                        take(pointer, if is_for(Purpose::Jump) { Use::Jump } else { Use::Read });
                    }
                }
            }
            (_, Some(vector)) if mode == Mode::Indirect && vector + 1 < map.image.len() => {
                let halves = [vector, vector + 1].map(|offset| Source::new(offset, Form::Single));
                recipes.push(Recipe { halves, usage: Use::Jump, near: site });
            }
            _ => {}
        }
        next =
            if instruction.ends_flow() || instruction.jumps() { 0 } else { site.offset + instruction.size() };
    }
    recipes
}

/// The offsets of the two halves of each pointer that a recipe could give.
fn entries(halves: [Source; 2]) -> impl Iterator<Item = [u32; 2]> {
    let [low, high] = halves;
    let (first, steps, count) = match (low.form, high.form) {
        (Form::Table(start), Form::Table(other)) if start.abs_diff(other) <= 1 => {
            // Both halves of a word may be read through one operand, with the index stepped between them.
            let first = start + (low.offset - start) % 2;
            ([first, if high.offset < low.offset { first.saturating_sub(1) } else { first + 1 }], [2, 2], 128)
        }
        (Form::Table(start), Form::Table(other)) => ([start, other], [1, 1], 256),
        (Form::Table(start), _) => ([start, high.offset], [1, 0], 256),
        (_, Form::Table(_)) => ([0, 0], [0, 0], 0),
        _ => ([low.offset, high.offset], [0, 0], 1),
    };
    (0..count).map(move |entry| [0, 1].map(|half| first[half] + entry * steps[half]))
}

/// Makes references of a recipe's pointers. A table ends at another label, or at what cannot be a pointer.
fn apply(follower: &mut Follower, Recipe { halves, usage, near }: Recipe, labels: &BTreeSet<(usize, Part)>) {
    let is_table = |half: usize| matches!(halves[half].form, Form::Table(_));
    let mut has_begun = false;
    for (entry, offsets) in entries(halves).enumerate() {
        let map = &*follower.map;
        let in_tables = || (0..2).filter(|&half| is_table(half)).map(|half| offsets[half] as usize);
        let is_other = |offset| map.bytes.get(offset).is_none_or(|byte: &Byte| byte.is_code || byte.graphics);
        // With only low bytes to go by, anything looks like a pointer, so even a pointer's label ends it.
        let is_label = |offset| {
            labels.contains(&(offset, Part::Operand)) || !is_table(1) && labels.contains(&(offset, Part::Low))
        };
        if in_tables().any(is_other) && !has_begun && entry < UNUSED_ENTRIES {
            continue;
        } else if in_tables().any(|offset| is_other(offset) || has_begun && is_label(offset)) {
            return;
        }
        let address = u16::from_le_bytes(offsets.map(|offset| map.image[offset as usize]));
        let Some(site) = site_meant_by(follower, address.wrapping_add((usage == Use::Return).into()), near)
        else {
            // A table may have gaps, pointers to RAM, and first entries that no index reaches.
            if address < 0x100 || entry < UNUSED_ENTRIES {
                continue;
            }
            return;
        };
        has_begun = true;
        let is_code = usage != Use::Read && follower.follow(site, Trust::Doubtful);
        if is_code || usage != Use::Return && !follower.map.bytes[site.offset].is_code {
            let sources = [0, 1].map(|half| Source { offset: offsets[half], ..halves[half] });
            add_halves(follower.map, sources, address, site.offset, if is_code { usage } else { Use::Read });
        }
    }
}

/// Makes an operand that names the second byte of a word refer to the word, as in `lda Table+1,x`.
fn join_words(map: &mut Map) {
    let ends_word = |offset: usize| offset > 0 && map.word(offset - 1).is_some();
    let operands =
        map.references.iter().filter(|(_, found)| found.part == Part::Operand && ends_word(found.target));
    let joined: Vec<_> =
        operands.map(|(&at, &found)| (at, Reference { target: found.target - 1, ..found })).collect();
    map.references.extend(joined);
}

/// What an address means: a place in the bank that is near, or else in the only bank assembled for it.
fn site_meant_by(follower: &Follower, address: u16, near: Site) -> Option<Site> {
    let map = &*follower.map;
    map.site(address, near.view).filter(|site| map.address(site.offset) == address).or_else(|| {
        let mut offsets = map.banks.iter().filter_map(|bank| bank.offset(address));
        follower.site_of(offsets.next().filter(|_| offsets.next().is_none())?)
    })
}

/// Whatever was reached through a pointer that would not follow it must not move.
pub(super) fn fix_computed(map: &mut Map, seen: &[Pointer]) {
    for pointer in seen {
        let reference = pointer.low.and_then(|low| map.references.get(&(low.offset as usize)));
        let follows = reference.is_some_and(|reference| {
            reference.part == Part::Low && reference.target.abs_diff(pointer.target) <= LONGEST_WALK
        });
        let is_stray = pointer.usage == Use::Read && map.bytes[pointer.reached].is_code;
        if !follows && !is_stray {
            map.bytes[pointer.reached].fixed.get_or_insert(Fixed::ComputedAddress);
        }
    }
}
