//! The arguments that every command which runs a ROM shares.

use std::path::{Path, PathBuf};

use files::{Rom, Setup};
use vcs::{Controller, Overrides, Scheme, Script, Standard, State};

#[derive(clap::Args)]
pub struct RomArg {
    /// An image (.bin, .a26, .rom), a .zip or an .asm source [default: Unearthed, built in]
    #[arg(id = "rom", value_name = "ROM")]
    pub path: Option<PathBuf>,
}

impl RomArg {
    pub fn open(&self) -> Result<Rom, files::Error> {
        self.path.as_ref().map_or_else(Rom::unearthed, Rom::open)
    }
}

#[derive(clap::Args)]
pub struct InputArg {
    /// An input script: on each line a frame number, then all that is held from there on. Or a scenario
    #[arg(id = "input", long, value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl InputArg {
    pub fn script(&self) -> Result<Script, files::Error> {
        self.path.as_ref().map_or_else(|| Ok(Script::default()), inspect::scenario::read_input)
    }
}

const HEADING: &str = "Console (detected unless given)";

#[derive(clap::Args)]
pub struct ConsoleArgs {
    /// The cartridge's board, by Stella's name for it: 4K, F8SC, 3E+, AR...
    #[arg(long, help_heading = HEADING)]
    scheme: Option<Scheme>,
    /// The television standard: ntsc, pal, pal60 or secam
    #[arg(long, value_name = "STANDARD", help_heading = HEADING)]
    tv: Option<Standard>,
    /// What is in both jacks: joystick, paddles, driving, keypad, genesis, booster-grip, trak-ball,
    /// atari-mouse or amiga-mouse
    #[arg(long, help_heading = HEADING)]
    controller: Option<Controller>,
    /// What is in the left jack
    #[arg(long, value_name = "CONTROLLER", help_heading = HEADING)]
    left: Option<Controller>,
    /// What is in the right jack
    #[arg(long, value_name = "CONTROLLER", help_heading = HEADING)]
    right: Option<Controller>,
    /// Power on with random RAM, registers and banks, as a real console does
    #[arg(long, value_name = "N", value_parser = parse_int::parse::<u64>, help_heading = HEADING)]
    power_on_seed: Option<u64>,
}

impl ConsoleArgs {
    pub fn setup(&self) -> Setup {
        let (left, right) = (self.left.or(self.controller), self.right.or(self.controller));
        let overrides = Overrides { scheme: self.scheme, tv: self.tv, left, right };
        Setup { overrides, power_on_seed: self.power_on_seed }
    }

    /// Power-on, or the `saved` state if these flags do not contradict it.
    pub fn starting_state(&self, rom: &Rom, saved: Option<&Path>) -> Result<State, files::Error> {
        saved.map_or_else(|| rom.power_on(&self.setup()), |saved| rom.resume(saved, &self.setup()))
    }
}
