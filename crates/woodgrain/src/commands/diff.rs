//! `woodgrain diff`: the first divergence of two runs.

use std::path::{Path, PathBuf};

use files::Rom;
use inspect::diff::{Ignore, Options, Side};

use crate::Outcome;
use crate::arguments::{ConsoleArgs, InputArg};

#[derive(clap::Args)]
pub struct Args {
    /// A ROM (.bin, .a26, .rom, .zip, .asm), or a trace by any other name
    a: PathBuf,
    /// Another ROM or trace
    b: PathBuf,
    /// How many frames to compare [default: the whole trace, or 3600 for two ROMs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    #[command(flatten)]
    input: InputArg,
    /// Leave out cycles, lines, picture, sound, ram, or RAM addresses in hex such as F0-FF
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    ignore: Vec<Ignore>,
    /// Write the frame that differs as each ROM drew it, and the difference
    #[arg(long, value_name = "PNG")]
    picture: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    files::refuse_overwrite([&args.a, &args.b].into_iter().chain(&args.input.path), &args.picture)?;
    let sides = [args.side(&args.a)?, args.side(&args.b)?];
    let options = Options { frames: args.frames, script: args.input.script()?, ignore: args.ignore };
    let comparison = inspect::diff::compare(sides, &options)?;
    if let Some((path, image)) = args.picture.zip(comparison.image.as_ref()) {
        image.save(path)?;
    }
    crate::print_report(&comparison, args.json)?;
    Ok(Outcome::of(comparison.first.is_none()))
}

impl Args {
    fn side(&self, path: &Path) -> Result<Side, files::Error> {
        if !Rom::is_named_like_one(path) {
            return Side::trace(path);
        }
        let rom = Rom::open(path)?;
        files::refuse_overwrite(&rom.files, &self.picture)?;
        Side::rom(path.display().to_string(), &rom, &self.console.setup())
    }
}
