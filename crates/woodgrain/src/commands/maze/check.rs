//! `woodgrain maze check`.

use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze_check::{Check, Layout, Plan};

use crate::Outcome;
use crate::arguments::{ConsoleArgs, RomArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    /// Follow all 65,536 random states for 64 rows. Without this, 256 go that far and the others make one row
    #[arg(long)]
    all_seeds: bool,
    /// Call the routine from this state only, for 64 rows
    #[arg(long, value_parser = super::seed, conflicts_with = "all_seeds")]
    seed: Option<u16>,
    /// Rows to check in live play, in RAM and on screen
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=10_000_000))]
    rows: u64,
    /// Where the cartridge keeps its maze: 1982, unearthed or a layout file [default: recognised]
    #[arg(long, value_name = "NAME|FILE")]
    layout: Option<PathBuf>,
    /// If the mazes differ, draw them side by side with the cell marked
    #[arg(long, value_name = "PNG")]
    picture: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let rom = args.rom.open()?;
    files::refuse_overwrite(rom.files.iter().chain(&args.layout), &args.picture)?;
    let check = Check::new(&rom, rom.console(&args.console.setup())?, args.layout(&rom)?);
    let plan = Plan {
        seeds: args.seed.map_or(0..=u16::MAX, |seed| seed..=seed),
        all_seeds: args.all_seeds || args.seed.is_some(),
        live_rows: args.rows,
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4} left")?;
    let bar = ProgressBar::new(plan.work()).with_style(style).with_finish(ProgressFinish::AndClear);
    let report = check.run(plan, &move |work| bar.inc(work)).with_context(|| args.rom_name(&rom))?;
    if let Some((path, divergence)) = args.picture.as_ref().zip(report.divergence.as_ref()) {
        super::save_png(path, divergence.drawing().bitmap())?;
    }
    crate::print_report(&report, args.json)?;
    Ok(Outcome::of(report.divergence.is_none()))
}

impl Args {
    fn rom_name(&self, rom: &files::Rom) -> String {
        self.rom.path.as_ref().map_or_else(|| rom.name.clone(), |path| path.display().to_string())
    }

    fn layout(&self, rom: &files::Rom) -> anyhow::Result<Layout> {
        let Some(path) = &self.layout else {
            return Layout::recognise(rom).with_context(|| self.rom_name(rom));
        };
        let layout = match Layout::named(&path.to_string_lossy(), rom) {
            Some(layout) => layout,
            None => Layout::parse(&files::read_text(path)?, rom),
        };
        layout.with_context(|| path.display().to_string())
    }
}
