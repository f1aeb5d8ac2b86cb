//! `woodgrain maze stats`.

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
    crate::print_report(&stats, args.json)?;
    Ok(Outcome::Fine)
}
