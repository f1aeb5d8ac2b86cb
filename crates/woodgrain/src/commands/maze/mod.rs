//! `woodgrain maze`, and the options that its subcommands share.

mod check;
mod generate;
mod stats;

use std::path::{Path, PathBuf};

use anyhow::Context;
use maze::{Algorithm, Bitmap, Random, Table};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Generate a maze
    Gen(generate::Args),
    /// Check a cartridge's maze against the native generator
    Check(check::Args),
    /// Measure cycles, rule frequencies and solvability over all seeds
    Stats(stats::Args),
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    match args.command {
        Command::Gen(args) => generate::run(args),
        Command::Check(args) => check::run(args),
        Command::Stats(args) => stats::run(args),
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Variations of the algorithm")]
struct AlgorithmArgs {
    /// Step the random state by 5s + 1, without the 1982 cartridge's carry bug
    #[arg(long)]
    intended_random: bool,
    /// Leave out the two post-processing rules
    #[arg(long)]
    no_rules: bool,
    /// A file with a table of your own: 32 entries of 0 (open), 1 (wall) or R (random)
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

impl AlgorithmArgs {
    fn algorithm(&self) -> anyhow::Result<Algorithm> {
        let table = match &self.table {
            Some(path) => files::read_text(path)?.parse().with_context(|| path.display().to_string())?,
            None => Table::ORIGINAL,
        };
        let random = if self.intended_random { Random::Intended } else { Random::Original };
        Ok(Algorithm { random, table, rules: !self.no_rules })
    }
}

fn seed(text: &str) -> Result<u16, &'static str> {
    parse_int::parse(text).map_err(|_| "a seed is a number from 0 to 65535, or from 0x0000 to 0xffff")
}

fn save_png(path: &Path, Bitmap { width, pixels, palette }: Bitmap) -> Result<(), files::Error> {
    files::Image { width, pixels, palette }.save(path)
}
