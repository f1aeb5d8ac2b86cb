//! `woodgrain man`: the manual pages.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::Context;
use clap::CommandFactory;

use crate::{Cli, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Write a page for every command into this folder [default: print the main page]
    folder: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    match args.folder {
        None => {
            clap_mangen::Man::new(Cli::command().disable_help_subcommand(true)).render(&mut io::stdout())?
        }
        Some(folder) => fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
    }
    Ok(Outcome::Fine)
}
