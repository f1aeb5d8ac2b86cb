//! What a caller can ask of an assembly.

use std::path::PathBuf;

use crate::limits;

/// The settings of an assembly. The default gives a raw cartridge image.
#[derive(Clone, Debug)]
pub struct Options {
    /// The layout of the image.
    pub format: Format,
    /// Symbols defined before the source is read.
    pub defines: Vec<Define>,
    /// Where includes are looked for first, and what `INCDIR` is relative to. Empty is the current folder.
    pub working_folder: PathBuf,
    /// Where includes are looked for next. Last come the including file's folder and the main source's.
    pub include_folders: Vec<PathBuf>,
    /// Which passes to list.
    pub listing: Listing,
    /// Whether to fill in [`Assembly::symbols`](crate::Assembly::symbols).
    pub symbols: bool,
    /// Whether to fill in [`Assembly::source_map`](crate::Assembly::source_map).
    pub source_map: bool,
    /// How many passes may be made.
    pub max_passes: u32,
    /// How many bytes the image may hold.
    pub max_size: usize,
    /// Whether a word out of range, or a macro defined twice, is an error.
    pub strict: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Raw,
            defines: Vec::new(),
            working_folder: PathBuf::new(),
            include_folders: Vec::new(),
            listing: Listing::None,
            symbols: true,
            source_map: true,
            max_passes: limits::PASSES,
            max_size: limits::IMAGE,
            strict: false,
        }
    }
}

/// DASM's three output formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `-f1`: the origin in two bytes, then as [`Raw`](Self::Raw).
    Origin,
    /// `-f2`: each run of bytes after its origin and length, in the order of the source.
    Segments,
    /// `-f3`: the bytes alone, with the gaps between origins filled.
    Raw,
}

/// Which passes a listing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// No listing is made.
    None,
    /// The pass that made the image.
    LastPass,
    /// All of them, in order.
    EveryPass,
}

/// A symbol given from outside the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Define {
    pub(crate) name: String,
    pub(crate) directive: &'static str,
    pub(crate) expression: String,
}

impl Define {
    /// `name SET expression`, as `-D` gives.
    pub fn set(name: impl Into<String>, expression: impl ToString) -> Self {
        Self { name: name.into(), directive: "set", expression: expression.to_string() }
    }

    /// `name EQM expression`, as `-M` gives.
    pub fn formula(name: impl Into<String>, expression: impl ToString) -> Self {
        Self { directive: "eqm", ..Self::set(name, expression) }
    }
}
