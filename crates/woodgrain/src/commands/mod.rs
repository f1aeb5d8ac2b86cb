//! A file for each command: its `Args`, and a `run` that takes them.

pub mod asm;
pub mod completions;
pub mod debug;
pub mod diff;
pub mod disasm;
pub mod info;
pub mod lint;
pub mod man;
pub mod maze;
pub mod play;
pub mod run;
pub mod test;
