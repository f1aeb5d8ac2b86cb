//! From a mnemonic and a mode back to the opcode.

use std::sync::LazyLock;

use mos6502::{Mnemonic, Mode, OPCODES};

const MODES: usize = Mode::Relative as usize + 1;
const MNEMONICS: usize = Mnemonic::Sre as usize + 1;

static ENCODINGS: LazyLock<[[Option<u8>; MODES]; MNEMONICS]> = LazyLock::new(|| {
    let mut table = [[None; MODES]; MNEMONICS];
    for (byte, opcode) in (0..=u8::MAX).zip(&OPCODES).filter(|(_, opcode)| opcode.mnemonic != Mnemonic::Jam) {
        let entry = &mut table[opcode.mnemonic as usize][opcode.mode as usize];
        if opcode.official || entry.is_none() {
            *entry = Some(byte);
        }
    }
    table
});

/// The opcode that is assembled for `mnemonic` in `mode`.
///
/// Where several do the same, it is the official one, or else the lowest. DASM has no name for `JAM`.
pub fn opcode(mnemonic: Mnemonic, mode: Mode) -> Option<u8> {
    ENCODINGS[mnemonic as usize][mode as usize]
}
