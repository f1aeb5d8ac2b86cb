//! A debugger that runs backwards as well as forwards.
//!
//! ```
//! use inspect::debugger::Debugger;
//!
//! let rom = files::Rom::unearthed()?;
//! let mut debugger = Debugger::new(rom.console(&Default::default())?, &rom, Default::default());
//! debugger.execute("frame 2")?;
//! debugger.execute("back frame")?;
//! assert_eq!(debugger.execute("print @frame")?.data["value"], 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arguments;
mod changes;
mod chips;
mod commands;
mod expression;
mod pixel;
mod places;
mod prompt;
mod running;
mod stops;
mod timeline;
mod views;
mod writers;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use files::Rom;
use vcs::{Console, Script};

use crate::Names;
pub use expression::address;

/// A console that is stopped between two instructions, with its past.
pub struct Debugger {
    rom: Rom,
    names: Names,
    timeline: timeline::Timeline,
    /// The input that was given at the start, which also goes with a state that is loaded.
    script: Arc<Script>,
    stops: stops::Stops,
    /// Set from outside to end a run.
    interrupt: Arc<AtomicBool>,
    has_quit: bool,
}

/// A command's answer.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// For people. It has no newline at the end.
    pub text: String,
    /// The same for programs: a JSON object, or null if there is nothing to say.
    pub data: serde_json::Value,
}

impl Reply {
    fn new(text: impl Into<String>, data: serde_json::Value) -> Self {
        Self { text: text.into(), data }
    }

    fn wrote(path: &std::path::Path) -> Self {
        Self::new(format!("wrote {}", path.display()), serde_json::json!({ "wrote": path.to_string_lossy() }))
    }
}

/// Why a command did nothing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn usage(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl From<files::Error> for Error {
    fn from(error: files::Error) -> Self {
        Self(error.with_causes())
    }
}

/// Debugs a game that is being played, with commands from standard input, and gives the console back as it is
/// left. `show` is given the console after each command.
pub fn attach(console: Console, rom: &Rom, show: &mut dyn FnMut(&Console)) -> std::io::Result<Console> {
    let mut debugger = Debugger::new(console, rom, Script::default());
    debugger.interact(false, show)?;
    Ok(debugger.timeline.now.console)
}

impl Debugger {
    /// Takes over `console`, which has `rom` in it. `script` gives the input for each frame from now on.
    pub fn new(console: Console, rom: &Rom, script: Script) -> Self {
        let script = Arc::new(script);
        Self {
            rom: rom.clone(),
            names: Names::new(rom),
            timeline: timeline::Timeline::new(console, script.clone()),
            script,
            stops: stops::Stops::default(),
            interrupt: Arc::default(),
            has_quit: false,
        }
    }

    /// Carries out one command. A blank line or a comment does nothing.
    pub fn execute(&mut self, line: &str) -> Result<Reply, Error> {
        let line =
            [" # ", " ; "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line)).trim();
        if line.is_empty() || line.starts_with(['#', ';']) {
            return Ok(Reply::default());
        }
        let mut arguments = arguments::Arguments::new(line);
        let command = commands::find(arguments.word().unwrap_or_default())?;
        (command.run)(self, arguments)
    }

    /// A flag that ends the present run when it is set, from another thread or a signal handler.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.interrupt.clone()
    }

    /// The console as it is now.
    pub fn console(&self) -> &Console {
        &self.timeline.now.console
    }
}
