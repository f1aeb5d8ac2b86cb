//! A cycle-accurate Atari 2600, with no window, clock, file or thread.
//!
//! ```
//! use vcs::{Cartridge, Config, Console, Input, Scheme};
//!
//! // A 4K cartridge that only sets the background: `lda #$1E`, `sta COLUBK`, `jmp $F000`.
//! let mut image = vec![0; 4096];
//! image[..7].copy_from_slice(&[0xA9, 0x1E, 0x85, 0x09, 0x4C, 0x00, 0xF0]);
//! image[0xFFD] = 0xF0;
//!
//! let mut console = Console::new(Cartridge::new(&image, Scheme::Plain4K)?, Config::default());
//! for _ in 0..60 {
//!     console.set_input(&Input::default());
//!     let frame = console.run_frame()?;
//!     assert_eq!(frame.raster()[0], 0x1E);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`detect`] works out the board, the standard and the controllers from an image. A [`Frame`] is the
//! console's raw signal: a television makes a [`Picture`] of it, and a [`Speaker`] makes samples.

pub mod address;
mod board;
mod cartridge;
mod console;
pub mod controller;
mod detect;
mod frame;
mod input;
mod observer;
mod riot;
mod script;
mod speaker;
mod state;
mod television;
mod tia;
mod wait;

pub use cartridge::{Cartridge, CartridgeError, Location, MAX_IMAGE_SIZE, Scheme, TapeLoad};
pub use console::{Config, Console};
pub use controller::{Controller, UnknownController};
pub use detect::{Detection, Overrides, Verdict, detect};
pub use frame::{Frame, Level, Signal, SignalKind};
pub use input::{Controls, Input};
pub use mos6502::{Cpu, Jam, Purpose};
pub use observer::{Access, Observer, Step};
pub use riot::RiotView;
pub use script::{InputError, Script, ScriptError};
pub use speaker::Speaker;
pub use state::{State, StateError, md5};
pub use television::{Palette, Picture, Standard, Television, UnknownStandard};
pub use tia::{Beam, DEBUG_COLOURS, TiaView};
