//! Woodgrain's window: picture, sound, keys and gamepads, save slots, rewind, captures and the ROM picker.
//!
//! ```
//! use player::{Options, Settings};
//!
//! let settings = Settings::parse("zoom = 2\n[keys]\nfire = [\"Z\", \"Space\"]\n")?;
//! let options = Options { settings, rom: Some("no such game.bin".into()), ..Options::default() };
//! // With a ROM that exists, this returns when the window is closed.
//! let error = player::play(options).unwrap_err();
//! assert_eq!(error.to_string(), "cannot read no such game.bin");
//! # Ok::<(), player::SettingsError>(())
//! ```

mod app;
mod game;
mod input;
mod overlay;
mod pace;
mod picker;
mod settings;
mod sound;
mod start;
#[doc(hidden)] // Public only for the benchmark.
pub mod video;
mod watch;
mod window;

use std::path::Path;

pub use game::Debugger;
pub use settings::{Settings, SettingsError};
pub use start::{Options, play};

/// The seconds between ticks while no console sets the pace.
const IDLE_TICK: f64 = 1.0 / 60.0;

/// Why there is no playing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No window could be opened.
    #[error("cannot open a window, as there is no display; `woodgrain run` plays a ROM without one")]
    NoDisplay,
    /// The window could not be drawn in.
    #[error("cannot draw in the window: {0}")]
    Window(String),
    /// The options do not go together.
    #[error("{0}")]
    Usage(&'static str),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] files::Error),
}

/// What outlasts a game.
struct Host {
    settings: Settings,
    sound: sound::Sound,
    notices: overlay::Notices,
    debugger: Option<Debugger>,
}

fn create_folder_for(file: &Path) -> Result<(), files::Error> {
    let folder = file.parent().unwrap_or(file);
    std::fs::create_dir_all(folder).map_err(|cause| files::Error::Write(folder.to_owned(), cause))
}
