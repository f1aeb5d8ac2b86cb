//! Labels, and the directives that give a symbol a value.

use super::evaluate::Value;
use super::table::SymbolId;
use super::{Assembler, Finding};
use crate::fault::Fault;
use crate::syntax::{Label, Name, Reach, Span, Statement, pieces};
use crate::{Severity, SymbolKind, limits};

/// How many symbols are named when values never settle. The first is the cause, and the rest follow it.
const UNSETTLED_SHOWN: usize = 3;

impl Assembler<'_> {
    #[inline]
    pub(super) fn symbol(&mut self, name: Name) -> SymbolId {
        let id = self.table.find(name, self.pass.scope, &self.program.names);
        if id as usize >= limits::ENTRIES {
            self.stop(Fault::TooMany("symbols"));
        }
        id
    }

    fn label_name(&mut self, statement: &Statement) -> Option<Name> {
        match statement.label {
            Label::None | Label::Here => None,
            Label::Named(name) => Some(name),
            Label::Computed => {
                let spelling = self.concatenate(statement.label_text).ok()?;
                Some(self.program.names.intern(&spelling))
            }
        }
    }

    /// Joins `stem,expression,...` into one word, or gives the first value that is not known.
    fn concatenate(&mut self, text: Span) -> Result<Vec<u8>, Value> {
        let start = text.start as usize;
        let mut parts =
            pieces(self.program.bytes(text)).into_iter().map(|p| Span::new(start + p.start, start + p.end));
        let mut word = parts.next().map(|stem| self.program.bytes(stem).to_vec()).unwrap_or_default();
        for part in parts {
            let operand = self.program.parse_part(part);
            match self.evaluate_first(operand) {
                value if !value.is_known() => return Err(value),
                Value { text: Some(text), .. } => word.extend_from_slice(self.program.bytes(text)),
                Value { number, .. } => word.extend_from_slice(number.to_string().as_bytes()),
            }
            if word.len() > limits::EXPANDED_LINE {
                self.stop(Fault::LineTooLong);
                return Err(Value::UNDEFINED);
            }
        }
        self.spend(word.len());
        Ok(word)
    }

    /// Gives the statement's label, if it has one, the value of the program counter.
    #[inline]
    pub(super) fn define_label(&mut self, statement: &Statement) {
        if statement.label != Label::None {
            self.place_label(statement);
        }
    }

    fn place_label(&mut self, statement: &Statement) {
        let Some(name) = self.label_name(statement) else { return };
        if self.program.names.reach(name) == Reach::Global {
            self.pass.scopes_used.label += 1;
            self.pass.scope.label = self.pass.scopes_used.label;
        }
        let (id, here) = (self.symbol(name), self.here());
        let entry = &self.table[id];
        if entry.value.is_known() && here.is_known() {
            self.check_unmoved(id, here, statement);
        } else if entry.used_in == self.pass.number {
            self.pass.again = true;
        }
        self.assign(id, SymbolKind::Label, here);
        if self.options.symbols {
            self.table[id].offset = self.offset_here();
        }
    }

    /// Notes that a faulty statement would have defined its label, so that each use is not an error too.
    pub(super) fn excuse_label(&mut self, statement: &Statement) {
        if let Label::Named(name) = statement.label {
            let id = self.symbol(name);
            self.table[id].definition.get_or_insert(self.pass.site.statement);
        }
    }

    /// Asks for another pass if a symbol that is meant to be constant is about to change.
    fn check_unmoved(&mut self, id: SymbolId, new: Value, statement: &Statement) {
        let entry = &self.table[id];
        if entry.value.number == new.number {
            return;
        }
        self.pass.again = true;
        let name = || self.program.names.quote(entry.name);
        if entry.defined_in == self.pass.number {
            let related = entry.definition.map(|first| (first, "the other definition"));
            let finding = self.finding(Severity::Error, Fault::Redefined(name()), statement.label_text);
            self.record(Finding { related, ..finding });
        } else {
            self.pass.learned = true;
            if self.pass.moved.len() < UNSETTLED_SHOWN {
                let fault = Fault::Unsettled(name(), entry.value.number, new.number);
                self.pass.moved.push(self.finding(Severity::Error, fault, statement.label_text));
            }
        }
    }

    fn assign(&mut self, id: SymbolId, kind: SymbolKind, value: Value) {
        let entry = &mut self.table[id];
        self.pass.learned |= value.is_known() && !entry.value.is_known();
        (entry.kind, entry.value, entry.offset) = (kind, value, None);
        (entry.definition, entry.defined_in) = (Some(self.pass.site.statement), self.pass.number);
    }

    fn assign_to_label(&mut self, statement: &Statement, kind: SymbolKind, value: Value) {
        if let Some(name) = self.label_name(statement) {
            let id = self.symbol(name);
            self.assign(id, kind, value);
        }
    }

    /// `EQU`. An unknown value asks for no pass by itself: only a use of it does.
    pub(super) fn define_constant(&mut self, statement: &Statement) {
        if statement.label == Label::Here {
            return self.move_program_counter(statement);
        }
        let value = self.evaluate_first(statement.operand);
        if self.is_listing() {
            self.lister.show_value(value);
        }
        let Some(name) = self.label_name(statement) else { return };
        let id = self.symbol(name);
        if self.table[id].value.is_known() && self.require(value) {
            self.check_unmoved(id, value, statement);
        }
        self.assign(id, SymbolKind::Constant, value);
    }

    /// `SET`, whose operand may be put together like a computed label.
    pub(super) fn define_variable(&mut self, statement: &Statement) {
        let text = self.program.bytes(statement.operand_text);
        let value = if text.contains(&b',') && !text.starts_with(b"\"") && pieces(text).len() > 1 {
            self.concatenate(statement.operand_text).map_or_else(
                |unknown| unknown,
                |expression| {
                    let operand = self.program.parse_made(&expression);
                    self.evaluate_first(operand)
                },
            )
        } else {
            self.evaluate_first(statement.operand)
        };
        self.assign_to_label(statement, SymbolKind::Variable, value);
    }

    /// `SETSTR`: the operand's own text, as a string.
    pub(super) fn define_string(&mut self, statement: &Statement) {
        let name = self.program.squeezed(statement.operand_text);
        let text = self.program.names.spelling(name).to_vec();
        if text.contains(&b'"') {
            self.error(Fault::QuotedString, statement.operand_text);
        }
        let text = self.program.add_text(&text);
        let value = self.string(text);
        self.assign_to_label(statement, SymbolKind::Variable, value);
    }

    /// `SETSYM`: the value of the symbol whose name is in a string.
    pub(super) fn define_alias(&mut self, statement: &Statement) {
        let mut value = self.evaluate_first(statement.operand);
        if let Some(text) = value.text {
            let name = self.program.bytes(text).to_vec();
            let operand = self.program.parse_made(&name);
            value = self.evaluate_first(operand);
        }
        self.assign_to_label(statement, SymbolKind::Variable, value);
    }

    /// `EQM`: the operand is evaluated afresh at each use.
    pub(super) fn define_formula(&mut self, statement: &Statement) {
        let value = Value { text: Some(statement.operand_text), ..Value::number(0) };
        self.assign_to_label(statement, SymbolKind::Formula, value);
    }

    pub(super) fn open_subroutine(&mut self, statement: &Statement) {
        self.pass.scopes_used.subroutine += 1;
        self.pass.scope.subroutine = self.pass.scopes_used.subroutine;
        self.define_label(statement);
    }
}
