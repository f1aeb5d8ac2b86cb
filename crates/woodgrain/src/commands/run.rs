//! `woodgrain run`: play with no window.

use std::io::{self, Write};
use std::path::PathBuf;

use inspect::{Names, Outputs, Recorder};

use crate::Outcome;
use crate::console::{ConsoleArgs, InputArg, RomArg};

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
    /// Start the traces, animation and sound at this frame
    #[arg(long, value_name = "FRAME", default_value_t = 0, help_heading = OUTPUTS)]
    from: u64,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let Args { trace, instructions, raster, screenshot, gif, wav, from, .. } = args;
    let outputs = Outputs { trace, instructions, raster, screenshot, gif, wav, from };
    let (rom, script) = (args.rom.open()?, args.input.script()?);
    files::refuse_overwrite(rom.files.iter().chain(&args.input.path), outputs.paths())?;
    let mut console = rom.console(&args.console.setup())?;
    anyhow::ensure!(from < args.frames, "--from {from} is after the last frame, {}", args.frames - 1);

    let jam = Recorder::create(&outputs, &rom, &console)?.record(&mut console, &script, args.frames)?;
    if let Some(jam) = jam {
        let (frame, place) =
            (console.frame_number(), Names::new(&rom).place(console.cartridge(), jam.address));
        writeln!(io::stderr(), "error: {}: frame {frame}: {}", rom.name, place.jammed(jam))?;
    } else if outputs.paths().next().is_none() {
        let (name, lines) = (&rom.name, console.frame().lines());
        writeln!(io::stdout(), "{name}: ran {} frames; the last has {lines} lines", args.frames)?;
    }
    Ok(Outcome::of(jam.is_none()))
}
