//! Plays the cartridge on the emulator, and checks each rule by its named RAM or its picture.

mod balloon;
mod builds;
mod chamber;
mod classic;
mod endless;
mod machine;
mod mirror;
mod pictures;
mod pilot;
mod scenes;
mod shaft;
mod signal;
mod skeletons;
mod styx;
mod zombies;
