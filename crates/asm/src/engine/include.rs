//! `INCLUDE`, `INCBIN` and `INCDIR`. Each file is found and read once, however many passes use it.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::Assembler;
use super::evaluate::{Demand, Value};
use crate::fault::Fault;
use crate::files::{self, BUILT_IN_FOLDER};
use crate::syntax::{FileId, Span, Statement};
use crate::{Files, Options};

struct Found {
    path: PathBuf,
    contents: Span,
    /// Nothing until it is included as source.
    parsed: Option<FileId>,
}

pub(super) struct Includes<'a> {
    files: &'a dyn Files,
    main: PathBuf,
    /// The working folder, then those that `-I` and `INCDIR` have named.
    folders: Vec<PathBuf>,
    /// What each name led to from each file, given the folders known now.
    searches: FxHashMap<(FileId, PathBuf), Result<usize, Fault>>,
    /// The files that have been found, which the searches index.
    found: Vec<Found>,
}

impl<'a> Includes<'a> {
    pub fn new(main: &Path, files: &'a dyn Files, options: &Options) -> Self {
        let folders =
            [&options.working_folder].into_iter().chain(&options.include_folders).cloned().collect();
        Self { files, folders, main: main.to_owned(), searches: FxHashMap::default(), found: Vec::new() }
    }

    /// DASM looks only in `self.folders`. The others come after, so they change nothing that it accepts.
    fn search(&mut self, name: &Path, includer: &Path, text: &mut Vec<u8>) -> Result<usize, Fault> {
        let mut folders = self.folders.clone();
        for folder in [includer, &self.main].into_iter().filter_map(Path::parent) {
            if !folders.iter().any(|known| known == folder) {
                folders.push(folder.to_owned());
            }
        }
        let start = text.len();
        let path = files::find(self.files, &folders, name, text).inspect_err(|_| text.truncate(start))?;
        if let Some(known) = self.found.iter().position(|found| found.path.as_os_str() == path) {
            text.truncate(start);
            return Ok(known);
        }
        self.found.push(Found { path, contents: Span::new(start, text.len()), parsed: None });
        Ok(self.found.len() - 1)
    }

    /// Every real file that has been read.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let included =
            self.found.iter().map(|found| &found.path).filter(|path| !path.starts_with(BUILT_IN_FOLDER));
        [&self.main].into_iter().chain(included).cloned().collect()
    }
}

/// What finding a file costs, in steps, so that a loop of includes meets the limit in good time.
const SEARCH_STEPS: usize = 20;
const FIRST_SEARCH_STEPS: usize = 2_000;

impl Assembler<'_> {
    /// The name in the operand, and the value after it. A name is a string, or else the operand's own text.
    fn file_operand(&mut self, statement: &Statement) -> (PathBuf, Option<Value>) {
        let text = statement.operand_text;
        let is_invalid = self.program.is_invalid(statement.operand);
        let mut name: Span = text;
        let mut after = None;
        if !is_invalid || self.program.bytes(text).starts_with(b"\"") {
            let findings = self.pass.findings.len();
            match self.evaluate_first(statement.operand).text {
                Some(string) => (name, after) = (string, self.values.get(1).copied()),
                None if is_invalid || self.pass.stopped => {}
                None => {
                    self.set_demand(Demand::Asked);
                    self.pass.findings.truncate(findings);
                }
            }
        }
        (files::portable(self.program.bytes(name)), after)
    }

    fn find_file(&mut self, name: PathBuf, statement: &Statement) -> Option<usize> {
        self.spend(SEARCH_STEPS);
        let key = (statement.file, name);
        let found = self.includes.searches.get(&key).cloned().unwrap_or_else(|| {
            let includer = &self.program.files[statement.file as usize].path;
            let found = self.includes.search(&key.1, includer, &mut self.program.text);
            self.spend(FIRST_SEARCH_STEPS * self.includes.folders.len() + self.includes.found.len());
            self.includes.searches.insert(key, found.clone());
            found
        });
        found.map_err(|fault| self.error(fault, statement.operand_text)).ok().filter(|_| !self.pass.stopped)
    }

    pub(super) fn include(&mut self, statement: &Statement) {
        self.define_label(statement);
        let (name, _) = self.file_operand(statement);
        if let Some(index) = self.find_file(name, statement) {
            let Found { path, contents, parsed } = &mut self.includes.found[index];
            let file = *parsed.get_or_insert_with(|| self.program.add_file(path.clone(), *contents));
            self.enter_file(file);
        }
    }

    pub(super) fn include_binary(&mut self, statement: &Statement) {
        self.define_label(statement);
        let (name, skip) = self.file_operand(statement);
        let mut skip = skip.filter(|&skip| self.require(skip)).map_or(0, |skip| skip.number.max(0) as usize);
        // DASM 2.20.14 reads no further than a quoted name. Only later ones take a name in a symbol.
        if skip > 0 && self.program.bytes(statement.operand_text).starts_with(b"\"") {
            self.warn(Fault::SkipIgnored, statement.operand_text);
            skip = 0;
        }
        if let Some(index) = self.find_file(name, statement) {
            let contents = self.program.bytes(self.includes.found[index].contents);
            self.bytes.extend_from_slice(contents.get(skip..).unwrap_or_default());
            self.spend(self.bytes.len() / 64);
            self.emit_pending(1);
        }
    }

    pub(super) fn add_include_folder(&mut self, statement: &Statement) {
        let folder = self.options.working_folder.join(self.file_operand(statement).0);
        self.spend(SEARCH_STEPS * self.includes.folders.len());
        if !self.includes.folders.contains(&folder) {
            self.includes.folders.push(folder);
            self.includes.searches.clear();
        }
    }
}
