//! `woodgrain test`: snapshot tests from scenarios.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use inspect::scenario::{Report, Shard, Status, Suite};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders to search for *.scenario
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write the goldens that are missing or wrong, from what the ROMs do now
    #[arg(long)]
    update: bool,
    /// Run only the scenarios whose path holds this text; may be repeated
    #[arg(short, long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Run only share I of N, for a CI matrix
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The folder for the expected, actual and difference pictures of failures
    #[arg(long, value_name = "FOLDER", default_value = "woodgrain-failures")]
    failures: PathBuf,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let suite = args.suite()?;
    args.junit.iter().try_for_each(|junit| files::refuse_overwrite(suite.inputs(), [junit]))?;
    let junit = args.junit.as_ref().map(files::Output::create).transpose()?;
    // The verdict is the status and the files, so the tests go on when nobody reads their output.
    let show =
        |report: &Report| _ = (!args.json).then(|| io::stdout().write_all(report.to_string().as_bytes()));
    let reports = suite.run(args.update, &args.failures, show);
    if let Some(mut file) = junit {
        inspect::scenario::write_junit(&mut file, &reports).map_err(|cause| file.error(cause))?;
        file.finish()?;
    }

    let count = |status| reports.iter().filter(|report| report.status == status).count();
    let [passed, failed, invalid] = [Status::Passed, Status::Failed, Status::Invalid].map(count);
    let summary = if args.json {
        let all =
            serde_json::json!({"passed": passed, "failed": failed, "invalid": invalid, "scenarios": reports});
        format!("{all:#}")
    } else {
        format!("\n{passed} passed, {} failed", failed + invalid)
    };
    crate::print_verdict(summary)?;
    ensure!(invalid == 0, "{invalid} of {} scenarios could not be run", reports.len());
    Ok(Outcome::of(failed == 0))
}

impl Args {
    fn suite(&self) -> anyhow::Result<Suite> {
        let mut suite = Suite::find(&self.paths)?;
        let places: Vec<_> = self.paths.iter().map(|path| path.display().to_string()).collect();
        ensure!(!suite.cases.is_empty(), "there is no .scenario file in {}", places.join(" or "));
        if !self.filter.is_empty() {
            suite.filter(&self.filter);
            ensure!(!suite.cases.is_empty(), "no scenario's path holds {}", self.filter.join(" or "));
        }
        self.shard.into_iter().for_each(|shard| suite.shard(shard));
        Ok(suite)
    }
}
