//! Lends the console to a debugger, which has the terminal while the window stays alive.

use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, JoinHandle};

use files::Rom;
use vcs::Console;

/// Talks to the user about a console until they are done, and gives it back. It should call its
/// last argument whenever the console stops, so that the window can show the picture.
pub type Debugger = fn(Console, &Rom, &mut dyn FnMut(&Console)) -> io::Result<Console>;

pub struct Debugging {
    stops: Receiver<Console>,
    thread: JoinHandle<io::Result<Console>>,
}

impl Debugging {
    pub fn start(debugger: Debugger, console: Console, rom: Rom) -> Self {
        let (sender, stops) = channel();
        let thread =
            thread::spawn(move || debugger(console, &rom, &mut |now| drop(sender.send(now.clone()))));
        Self { stops, thread }
    }

    /// The console at its latest stop, if it has stopped since the last call.
    pub fn latest(&self) -> Option<Console> {
        self.stops.try_iter().last()
    }

    pub fn is_over(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the user to leave the debugger.
    pub fn finish(self) -> io::Result<Console> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
