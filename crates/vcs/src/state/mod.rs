//! Save states.
//!
//! Each part of the console has a `Stored` form beside it: plain named numbers, apart from the live fields,
//! which are free to change. A part checks its stored form as it restores it, because a file can hold
//! anything. [`file`] wraps the whole in a header and a checksum.
//!
//! Every file that a release has written must open in all later ones. So a stored field keeps its name and
//! meaning for ever, and a new one takes `#[serde(default)]`.

mod file;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{Console, Script, Television, console, television};
pub use file::md5;

/// All that is needed to go on from a moment, which can be between any two instructions.
///
/// ```
/// use vcs::{Cartridge, Config, Console, Scheme, State, StateError};
///
/// let image = [0xEA; 4096];
/// let mut console = Console::new(Cartridge::new(&image, Scheme::Plain4K)?, Config::default());
/// console.poke(0x80, 42);
/// let bytes = State::of(console).to_bytes();
/// assert_eq!(State::from_bytes(&bytes, &image)?.console.peek(0x80), 42);
/// assert!(matches!(State::from_bytes(&bytes, &[0; 4096]), Err(StateError::OtherRom { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct State {
    /// The console, with its cartridge, controllers and last frame.
    pub console: Console,
    /// The television that has been showing it.
    pub television: Television,
    /// The input that leads here from power-on, if that is known. It lets a recording go on after a load.
    pub history: Option<Script>,
}

/// Why a save state is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// The file does not begin as one does.
    #[error("it is not a Woodgrain save state")]
    NotAState,
    /// The checksum is wrong, or what the file holds is impossible.
    #[error("the save state is damaged: {0}")]
    Damaged(String),
    /// The file has this format version, which came after this release.
    #[error("the save state has format {0}, and needs a newer Woodgrain")]
    Newer(u32),
    /// The state was saved with another image in the console.
    #[error("the save state is from another ROM (MD5 {saved}; this one has {loaded})")]
    OtherRom {
        /// The MD5 of that image.
        saved: String,
        /// The MD5 of the image that was given.
        loaded: String,
    },
}

#[derive(Serialize, Deserialize)]
struct Stored {
    console: console::stored::Stored,
    television: television::stored::Stored,
    /// The text of an input script.
    history: Option<String>,
}

impl State {
    /// The state of a console alone. The television has seen only its last frame.
    pub fn of(console: Console) -> Self {
        let mut television = Television::new(console.config().tv);
        television.show(console.frame());
        Self { console, television, history: None }
    }

    /// The bytes of a save state's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        // Days of play would otherwise make a file that is too large to load.
        let history =
            self.history.as_ref().map(Script::to_string).filter(|text| text.len() < file::MAX_BODY / 2);
        let stored = Stored { console: self.console.store(), television: self.television.store(), history };
        file::seal(&stored, self.console.cartridge().image())
    }

    /// Reads a save state's file for the cartridge with this image. The state brings its own scheme,
    /// television standard and controllers.
    ///
    /// # Errors
    /// If the file is damaged, from a later release, or from another image.
    pub fn from_bytes(bytes: &[u8], image: &[u8]) -> Result<Self, StateError> {
        file::open::<Stored>(bytes, image)?.restore(image)
    }
}

impl Stored {
    fn restore(self, image: &[u8]) -> Result<State, StateError> {
        let impossible = |part| damaged(format!("no console could be in it ({part})"));
        let console = Console::restore(self.console, image).map_err(impossible)?;
        let television = Television::restore(self.television, console.config().tv).map_err(impossible)?;
        let history = self.history.as_deref().map(Script::parse).transpose().map_err(damaged)?;
        Ok(State { console, television, history })
    }
}

fn damaged(cause: impl ToString) -> StateError {
    StateError::Damaged(cause.to_string())
}
