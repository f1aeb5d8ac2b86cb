//! A 6502 assembler that takes DASM's source and gives DASM's bytes.
//!
//! ```
//! use asm::{Define, Memory, Options};
//!
//! let files = Memory::from_iter([(
//!     "game.asm",
//!     "        processor 6502
//!              include vcs.h
//!              org $F000
//! Start:       lda #COLOUR
//!              sta COLUBK
//!              jmp Start",
//! )]);
//! let options = Options { defines: vec![Define::set("COLOUR", 0x1E)], ..Options::default() };
//! let assembly = asm::assemble("game.asm", &files, &options)?;
//!
//! assert_eq!(assembly.image, [0xA9, 0x1E, 0x85, 0x09, 0x4C, 0x00, 0xF0]);
//! assert_eq!(assembly.symbols.get("Start"), Some(0xF000));
//! assert_eq!(assembly.source_map.at_offset(2).unwrap().statement.line, 5);
//! # Ok::<(), asm::Error>(())
//! ```
//!
//! [`assemble_file`] and [`assemble_text`] are short forms for a file on disk and for one string.
//!
//! Each line is parsed once (`syntax`). Passes then run over the statements until no value changes
//! (`engine`), and only the faults of the last pass are reported.

mod diagnostic;
mod encoding;
mod engine;
mod fault;
mod files;
pub mod limits;
mod options;
mod report;
mod source_map;
mod symbols;
mod syntax;

use std::path::{Path, PathBuf};
use std::{fmt, io};

pub use diagnostic::{Diagnostic, Excerpt, Severity, Style};
pub use encoding::opcode;
pub use files::{Disk, Files, Memory};
pub use options::{Define, Format, Listing, Options};
pub use report::{Report, SegmentUse};
pub use source_map::{Location, Placement, SourceFile, SourceMap};
pub use symbols::{Order, Symbol, SymbolKind, Symbols};

/// An assembled program.
#[derive(Clone, Debug)]
pub struct Assembly {
    /// The bytes, in the [`Format`] asked for.
    pub image: Vec<u8>,
    /// Its labels and constants.
    pub symbols: Symbols,
    /// Which line made each byte.
    pub source_map: SourceMap,
    /// What else the assembly had to say.
    pub report: Report,
}

/// Why there is no image.
#[derive(thiserror::Error)]
pub enum Error {
    /// The main source cannot be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// The source has errors.
    #[error("{0}")]
    Source(Box<Report>),
}

/// The same as `Display`, so that an `unwrap` in a build script or a test shows the lines at fault.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Assembles the source at `path` in `files`.
pub fn assemble(path: impl AsRef<Path>, files: &dyn Files, options: &Options) -> Result<Assembly, Error> {
    engine::assemble(path.as_ref(), files, options)
}

/// Assembles a file to a raw image, as DASM would from that file's own folder.
pub fn assemble_file(path: impl AsRef<Path>, defines: &[Define]) -> Result<Assembly, Error> {
    let working_folder = path.as_ref().parent().map(Path::to_owned).unwrap_or_default();
    assemble(path, &Disk, &Options { working_folder, defines: defines.to_vec(), ..Options::default() })
}

/// Assembles a source that includes nothing but the built-in headers to a raw image.
pub fn assemble_text(source: impl AsRef<[u8]>) -> Result<Assembly, Error> {
    const NAME: &str = "source.asm";
    assemble(NAME, &Memory::from_iter([(NAME, source)]), &Options::default())
}
