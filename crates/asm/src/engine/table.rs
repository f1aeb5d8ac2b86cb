//! The symbol table, which lasts from pass to pass.

use rustc_hash::FxHashMap;

use super::evaluate::Value;
use crate::syntax::{Name, Names, Program, Reach, StatementId};
use crate::{Symbol, SymbolKind, Symbols};

/// The numbers that tell one `.name` or `1$` from another. Each pass gives them out in the same order.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub subroutine: u32,
    pub label: u32,
}

pub(super) type SymbolId = u32;

pub(super) struct Entry {
    pub name: Name,
    pub scope: u32,
    pub kind: SymbolKind,
    pub value: Value,
    /// The statement that last defined it, which for an `EQM` holds the formula.
    pub definition: Option<StatementId>,
    /// The last pass that defined it.
    pub defined_in: u32,
    /// The last pass that used it.
    pub used_in: u32,
    pub offset: Option<u32>,
}

#[derive(Default)]
pub(super) struct Table {
    pub entries: Vec<Entry>,
    /// By [`Name::index`].
    globals: Vec<Option<SymbolId>>,
    locals: FxHashMap<(Name, u32), SymbolId>,
}

impl Table {
    /// The symbol that `name` means in `scope`, made if this is its first mention.
    #[inline]
    pub fn find(&mut self, name: Name, scope: Scope, names: &Names) -> SymbolId {
        match self.globals.get(name.index()) {
            Some(&Some(id)) => id,
            _ => self.find_slowly(name, scope, names),
        }
    }

    fn find_slowly(&mut self, name: Name, scope: Scope, names: &Names) -> SymbolId {
        let new = self.entries.len() as SymbolId;
        let mut local = |scope| (*self.locals.entry((name, scope)).or_insert(new), scope);
        let (id, scope) = match names.reach(name) {
            Reach::Subroutine => local(scope.subroutine),
            Reach::Label => local(scope.label),
            Reach::Global => {
                self.globals.resize(self.globals.len().max(name.index() + 1), None);
                self.globals[name.index()] = Some(new);
                (new, 0)
            }
        };
        if id == new {
            let (kind, value) = (SymbolKind::Unresolved, Value::UNDEFINED);
            self.entries.push(Entry {
                name,
                scope,
                kind,
                value,
                definition: None,
                defined_in: 0,
                used_in: 0,
                offset: None,
            });
        }
        id
    }

    pub fn export(&self, program: &Program, last_pass: u32) -> Symbols {
        let symbol = |entry: &Entry| {
            let name = program.names.quote(entry.name);
            Symbol {
                name: match program.names.reach(entry.name) {
                    Reach::Global => name,
                    Reach::Subroutine => format!("{}{name}", entry.scope),
                    Reach::Label => format!("{}${name}", entry.scope),
                },
                value: entry.value.number,
                kind: if entry.value.is_known() { entry.kind } else { SymbolKind::Unresolved },
                text: entry.value.text.map(|text| program.quote(text)),
                referenced: entry.used_in == last_pass,
                offset: entry.offset.map(|offset| offset as usize),
            }
        };
        Symbols(self.entries.iter().map(symbol).collect())
    }
}

impl std::ops::Index<SymbolId> for Table {
    type Output = Entry;

    fn index(&self, id: SymbolId) -> &Entry {
        &self.entries[id as usize]
    }
}

impl std::ops::IndexMut<SymbolId> for Table {
    fn index_mut(&mut self, id: SymbolId) -> &mut Entry {
        &mut self.entries[id as usize]
    }
}
