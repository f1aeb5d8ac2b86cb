//! Finds out what each byte of an image is. The surest evidence is taken first, and the rest must fit it:
//! what runs, what that could go on to, where tables of addresses lead, and what merely looks like code.

mod flow;
mod known;
mod operands;
mod plausible;
mod play;
mod pointers;
mod provenance;

use vcs::Console;

use self::flow::Follower;
use self::plausible::Trust;
use self::pointers::Pointer;
use crate::hints::{Kind, Placed};
use crate::map::{Fixed, Map, Part, Purpose, Reference, Site};
use crate::views::View;
use crate::{HintError, Options};

/// The 6507 has no NMI, but programs often fill its vector in.
const NMI_VECTOR: u16 = 0xFFFA;
const RESET_VECTOR: u16 = 0xFFFC;
const BREAK_VECTOR: u16 = 0xFFFE;

/// Code that a table leads to can hold another table. Real programs have none this deep.
const ROUNDS: usize = 4;

pub(crate) fn survey<'a>(
    console: &'a Console,
    options: &Options,
) -> Result<(Map<'a>, Vec<Placed>), HintError> {
    let mut played = Map::new(console.cartridge());
    let seen = play::play(&mut played, console, options);
    played.views.explore();
    let unhinted = deduce(played.clone(), &seen, &[]);
    // Hints give the addresses that a disassembly without them shows.
    let hints = options.hints.place(&unhinted.banks)?;
    if hints.is_empty() {
        return Ok((unhinted, hints));
    }
    played.banks = unhinted.banks;
    Ok((deduce(played, &seen, &hints), hints))
}

fn deduce<'a>(mut map: Map<'a>, seen: &[Pointer], hints: &[Placed]) -> Map<'a> {
    for hint in hints.iter().filter(|hint| matches!(hint.kind, Kind::Data | Kind::Graphics)) {
        for byte in &mut map.bytes[hint.range.clone()] {
            (byte.is_data, byte.graphics) = (true, hint.kind == Kind::Graphics);
        }
    }
    let mut follower = Follower::new(&mut map);
    follower.follow_executed();
    for hint in hints.iter().filter(|hint| hint.kind == Kind::Code) {
        follower.follow_hint(hint.range.clone());
    }
    for (address, view) in follower.map.views.tape_starts() {
        if let Some(site) = follower.map.site(address, view) {
            follower.follow(site, Trust::Likely);
        }
    }
    follower.map.views.all().for_each(|view| follow_vectors(&mut follower, view));
    for _ in 0..ROUNDS {
        operands::choose_origins(follower.map);
        operands::add_references(follower.map);
        let found = pointers::resolve(&mut follower, seen) | follower.guess();
        if !found {
            break;
        }
    }
    operands::choose_origins(&mut map);
    operands::add_references(&mut map);
    pointers::fix_computed(&mut map, seen);
    operands::spread_graphics(&mut map);
    map
}

/// A cartridge can wake in any bank, so each may have vectors.
fn follow_vectors(follower: &mut Follower, view: View) {
    let vector = |map: &Map, address| {
        let low = map.site(address, view)?.offset;
        let high = map.site(address + 1, view).filter(|high| high.offset == low + 1)?.offset;
        let is_free = !map.bytes[low].is_code && !map.bytes[high].is_code;
        Some((
            low,
            map.site(u16::from_le_bytes([map.image[low], map.image[high]]), view).filter(|_| is_free)?,
        ))
    };
    for (address, purpose) in
        [(RESET_VECTOR, Purpose::Reset), (BREAK_VECTOR, Purpose::Break), (NMI_VECTOR, Purpose::Jump)]
    {
        let Some((low, site)) = vector(follower.map, address) else { continue };
        if follower.map.references.contains_key(&low) {
            continue;
        }
        match purpose {
            Purpose::Reset if view == View::default() => _ = follower.follow(site, Trust::Likely),
            Purpose::Reset => _ = follower.follow(site, Trust::Doubtful),
            Purpose::Break if follower.breaks => _ = follower.follow(site, Trust::Likely),
            _ => {}
        }
        if follower.map.bytes[site.offset].start.is_some() {
            let Site { offset: target, address, .. } = site;
            for (offset, part) in [(low, Part::Low), (low + 1, Part::High)] {
                follower.map.references.insert(offset, Reference { part, address, target, purpose });
            }
            follower.map.bytes[low].fixed = Some(Fixed::Hardware);
        }
    }
    let map = &mut *follower.map;
    let first_hot_spot = (0xFF00..RESET_VECTOR).find(|&at| map.views.cartridge(view).is_hot_spot(at));
    if let Some(site) = map.site(first_hot_spot.unwrap_or(RESET_VECTOR), view) {
        map.bytes[site.offset].fixed = Some(Fixed::Hardware);
    }
}
