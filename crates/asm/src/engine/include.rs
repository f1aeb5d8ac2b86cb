//! `INCLUDE`, `INCBIN` and `INCDIR`. Each file is found and read once, however many passes use it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Assembler;
use super::evaluate::{Demand, Value};
use crate::fault::Fault;
use crate::files::{self, BUILT_IN_FOLDER};
use crate::syntax::{FileId, Span, Statement, Term};
use crate::{Files, Options};

type Found = Result<(PathBuf, Rc<[u8]>), Fault>;

pub(super) struct Includes<'a> {
    files: &'a dyn Files,
    /// The working folder, then those that `-I` and `INCDIR` have named.
    folders: Vec<PathBuf>,
    /// What each name led to from each file, given the folders known now.
    searches: FxHashMap<(FileId, PathBuf), Found>,
    parsed: FxHashMap<PathBuf, FileId>,
    pub inputs: Vec<PathBuf>,
}

impl<'a> Includes<'a> {
    pub fn new(main: &Path, files: &'a dyn Files, options: &Options) -> Self {
        let folders =
            [&options.working_folder].into_iter().chain(&options.include_folders).cloned().collect();
        let (searches, parsed) = Default::default();
        Self { files, folders, searches, parsed, inputs: vec![main.to_owned()] }
    }

    /// DASM looks only in `self.folders`. The others come after, so they change nothing that it accepts.
    fn search(&mut self, name: &Path, includer: &Path) -> Found {
        let mut folders = self.folders.clone();
        for folder in [includer, &self.inputs[0]].into_iter().filter_map(Path::parent) {
            if !folders.iter().any(|known| known == folder) {
                folders.push(folder.to_owned());
            }
        }
        let shown = |path: &Path| path.display().to_string();
        let (path, contents) =
            files::find(self.files, &folders, name).ok_or_else(|| Fault::NotFound(shown(name)))?;
        let contents = contents.map_err(|cause| Fault::Unreadable(shown(&path), cause.to_string()))?;
        if !path.starts_with(BUILT_IN_FOLDER) && !self.inputs.contains(&path) {
            self.inputs.push(path.clone());
        }
        Ok((path, contents.into()))
    }
}

/// What finding a file costs, in steps, so that a loop of includes meets the limit in good time.
const SEARCH_STEPS: usize = 20;

impl Assembler<'_> {
    /// The name in the operand, and the value after it. A name is a string, or else the operand's own text.
    fn file_operand(&mut self, statement: &Statement) -> (PathBuf, Option<Value>) {
        let text = statement.operand_text;
        let is_invalid =
            matches!(self.program.terms[statement.operand.terms.start as usize], Term::Invalid(_));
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

    fn find_file(&mut self, name: PathBuf, statement: &Statement) -> Option<(PathBuf, Rc<[u8]>)> {
        self.spend(SEARCH_STEPS);
        let key = (statement.file, name);
        let found = self.includes.searches.get(&key).cloned().unwrap_or_else(|| {
            let found = self.includes.search(&key.1, &self.program.files[statement.file as usize].path);
            self.spend(50 * SEARCH_STEPS + found.as_ref().map_or(0, |(_, contents)| contents.len() / 8));
            self.includes.searches.insert(key, found.clone());
            found
        });
        found.map_err(|fault| self.error(fault, statement.operand_text)).ok()
    }

    pub(super) fn include(&mut self, statement: &Statement) {
        self.define_label(statement);
        let (name, _) = self.file_operand(statement);
        if let Some((path, contents)) = self.find_file(name, statement) {
            let parse = |path: &PathBuf| self.program.add_file(path.clone(), &contents);
            let file = *self.includes.parsed.entry(path).or_insert_with_key(parse);
            self.enter_file(file);
        }
    }

    pub(super) fn include_binary(&mut self, statement: &Statement) {
        self.define_label(statement);
        let (name, skip) = self.file_operand(statement);
        if skip.is_some_and(|skip| skip.number != 0) {
            self.warn(Fault::SkipIgnored, statement.operand_text);
        }
        if let Some((_, contents)) = self.find_file(name, statement) {
            self.emit(&contents, 1, false);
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
