//! `woodgrain info`.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::json;
use vcs::Detection;

use crate::Outcome;
use crate::arguments::{ConsoleArgs, RomArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let rom = args.rom.open()?;
    let Detection { scheme, tv, left, right } = rom.detect(&args.console.setup().overrides)?;
    let (size, md5) = (rom.image.len(), vcs::md5(&rom.image));
    let mut out = io::stdout().lock();
    if args.json {
        let facts = json!({
            "name": rom.name,
            "size": size,
            "md5": md5,
            "scheme": scheme.value.name(),
            "tv": tv.value.name(),
            "left": left.value.name(),
            "right": right.value.name(),
            "evidence": {
                "scheme": scheme.evidence,
                "tv": tv.evidence,
                "left": left.evidence,
                "right": right.evidence,
            },
        });
        writeln!(out, "{facts:#}")?;
    } else {
        writeln!(out, "name    {}\nsize    {size}\nmd5     {md5}", rom.name)?;
        let mut row =
            |key, value: &dyn Display, evidence: &str| writeln!(out, "{key:7} {value:12} {evidence}");
        row("scheme", &scheme.value, scheme.value.description())?;
        row("", &"", &scheme.evidence)?;
        row("tv", &tv.value, &tv.evidence)?;
        row("left", &left.value, &left.evidence)?;
        row("right", &right.value, &right.evidence)?;
    }
    Ok(Outcome::Fine)
}
