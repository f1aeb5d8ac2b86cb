//! The ROMs in a folder, narrowed by what has been typed.

use std::io;
use std::path::{Path, PathBuf};

use files::{Error, Rom};
use walkdir::WalkDir;

/// The search for ROMs stops after this many names of any kind, so that a whole disk cannot hang it.
/// The largest collections have about 20,000.
const MOST_NAMES: usize = 200_000;

pub struct Item {
    pub path: PathBuf,
    /// The path within the folder.
    pub label: String,
    lower_case: String,
}

pub struct List {
    all: Vec<Item>,
    query: String,
    /// The indexes in `all` of those that match the query.
    matches: Vec<usize>,
    /// An index in `matches`.
    pub cursor: usize,
}

impl List {
    /// Looks in the folders within `folder` too, except hidden ones.
    pub fn of(folder: &Path) -> Result<Self, Error> {
        folder.read_dir().map_err(|cause| Error::Read(folder.to_owned(), cause))?;
        let is_visible = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut walk =
            WalkDir::new(folder).min_depth(1).follow_links(true).into_iter().filter_entry(is_visible);
        let entries = walk.by_ref().take(MOST_NAMES).flatten().filter(|entry| entry.file_type().is_file());
        let paths = entries.map(walkdir::DirEntry::into_path).filter(|path| Rom::is_named_like_one(path));
        let list = Self::new(folder, paths.collect());
        let refuse = |reason: String| Err(Error::Read(folder.to_owned(), io::Error::other(reason)));
        match (walk.next(), list.all.len()) {
            (Some(_), _) => refuse(format!("it holds more than {MOST_NAMES} files; name a folder within it")),
            (None, 0) => refuse("there is no ROM in it (.bin, .a26, .rom, .zip or .asm)".into()),
            _ => Ok(list),
        }
    }

    fn new(folder: &Path, paths: Vec<PathBuf>) -> Self {
        let item = |path: PathBuf| {
            let label =
                path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace(char::is_control, "?");
            Item { lower_case: label.to_lowercase(), label, path }
        };
        let mut all: Vec<_> = paths.into_iter().map(item).collect();
        all.sort_by(|a, b| a.lower_case.cmp(&b.lower_case));
        Self { matches: (0..all.len()).collect(), all, query: String::new(), cursor: 0 }
    }

    pub fn total(&self) -> usize {
        self.all.len()
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn matches(&self) -> impl ExactSizeIterator<Item = &Item> {
        self.matches.iter().map(|&index| &self.all[index])
    }

    pub fn chosen(&self) -> Option<&Item> {
        self.matches.get(self.cursor).map(|&index| &self.all[index])
    }

    pub fn move_by(&mut self, rows: isize) {
        self.cursor = self.cursor.saturating_add_signed(rows).min(self.matches.len().saturating_sub(1));
    }

    /// Keeps the names that have every word of the changed query in them, in any order. Those that
    /// begin with it come first.
    pub fn search(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.query);
        let query = self.query.to_lowercase();
        let name = |index: usize| &self.all[index].lower_case;
        let has_all = |&index: &usize| query.split_whitespace().all(|word| name(index).contains(word));
        let mut matches: Vec<_> = (0..self.all.len()).filter(has_all).collect();
        matches.sort_by_key(|&index| !name(index).starts_with(query.trim()));
        (self.matches, self.cursor) = (matches, 0);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn labels(list: &List) -> Vec<&str> {
        list.matches().map(|item| item.label.as_str()).collect()
    }

    #[test]
    fn roms_are_found_by_any_spelling_and_sorted_without_regard_to_case() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(".git")).unwrap();
        assert!(List::of(folder.path()).err().unwrap().with_causes().contains("no ROM in it"));
        for name in ["b.A26", "C.zip", "a game.bin", "notes.txt", "._b.A26", ".git/x.bin"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!(labels(&List::of(folder.path()).unwrap()), ["a game.bin", "b.A26", "C.zip"]);
    }

    #[test]
    fn words_match_in_any_order_and_beginnings_come_first() {
        let names = ["Deep Pit.bin", "Pit Stop.bin", "Tennis.bin"];
        let mut list = List::new("".as_ref(), names.map(PathBuf::from).to_vec());
        list.search(|query| query.push_str("PIT"));
        assert_eq!(labels(&list), ["Pit Stop.bin", "Deep Pit.bin"]);
        list.search(|query| query.push_str(" dee"));
        assert_eq!(labels(&list), ["Deep Pit.bin"]);
        list.search(|query| query.push('x'));
        list.move_by(1);
        assert!(list.chosen().is_none());
    }
}
