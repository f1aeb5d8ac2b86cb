//! Follows the flow of control from known code into code that never ran.

use std::ops::Range;

use mos6502::{Mnemonic, Mode};

use super::known::Known;
use super::plausible::{Trust, is_plausible};
use crate::instruction::Instruction;
use crate::layout::Contents;
use crate::map::{Fixed, Map, Site};

/// The fewest instructions that are taken for code with nothing leading to them: straight after other code,
/// and in the midst of data.
const FEWEST_AFTER_CODE: usize = 4;
const FEWEST_IN_DATA: usize = 16;

/// Instructions that may be looked at for each byte of the image. It keeps guessing in linear time.
const EFFORT: usize = 64;

pub(super) struct Follower<'m, 'a> {
    pub map: &'m mut Map<'a>,
    /// Whether the program is known to use `BRK`.
    pub breaks: bool,
    /// The instructions whose successors have been looked for.
    followed: Vec<bool>,
    effort: usize,
}

/// The code that one entry leads to. It is kept apart until it is believed.
#[derive(Default)]
struct Discovery {
    instructions: Vec<(Site, Instruction)>,
    waiting: Vec<(Site, Trust)>,
    /// The places, in both banks, that follow an instruction which switches its own bank out.
    switches: Vec<usize>,
    /// Jumps that led to nonsense.
    bad_jumps: usize,
    /// Branches and calls that were followed by nonsense.
    dead_ends: usize,
}

impl<'m, 'a> Follower<'m, 'a> {
    pub fn new(map: &'m mut Map<'a>) -> Self {
        let breaks = map.instructions().any(|(_, instruction)| instruction.opcode.mnemonic == Mnemonic::Brk);
        Self { breaks, followed: vec![false; map.image.len()], effort: EFFORT * map.image.len(), map }
    }

    pub fn follow_executed(&mut self) {
        let executed: Vec<_> = self.map.instructions().collect();
        for (site, _) in executed {
            self.follow(site, Trust::Likely);
        }
    }

    /// Takes all of `range` for instructions.
    pub fn follow_hint(&mut self, range: Range<usize>) {
        let mut offset = range.start;
        while offset < range.end {
            if let Some(site) = self.site_of(offset) {
                self.follow(site, Trust::Given);
            }
            offset += self.map.decode(offset).map_or(1, Instruction::size);
        }
    }

    /// Takes in the code that `entry` leads to, and says whether there is code there.
    pub fn follow(&mut self, entry: Site, trust: Trust) -> bool {
        self.follow_at_least(entry, trust, 1)
    }

    fn follow_at_least(&mut self, entry: Site, trust: Trust, fewest: usize) -> bool {
        let mut found = Discovery { waiting: vec![(entry, trust)], ..Discovery::default() };
        let is_doubtful = trust == Trust::Doubtful;
        while let Some((site, trust)) = found.waiting.pop().filter(|_| !is_doubtful || found.bad_jumps == 0) {
            self.walk(site, trust, &mut found);
        }
        let is_sound =
            found.bad_jumps == 0 && found.instructions.len() >= fewest + FEWEST_IN_DATA * found.dead_ends;
        if is_doubtful && !(is_sound && self.fits_together(&found)) {
            found.instructions.iter().for_each(|(site, _)| self.followed[site.offset] = false);
        } else {
            found.instructions.into_iter().for_each(|(site, new)| self.map.add_instruction(site, new));
            found
                .switches
                .into_iter()
                .for_each(|offset| self.map.bytes[offset].fixed = Some(Fixed::BankSwitch));
        }
        self.map.bytes[entry.offset].start.is_some()
    }

    /// Data that is read as code soon branches into the middle of its own instructions.
    fn fits_together(&self, found: &Discovery) -> bool {
        found.instructions.iter().all(|&(site, instruction)| {
            instruction.can_skip()
                || !self.followed[site.offset + 1..site.offset + instruction.size()].contains(&true)
        })
    }

