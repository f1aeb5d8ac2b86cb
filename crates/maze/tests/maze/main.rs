//! The generator against figures taken from the 1982 cartridge's own routine.

mod analysis;
mod generator;
mod output;
