//! Short messages that go away by themselves.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{ALARM, PLAIN, label};
use crate::video::{Canvas, Rgb};

const BRIEF: Duration = Duration::from_secs(2);
const LONG: Duration = Duration::from_secs(6);

/// Writes to standard error. The game goes on whether or not anyone is listening.
pub fn log(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// The latest message. Those that someone may want to read again also go to standard error.
#[derive(Default)]
pub struct Notices {
    latest: Option<(String, Rgb, Instant)>,
}

impl Notices {
    /// Confirms a switch or a key.
    pub fn say(&mut self, text: impl Into<String>) {
        self.latest = Some((text.into(), PLAIN, Instant::now() + BRIEF));
    }

    /// Tells of something that matters later, such as where a file went.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(text.into(), PLAIN);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.post(text.into(), ALARM);
    }

    /// Tells how the work on a file went.
    pub fn report(&mut self, outcome: Result<String, files::Error>) {
        match outcome {
            Ok(text) => self.tell(text),
            Err(error) => self.warn(error.with_causes()),
        }
    }

    /// Warns if the work on a file failed.
    pub fn check(&mut self, outcome: Result<(), files::Error>) {
        if let Err(error) = outcome {
            self.warn(error.with_causes());
        }
    }

    fn post(&mut self, text: String, colour: Rgb) {
        log(&text);
        self.latest = Some((text, colour, Instant::now() + if colour == ALARM { LONG } else { 2 * BRIEF }));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((text, colour, _)) = self.latest.as_ref().filter(|(.., until)| Instant::now() < *until)
        else {
            return;
        };
        let (columns, rows) = canvas.grid();
        let lines = textwrap::wrap(text, columns.saturating_sub(4).max(1));
        for (row, line) in (rows.saturating_sub(lines.len() + 1)..).zip(lines) {
            label(canvas, 1, row, &line, *colour);
        }
    }
}
