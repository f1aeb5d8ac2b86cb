//! `woodgrain completions`: a shell's completion script.

use std::io::{self, Write};

use clap::CommandFactory;

use crate::{Cli, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    // The generator panics if it cannot write, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "woodgrain", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Fine)
}
