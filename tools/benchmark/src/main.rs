//! Times each thing that users call, on a usual input and on one ten times the size.
//!
//! ```sh
//! cargo build --release && cargo run --release -p woodgrain-benchmark
//! ```

mod commands;
mod inputs;
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;

/// How many times the usual size each input is.
const SCALES: [usize; 2] = [1, 10];

/// Times each thing that users call, and prints a Markdown table
#[derive(Parser)]
struct Args {
    /// Time only the rows whose names hold this
    filter: Option<String>,
    /// The cartridge to run, in place of Unearthed
    #[arg(long)]
    rom: Option<PathBuf>,
    /// Keep the best of this many rounds
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

/// A row of the table.
struct Case {
    name: &'static str,
    /// Does the work at a scale, and gives the time that it took.
    time: Box<dyn Fn(usize) -> Result<Duration>>,
    /// The row that this one is measured against.
    baseline: Option<&'static str>,
}

impl Case {
    fn new(name: &'static str, time: impl Fn(usize) -> Result<Duration> + 'static) -> Self {
        Self { name, time: Box::new(time), baseline: None }
    }

    fn against(self, baseline: &'static str) -> Self {
        Self { baseline: Some(baseline), ..self }
    }
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed())
}

fn main() -> Result<()> {
    let args = Args::parse();
    let rom = args.rom.map_or_else(files::Rom::unearthed, files::Rom::open)?;
    let folder = tempfile::tempdir()?;
    inputs::write_all(folder.path(), &rom)?;
    let cases: Vec<_> = commands::cases(folder.path())?.into_iter().chain(window::cases(&rom)?).collect();

    println!("| what | usual, ms | ten times, ms | ratio |\n|---|--:|--:|---|");
    for case in cases.iter().filter(|case| args.filter.as_ref().is_none_or(|text| case.name.contains(text))) {
        let baseline = cases.iter().find(|other| Some(other.name) == case.baseline);
        // A row and its baseline take turns, so that both meet the same noise.
        let [mut usual, mut large, mut base] = [Duration::MAX; 3];
        for _ in 0..args.rounds {
            usual = usual.min((case.time)(SCALES[0])?);
            large = large.min((case.time)(SCALES[1])?);
            base = base.min(baseline.map_or(Ok(base), |baseline| (baseline.time)(SCALES[1]))?);
        }
        let ratio =
            baseline.map(|baseline| format!("{:.2} × {}", large.div_duration_f64(base), baseline.name));
        let [usual, large] = [usual, large].map(|time| time.as_secs_f64() * 1000.0);
        println!("| {} | {usual:.1} | {large:.1} | {} |", case.name, ratio.unwrap_or_default());
    }
    Ok(())
}
