//! `woodgrain man`: the manual pages.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::{Cli, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Write a page for every command into this folder [default: print the main page]
    folder: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    match args.folder {
        None => Man::new(command).render(&mut io::stdout())?,
        Some(folder) => {
            fs::create_dir_all(&folder).with_context(|| format!("cannot write to {}", folder.display()))?;
            write_pages(&command, &folder)?;
        }
    }
    Ok(Outcome::Fine)
}

/// clap_mangen can write a folder of pages itself, but not atomically.
fn write_pages(command: &Command, folder: &Path) -> anyhow::Result<()> {
    let (page, mut text) = (Man::new(command.clone()), Vec::new());
    page.render(&mut text)?;
    files::write(folder.join(page.get_filename()), text)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
