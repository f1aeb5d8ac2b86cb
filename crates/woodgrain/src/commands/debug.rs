//! `woodgrain debug`.

use std::path::PathBuf;

use inspect::debugger::Debugger;

use crate::Outcome;
use crate::arguments::{ConsoleArgs, InputArg, RomArg};

#[derive(clap::Args)]
#[command(
    after_help = "Commands come from the terminal, or from a script on standard input. `help` lists them."
)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    #[command(flatten)]
    input: InputArg,
    /// Start from a save state
    #[arg(long, value_name = "FILE")]
    load_state: Option<PathBuf>,
    /// Run this command, and do not read standard input. It may be given several times
    #[arg(short = 'e', long = "execute", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Answer each command with a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let mut rom = args.rom.open()?;
    // The debugger writes over none of a ROM's files.
    rom.files.extend(args.input.path.clone());
    let console = args.console.starting_state(&rom, args.load_state.as_deref())?.console;
    let mut debugger = Debugger::new(console, &rom, args.input.script()?);
    if args.commands.is_empty() {
        debugger.interact(args.json, &mut |_| ())?;
    } else {
        debugger.follow_script(&mut args.commands.join("\n").as_bytes(), args.json, &mut |_| ())?;
    }
    Ok(Outcome::Fine)
}
