//! What the operands of the instructions that have been found tell about the rest of the image.

use std::collections::{BTreeMap, BTreeSet};

use mos6502::{Mnemonic, Mode};

use crate::instruction::Instruction;
use crate::layout::WINDOW_SIZE;
use crate::map::{Map, Part, Purpose, Reference, Site};

/// How far before its table an indexed operand is taken to point, where no run has shown it.
const LONGEST_BIAS: usize = 16;

/// How many unread bytes next to graphics are taken for more of the same.
const LONGEST_UNSEEN_SHAPE: usize = 64;

/// The 6507 has no pins for the top three bits of an address, so a bank could be assembled for any of eight
/// mirrors. Gives each the origin that most addresses in the program agree with.
pub(super) fn choose_origins(map: &mut Map) {
    let mut votes = vec![BTreeMap::<u16, usize>::new(); map.banks.len()];
    let mut vote = |address: u16, offset: usize, weight: usize| {
        let (number, bank) = (map.bank_number(offset), map.bank(offset));
        let origin = address.checked_sub((offset - bank.range.start) as u16);
        if let Some(origin) =
            origin.filter(|&at| at as usize >= WINDOW_SIZE && at as usize + bank.range.len() <= 1 << 16)
        {
            *votes[number].entry(origin).or_default() += weight;
        }
    };
    // Where a bank shows in the window is all there is to go by if nothing refers to it.
    for view in map.views.all() {
        let sites = (0xF000..=0xFFFF).step_by(0x100).filter_map(|address| map.site(address, view));
        sites.for_each(|site| vote(site.address, site.offset, 0));
    }
    for (site, instruction) in map.instructions() {
        vote(site.address, site.offset, 1);
        if let Some(target) = target(map, site, instruction).filter(|_| instruction.size() == 3) {
            vote(instruction.operand, target, if instruction.jumps() { 64 } else { 32 });
        }
    }
    for (bank, votes) in map.banks.iter_mut().zip(votes) {
        bank.origin =
            votes.into_iter().max_by_key(|&(_, count)| count).map_or(bank.origin, |(origin, _)| origin);
    }
}

/// The byte of the image that an operand is the address of.
fn target(map: &Map, site: Site, instruction: Instruction) -> Option<usize> {
    let address = instruction.operand_address(site.address)?;
    let reached = map.bytes[site.offset].reached.map(|offset| offset as usize);
    let is_port = map.views.cartridge(site.view).is_hot_spot(address) || instruction.writes();
    if instruction.jumps() {
        let mut views = std::iter::once(site.view).chain(map.views.all());
        let offset = |view| map.site(address, view).map(|site| site.offset);
        // Activision's board switches banks in the course of a `JSR`.
        views.find_map(|view| offset(view).filter(|&offset| reached.is_none_or(|seen| seen == offset)))
    } else {
        map.site(address, site.view).filter(|_| !is_port).map(|site| site.offset)
    }
}

/// Makes a reference of each operand that is an address in the image, and notes the pointers in RAM.
pub(super) fn add_references(map: &mut Map) {
    let instructions: Vec<_> = map.instructions().collect();
    for (site, instruction) in instructions {
        match (instruction.opcode.mode, u8::try_from(instruction.operand)) {
            (Mode::IndirectY, Ok(pointer)) => _ = map.pointers.insert((pointer, Purpose::Data)),
            (Mode::Indirect, Ok(pointer)) => _ = map.pointers.insert((pointer, Purpose::Jump)),
            _ => {}
        }
        let Some(mut target) = target(map, site, instruction) else { continue };
        if instruction.is_indexed() {
            target = table_start(map, site, target);
        }
        let purpose = match instruction.opcode.mnemonic {
            Mnemonic::Jsr => Purpose::Call,
            _ if instruction.jumps() => Purpose::Jump,
            _ => Purpose::Data,
        };
        if let Some(address) = instruction.operand_address(map.address(site.offset)) {
            map.references.entry(site.offset + 1).or_insert(Reference {
                part: Part::Operand,
                address,
                target,
                purpose,
            });
        }
    }
}

/// An index that never reaches 0 lets an operand point into the code before its table, as `Table-1,x` does.
fn table_start(map: &Map, site: Site, base: usize) -> usize {
    let reach = match map.bytes[site.offset].reached {
        Some(lowest) => (lowest as usize).saturating_sub(base),
        None => LONGEST_BIAS,
    };
    (base..map.bank(base).range.end)
        .take(reach + 1)
        .find(|&offset| !map.bytes[offset].is_code)
        .unwrap_or(base)
}

/// A run shows only some frames of an animation. Takes the rest of each table for graphics too.
pub(super) fn spread_graphics(map: &mut Map) {
    let labels: BTreeSet<_> = map.references.values().map(|reference| reference.target).collect();
    let mut start = 0;
    while start < map.image.len() {
        let is_unseen = |&offset: &usize| {
            let byte = map.bytes[offset];
            let is_used = byte.is_code || byte.read || byte.graphics || byte.is_data;
            !is_used
                && !map.references.contains_key(&offset)
                && (offset == start || !labels.contains(&offset))
        };
        let end = start + (start..map.bank(start).range.end).take_while(is_unseen).count();
        let joins = |drawn: usize, boundary| {
            map.bytes.get(drawn).is_some_and(|byte| byte.graphics) && !labels.contains(&boundary)
        };
        let is_blank = map.image[start..end].windows(2).all(|pair| pair[0] == pair[1]);
        let (after, before) = (joins(start.wrapping_sub(1), start), joins(end, end));
        if end - start <= LONGEST_UNSEEN_SHAPE && (after && before || (after || before) && !is_blank) {
            map.bytes[start..end].iter_mut().for_each(|byte| byte.graphics = true);
        }
        start = end.max(start + 1);
    }
}
