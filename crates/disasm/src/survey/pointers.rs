//! Finds the bytes that are halves of addresses, so that they can be written as labels and move with them.

use std::collections::BTreeSet;

use mos6502::{Mnemonic, Mode};

use super::flow::Follower;
use super::plausible::Trust;
use super::provenance::{Form, Operand, Provenance, Source};
use crate::map::{Fixed, Map, Part, Purpose, Reference, Site};

/// Where the stack is taken to be in code that is read and not run.
const STACK_TOP: u16 = 0x01FF;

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
        let Some(halves) = unchanged([pointer.low, pointer.high]) else { continue };
        if follower.map.bank_number(pointer.target) == follower.map.bank_number(pointer.reached) {
            refer(follower.map, halves, pointer.address, pointer.target, pointer.usage);
        }
        if matches!(halves[0].form, Form::Table(_)) && tables.insert(halves.map(|half| half.form)) {
            recipes.extend(follower.site_of(pointer.target).map(|near| Recipe {
                halves,
                usage: pointer.usage,
                near,
            }));
        }
    }
    let operands = follower.map.references.values().filter(|reference| reference.part == Part::Operand);
    let labels = operands.map(|reference| reference.target).collect();
    recipes.into_iter().for_each(|recipe| apply(follower, recipe, &labels));
    follower.map.instructions().count() > known
}

fn unchanged(halves: [Option<Source>; 2]) -> Option<[Source; 2]> {
    let [low, high] = halves.map(|half| half.filter(|source| source.unchanged));
    Some([low?, high?])
}

fn refer(map: &mut Map, halves: [Source; 2], address: u16, target: usize, usage: Use) {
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
        if let Some(drawn) = provenance.step(instruction.opcode, operand).filter(|drawn| drawn.unchanged) {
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

/// Makes references of all the pointers that a recipe can give. A table ends where another label comes.
fn apply(follower: &mut Follower, Recipe { halves, usage, near }: Recipe, labels: &BTreeSet<usize>) {
    let starts = halves.map(|half| if let Form::Table(start) = half.form { Some(start) } else { None });
    let is_words = matches!(starts, [Some(low), Some(high)] if low.abs_diff(high) <= 1);
    let (stride, entries) = match starts {
        _ if is_words => (2, 128),
        [Some(_), _] => (1, 256),
        [None, Some(_)] => return,
        [None, None] => (1, 1),
    };
    for entry in 0..entries {
        let mut sources = halves;
        for (half, start) in starts.into_iter().enumerate() {
            let Some(start) = start else { continue };
            // Both halves of a word may be read through one operand, with the index stepped between them.
            let second = u32::from(half == 1 && starts[0] == starts[1]);
            let offset = (start + second + entry * stride) as usize;
            if follower.map.bytes.get(offset).is_none_or(|byte| byte.is_code || byte.graphics)
                || entry > 0 && labels.contains(&offset)
            {
                return;
            }
            sources[half].offset = offset as u32;
        }
        let address = u16::from_le_bytes(sources.map(|source| follower.map.image[source.offset as usize]));
        let Some(site) = home(follower, address.wrapping_add((usage == Use::Return).into()), near) else {
            continue;
        };
        let is_code = usage != Use::Read && follower.follow(site, Trust::Doubtful);
        if is_code || usage != Use::Return && !follower.map.bytes[site.offset].is_code {
            refer(follower.map, sources, address, site.offset, if is_code { usage } else { Use::Read });
        }
    }
}

/// What an address means: a place in the bank that is near, or else in the only bank assembled for it.
fn home(follower: &Follower, address: u16, near: Site) -> Option<Site> {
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
            reference.part == Part::Low && reference.target.abs_diff(pointer.target) <= usize::from(u8::MAX)
        });
        if !follows {
            map.bytes[pointer.reached].fixed.get_or_insert(Fixed::ComputedAddress);
        }
    }
}
