//! Finding scenarios, and running them on every core.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;
use std::time::Instant;

use files::Error;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::{EXTENSION, Goldens, Report, Scenario, Shelf, Status};

/// One scenario file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    /// Its path without the extension, and with `/` on every system.
    pub name: String,
    /// The file.
    pub path: PathBuf,
}

/// Scenarios, in order of their names.
#[derive(Clone, Debug)]
pub struct Suite {
    /// The scenarios.
    pub cases: Vec<Case>,
}

impl Suite {
    /// The files that are named, and every `.scenario` file in and below the folders that are.
    pub fn find(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut cases = Vec::new();
        for path in paths {
            for entry in
                WalkDir::new(path).into_iter().filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry))
            {
                let entry = entry.map_err(|cause| {
                    let path = cause.path().unwrap_or(path).to_owned();
                    Error::Read(path, cause.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
                })?;
                if !entry.path().is_dir()
                    && (entry.depth() == 0 || files::has_extension(entry.path(), &[EXTENSION]))
                {
                    cases.push(Case::new(entry.path()));
                }
            }
        }
        cases.sort();
        cases.dedup();
        Ok(Self { cases })
    }

    /// Keeps the scenarios whose names hold one of these texts, in any letter case.
    pub fn filter(&mut self, texts: &[String]) {
        self.cases
            .retain(|case| texts.iter().any(|text| case.name.to_lowercase().contains(&text.to_lowercase())));
    }

    /// Keeps one share of the scenarios. They are dealt in turn, so that neighbours, which tend to be alike in
    /// length, are spread out.
    pub fn shard(&mut self, Shard { number, of }: Shard) {
        self.cases = self.cases.drain(..).skip(number - 1).step_by(of).collect();
    }

    /// The scenarios' files, and the ROMs and input scripts that they name.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.cases.iter().flat_map(|Case { path, .. }| {
            let Scenario { rom, input, .. } = Scenario::open(path).unwrap_or_default();
            rom.into_iter().chain(input).map(|name| path.with_file_name(name)).chain([path.clone()])
        })
    }

    /// Runs every scenario, and gives the reports in order. `done` sees each as soon as it is ready.
    pub fn run(&self, update: bool, evidence: &Path, done: impl Fn(&Report) + Sync) -> Vec<Report> {
        let (cases, shelf) = (self.cases.par_iter().with_max_len(1), Shelf::default());
        cases
            .map(|case| case.run(&shelf, case.goldens(update, evidence)))
            .inspect(|report| done(report))
            .collect()
    }
}

/// Hidden files, and the folders of build output that a cache tag marks.
fn is_clutter(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
        || entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists()
}

impl Case {
    fn new(path: &Path) -> Self {
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        Self { name: path.with_extension("").to_string_lossy().replace('\\', "/"), path }
    }

    /// The judge of its snapshots. Failures go to folders below `evidence` that are named as the scenario's
    /// own are, so that two of one name do not meet.
    pub fn goldens(&self, update: bool, evidence: &Path) -> Goldens {
        let folders = self.path.parent().into_iter().flat_map(Path::components);
        let folders: PathBuf = folders.filter(|part| matches!(part, Component::Normal(_))).collect();
        Goldens { update, evidence: evidence.join(folders), updated: Vec::new() }
    }

    fn run(&self, shelf: &Shelf, mut goldens: Goldens) -> Report {
        let start = Instant::now();
        let played = Scenario::open(&self.path)
            .and_then(|s| s.play(&self.path, shelf, |snapshot| goldens.judge(snapshot)));
        let status = match &played {
            Ok(failures) if failures.is_empty() => Status::Passed,
            Ok(_) | Err(Error::Source(_)) => Status::Failed,
            Err(_) => Status::Invalid,
        };
        Report {
            name: self.name.clone(),
            path: self.path.clone(),
            status,
            seconds: start.elapsed().as_secs_f64(),
            error: played.as_ref().err().map(Error::with_causes),
            failures: played.unwrap_or_default(),
            updated: goldens.updated,
        }
    }
}

/// One of several shares of a suite, written `2/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    of: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(number, of)| (number.parse(), of.parse())) {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("a shard is written I/N, with I from 1 to N"),
        }
    }
}
