//! The ROM under the cursor, running by itself and in silence.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use files::{Rom, Setup};
use vcs::{Input, Overrides};

use crate::game::Machine;
use crate::video::{Image, Phosphor, PhosphorMode};

/// The frames played before the first is shown, as many games begin with a blank screen.
const HEAD_START: usize = 90;

pub enum Preview {
    /// A source can take a while to assemble, and the list must not wait for it.
    Opening(JoinHandle<Result<Rom, String>>),
    Running(Box<Running>),
    Failed(String),
}

pub struct Running {
    machine: Machine,
    phosphor: Phosphor,
    /// The seconds by which the console is ahead of the clock.
    lead: f64,
}

impl Preview {
    pub fn open(path: PathBuf) -> Self {
        Self::Opening(thread::spawn(|| Rom::open(path).map_err(|error| error.with_causes())))
    }

    pub fn is_opening(&self) -> bool {
        matches!(self, Self::Opening(_))
    }

    /// Lets `seconds` pass. `setup` says how a ROM is to be played.
    pub fn tick(self, seconds: f64, setup: impl FnOnce(&Rom) -> Overrides) -> Self {
        let next = match self {
            Self::Opening(thread) if thread.is_finished() => {
                let rom = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                rom.and_then(|rom| Running::start(&rom, setup(&rom)))
            }
            Self::Running(mut running) => running.play(seconds).map(|()| running),
            unchanged => return unchanged,
        };
        next.map_or_else(Self::Failed, Self::Running)
    }
}

impl Running {
    fn start(rom: &Rom, overrides: Overrides) -> Result<Box<Self>, String> {
        let console =
            rom.console(&Setup { overrides, power_on_seed: None }).map_err(|error| error.with_causes())?;
        let mut running =
            Box::new(Self { machine: Machine::new(console), phosphor: Phosphor::default(), lead: 0.0 });
        (0..HEAD_START).try_for_each(|_| running.frame())?;
        Ok(running)
    }

    fn play(&mut self, seconds: f64) -> Result<(), String> {
        self.lead -= seconds;
        while self.lead < 0.0 {
            self.frame()?;
            self.lead += self.machine.seconds();
        }
        Ok(())
    }

    fn frame(&mut self) -> Result<(), String> {
        self.machine.play(&Input::default()).map_err(|jam| jam.to_string())?;
        self.phosphor.show(self.machine.television.picture());
        Ok(())
    }

    pub fn image(&self) -> Image {
        Image::of_screen(self.phosphor.blend(PhosphorMode::Auto), self.machine.console.config().tv)
    }

    /// The board, the television and the controllers.
    pub fn caption(&self) -> String {
        let (scheme, config) = (self.machine.console.cartridge().scheme(), self.machine.console.config());
        let right =
            if config.left == config.right { String::new() } else { format!(" and {}", config.right) };
        format!("{scheme}, {}, {}{right}", config.tv.name().to_uppercase(), config.left)
    }
}
