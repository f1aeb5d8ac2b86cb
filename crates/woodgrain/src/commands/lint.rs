//! `woodgrain lint`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use inspect::Names;
use inspect::lint::{self, Kind};

use crate::Outcome;
use crate::arguments::{ConsoleArgs, InputArg, RomArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    /// Frames to run [default: 600, or 60 past the input script's last line if that is more]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    #[command(flatten)]
    input: InputArg,
    /// Kinds of fault not to report, as they are named in a report
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Kind::NAMES).try_map(|name| name.parse::<Kind>()))]
    allow: Vec<Kind>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let (rom, script) = (args.rom.open()?, args.input.script()?);
    let last_change = script.changes().last().map_or(0, |&(frame, _)| frame);
    let frames = args.frames.unwrap_or(last_change.saturating_add(60).max(600));
    let mut report = lint::run(rom.console(&args.console.setup())?, &Names::new(&rom), &script, frames);
    report.findings.retain(|finding| !args.allow.contains(&finding.kind));
    crate::print_report(&report, args.json)?;
    Ok(Outcome::of(report.findings.is_empty()))
}
