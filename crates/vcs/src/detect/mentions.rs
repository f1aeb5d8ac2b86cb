//! The TIA's inputs that an image has code to test, for games that read them only well into play.

use mos6502::{Mnemonic, Mode, OPCODES};

use crate::address::{INPT0, INPT5};

/// Instructions that must make sense on both sides of the branch. Fewer let tables of graphics through.
const SOUND_INSTRUCTIONS: usize = 6;

/// The places that load an input and branch on its sign.
#[derive(Default)]
pub(super) struct Mentions {
    /// For each of INPT0 to INPT5, whether one names it outright.
    pub inputs: [bool; 6],
    /// Whether one may be reading a paddle input, be it by name or by an index.
    pub pots: bool,
}

impl Mentions {
    pub fn new(image: &[u8]) -> Self {
        use Mnemonic::{Bit, Bmi, Bpl, Lda, Ldx, Ldy};
        let mut found = Self::default();
        for (at, bytes) in image.windows(4).enumerate() {
            // Programs use two of the TIA's mirrors for reading, and the third if they are for a 3F board.
            let (0x00 | 0x30 | 0x40, register @ INPT0..=INPT5) = (bytes[1] & 0xF0, bytes[1] & 0x0F) else {
                continue;
            };
            let load = OPCODES[usize::from(bytes[0])];
            let is_direct = match (load.mnemonic, load.mode) {
                (Bit | Lda | Ldx | Ldy, Mode::ZeroPage) => true,
                (Lda | Ldx | Ldy, Mode::ZeroPageX | Mode::ZeroPageY) => false,
                (Lda, Mode::AbsoluteY) if bytes[2] == 0 => false,
                _ => continue,
            };
            let size = usize::from(load.size());
            if matches!(OPCODES[usize::from(bytes[size])].mnemonic, Bmi | Bpl)
                && forks_soundly(image, at + size)
            {
                let input = usize::from(register - INPT0);
                found.inputs[input] |= is_direct;
                found.pots |= input < 4;
            }
        }
        found
    }
}

fn forks_soundly(image: &[u8], branch: usize) -> bool {
    let next = branch + 2;
    let target = image.get(branch + 1).and_then(|&offset| next.checked_add_signed((offset as i8).into()));
    target.is_some_and(|target| is_code(image, next) && is_code(image, target))
}

fn is_code(image: &[u8], mut at: usize) -> bool {
    for _ in 0..SOUND_INSTRUCTIONS {
        let Some(opcode) = image.get(at).map(|&byte| OPCODES[usize::from(byte)]) else { return false };
        match opcode.mnemonic {
            Mnemonic::Jmp | Mnemonic::Rts => break,
            Mnemonic::Brk => return false,
            // Kernels do use a few of the undocumented opcodes.
            Mnemonic::Lax | Mnemonic::Sax | Mnemonic::Dcp if opcode.mode == Mode::ZeroPage => {}
            _ if !opcode.official => return false,
            _ => {}
        }
        at += usize::from(opcode.size());
    }
    true
}
