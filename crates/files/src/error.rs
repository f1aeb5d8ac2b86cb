//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A file could not be read, understood or written. The message names the file, and
/// [`source`](std::error::Error::source) gives the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be read.
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    /// The file could not be written.
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// The file was read, but does not hold what it should.
    #[error("{}", .0.display())]
    Invalid(PathBuf, #[source] Cause),
    /// A source does not assemble. The assembler's report names the files and lines.
    #[error("{0}")]
    Source(Box<asm::Report>),
}

impl Error {
    /// The file at `path` does not hold what it should.
    pub fn invalid(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        Self::Invalid(path.as_ref().to_owned(), cause.into())
    }

    /// The message and all its causes, as one text.
    pub fn with_causes(&self) -> String {
        let causes = std::iter::successors(Some(self as &dyn std::error::Error), |error| error.source());
        causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
    }
}
