//! Lends the console to a debugger, which has the terminal while the window stays alive.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, JoinHandle};

use files::Rom;
use vcs::{Console, State};

use super::Game;
use crate::Host;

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
    fn latest(&self) -> Option<Console> {
        self.stops.try_iter().last()
    }

    fn is_over(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the user to leave the debugger.
    pub fn finish(self) -> io::Result<Console> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Game {
    /// Shows each of the debugger's stops, and takes the console back when it ends.
    pub(super) fn follow_debugger(&mut self, host: &mut Host) {
        let now = self.timeline.now();
        let state_of = |console: Console| {
            let mut television = now.television.clone();
            if console.frame_number() != now.frames() {
                television.show(console.frame());
            }
            State { console, television, history: None }
        };
        if let Some(debugging) = self.debugging.take_if(|debugging| debugging.is_over()) {
            host.notices.confirm(match io::stdin().is_terminal() {
                true => "Back from the debugger",
                false => "The debugger has no more input: start Woodgrain from a terminal to talk to it",
            });
            match debugging.finish().map(state_of) {
                Ok(state) if state.to_bytes() != state_of(now.console.clone()).to_bytes() => {
                    self.jump(state, host)
                }
                Ok(_) => {}
                Err(error) => host.notices.warn(format!("The debugger stopped: {error}")),
            }
            self.catch_up_with_console();
        } else if let Some(console) = self.debugging.as_ref().and_then(Debugging::latest) {
            self.phosphor.forget_frames();
            self.phosphor.show(state_of(console).television.picture());
        }
    }
}
