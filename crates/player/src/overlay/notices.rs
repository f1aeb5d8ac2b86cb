//! Short messages that go away by themselves.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{ALARM, PLAIN, label};
use crate::video::{Canvas, Rgb};

const BRIEF: Duration = Duration::from_secs(2);
const PER_LETTER: Duration = Duration::from_millis(70);
const LONG: Duration = Duration::from_secs(6);

/// Writes to standard error. The game goes on whether or not anyone is listening.
pub fn log(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// The latest news and, below it, the latest confirmation, so that a key cannot hide a warning. News
/// also goes to standard error, to be read again.
#[derive(Default)]
pub struct Notices {
    news: Option<Notice>,
    confirmation: Option<Notice>,
}

struct Notice {
    text: String,
    colour: Rgb,
    until: Instant,
}

impl Notices {
    /// Confirms a switch or a key.
    pub fn confirm(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until = Instant::now() + BRIEF.max(PER_LETTER * text.len() as u32);
        self.confirmation = Some(Notice { text, colour: PLAIN, until });
    }

    /// Tells of something that matters later, such as where a file went.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.post(text.into(), PLAIN);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.post(text.into(), ALARM);
    }

    /// Tells how the work on a file went.
    pub fn report(&mut self, outcome: Result<String, files::Error>) {
        match outcome {
            Ok(text) => self.announce(text),
            Err(error) => self.warn(error.with_causes()),
        }
    }

    pub fn warn_if_failed(&mut self, outcome: Result<(), files::Error>) {
        if let Err(error) = outcome {
            self.warn(error.with_causes());
        }
    }

    fn post(&mut self, text: String, colour: Rgb) {
        log(&text);
        let until = Instant::now() + if colour == ALARM { LONG } else { 2 * BRIEF };
        self.news = Some(Notice { text, colour, until });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (columns, rows) = canvas.grid();
        let mut lines = Vec::new();
        for Notice { text, colour, until } in self.news.iter().chain(&self.confirmation) {
            if Instant::now() < *until {
                let wrapped = textwrap::wrap(text, columns.saturating_sub(4).max(1));
                lines.extend(wrapped.into_iter().map(|line| (line, *colour)));
            }
        }
        for (row, (line, colour)) in (rows.saturating_sub(lines.len() + 1)..).zip(lines) {
            label(canvas, 1, row, &line, colour);
        }
    }
}
