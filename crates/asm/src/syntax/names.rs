//! Interned names, so that a pass compares and looks up numbers.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Span;

/// A name in [`Names`]. They count up from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(u32);

impl Name {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How far a symbol can be seen, which its spelling decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Global,
    /// `.name`: up to the next `SUBROUTINE`, or within one use of a macro.
    Subroutine,
    /// `1$`: up to the next global label, or within one use of a macro.
    Label,
}

#[derive(Default)]
pub(crate) struct Names {
    text: Vec<u8>,
    entries: Vec<(Span, Reach)>,
    table: HashTable<Name>,
}

impl Names {
    pub fn intern(&mut self, spelling: &[u8]) -> Name {
        let Self { text, entries, table } = self;
        let hash = FxBuildHasher.hash_one(spelling);
        if let Some(&name) = table.find(hash, |name| &text[entries[name.index()].0.range()] == spelling) {
            return name;
        }
        let reach = match spelling {
            [b'.', ..] => Reach::Subroutine,
            [.., b'$'] => Reach::Label,
            _ => Reach::Global,
        };
        let name = Name(entries.len() as u32);
        entries.push((Span::new(text.len(), text.len() + spelling.len()), reach));
        text.extend_from_slice(spelling);
        table
            .insert_unique(hash, name, |name| FxBuildHasher.hash_one(&text[entries[name.index()].0.range()]));
        name
    }

    pub fn spelling(&self, name: Name) -> &[u8] {
        &self.text[self.entries[name.index()].0.range()]
    }

    /// The spelling, for a message.
    pub fn quote(&self, name: Name) -> String {
        String::from_utf8_lossy(self.spelling(name)).into_owned()
    }

    pub fn reach(&self, name: Name) -> Reach {
        self.entries[name.index()].1
    }
}
