//! Opens a ROM again whenever one of its files changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, SystemTime};

use files::{Error, Rom};

/// Files are looked at this often. That works where notifications do not, as on a shared folder,
/// and whether an editor writes into a file or replaces it.
const INTERVAL: Duration = Duration::from_millis(100);
/// A source with errors may lack a file that does not exist yet, so it is also tried every so many looks.
const RETRY: u32 = 10;

/// A ROM, or the text of its errors.
pub type Build = Result<Rom, String>;

/// Builds once at the start, and after each change.
pub fn watch(path: PathBuf) -> Receiver<Build> {
    let (sender, builds) = channel();
    thread::spawn(move || follow(&path, &sender));
    builds
}

fn follow(path: &Path, builds: &Sender<Build>) {
    let (mut files, mut errors) = (vec![path.to_owned()], None);
    loop {
        let before = stamps(&files);
        let opened = Rom::open(path);
        let read = match &opened {
            Ok(rom) => &rom.files,
            Err(Error::Source(report)) => &report.inputs,
            Err(_) => &files,
        };
        let unwatched: Vec<_> = read.iter().filter(|file| !files.contains(file)).cloned().collect();
        if !unwatched.is_empty() {
            // Stamps from after a build could hide a change made during it, so it is done again.
            files.extend(unwatched);
            continue;
        }
        let built = opened.map_err(|error| error.with_causes());
        let earlier = std::mem::replace(&mut errors, built.as_ref().err().cloned());
        if (errors.is_none() || errors != earlier) && builds.send(built).is_err() {
            return;
        }
        wait_for_change(&files, &before, errors.as_ref().map(|_| RETRY));
    }
}

/// Returns when the files have changed and then kept still for one look, as a save can take several
/// writes, or after `most` looks.
fn wait_for_change(files: &[PathBuf], before: &[Stamp], most: Option<u32>) {
    let mut last = before.to_vec();
    for looks in 1_u64.. {
        thread::sleep(INTERVAL);
        let now = stamps(files);
        if now == last && (now != before || most.is_some_and(|most| looks >= most.into())) {
            return;
        }
        last = now;
    }
}

type Stamp = Option<(SystemTime, u64)>;

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| file.metadata().and_then(|facts| Ok((facts.modified()?, facts.len()))).ok();
    files.iter().map(stamp).collect()
}
