//! `woodgrain maze gen`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;
use clap::ValueEnum;
use maze::{Algorithm, Drawing, Generator, Listing};

use super::AlgorithmArgs;
use crate::Outcome;

/// A picture of this many rows is 120,000 pixels high.
const MAX_PICTURE_ROWS: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// The random state to start from, such as 4660 or 0x1234
    #[arg(long, default_value = "0", value_parser = super::seed)]
    seed: u16,
    /// Generate the mazes of seeds 0 to 65535, in order
    #[arg(long, conflicts_with = "seed")]
    all_seeds: bool,
    /// Rows in each maze
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    rows: u32,
    /// [default: the output's extension, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Do not draw the way through on a picture
    #[arg(long)]
    no_path: bool,
    #[command(flatten)]
    algorithm: AlgorithmArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line a row, # for a wall
    Text,
    /// A line a maze, two digits a row
    Hex,
    /// A byte a row
    Raw,
    /// A picture
    Png,
    /// A scalable picture
    Svg,
    /// A line a maze, with its seed and rows
    Json,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let algorithm = args.algorithm.algorithm()?;
    files::refuse_overwrite(&args.algorithm.table, [&args.output])?;
    let by_extension = || Format::from_str(args.output.extension()?.to_str()?, true).ok();
    let format = args.format.or_else(by_extension).unwrap_or(Format::Text);
    let to_terminal = files::is_standard_output(&args.output) && io::stdout().is_terminal();
    ensure!(
        !(to_terminal && matches!(format, Format::Raw | Format::Png)),
        "this format is binary; name a file with -o, or redirect the output"
    );
    match format {
        Format::Text => args.list(Listing::Text, algorithm)?,
        Format::Hex => args.list(Listing::Hex, algorithm)?,
        Format::Raw => args.list(Listing::Raw, algorithm)?,
        Format::Json => args.list(Listing::Json, algorithm)?,
        Format::Svg => files::write(&args.output, args.draw(algorithm)?.svg())?,
        Format::Png => super::save_png(&args.output, args.draw(algorithm)?.bitmap())?,
    }
    Ok(Outcome::Fine)
}

impl Args {
    fn list(&self, listing: Listing, algorithm: Algorithm) -> Result<(), files::Error> {
        let seeds = if self.all_seeds { 0..=u16::MAX } else { self.seed..=self.seed };
        let mut output = files::Output::create(&self.output)?;
        maze::write_listing(&mut output, listing, algorithm, seeds, self.rows as usize)
            .map_err(|cause| output.error(cause))?;
        output.finish()
    }

    fn draw(&self, algorithm: Algorithm) -> anyhow::Result<Drawing> {
        ensure!(!self.all_seeds, "a picture holds one maze; give --seed, or another --format");
        ensure!(self.rows <= MAX_PICTURE_ROWS, "a picture holds at most {MAX_PICTURE_ROWS} rows");
        let generator = Generator { algorithm, ..Generator::new(self.seed) };
        let rows: Vec<_> = generator.take(self.rows as usize).collect();
        Ok(if self.no_path { Drawing::new(&rows) } else { Drawing::solved(&rows) })
    }
}
