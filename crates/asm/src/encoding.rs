//! From a mnemonic and a mode back to the opcode.

use mos6502::{Mnemonic, Mode, OPCODES};

const MODES: usize = Mode::Relative as usize + 1;
const MNEMONICS: usize = Mnemonic::Sre as usize + 1;

static ENCODINGS: [[Option<u8>; MODES]; MNEMONICS] = {
    let (mut table, mut byte) = ([[None; MODES]; MNEMONICS], 0);
    while byte < OPCODES.len() {
        let opcode = OPCODES[byte];
        let entry = &mut table[opcode.mnemonic as usize][opcode.mode as usize];
        if !matches!(opcode.mnemonic, Mnemonic::Jam) && (opcode.official || entry.is_none()) {
            *entry = Some(byte as u8);
        }
        byte += 1;
    }
    table
};

/// The opcode that is assembled for `mnemonic` in `mode`.
///
/// Where several do the same, it is the official one, or else the lowest. DASM has no name for `JAM`.
pub fn opcode(mnemonic: Mnemonic, mode: Mode) -> Option<u8> {
    ENCODINGS[mnemonic as usize][mode as usize]
}
