//! Finding the ROM in a zip.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use vcs::MAX_IMAGE_SIZE;
use zip::ZipArchive;

use crate::Error;
use crate::input::read_at_most;

/// The most members that a message lists.
const LISTED: usize = 40;

/// The name and the bytes of the member `wanted` or, if that is empty, of the only ROM.
pub(super) fn extract(zip: &Path, wanted: &Path) -> Result<(PathBuf, Vec<u8>), Error> {
    let unreadable = |cause| Error::invalid(zip, cause);
    let mut archive = ZipArchive::new(Cursor::new(crate::read(zip)?)).map_err(unreadable)?;
    let names = archive.file_names().map(|name| name.map(|name| name.replace('\\', "/")));
    let names = names.collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
    let members = names.iter().enumerate().filter(|(_, name)| is_content(name));
    let members: Vec<_> =
        members.map(|(index, name)| (index, Path::new(name.trim_start_matches('/')))).collect();

    let (index, name) = choose(zip, &members, wanted).map_err(|cause| Error::invalid(zip, cause))?;
    let member = archive.by_index(index).map_err(unreadable)?;
    let image = read_at_most(member, MAX_IMAGE_SIZE as u64).map_err(|e| Error::Read(zip.join(name), e))?;
    Ok((name.to_owned(), image))
}

/// Leaves out folders, and the resource forks that macOS adds under the names of the real files.
fn is_content(name: &str) -> bool {
    !name.ends_with('/') && !name.split('/').any(|part| part == "__MACOSX" || part.starts_with("._"))
}

fn choose<'a>(zip: &Path, members: &[(usize, &'a Path)], wanted: &Path) -> Result<(usize, &'a Path), String> {
    let named = !wanted.as_os_str().is_empty();
    let fits = |name: &Path| if named { name == wanted } else { super::is_image(name) };
    let found: Vec<_> = members.iter().copied().filter(|(_, name)| fits(name)).collect();
    match found[..] {
        [only] => Ok(only),
        [] if members.is_empty() => Err("it is empty".into()),
        [] if named => Err(format!("it does not hold {}; it holds:{}", wanted.display(), list(zip, members))),
        [] => Err(format!("it holds no .bin, .a26 or .rom; name the file to open:{}", list(zip, members))),
        _ => Err(format!("it holds {} ROMs; name one:{}", found.len(), list(zip, &found))),
    }
}

fn list(zip: &Path, members: &[(usize, &Path)]) -> String {
    let line = |name| format!("\n  {}", zip.join(name).to_string_lossy().replace(char::is_control, "?"));
    let lines = members.iter().take(LISTED).map(|(_, name)| line(name));
    lines
        .chain((members.len() > LISTED).then(|| format!("\n  and {} more", members.len() - LISTED)))
        .collect()
}
