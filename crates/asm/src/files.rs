//! Where sources come from, and how an include is found.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::fault::Fault;
use crate::limits;

/// The files that an assembly can read.
pub trait Files {
    /// Appends a file's contents to `buffer`.
    fn read(&self, path: &Path, buffer: &mut Vec<u8>) -> io::Result<()>;

    /// The names in a folder, so that an include can be found in another letter case.
    fn list(&self, folder: &Path) -> Vec<OsString>;
}

/// The real file system.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, buffer: &mut Vec<u8>) -> io::Result<()> {
        if File::open(path)?.take(limits::TEXT as u64 + 1).read_to_end(buffer)? > limits::TEXT {
            return Err(io::Error::other(format!("it is larger than {} MiB", limits::TEXT >> 20)));
        }
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name()).collect()
    }
}

/// Files held in memory, collected from pairs of a path and its contents.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<PathBuf, Vec<u8>>);

impl<P: AsRef<Path>, C: AsRef<[u8]>> FromIterator<(P, C)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(files: I) -> Self {
        Self(
            files
                .into_iter()
                .map(|(path, contents)| (tidy(path.as_ref()), contents.as_ref().to_vec()))
                .collect(),
        )
    }
}

impl Files for Memory {
    fn read(&self, path: &Path, buffer: &mut Vec<u8>) -> io::Result<()> {
        buffer.extend_from_slice(self.0.get(&tidy(path)).ok_or(io::ErrorKind::NotFound)?);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let folder = tidy(folder);
        self.0
            .keys()
            .filter_map(|path| Some(path.strip_prefix(&folder).ok()?.iter().next()?.to_owned()))
            .collect()
    }
}

/// `path` without `.` and `..`, which is safe where there are no links.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components().filter(|&part| part != Component::CurDir) {
        if part != Component::ParentDir || tidy.file_name().is_none() || !tidy.pop() {
            tidy.push(part);
        }
    }
    tidy
}

/// The headers that stand in for a program's own, by name.
const BUILT_IN: [(&str, &str); 2] =
    [("vcs.h", include_str!("../include/vcs.h")), ("macro.h", include_str!("../include/macro.h"))];

/// The folder that the built-in headers are said to be in.
pub(crate) const BUILT_IN_FOLDER: &str = "<built-in>";

/// A path as a source names it, perhaps on Windows.
pub(crate) fn portable(name: &[u8]) -> PathBuf {
    String::from_utf8_lossy(name).replace('\\', "/").into()
}

/// Looks for `name` in each folder: as it is spelled, then in any letter case, then among the built-in
/// headers. Appends what it finds to `buffer`.
pub(crate) fn find(
    files: &dyn Files,
    folders: &[PathBuf],
    name: &Path,
    buffer: &mut Vec<u8>,
) -> Result<PathBuf, Fault> {
    use io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
    let exact = folders.iter().map(|folder| folder.join(name));
    let any_case = exact.clone().filter_map(|path| respell(files, &path));
    for path in exact.chain(any_case) {
        match files.read(&path, buffer) {
            Ok(()) => return Ok(path),
            Err(error) if matches!(error.kind(), NotFound | IsADirectory | NotADirectory) => {}
            Err(error) => return Err(Fault::Unreadable(path.display().to_string(), error.to_string())),
        }
    }
    let is_wanted = |known: &str| name.file_name().is_some_and(|name| name.eq_ignore_ascii_case(known));
    let (name, text) = BUILT_IN
        .iter()
        .find(|(known, _)| is_wanted(known))
        .ok_or_else(|| Fault::NotFound(name.display().to_string()))?;
    buffer.extend_from_slice(text.as_bytes());
    Ok(Path::new(BUILT_IN_FOLDER).join(name))
}

/// `path` in the letter case that the files really have.
fn respell(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    path.components().try_fold(PathBuf::new(), |folder, part| {
        let Component::Normal(wanted) = part else { return Some(folder.join(part)) };
        let matches = files.list(&folder).into_iter().filter(|name| name.eq_ignore_ascii_case(wanted));
        Some(folder.join(matches.min_by_key(|name| (name != wanted, name.clone()))?))
    })
}
