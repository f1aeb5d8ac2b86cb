//! Reading files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::Error;

/// The largest file that is read whole: 64 MiB. The largest cartridge has 512 KiB.
pub const MAX_FILE_SIZE: u64 = 64 << 20;

/// Reads a file of at most [`MAX_FILE_SIZE`] bytes.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    let bytes = File::open(path).and_then(|file| read_at_most(file, MAX_FILE_SIZE));
    bytes.map_err(|cause| Error::Read(path.to_owned(), cause))
}

/// Reads a text file, as [`decode_text`] understands it.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    read(path).map(|bytes| decode_text(&bytes))
}

/// Reads an input script.
pub fn read_script(path: impl AsRef<Path>) -> Result<vcs::Script, Error> {
    read_text(&path)?.parse().map_err(|cause| Error::invalid(path, cause))
}

/// Opens a text file of any size, to be decoded as [`decode_text`] does while it is read.
pub fn open_text(path: &Path) -> Result<impl BufRead + use<>, Error> {
    let file = File::open(path).map_err(|cause| Error::Read(path.to_owned(), cause))?;
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(file)))
}

/// Decodes UTF-8, or the UTF-16 that a byte order mark announces, and drops the mark. Other bytes, such
/// as those of a comment in Latin-1, become U+FFFD.
pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether the name ends in one of these extensions, in any letter case.
pub fn has_extension(path: impl AsRef<Path>, extensions: &[&str]) -> bool {
    path.as_ref().extension().is_some_and(|own| extensions.iter().any(|e| own.eq_ignore_ascii_case(e)))
}

/// Counts the bytes as they come, because a pipe has no size and an archive may lie about one.
pub(crate) fn read_at_most(reader: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(32 << 10);
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}
