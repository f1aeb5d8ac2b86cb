//! Unearthed, an Atari 2600 cartridge assembled from source.
