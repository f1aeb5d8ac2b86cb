//! The listing, in DASM's columns so that Stella and IDEs can read it, with cycle counts added.

use std::io::Write;
use std::ops::Range;

use mos6502::{Mode, OPCODES};

use super::Assembler;
use super::evaluate::Value;
use crate::fault::Fault;
use crate::syntax::{Directive, FileId, Operation, Span, Statement, StatementId};
use crate::{Listing, limits};

/// How many of a statement's bytes are shown.
const SHOWN: usize = 4;

/// The columns at which the bytes, label, operation, operand and comment start.
const COLUMNS: [usize; 5] = [31, 43, 54, 64, 72];

const TAB: usize = 8;

#[derive(Clone, Copy, Default)]
struct Timing {
    cycles: u8,
    /// What a taken branch or a crossed page adds.
    extra: u8,
    is_branch: bool,
}

#[derive(Clone, Copy, Default)]
struct Row {
    statement: StatementId,
    /// The file being read, which for a macro's line is the caller's, and how deep it is.
    file: (FileId, usize),
    origin: i64,
    has_origin: bool,
    uninitialised: bool,
    skipped: bool,
    bytes: [u8; SHOWN],
    size: usize,
    timing: Option<Timing>,
}

#[derive(Default)]
pub(super) struct Lister {
    pub text: Vec<u8>,
    rows: Vec<Row>,
    /// The row of the statement being run.
    row: Row,
    /// The lines of the macro that it defines.
    definition: Range<StatementId>,
    is_off: bool,
    /// The depth of the file or macro that has said `LIST LOCALOFF`.
    off_from: Option<usize>,
}

impl Lister {
    pub fn restart(&mut self) {
        self.rows.clear();
        (self.is_off, self.off_from) = (false, None);
    }

    /// Shows the start of `size` bytes that repeat `bytes`.
    pub fn show_bytes(&mut self, bytes: &[u8], size: usize) {
        self.row.size = size;
        self.row.bytes.iter_mut().zip(bytes.iter().cycle()).for_each(|(shown, byte)| *shown = *byte);
    }

    /// Shows a constant, high byte first.
    pub fn show_value(&mut self, value: Value) {
        let size = if (0..=0xFFFF).contains(&value.number) { 2 } else { SHOWN };
        self.show_bytes(&value.number.to_be_bytes()[8 - size..], size);
    }

    pub fn show_definition(&mut self, body: Range<StatementId>) {
        self.definition = body;
    }
}

