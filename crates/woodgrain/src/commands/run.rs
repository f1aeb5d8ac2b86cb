//! `woodgrain run`: play with no window.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use inspect::{Names, Outputs, Recorder};

use crate::Outcome;
use crate::arguments::{ConsoleArgs, InputArg, RomArg};

const OUTPUTS: &str = "Outputs (- is standard output)";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    /// How many frames to run
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u64).range(1..))]
    frames: u64,
    #[command(flatten)]
    input: InputArg,
    /// Go on from a save state. Frames keep their numbers, in the input script too
    #[arg(long, value_name = "FILE")]
    load_state: Option<PathBuf>,
    /// A tab-separated row for each frame: cycles, lines, RAM and a checksum of the raster
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    trace: Option<PathBuf>,
    /// A line of JSON for each instruction: registers, beam, source and bus cycles
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    instructions: Option<PathBuf>,
    /// Every scanline of the last frame, as a PGM of colour register values
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    raster: Option<PathBuf>,
    /// The television's last picture
    #[arg(long, value_name = "PNG", help_heading = OUTPUTS)]
    screenshot: Option<PathBuf>,
    /// The television's pictures, as an animation
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    gif: Option<PathBuf>,
    /// The sound: mono, 16 bits, 48 kHz
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    wav: Option<PathBuf>,
    /// A save state of the end of the run, for `--load-state` here or in the window
    #[arg(long, value_name = "FILE", help_heading = OUTPUTS)]
    save_state: Option<PathBuf>,
    /// Start the traces, animation and sound at this frame
    #[arg(long, value_name = "FRAME", default_value_t = 0, help_heading = OUTPUTS)]
    from: u64,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let Args { trace, instructions, raster, screenshot, gif, wav, save_state: state, from, .. } = args;
    let outputs = Outputs { trace, instructions, raster, screenshot, gif, wav, state, from };
    let (rom, mut script) = (args.rom.open()?, args.input.script()?);
    let inputs = rom.files.iter().chain(&args.input.path).chain(&args.load_state);
    files::refuse_overwrite(inputs, outputs.paths())?;
    let mut state = args.console.starting_state(&rom, args.load_state.as_deref())?;
    if args.input.path.is_none() {
        script.record(0, *state.console.input());
    }
    let last = state.console.frame_number().saturating_add(args.frames - 1);
    ensure!(from <= last, "--from {from} is after the last frame, {last}");

    let jam = Recorder::create(&outputs, &rom, &state.console)?.record(&mut state, &script, args.frames)?;
    let console = &state.console;
    if let Some(jam) = jam {
        let place = Names::new(&rom).place(console.cartridge(), jam.address);
        writeln!(
            io::stderr(),
            "error: {}: frame {}: {}",
            rom.name,
            console.frame_number(),
            place.jammed(jam)
        )?;
    } else if outputs.paths().next().is_none() {
        let (name, lines) = (&rom.name, console.frame().lines());
        writeln!(io::stdout(), "{name}: ran {} frames; the last has {lines} lines", args.frames)?;
    }
    Ok(Outcome::of(jam.is_none()))
}
