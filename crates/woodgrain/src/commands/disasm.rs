//! `woodgrain disasm`: a ROM as source.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use asm::Symbols;
use disasm::{Disassembly, Hints, Options};

use crate::Outcome;
use crate::arguments::{ConsoleArgs, InputArg, RomArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rom: RomArg,
    /// Where to write the source; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    input: InputArg,
    /// How many frames to play with made-up input, and after the end of --input
    #[arg(long, value_name = "N", default_value_t = disasm::FRAMES)]
    frames: u64,
    /// Take names from this .sym file [default: the one beside the ROM]
    #[arg(long, value_name = "FILE")]
    symbols: Option<PathBuf>,
    /// Lines such as `code $F123 Kernel`, `graphics $FE00-$FE4F` and `ram $80 score`
    #[arg(long, value_name = "FILE")]
    hints: Option<PathBuf>,
    #[command(flatten)]
    console: ConsoleArgs,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let rom = args.rom.open()?;
    let inputs = rom.files.iter().chain(&args.input.path).chain(&args.symbols).chain(&args.hints);
    files::refuse_overwrite(inputs, [&args.output])?;
    let hints_name = || args.hints.clone().unwrap_or_default().display().to_string();
    let options = Options {
        frames: args.frames,
        input: args.input.path.is_some().then(|| args.input.script()).transpose()?,
        symbols: args.symbols.as_deref().map_or_else(|| Ok(rom.symbols.clone()), read_symbols)?,
        hints: match &args.hints {
            Some(path) => files::read_text(path)?.parse().with_context(hints_name)?,
            None => Hints::default(),
        },
    };
    let Disassembly { source, instructions, executed, graphics, .. } =
        disasm::disassemble(&rom.console(&args.console.setup())?, &options).map_err(|error| {
            let file = if matches!(error, disasm::Error::Hint(_)) { hints_name() } else { rom.name.clone() };
            anyhow!("{file}: {error}")
        })?;
    files::write(&args.output, source)?;
    if !files::is_standard_output(&args.output) {
        let path = args.output.display();
        writeln!(
            io::stdout(),
            "{path}: {instructions} instructions ({executed} seen to run), {graphics} bytes of graphics"
        )?;
    }
    Ok(Outcome::Fine)
}

fn read_symbols(path: &Path) -> anyhow::Result<Symbols> {
    let symbols = Symbols::parse(&files::read_text(path)?);
    anyhow::ensure!(symbols.iter().next().is_some(), "{}: it holds no symbols", path.display());
    Ok(symbols)
}
