//! `woodgrain [ROM]`: play in a window.

use crate::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this build has no window: use `woodgrain run`")
}
