//! An Atari 2600 disassembler. Its output is one DASM source that assembles back to the same bytes.
//!
//! ```
//! use vcs::{Cartridge, Config, Console, Scheme};
//!
//! // `lda #$1E`, `sta COLUBK`, `jmp $F000`, and the reset vector.
//! let mut image = vec![0; 4096];
//! image[..7].copy_from_slice(&[0xA9, 0x1E, 0x85, 0x09, 0x4C, 0x00, 0xF0]);
//! image[0xFFD] = 0xF0;
//!
//! let console = Console::new(Cartridge::new(&image, Scheme::Plain4K)?, Config::default());
//! let disassembly = disasm::disassemble(&console, &disasm::Options::default())?;
//!
//! assert!(disassembly.source.contains("sta COLUBK"));
//! assert!(disassembly.source.contains("jmp Start"));
//! assert_eq!(asm::assemble_text(&disassembly.source)?.image, image);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `survey` finds out what each byte is, and `source` writes that down. A mistake in the first can make the
//! source harder to read or to edit, but cannot change its bytes.

mod hints;
mod instruction;
mod layout;
mod map;
mod source;
mod survey;
mod views;

use asm::Symbols;
use vcs::{Console, Script};

pub use hints::{HintError, Hints};

/// How long a ROM is played for, unless [`Options::frames`] says otherwise: twenty seconds.
pub const FRAMES: u64 = 1200;

/// What is known about a ROM besides its bytes.
#[derive(Clone, Debug)]
pub struct Options {
    /// How many frames to play with made-up input, and to go on for after the last line of `input`.
    pub frames: u64,
    /// Input that reaches parts of the game which made-up input does not.
    pub input: Option<Script>,
    /// Names for labels and RAM.
    pub symbols: Symbols,
    /// What the user knows. It overrules all else.
    pub hints: Hints,
}

impl Default for Options {
    fn default() -> Self {
        Self { frames: FRAMES, input: None, symbols: Symbols::default(), hints: Hints::default() }
    }
}

/// A ROM as source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disassembly {
    /// The text. It has been assembled, and gave the image.
    pub source: String,
    /// How many instructions were found.
    pub instructions: usize,
    /// How many of them were seen to run.
    pub executed: usize,
    /// How many bytes are drawn as graphics.
    pub graphics: usize,
}

/// Why there is no source.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A hint does not fit the cartridge.
    #[error(transparent)]
    Hint(#[from] HintError),
    /// The source does not give the image back, for this reason. That is a bug in this crate.
    #[error("the disassembly does not assemble back to the image: {0}")]
    Unfaithful(String),
}

/// Disassembles the cartridge in a console that has just been switched on.
pub fn disassemble(console: &Console, options: &Options) -> Result<Disassembly, Error> {
    let (map, hints) = survey::survey(console, options)?;
    let source = source::write(&map, &options.symbols, &hints);
    let assembly = asm::assemble_text(&source).map_err(|error| Error::Unfaithful(error.to_string()))?;
    if assembly.image != map.image {
        let same = assembly.image.iter().zip(map.image).take_while(|(ours, theirs)| ours == theirs).count();
        return Err(Error::Unfaithful(format!("they differ at offset ${same:X}")));
    }
    let count = |is: fn(&map::Byte) -> bool| map.bytes.iter().filter(|byte| is(byte)).count();
    Ok(Disassembly {
        source,
        instructions: count(|byte| byte.start.is_some()),
        executed: count(|byte| byte.executed),
        graphics: count(|byte| byte.graphics && !byte.is_code),
    })
}
