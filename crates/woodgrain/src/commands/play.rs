//! `woodgrain [ROM]`: play in a window.

use std::path::PathBuf;

use crate::Outcome;
use crate::arguments::ConsoleArgs;

#[derive(clap::Args)]
pub struct Args {
    /// An image (.bin, .a26, .rom), a .zip, an .asm source, or a folder to pick from [default: Unearthed,
    /// built in]
    rom: Option<PathBuf>,
    /// Start again whenever the ROM or one of its sources is saved
    #[arg(long, requires = "rom", conflicts_with = "load_state")]
    watch: bool,
    /// Write what is played as an input script, which `run --input` replays
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on from a save state
    #[arg(long, value_name = "FILE")]
    load_state: Option<PathBuf>,
    /// Use this settings file instead of the one in the usual place
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[command(flatten)]
    console: ConsoleArgs,
}

#[cfg(feature = "window")]
pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let options = player::Options {
        rom: args.rom,
        setup: args.console.setup(),
        settings: player::Settings::open(args.settings)?,
        state: args.load_state,
        record: args.record,
        watch: args.watch,
        debugger: Some(inspect::debugger::attach),
    };
    match player::play(options) {
        Ok(()) => Ok(Outcome::Fine),
        // Errors in a source have an exit status of their own, which goes by this type.
        Err(player::Error::File(error)) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}

#[cfg(not(feature = "window"))]
pub fn run(_args: Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this build has no window: use `woodgrain run`")
}
