//! A file for each command: its `Args`, and a `run` that takes them.

pub mod asm;
pub mod completions;
pub mod man;
pub mod maze;
pub mod play;
