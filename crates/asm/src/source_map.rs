//! From the bytes of an image back to the lines that made them.

use std::ops::Range;
use std::path::{Path, PathBuf};

/// A line of source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// An index into [`SourceMap::files`].
    pub file: u32,
    /// From 1.
    pub line: u32,
}

/// The bytes that one statement put in the image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Where they start in the image.
    pub offset: u32,
    /// How many there are.
    pub size: u32,
    /// The address that they were assembled for, `RORG` included.
    pub address: u16,
    /// Whether they are an instruction.
    pub is_code: bool,
    /// The statement, which may be in a macro's body.
    pub statement: Location,
    /// The outermost macro call that led to the statement, or else the statement again.
    pub call: Location,
}

/// A file that the assembly read as source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// The path that it was found by.
    pub path: PathBuf,
    pub(crate) text: Range<usize>,
}

/// Every statement that made bytes, and the text of the sources.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    pub(crate) files: Vec<SourceFile>,
    pub(crate) text: Vec<u8>,
    pub(crate) placements: Vec<Placement>,
}

impl SourceMap {
    /// The sources, the main one first.
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    /// All placements, in the order of the image.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// What made the byte at `offset` in the image. Nothing made the gap before an `ORG`.
    pub fn at_offset(&self, offset: usize) -> Option<&Placement> {
        let after = self.placements.partition_point(|placement| placement.offset as usize <= offset);
        self.placements[..after].last().filter(|found| offset - (found.offset as usize) < found.size as usize)
    }

    /// The path of the file that `location` is in.
    pub fn path(&self, location: Location) -> &Path {
        &self.files[location.file as usize].path
    }

    /// The text of the line at `location`.
    pub fn text(&self, location: Location) -> Option<String> {
        let text = &self.text[self.files.get(location.file as usize)?.text.clone()];
        let line = crate::syntax::lines(text).nth(location.line.checked_sub(1)? as usize)?;
        Some(String::from_utf8_lossy(line).into_owned())
    }
}