    /// Goes straight on from `entry`. Whatever comes after a branch or a call may be data, so nonsense undoes
    /// only the instructions since the last of those.
    fn walk(&mut self, entry: Site, entry_trust: Trust, found: &mut Discovery) {
        let (first, mut sure) = (found.instructions.len(), found.instructions.len());
        let (mut next, mut trust, mut known) = (Some(entry), entry_trust, Known::default());
        while let Some(site) = next {
            if self.followed[site.offset] {
                return;
            }
            let fits = |&instruction: &_| is_plausible(self.map, site, instruction, trust, self.breaks);
            let Some(instruction) = self.map.decode(site.offset).filter(fits).filter(|_| self.effort > 0)
            else {
                break;
            };
            self.effort -= 1;
            self.followed[site.offset] = true;
            found.instructions.push((site, instruction));
            if instruction.jumps() {
                let trust = entry_trust.min(Trust::Likely);
                found.waiting.extend(self.destination(site, instruction).map(|site| (site, trust)));
            }
            if instruction.ends_flow() || known.always_takes(instruction) {
                return;
            }
            next = self.successor(site, instruction, known, found);
            known.pass(instruction);
            if instruction.jumps() || self.map.bytes[site.offset].executed || trust == Trust::Given {
                sure = found.instructions.len();
                trust = if instruction.jumps() { Trust::Doubtful } else { Trust::Likely };
            }
        }
        found.instructions.drain(sure..).for_each(|(site, _)| self.followed[site.offset] = false);
        if sure == first {
            found.bad_jumps += 1;
        } else {
            found.dead_ends += 1;
        }
    }

    /// Where a branch, a jump or a call goes.
    fn destination(&mut self, site: Site, instruction: Instruction) -> Option<Site> {
        let address = instruction.operand_address(site.address)?;
        let is_call = instruction.opcode.mnemonic == Mnemonic::Jsr;
        let view = if is_call { self.map.views.called(site.view, address) } else { site.view };
        let reached =
            self.map.bytes[site.offset].reached.filter(|_| instruction.opcode.mode != Mode::Relative);
        match reached.and_then(|offset| self.map.instruction(offset as usize)) {
            Some((seen, _)) => Some(seen),
            None => self.map.site(address, view),
        }
    }

    /// What runs next, in whichever bank the instruction has brought in.
    fn successor(
        &mut self,
        site: Site,
        instruction: Instruction,
        known: Known,
        found: &mut Discovery,
    ) -> Option<Site> {
        // `BRK` returns to the second byte after it.
        let size = instruction.size() + usize::from(instruction.opcode.mnemonic == Mnemonic::Brk);
        let view = known.address(instruction).map_or(site.view, |address| {
            self.map.views.after(
                site.view,
                address,
                known.stored(instruction).unwrap_or(1),
                instruction.writes(),
            )
        });
        let next = self.map.site(site.address.wrapping_add(size as u16), view)?;
        if next.offset != site.offset + size {
            let own = Some(site.offset + size).filter(|own| self.map.bank(site.offset).range.contains(own));
            found.switches.extend(own.into_iter().chain([next.offset]));
        }
        Some(next)
    }

    /// The byte at `offset`, in some view that has it at its bank's origin.
    pub fn site_of(&self, offset: usize) -> Option<Site> {
        let address = self.map.address(offset);
        self.map
            .views
            .all()
            .find_map(|view| self.map.site(address, view).filter(|site| site.offset == offset))
    }

    /// Looks for code that nothing known leads to, and says whether it found any.
    pub fn guess(&mut self) -> bool {
        let mut is_table = vec![false; self.map.image.len()];
        self.map.references.values().for_each(|reference| is_table[reference.target] = true);
        let mut found = false;
        for bank in self.map.banks.clone().into_iter().filter(|bank| bank.contents == Contents::Program) {
            let last = bank.range.clone().rev().step_by(0x100).find_map(|offset| self.site_of(offset));
            let Some(Site { view, .. }) = last else { continue };
            for offset in bank.range.clone() {
                let byte = self.map.bytes[offset];
                let is_filler =
                    self.map.image[offset..].iter().take(4).all(|&next| next == self.map.image[offset]);
                if byte.is_code || byte.read || is_table[offset] || is_filler {
                    continue;
                }
                let follows_code = offset > 0 && self.map.bytes[offset - 1].is_code;
                let fewest = if follows_code { FEWEST_AFTER_CODE } else { FEWEST_IN_DATA };
                let site = self.map.site(bank.address(offset), view).filter(|site| site.offset == offset);
                found |= site.is_some_and(|site| self.follow_at_least(site, Trust::Doubtful, fewest));
            }
        }
        found
    }
}
