//! Tools that watch an Atari 2600 program run: traces, snapshot scenarios, diff, lint and a debugger.

pub mod debugger;
pub mod diff;
pub mod lint;
mod names;
mod record;
pub mod scenario;
pub mod trace;

use vcs::{Console, Jam, Script};

pub use names::{Instruction, Names, Place, Site};
pub use record::{Outputs, Recorder};

/// Runs one frame with what the script holds during it.
fn play_frame(console: &mut Console, script: &Script) -> Result<(), Jam> {
    console.set_input(&script.at(console.frame_number()));
    console.run_frame().map(drop)
}
