//! The commands, run as a user runs them. A module for each.

mod asm;
mod debug;
mod diff;
mod disasm;
mod docs;
mod info;
mod lint;
mod manual;
mod maze;
mod opening_and_writing;
#[cfg(all(feature = "window", target_os = "linux"))]
mod play;
mod run;
mod test;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

const TICKER: &str = include_str!("ticker.asm");

/// An empty folder to run commands in, removed when the test ends.
struct Scratch(tempfile::TempDir);

/// What a command printed, and its exit status.
#[derive(Debug)]
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder that holds `ticker.asm`, a small program with a picture, a sound and an input.
    fn with_ticker() -> Self {
        let scratch = Self::new();
        scratch.write("ticker.asm", TICKER);
        scratch
    }

    /// Writes the ticker with one change.
    #[track_caller]
    fn change_ticker(&self, name: &str, from: &str, to: &str) {
        assert!(TICKER.contains(from));
        self.write(name, TICKER.replacen(from, to, 1));
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `woodgrain` with these arguments, which are split as a shell splits them.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_woodgrain"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command
    }

    /// Runs `woodgrain`, and checks its exit status.
    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let ran = Ran {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        };
        assert_eq!(ran.status, status, "woodgrain {arguments}\n{}{}", ran.stdout, ran.stderr);
        ran
    }
}

/// A zip of these names and contents.
fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
