//! Unearthed, an Atari 2600 cartridge with six games, assembled from `unearthed/main.asm` at build time.
//!
//! ```
//! assert_eq!(unearthed::IMAGE.len(), 32 * 1024);
//!
//! // Bank n is assembled for $1000 + n * $2000, and the maze's table is in bank 0.
//! let table = usize::from(unearthed::symbol("MazeTable").unwrap()) - 0x1000;
//! assert_eq!(unearthed::IMAGE[table..table + 4], [1, 1, 1, 2]);
//! ```

/// The NTSC image, for an F4 board with a Superchip.
pub const IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/unearthed.bin"));

/// The name and text of each source file, `main.asm` first. Assembling them gives [`IMAGE`].
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// Every global label and constant that fits in 16 bits.
pub const SYMBOLS: &[(&str, u16)] = include!(concat!(env!("OUT_DIR"), "/symbols.rs"));

/// The value of a global label or constant.
pub fn symbol(name: &str) -> Option<u16> {
    SYMBOLS.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
}
