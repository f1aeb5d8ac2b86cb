//! The sizes past which a source is refused, all far above what a cartridge needs.

/// Passes, unless [`Options::max_passes`](crate::Options::max_passes) says otherwise.
pub const PASSES: u32 = 32;

/// Macros and includes open at once, and `EQM`s within one another.
pub const NESTING: usize = 256;

/// Statements and expression terms run, over all passes together.
pub const STEPS: u64 = 60_000_000;

/// Bytes in the image, unless [`Options::max_size`](crate::Options::max_size) says otherwise.
pub const IMAGE: usize = 16 << 20;

/// Bytes of source, with all its includes and all the text that its macros make.
pub const TEXT: usize = 64 << 20;

/// Bytes in a macro's line once its arguments are in place.
pub const EXPANDED_LINE: usize = 64 << 10;

/// Each of: symbols, macro calls and includes, open blocks, and lines in a listing.
pub const ENTRIES: usize = 2_000_000;

/// Errors and warnings that are reported, together.
pub const DIAGNOSTICS: usize = 200;
