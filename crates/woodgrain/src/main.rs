//! The `woodgrain` command. Each subcommand is a file in `commands/`, which reads its arguments, calls
//! a library and prints the result.

mod arguments;
mod commands;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// An Atari 2600 emulator and ROM workshop.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

// Only the chosen command's flags are built: most of the time that `asm` takes is in starting up.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Assemble DASM source, with DASM's flags
    Asm(commands::asm::Args),
    /// Turn a ROM into DASM source that assembles back to the same bytes
    Disasm(commands::disasm::Args),
    /// Run a ROM with no window, and write its trace, pictures or sound
    Run(commands::run::Args),
    /// Show a ROM's board, television standard and controllers, with the evidence for each
    Info(commands::info::Args),
    /// Run snapshot tests from text scenarios
    Test(commands::test::Args),
    /// Find where two ROMs or traces first differ
    Diff(commands::diff::Args),
    /// Find the faults in a ROM that would bite on a real console
    Lint(commands::lint::Args),
    /// Step through a ROM, forwards and backwards
    Debug(commands::debug::Args),
    /// Generate, measure and cross-check Entombed's mazes
    Maze(commands::maze::Args),
    /// Print a shell's completion script
    Completions(commands::completions::Args),
    /// Write the manual pages
    Man(commands::man::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Asm(args) => commands::asm::run(args),
            Self::Disasm(args) => commands::disasm::run(args),
            Self::Run(args) => commands::run::run(args),
            Self::Info(args) => commands::info::run(args),
            Self::Test(args) => commands::test::run(args),
            Self::Diff(args) => commands::diff::run(args),
            Self::Lint(args) => commands::lint::run(args),
            Self::Debug(args) => commands::debug::run(args),
            Self::Maze(args) => commands::maze::run(args),
            Self::Completions(args) => commands::completions::run(args),
            Self::Man(args) => commands::man::run(args),
        }
    }
}

/// How a command that could do its job ended. One that could not returns an error, and the status is 2.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// Status 0.
    Fine,
    /// Status 1: a check found a difference or a fault, or a source has errors.
    Fault,
}

impl Outcome {
    /// The outcome of a check.
    fn of(passed: bool) -> Self {
        if passed { Self::Fine } else { Self::Fault }
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(commands::asm::arguments());
    let result = match cli.command {
        Some(command) => command.run(),
        None => commands::play::run(cli.play),
    };
    match result {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::Fault) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, the status is all that can be told.
            if let Some(files::Error::Source(report)) = error.downcast_ref() {
                let _ = writeln!(io::stderr(), "{}", report.to_string().trim_end());
                return ExitCode::from(1);
            }
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Prints the result of a check. A closed pipe is no error here, because it would hide the check's status.
fn print_verdict(verdict: impl std::fmt::Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{verdict}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints a report as text or as JSON.
fn print_report(report: &(impl std::fmt::Display + serde::Serialize), json: bool) -> io::Result<()> {
    let text = if json { serde_json::to_string_pretty(report)? } else { report.to_string() };
    print_verdict(text.trim_end())
}

/// The reader has seen all that it wants, as in `woodgrain ... | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let io = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        io.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}
