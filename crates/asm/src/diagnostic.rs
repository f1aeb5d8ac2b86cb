//! Errors and warnings, as one line for an IDE and as an excerpt for a person.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Whether a diagnostic fails the assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It does.
    Error,
    /// DASM accepts the source and so do we, but it is unlikely to mean what it says.
    Warning,
}

/// A marked part of a line of source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The file that it is in.
    pub path: PathBuf,
    /// The number of the line, from 1.
    pub line: u32,
    /// The line. A macro's has its arguments in place.
    pub text: String,
    /// The marked bytes of `text`.
    pub marked: Range<usize>,
    /// What this line has to do with the diagnostic, if it is not the one at fault.
    pub remark: Option<String>,
}

/// Something wrong with a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it fails the assembly.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// The file that an IDE should open.
    pub path: PathBuf,
    /// The line that it should go to. For a fault inside a macro that is the call, as in DASM.
    pub line: u32,
    /// The line at fault, then any that explain it, then the macro calls and includes that led to it.
    pub excerpts: Vec<Excerpt>,
    /// What might put it right.
    pub help: Option<String>,
}

/// The one-line forms that DASM's `-E` chooses from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `file (line): error: text`
    Microsoft,
    /// `line   12 file   text`
    Dillon,
    /// `file:line: error: text`
    Gnu,
}

impl Diagnostic {
    /// The line that IDEs read.
    pub fn headline(&self, style: Style) -> String {
        let Self { message, line, .. } = self;
        let path = self.path.display().to_string();
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        match style {
            Style::Microsoft => format!("{path} ({line}): {severity}: {message}"),
            Style::Dillon => format!("line {line:7} {path:10} {message}"),
            Style::Gnu => format!("{path}:{line}: {severity}: {message}"),
        }
    }

    /// The excerpts with their carets, and the help.
    pub fn details(&self, in_colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let snippets = self.excerpts.iter().map(|Excerpt { path, line, text, marked, remark }| {
            let kind = if remark.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
            let mark = kind.span(marked.clone()).label(remark.as_deref());
            Snippet::source(text).path(path.to_string_lossy()).line_start(*line as usize).annotation(mark)
        });
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[Group::with_level(level).elements(snippets).elements(help)])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.headline(Style::Microsoft), self.details(false))
    }
}
