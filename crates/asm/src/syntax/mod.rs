//! Source text, parsed once into statements that every pass then runs.
//!
//! All text lives in one buffer and all expressions in one list, so that a statement is a few indices
//! and a pass allocates almost nothing.

mod expression;
mod keyword;
mod names;
mod operand;
mod scan;
mod statement;

use std::ops::Range;
use std::path::PathBuf;

use rustc_hash::FxHashMap;

pub(crate) use expression::{Binary, Operand, Shape, Term, Unary};
pub(crate) use keyword::{Directive, Operation, Suffix, Width, keywords};
pub(crate) use names::{Name, Names, Reach};
pub(crate) use scan::{is_blank, lines, pieces};
pub(crate) use statement::{Label, Statement};

use crate::fault::Fault;

/// A stretch of [`Program::text`] or of [`Program::terms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The limit on text keeps every offset within 32 bits.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// An index into [`Program::statements`].
pub(crate) type StatementId = u32;

/// An index into [`Program::files`].
pub(crate) type FileId = u32;

/// A source file that has been parsed.
pub(crate) struct File {
    pub path: PathBuf,
    pub text: Span,
    pub statements: Range<StatementId>,
    /// The statement whose `/*` is never closed.
    pub open_comment: Option<StatementId>,
}

/// Everything parsed so far.
#[derive(Default)]
pub(crate) struct Program {
    /// The files, then whatever text macros and string operators have made.
    pub text: Vec<u8>,
    pub files: Vec<File>,
    pub statements: Vec<Statement>,
    pub terms: Vec<Term>,
    pub names: Names,
    /// The fault of each [`Term::Invalid`] and [`Term::Suspect`], and where it is.
    pub faults: Vec<(Fault, Span)>,
    /// Whether lines that do nothing become statements, as a listing needs.
    keep_comments: bool,
    /// What each word that has stood in the second field means, by [`keyword::key`].
    operations: FxHashMap<u128, (Operation, Suffix)>,
    /// What each macro line has become with the arguments it has been given.
    expansions: FxHashMap<(StatementId, Name), StatementId>,
    /// The operands that passes have put together, by their text.
    made_operands: FxHashMap<Name, Operand>,
    /// The parts of lines that passes have asked for as operands, by where each starts.
    partial_operands: FxHashMap<u32, Operand>,
    pending_operators: Vec<operand::Pending>,
    scratch: Vec<u8>,
}

impl Program {
    pub fn new(keep_comments: bool) -> Self {
        // Room that is never touched costs nothing, and growing would copy.
        let (text, statements, terms) =
            (Vec::with_capacity(1 << 20), Vec::with_capacity(1 << 14), Vec::with_capacity(1 << 15));
        Self { text, statements, terms, keep_comments, ..Self::default() }
    }

    pub fn bytes(&self, span: Span) -> &[u8] {
        &self.text[span.range()]
    }

    /// The text of `span`, for a message.
    pub fn quote(&self, span: Span) -> String {
        String::from_utf8_lossy(self.bytes(span)).into_owned()
    }

    pub fn is_invalid(&self, operand: Operand) -> bool {
        matches!(self.terms[operand.terms.range()], [Term::Invalid(_)])
    }

    pub fn add_text(&mut self, text: &[u8]) -> Span {
        self.text.extend_from_slice(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    /// Parses a whole file. Its faults surface when a pass reaches them, since a skipped line may be anything.
    pub fn add_file(&mut self, path: PathBuf, contents: Span) -> FileId {
        let file = self.files.len() as FileId;
        let text = scan::decode(self.bytes(contents)).map_or(contents, |decoded| self.add_text(&decoded));
        let ending = scan::line_ending(self.bytes(text));
        let first = self.statements.len() as StatementId;
        let (mut next, mut number, mut open_comment) = (text.start as usize, 0, None);
        while next < text.end as usize {
            let (length, taken) = scan::first_line(&self.text[next..text.end as usize], ending);
            let mut line = Span::new(next, next + length);
            let mut extent = scan::extent(self.bytes(line));
            (next, number) = (next + taken, number + 1);
            let was_open = open_comment.is_some();
            if was_open || extent.opens_comment {
                let (rest, open) = scan::remove_block_comments(self.bytes(line), was_open);
                (line, extent) = (self.add_text(&rest), scan::extent(&rest));
                open_comment = open.then(|| open_comment.unwrap_or(self.statements.len() as StatementId));
            }
            if extent.code > 0 || self.keep_comments || (open_comment.is_some() && !was_open) {
                self.add_statement(file, number, line, extent);
            }
        }
        let statements = first..self.statements.len() as StatementId;
        self.files.push(File { path, text, statements, open_comment });
        file
    }

    /// Parses a part of a line as an operand, however often it is asked.
    pub fn parse_part(&mut self, part: Span) -> Operand {
        let known = self.partial_operands.get(&part.start).copied();
        let operand = known.unwrap_or_else(|| self.parse_operand(part, false));
        *self.partial_operands.entry(part.start).or_insert(operand)
    }

    /// Parses text that a pass has put together.
    pub fn parse_made(&mut self, text: &[u8]) -> Operand {
        let key = self.names.intern(text);
        let operand = self.made_operands.get(&key).copied().unwrap_or_else(|| {
            let text = self.add_text(text);
            self.parse_operand(text, false)
        });
        *self.made_operands.entry(key).or_insert(operand)
    }

    /// The statement that a macro's line becomes when its `{1}`s are replaced.
    pub fn expand(&mut self, template: StatementId, arguments: Name) -> Result<StatementId, Fault> {
        if let Some(&known) = self.expansions.get(&(template, arguments)) {
            return Ok(known);
        }
        let Statement { file, line, text, .. } = self.statements[template as usize];
        let text = if self.keep_comments {
            text
        } else {
            Span { end: self.statements[template as usize].code().end, ..text }
        };
        self.scratch.clear();
        scan::substitute(&self.text[text.range()], self.names.spelling(arguments), &mut self.scratch)?;
        let extent = scan::Extent { has_parameters: false, ..scan::extent(&self.scratch) };
        let start = self.text.len();
        self.text.extend_from_slice(&self.scratch);
        let id = self.statements.len() as StatementId;
        self.add_statement(file, line, Span::new(start, self.text.len()), extent);
        self.expansions.insert((template, arguments), id);
        Ok(id)
    }

    /// The name that `span` spells once each run of blanks outside quotes is one space.
    pub fn squeezed(&mut self, span: Span) -> Name {
        self.scratch.clear();
        scan::squeeze(&self.text[span.range()], &mut self.scratch);
        self.names.intern(&self.scratch)
    }
}
