//! Whether bytes that were never seen to run make sense as an instruction.

use mos6502::{Mnemonic, Mode};
use vcs::Location;
use vcs::address::Chip;

use crate::instruction::Instruction;
use crate::map::{Map, Site};

/// How good the reason is to think that code starts somewhere.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// It may as well be data.
    Doubtful,
    /// Known code jumps there.
    Likely,
    /// The user says so.
    Given,
}

/// `breaks` says whether the program is known to use `BRK`, which is otherwise a zero in a table.
pub(super) fn is_plausible(
    map: &Map,
    site: Site,
    instruction: Instruction,
    trust: Trust,
    breaks: bool,
) -> bool {
    let bytes = &map.bytes[site.offset..][..instruction.size()];
    if bytes[0].executed || trust == Trust::Given {
        return true;
    }
    let is_likely = trust == Trust::Likely;
    let overlaps = map.hides_another(site.offset, instruction) && !instruction.can_skip()
        || map.enclosing(site.offset).is_some_and(|(_, outer)| !outer.can_skip() && !is_likely);
    !overlaps
        && !bytes.iter().any(|byte| byte.is_data || byte.graphics && !is_likely)
        && (is_usual(instruction, is_likely) || instruction.opcode.mnemonic == Mnemonic::Brk && breaks)
        && has_sensible_operand(map, site, instruction)
}

fn is_usual(instruction: Instruction, is_likely: bool) -> bool {
    use Mnemonic::*;
    let opcode = instruction.opcode;
    match (opcode.mnemonic, opcode.mode) {
        (Brk, _) => false,
        // As a way to spend six cycles.
        (Lda | Sta, Mode::IndirectX) => true,
        (Rti | Cli, _) | (_, Mode::IndirectX) => is_likely && opcode.official,
        _ if opcode.official => true,
        _ if asm::opcode(opcode.mnemonic, opcode.mode) != Some(instruction.byte) => false,
        (Nop, Mode::ZeroPage | Mode::Absolute)
        | (Lax | Sax | Dcp, Mode::ZeroPage)
        | (Lax, Mode::IndirectY) => true,
        (Nop | Lax | Sax | Dcp | Isb | Sbx | Asr | Anc | Lxa, _) => {
            is_likely && opcode.mode != Mode::AbsoluteX
        }
        _ => false,
    }
}

fn has_sensible_operand(map: &Map, site: Site, instruction: Instruction) -> bool {
    let Some(address) = instruction.operand_address(site.address) else { return true };
    let cartridge = map.views.cartridge(site.view);
    match Chip::at(address) {
        Chip::Cartridge if instruction.writes() => {
            cartridge.is_hot_spot(address) || !matches!(cartridge.locate(address), Location::Rom(_))
        }
        Chip::Cartridge => true,
        _ if instruction.jumps() => (0x80..=0xFF).contains(&address),
        _ if cartridge.is_hot_spot(address) || instruction.can_skip() => true,
        Chip::Tia | Chip::Ram => address < 0x200,
        Chip::Riot => address < 0x400,
    }
}
