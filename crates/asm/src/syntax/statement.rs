//! One line, split into its label, operation and operand.

use super::scan::{Extent, word_end};
use super::{Directive, FileId, Name, Operand, Operation, Program, Span, Suffix, is_blank, keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    None,
    Named(Name),
    /// `.` or `*`, the program counter.
    Here,
    /// `stem,expression,...`, whose name is put together when a pass reaches it.
    Computed,
}

#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub file: FileId,
    /// The number of its line, from 1.
    pub line: u32,
    /// The whole line, comment and all.
    pub text: Span,
    pub label_text: Span,
    pub operation_text: Span,
    pub operand_text: Span,
    pub label: Label,
    pub operation: Operation,
    pub suffix: Suffix,
    /// Empty unless the operation takes expressions.
    pub operand: Operand,
    /// Whether it has a `{1}`, and so must be [expanded](Program::expand) before it means anything.
    pub is_template: bool,
}

impl Statement {
    /// The line without its comment.
    pub fn code(&self) -> Span {
        let start = if self.label_text.is_empty() { self.operation_text } else { self.label_text }.start;
        let last = [self.operand_text, self.operation_text].into_iter().find(|field| !field.is_empty());
        Span { start, end: last.unwrap_or(self.label_text).end }
    }
}

impl Program {
    pub(super) fn add_statement(&mut self, file: FileId, line: u32, text: Span, extent: Extent) {
        let start = text.start as usize;
        let code = &self.text[..start + extent.code];
        let after_blanks =
            |from: usize| from + code[from..].iter().take_while(|&&byte| is_blank(byte)).count();

        // A label starts in the first column, or after a `^`. A `#` says that no label comes.
        let first = after_blanks(start);
        let (label_start, has_label) = match code.get(first) {
            Some(b'^') => (after_blanks(first + 1), true),
            Some(b'#') => (first + 1, false),
            _ => (first, first == start),
        };
        let label_end = if has_label { word_end(code, label_start, b":=") } else { label_start };
        let colon = has_label && code.get(label_end) == Some(&b':');
        let word_start = after_blanks(label_end + usize::from(colon));
        let word_end = if code.get(word_start) == Some(&b'=') {
            word_start + 1
        } else {
            word_end(code, word_start, b"")
        };
        let operand_text = Span::new(after_blanks(word_end), code.len());

        let label = match &code[label_start..label_end] {
            b"" => Label::None,
            b"." | b"*" => Label::Here,
            name if name.contains(&b',') => Label::Computed,
            name => Label::Named(self.names.intern(name)),
        };
        let (operation, suffix) = match &code[word_start..word_end] {
            b"" => (Operation::None, Suffix::None),
            word => match keyword::key(word) {
                Some(key) => {
                    *self.operations.entry(key).or_insert_with(|| keyword::classify(word, &mut self.names))
                }
                None => keyword::classify(word, &mut self.names),
            },
        };
        let operand = match operation {
            _ if extent.has_parameters => Operand::default(),
            Operation::Instruction(_) => self.parse_operand(operand_text, true),
            Operation::Directive(Directive::Dv) => self.parse_operand(self.first_word(operand_text).1, false),
            Operation::Directive(directive) if takes_expressions(directive) => {
                self.parse_operand(operand_text, false)
            }
            _ => Operand::default(),
        };
        self.statements.push(Statement {
            file,
            line,
            text,
            label_text: Span::new(label_start, label_end),
            operation_text: Span::new(word_start, word_end),
            operand_text,
            label,
            operation,
            suffix,
            operand,
            is_template: extent.has_parameters,
        });
    }

    /// `span` up to its first blank, and the rest of it.
    pub fn first_word(&self, span: Span) -> (Span, Span) {
        let length = self.bytes(span).iter().take_while(|&&byte| !is_blank(byte)).count();
        let middle = span.start + length as u32;
        (Span { end: middle, ..span }, Span { start: middle, ..span })
    }
}

fn takes_expressions(directive: Directive) -> bool {
    use Directive::*;
    matches!(
        directive,
        Align
            | Dc(_)
            | Ds
            | Echo
            | Eqm
            | Equ
            | If
            | Ifconst
            | Ifnconst
            | Incbin
            | Include
            | Incdir
            | Org
            | Repeat
            | Rorg
            | Set
            | Setsym
    )
}
