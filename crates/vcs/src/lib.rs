//! A cycle-accurate Atari 2600.
