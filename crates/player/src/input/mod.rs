//! From keys, gamepads and the mouse to what the console's controllers hold.

mod analogue;
mod bindings;
mod chord;
mod command;
mod keyboard;
mod latch;
mod pad;
mod pad_driver;
mod panel;

pub use analogue::is_analogue;
pub use bindings::Bindings;
pub use chord::{Chord, Modifiers};
pub use command::{Action, Command, Control, Player, entries};
pub use keyboard::Keyboard;
pub use latch::{Latch, Repeat};
pub use pad::{Button, PadEvent, Pads};
pub use pad_driver::PadDriver;
pub use panel::{Panel, Wiring};

/// A command begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Press(Command),
    Release(Command),
}
