//! The files that Woodgrain reads and writes: ROMs, pictures, clips and sound.
