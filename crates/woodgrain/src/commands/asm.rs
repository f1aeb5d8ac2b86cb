//! `woodgrain asm`, with DASM's flags.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use asm::{Define, Disk, Format, Listing, Options, Order, Report, Style};
use clap::value_parser;

use crate::Outcome;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Args {
    /// The main source file
    source: PathBuf,
    /// Where to write the image
    #[arg(short, value_name = "FILE", default_value = "a.out")]
    output: PathBuf,
    /// 1: the origin, then the bytes. 2: segments. 3: the bytes alone, as a cartridge holds them
    #[arg(short, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=3))]
    format: u8,
    /// Write a listing, with cycle counts
    #[arg(short, value_name = "FILE")]
    listing: Option<PathBuf>,
    /// Write a listing of every pass
    #[arg(short = 'L', value_name = "FILE", overrides_with = "listing")]
    full_listing: Option<PathBuf>,
    /// Write the symbols
    #[arg(short, value_name = "FILE")]
    symbols: Option<PathBuf>,
    /// Sort the symbols by name (0) or by value (1)
    #[arg(short = 'T', value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=1))]
    order: u8,
    /// Look for includes in this folder too
    #[arg(short = 'I', value_name = "DIR", num_args = 0..=1, default_missing_value = ".")]
    include_folders: Vec<PathBuf>,
    /// Define a symbol, as 0 if no value is given
    #[arg(short = 'D', short_alias = 'F', value_name = "NAME[=VALUE]", value_parser = definition)]
    defines: Vec<(String, String)>,
    /// Define a symbol with EQM
    #[arg(short = 'M', value_name = "NAME=EXPRESSION", value_parser = definition)]
    formulas: Vec<(String, String)>,
    /// 1 and up: show the passes, files and segments. 4: the symbols too
    #[arg(short, value_name = "N", default_value_t = 0, num_args = 0..=1, default_missing_value = "0")]
    verbosity: u8,
    /// The most passes to make
    #[arg(short, short_alias = 'P', value_name = "N", default_value_t = asm::limits::PASSES,
          value_parser = value_parser!(u32).range(1..=1000))]
    passes: u32,
    /// The largest image, in KiB
    #[arg(short, value_name = "N", default_value_t = asm::limits::IMAGE as u32 >> 10,
          value_parser = value_parser!(u32).range(1..=1 << 20))]
    max_size: u32,
    /// Errors as `file (line):` (0), in Dillon's form (1) or as `file:line:` (2)
    #[arg(short = 'E', value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=2))]
    error_style: u8,
    /// Refuse a word that is out of range, and a macro that is defined twice
    #[arg(short = 'S')]
    strict: bool,
    /// Remove an earlier image if the source has errors
    #[arg(short = 'R')]
    remove_on_error: bool,
    /// Accepted for DASM's sake
    #[arg(short, hide = true, num_args = 0..=1, default_missing_value = "1")]
    debug: Option<u8>,
}

/// The program's arguments, with `asm` put in front if it has been linked under the name `dasm`.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_stem());
    if name.is_some_and(|name| name.eq_ignore_ascii_case("dasm")) {
        arguments.splice(..1, ["woodgrain".into(), "asm".into()]);
    }
    arguments
}

fn definition(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').unwrap_or((text, "0"));
    let is_valid = !name.is_empty() && !name.contains(char::is_whitespace) && !value.contains('\n');
    is_valid.then(|| (name.to_owned(), value.to_owned())).ok_or("expected NAME or NAME=VALUE")
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let result = asm::assemble(&args.source, &Disk, &args.options());
    let (assembly, report) = match &result {
        Ok(assembly) => (Some(assembly), &assembly.report),
        Err(asm::Error::Source(report)) => (None, &**report),
        Err(unreadable) => anyhow::bail!("{unreadable}"),
    };
    let listing = args.listing.as_ref().or(args.full_listing.as_ref());
    let outputs = [Some(&args.output), listing, args.symbols.as_ref()];
    files::refuse_overwrite(&report.inputs, outputs.into_iter().flatten())?;

    let order = if args.order == 0 { Order::Name } else { Order::Value };
    if let Some(path) = listing {
        files::write(path, &report.listing)?;
    }
    if let Some(assembly) = assembly {
        files::write(&args.output, &assembly.image)?;
        if let Some(path) = &args.symbols {
            files::write(path, assembly.symbols.to_sym(order))?;
        }
    } else if args.remove_on_error && args.output.is_file() {
        std::fs::remove_file(&args.output)?;
    }

    // IDEs read standard output, unless a file is going there.
    let is_taken = outputs.into_iter().flatten().any(|path| files::is_standard_output(path));
    let mut out: Box<dyn Write> = if is_taken { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let printed = args.print(report, &mut out);
    let Some(assembly) = assembly else { return Ok(Outcome::Fault) };
    printed?;
    if args.verbosity >= 4 {
        out.write_all(assembly.symbols.to_sym(order).as_bytes())?;
    }
    writeln!(out, "Complete. (0)")?;
    Ok(Outcome::Fine)
}

impl Args {
    fn options(&self) -> Options {
        let defines = self.defines.iter().map(|(name, value)| Define::set(name, value));
        let formulas = self.formulas.iter().map(|(name, value)| Define::formula(name, value));
        Options {
            format: [Format::Origin, Format::Segments, Format::Raw][usize::from(self.format) - 1],
            defines: defines.chain(formulas).collect(),
            include_folders: self.include_folders.clone(),
            listing: match (&self.listing, &self.full_listing) {
                (Some(_), _) => Listing::LastPass,
                (_, Some(_)) => Listing::EveryPass,
                _ => Listing::None,
            },
            symbols: self.symbols.is_some() || self.verbosity >= 4,
            source_map: false,
            max_passes: self.passes,
            max_size: (self.max_size as usize) << 10,
            strict: self.strict,
            ..Options::default()
        }
    }

    fn print(&self, report: &Report, out: &mut impl Write) -> io::Result<()> {
        if self.verbosity > 0 {
            out.write_all(report.summary().as_bytes())?;
        }
        if !report.echoes.is_empty() {
            writeln!(out, "{}", report.echoes.join("\n"))?;
        }
        let style = [Style::Microsoft, Style::Dillon, Style::Gnu][usize::from(self.error_style)];
        let in_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        for diagnostic in &report.diagnostics {
            writeln!(out, "{}", diagnostic.headline(style))?;
            writeln!(io::stderr(), "{}\n", diagnostic.details(in_colour))?;
        }
        Ok(())
    }
}
