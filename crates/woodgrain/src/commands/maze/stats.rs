//! `woodgrain maze stats`.

use std::io::{self, Write};

use super::AlgorithmArgs;
use crate::Outcome;

#[derive(clap::Args)]
pub struct Args {
    /// Rows of each seed over which frequencies are counted
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rows: u32,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    algorithm: AlgorithmArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let stats = maze::Stats::new(args.algorithm.algorithm()?, args.rows as usize);
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&stats)?)?;
    } else {
        write!(io::stdout(), "{stats}")?;
    }
    Ok(Outcome::Fine)
}
