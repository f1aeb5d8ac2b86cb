//! The directives that lay down data.

use super::Assembler;
use super::evaluate::Value;
use super::table::SymbolId;
use crate::SymbolKind;
use crate::fault::Fault;
use crate::syntax::{Span, Statement, Width, is_blank};

impl Assembler<'_> {
    /// Appends one item to the statement's bytes. Until `PROCESSOR`, DASM's words are big-endian.
    fn push_item(&mut self, number: i64, width: Width) {
        let bytes = number.to_le_bytes();
        let size = match width {
            Width::Byte => return self.bytes.push(bytes[0]),
            Width::Word | Width::Swapped => 2,
            Width::Long => 4,
        };
        if self.has_processor == (width == Width::Swapped) {
            self.bytes.extend(bytes[..size].iter().rev());
        } else {
            self.bytes.extend(&bytes[..size]);
        }
    }

    /// Emits the bytes that the statement has gathered, `count` times.
    pub(super) fn emit_pending(&mut self, count: usize) {
        let mut bytes = std::mem::take(&mut self.bytes);
        self.emit(&bytes, count, false);
        bytes.clear();
        self.bytes = bytes;
    }

    /// `DC`, `BYTE`, `WORD` and `LONG`.
    pub(super) fn data(&mut self, statement: &Statement, width: Width) {
        self.define_label(statement);
        self.items(statement, width, None);
    }

    /// `DV`: data that goes through a formula, item by item.
    pub(super) fn mapped_data(&mut self, statement: &Statement) {
        self.define_label(statement);
        let (word, _) = self.program.first_word(statement.operand_text);
        let name = self.program.names.intern(&self.program.text[word.range()]);
        let formula = self.symbol(name);
        if self.table[formula].kind == SymbolKind::Formula {
            self.items(statement, statement.suffix.width(), Some(formula));
        } else {
            self.error(Fault::NotAFormula, word);
        }
    }

    fn items(&mut self, statement: &Statement, width: Width, formula: Option<SymbolId>) {
        self.evaluate(statement.operand);
        for index in 0..self.values.len() {
            let value = self.values[index];
            self.require(value);
            let Some(text) = value.text else {
                let value = self.map_item(value, formula);
                self.check_item(value, width, statement.operand_text);
                self.push_item(value.number, width);
                continue;
            };
            self.spend(text.range().len());
            for at in text.range().take(if self.pass.stopped { 0 } else { usize::MAX }) {
                let character = self.map_item(Value::number(self.program.text[at].into()), formula);
                self.push_item(character.number, width);
            }
        }
        self.emit_pending(1);
    }

    fn map_item(&mut self, item: Value, formula: Option<SymbolId>) -> Value {
        let Some(formula) = formula else { return item };
        self.item = item;
        let value = self.run_formula(formula, 0);
        self.require(value);
        value
    }

    fn check_item(&mut self, value: Value, width: Width, span: Span) {
        let size = if value.is_known() { value.number.unsigned_abs() } else { 0 };
        match width {
            Width::Byte if size > 0xFF => self.error(Fault::NotAByte(value.number), span),
            Width::Word if size > 0xFFFF && self.options.strict => {
                self.error(Fault::NotAWord(value.number), span)
            }
            _ => {}
        }
    }

    /// The second value of the operand just evaluated. Unlike `ORG`'s, this filler is 0 by default.
    fn filler(&mut self) -> i64 {
        let filler = self.values.get(1).copied().unwrap_or(Value::number(0));
        self.require(filler);
        filler.number
    }

    /// `DS`.
    pub(super) fn space(&mut self, statement: &Statement) {
        self.define_label(statement);
        let count = self.evaluate_first(statement.operand);
        let filler = self.filler();
        if !self.require(count) {
            return;
        }
        let Ok(count) = usize::try_from(count.number) else {
            return self.error(Fault::BadSize(count.number), statement.operand_text);
        };
        let width = statement.suffix.width();
        self.push_item(filler, if width == Width::Swapped { Width::Byte } else { width });
        self.emit_pending(count);
    }

    pub(super) fn align(&mut self, statement: &Statement) {
        let boundary = self.evaluate_first(statement.operand);
        let (filler, here) = (self.filler(), self.here());
        if self.require(boundary) & self.require(here) {
            if boundary.number > 0 {
                self.emit(
                    &[filler as u8],
                    here.number.wrapping_neg().rem_euclid(boundary.number) as usize,
                    false,
                );
            } else {
                self.error(Fault::BadSize(boundary.number), statement.operand_text);
            }
        }
        self.define_label(statement);
    }

    pub(super) fn hex(&mut self, statement: &Statement) {
        self.define_label(statement);
        let Span { start, end } = statement.operand_text;
        let digit =
            |at: u32| char::from(*self.program.text.get(at as usize).filter(|_| at < end)?).to_digit(16);
        let mut at = start;
        while at < end {
            if is_blank(self.program.text[at as usize]) {
                at += 1;
            } else if let (Some(high), Some(low)) = (digit(at), digit(at + 1)) {
                self.bytes.push((high << 4 | low) as u8);
                at += 2;
            } else {
                self.error(Fault::BadHex, Span { start: at, end: end.min(at + 2) });
                break;
            }
        }
        self.spend(self.bytes.len());
        self.emit_pending(1);
    }
}