impl Assembler<'_> {
    pub(super) fn is_listing(&self) -> bool {
        self.options.listing != Listing::None
    }

    pub(super) fn switch_listing(&mut self, statement: &Statement) {
        self.define_label(statement);
        match &self.program.bytes(statement.operand_text).to_ascii_lowercase()[..] {
            b"localoff" => self.lister.off_from = self.lister.off_from.or(Some(self.pass.flow.depth())),
            b"localon" => self.lister.off_from = None,
            word => self.lister.is_off = word == b"off",
        }
    }

    pub(super) fn list_timing(&mut self, opcode: u8, operand: Value) {
        let opcode = OPCODES[usize::from(opcode)];
        let is_branch = opcode.mode == Mode::Relative;
        let extra = if is_branch {
            1 + u8::from(self.here().number.wrapping_add(2) >> 8 != operand.number >> 8)
        } else {
            // No index can carry an address out of the page that it starts.
            u8::from(
                opcode.has_page_penalty() && (opcode.mode == Mode::IndirectY || operand.number & 0xFF != 0),
            )
        };
        self.lister.row.timing = Some(Timing { cycles: opcode.cycles, extra, is_branch });
    }

    pub(super) fn execute_and_list(&mut self, statement: &Statement) {
        let depth = self.pass.flow.depth();
        let file = self.program.statements[self.outermost(self.pass.site) as usize].file;
        let mut origin = self.segments.current().origin;
        self.lister.off_from.take_if(|from| *from > depth);
        self.lister.row = Row { statement: self.pass.site.statement, file: (file, depth), ..Row::default() };
        self.execute(statement);

        let segment = self.segments.current();
        if let Operation::Directive(Directive::Org | Directive::Seg) = statement.operation {
            origin = segment.origin;
        }
        let lister = &mut self.lister;
        let row = Row {
            origin: origin.number,
            has_origin: origin.is_known(),
            uninitialised: segment.uninitialised,
            skipped: !self.pass.flow.is_active(),
            ..lister.row
        };
        let definition = std::mem::take(&mut lister.definition);
        if !lister.is_off && lister.off_from.is_none() {
            lister.rows.push(row);
            for statement in definition {
                lister.rows.push(Row { statement, ..row });
            }
        }
        if lister.rows.len() > limits::ENTRIES {
            self.stop(Fault::TooMany("lines to list"));
        }
    }

    /// Turns the rows of the pass just made into text.
    pub(super) fn write_listing(&mut self) {
        let mut text = std::mem::take(&mut self.lister.text);
        let mut file = None;
        for row in &self.lister.rows {
            if file.replace(row.file.0) != Some(row.file.0) {
                let path = self.program.files[row.file.0 as usize].path.display();
                let _ = writeln!(text, "------- FILE {path} LEVEL {} PASS {}", row.file.1, self.pass.number);
            }
            self.write_row(row, &mut text);
            if text.len() > 4 * limits::TEXT {
                self.stop(Fault::TooMuchText);
                break;
            }
        }
        self.lister.text = text;
    }

    fn write_row(&self, row: &Row, text: &mut Vec<u8>) {
        let statement = &self.program.statements[row.statement as usize];
        let mut line = Columns { start: text.len(), text, column: 0 };
        let segment = if row.uninitialised { 'U' } else { ' ' };
        let unknown = if row.has_origin { "" } else { " ????" };
        let _ = write!(line.text, "{:7} {segment}{:04x}{unknown}", statement.line, row.origin);

        if row.size > 0 {
            line.move_to(COLUMNS[0]);
            for (index, byte) in row.bytes[..row.size.min(SHOWN)].iter().enumerate() {
                let _ = write!(line.text, "{}{byte:02x}", if index > 0 { " " } else { "" });
            }
            line.text.extend((row.size > SHOWN).then_some(b'*'));
        } else if row.skipped {
            line.move_to(COLUMNS[1] - 1);
            line.text.push(b'-');
        }
        let fields = [statement.label_text, statement.operation_text, statement.operand_text];
        for (field, column) in fields.into_iter().zip(&COLUMNS[1..]).filter(|(field, _)| !field.is_empty()) {
            line.move_to(*column);
            line.text.extend_from_slice(self.program.bytes(field));
        }
        if let Some(Timing { cycles, extra, is_branch }) = row.timing {
            line.move_to(COLUMNS[4]);
            let _ = match extra {
                0 => write!(line.text, ";[{cycles}]"),
                2 if is_branch => write!(line.text, ";[{cycles}/{}, crosses a page]", cycles + extra),
                _ => write!(line.text, ";[{cycles}/{}]", cycles + extra),
            };
        }
        let rest = self.program.bytes(Span { start: statement.code().end, ..statement.text });
        if let Some(comment) = memchr::memchr(b';', rest) {
            line.move_to(COLUMNS[4]);
            line.text.extend_from_slice(&rest[comment..]);
        }
        text.push(b'\n');
    }
}

/// A line being laid out with tabs, as DASM's are. Stella counts on them when it looks for constants.
struct Columns<'a> {
    text: &'a mut Vec<u8>,
    /// Where the text after the last move starts, and in which column.
    start: usize,
    column: usize,
}

impl Columns<'_> {
    /// Goes on to `target`, or by one space if the line is already there.
    fn move_to(&mut self, target: usize) {
        let column = self.column + self.text.len() - self.start;
        let target = target.max(column + 1);
        let tabs = target / TAB - column / TAB;
        let spaces = if tabs > 0 { target % TAB } else { target - column };
        self.text.extend(std::iter::repeat_n(b'\t', tabs).chain(std::iter::repeat_n(b' ', spaces)));
        (self.start, self.column) = (self.text.len(), target);
    }
}
