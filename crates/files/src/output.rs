//! Writing files so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use crate::Error;

const BUFFER_SIZE: usize = 64 << 10;

/// Writes a whole file through an [`Output`].
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    Output::create(path)?.finish_with(bytes.as_ref())
}

/// A buffered file that takes the place of the earlier one only when it is [finished](Self::finish).
///
/// `-` is standard output. That, a device or a pipe cannot be replaced, and is written directly.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    file: BufWriter<File>,
    /// The temporary file being written, and the file that it will become.
    replacement: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Starts a file. Dropping it unfinished leaves no trace.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref().to_owned();
        match open(&path) {
            Ok((file, replacement)) => {
                Ok(Self { path, file: BufWriter::with_capacity(BUFFER_SIZE, file), replacement })
            }
            Err(cause) => Err(Error::Write(path, cause)),
        }
    }

    /// Names this file as the one that `cause` happened to.
    pub fn error(&self, cause: io::Error) -> Error {
        Error::Write(self.path.clone(), cause)
    }

    /// Whether this is a file of its own, which can seek, and not a stream.
    pub(crate) fn is_file(&self) -> bool {
        self.replacement.is_some()
    }

    /// Writes the last bytes, and puts the file in its place.
    pub fn finish_with(mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write_all(bytes).map_err(|cause| self.error(cause))?;
        self.finish()
    }

    /// Puts the file in its place.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush().map_err(|cause| self.error(cause))?;
        drop(self.file);
        let Some((temporary, target)) = self.replacement else { return Ok(()) };
        temporary.persist(target).map_err(|failure| Error::Write(self.path, failure.error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for Output {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    if is_standard_output(path) {
        return Ok((Handle::stdout()?.as_file().try_clone()?, None));
    }
    // Opening the earlier file refuses a folder or a write-protected file, and does not truncate.
    let (target, permissions) = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(file) => (fs::canonicalize(path)?, Some(file.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    let folder = target.parent().unwrap_or(&target);
    let create = |path: &Path| File::create_new(path);
    let (file, temporary) =
        tempfile::Builder::new().prefix(".woodgrain-").make_in(folder, create)?.into_parts();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some((temporary, target))))
}

/// Whether an [`Output`] of this name is standard output. `/dev/stdout` counts, because the shell may have
/// pointed it at a file to append to, which must not be replaced.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

/// Refuses outputs that would destroy one of the `inputs` or each other, by any name or link.
pub fn refuse_overwrite(
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), Error> {
    let inputs: Vec<_> = inputs.into_iter().filter_map(|input| Identity::of(input.as_ref())).collect();
    let mut earlier = Vec::new();
    for output in outputs {
        let Some(identity) = Identity::of(output.as_ref()) else { continue };
        let reason = if inputs.contains(&identity) {
            "it is an input of this command"
        } else if earlier.contains(&identity) {
            "it is named for two outputs"
        } else {
            earlier.push(identity);
            continue;
        };
        return Err(Error::Write(output.as_ref().to_owned(), io::Error::other(reason)));
    }
    Ok(())
}

#[derive(PartialEq)]
enum Identity {
    StandardOutput,
    Existing(Handle),
    New(PathBuf),
}

impl Identity {
    /// Nothing for a device or a pipe, which a write does not destroy.
    fn of(path: &Path) -> Option<Self> {
        if is_standard_output(path) {
            Some(Self::StandardOutput)
        } else if path.exists() {
            path.is_file().then(|| Handle::from_path(path).ok())?.map(Self::Existing)
        } else {
            let path = std::path::absolute(path).ok()?;
            Some(Self::New(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?)))
        }
    }
}
