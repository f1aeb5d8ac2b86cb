//! A ROM as a user names it, and the console that runs it.

mod archive;

use std::path::{Path, PathBuf};

use asm::{Assembly, SourceMap, Symbols};
use vcs::{Cartridge, Config, Console, Detection, Overrides, Scheme, Script, State};

use crate::{Error, has_extension};

const IMAGE_EXTENSIONS: &[&str] = &["bin", "a26", "rom"];
const SOURCE_EXTENSIONS: &[&str] = &["asm", "s", "dasm"];

/// A cartridge image, with whatever is known of the program in it.
#[derive(Clone, Debug)]
pub struct Rom {
    /// The file's name without its folder and extension, as a title.
    pub name: String,
    /// The bytes of the cartridge.
    pub image: Vec<u8>,
    /// The board that the file's extension names, as `.F8S` does.
    pub scheme: Option<Scheme>,
    /// The source's symbols, or those of a `.sym` file beside the image.
    pub symbols: Symbols,
    /// Which line made each byte, if it was opened as source.
    pub source_map: SourceMap,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
    /// What errors call it.
    path: PathBuf,
}

/// A line of a ROM's source.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct SourceLine {
    /// The file's name.
    pub file: String,
    /// The line's number, from 1.
    pub number: usize,
    /// The line as it was written.
    pub text: String,
}

/// What a user has said about the console. The rest is detected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The board, the television standard and the controllers.
    pub overrides: Overrides,
    /// Powers on in a random state made from this seed, and not a clean one.
    pub power_on_seed: Option<u64>,
}

impl Setup {
    /// Whether all that it says is true of this console.
    fn describes(&self, console: &Console) -> bool {
        let (Overrides { scheme, tv, left, right }, config) = (self.overrides, console.config());
        scheme.is_none_or(|scheme| scheme == console.cartridge().scheme())
            && tv.is_none_or(|tv| tv == config.tv)
            && left.is_none_or(|left| left == config.left)
            && right.is_none_or(|right| right == config.right)
            && self.power_on_seed.is_none_or(|seed| Some(seed) == config.power_on_seed)
    }
}

impl Rom {
    /// Opens an image, a zip that holds one, or a source, by the name's extension. One of several ROMs in
    /// a zip is named as if the zip were a folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let is_zip = |path: &&Path| has_extension(path, &["zip"]) && !path.is_dir();
        if let Some(zip) = path.ancestors().find(is_zip) {
            let (member, image) = archive::extract(zip, path.strip_prefix(zip).unwrap_or(path))?;
            return Self::of_file(&zip.join(member), image, zip);
        }
        if has_extension(path, SOURCE_EXTENSIONS) {
            return Self::of_source(path, asm::assemble_file(path, &[]));
        }
        Self::of_file(path, crate::read(path)?, path)
    }

    /// Woodgrain's own cartridge. It is assembled from its built-in source, so that tools can show the lines.
    pub fn unearthed() -> Result<Self, Error> {
        let sources = asm::Memory::from_iter(unearthed::SOURCES.iter().copied());
        let assembled = asm::assemble("main.asm", &sources, &asm::Options::default());
        Ok(Self { files: Vec::new(), ..Self::of_source(Path::new("Unearthed"), assembled)? })
    }

    /// An image that came from no file.
    pub fn of_image(name: &str, image: Vec<u8>) -> Self {
        let (symbols, source_map, files) = Default::default();
        Self { name: name.into(), image, scheme: None, symbols, source_map, files, path: name.into() }
    }

    fn of_source(path: &Path, assembled: Result<Assembly, asm::Error>) -> Result<Self, Error> {
        match assembled {
            Ok(Assembly { image, symbols, source_map, report }) => {
                Ok(Self { symbols, source_map, files: report.inputs, ..Self::at(path, image) })
            }
            Err(asm::Error::Unreadable(path, cause)) => Err(Error::Read(path, cause)),
            Err(asm::Error::Source(report)) => Err(Error::Source(report)),
        }
    }

    fn at(path: &Path, image: Vec<u8>) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self { path: path.to_owned(), ..Self::of_image(&name, image) }
    }

    /// The image called `path`, which was read from `file` and may have symbols beside that.
    fn of_file(path: &Path, image: Vec<u8>, file: &Path) -> Result<Self, Error> {
        // A web page, a scenario or a source under another name would otherwise be run as a program.
        if image.contains(&b'\n')
            && str::from_utf8(&image)
                .is_ok_and(|text| text.chars().all(|c| c.is_whitespace() || !c.is_control()))
        {
            return Err(Error::invalid(path, "it is text, not a ROM; a source's name must end in .asm"));
        }
        let scheme = Scheme::from_extension(&path.extension().unwrap_or_default().to_string_lossy());
        let scheme = scheme.map_err(|cause| Error::invalid(path, cause))?;
        let mut rom = Self { scheme, files: vec![file.to_owned()], ..Self::at(path, image) };
        if let Some(beside) = ["sym", "SYM"].map(|e| file.with_extension(e)).into_iter().find(|p| p.is_file())
        {
            rom.symbols = Symbols::parse(&crate::read_text(&beside)?);
            rom.files.push(beside);
        }
        Ok(rom)
    }

    /// Whether a name's extension is that of an image, a zip or a source.
    pub fn is_named_like_one(path: &Path) -> bool {
        is_image(path) || has_extension(path, &["zip"]) || has_extension(path, SOURCE_EXTENSIONS)
    }

    /// The line of source that made the byte at this offset in the image. For the standard macros, which are
    /// not the programmer's own work, it is the line that called one.
    pub fn line_at(&self, offset: usize) -> Option<SourceLine> {
        let map = &self.source_map;
        let placement = map.at_offset(offset)?;
        let line = if map.path(placement.statement).ends_with("macro.h") {
            placement.call
        } else {
            placement.statement
        };
        Some(SourceLine {
            file: map.path(line).display().to_string(),
            number: line.line as usize,
            text: map.text(line)?,
        })
    }

    /// Works out the board, standard and controllers that neither `overrides` nor the extension gives.
    pub fn detect(&self, overrides: &Overrides) -> Result<Detection, Error> {
        let known = Overrides { scheme: overrides.scheme.or(self.scheme), ..*overrides };
        let mut found =
            vcs::detect(&self.image, &known).map_err(|cause| Error::invalid(&self.path, cause))?;
        if overrides.scheme.is_none() && self.scheme.is_some() {
            found.scheme.evidence = "the file's extension".into();
        }
        if overrides.tv.is_none() {
            found.heed_name(&self.name);
        }
        Ok(found)
    }

    /// Reads a save state that was made with this cartridge.
    pub fn read_state(&self, path: impl AsRef<Path>) -> Result<State, Error> {
        State::from_bytes(&crate::read(&path)?, &self.image).map_err(|cause| Error::invalid(path, cause))
    }

    /// A save state to start from, if `setup` does not contradict it.
    pub fn resume(&self, path: impl AsRef<Path>, setup: &Setup) -> Result<State, Error> {
        Some(self.read_state(&path)?)
            .filter(|state| setup.describes(&state.console))
            .ok_or_else(|| Error::invalid(path, "it was saved on another console than the flags give"))
    }

    /// A console with this cartridge in it, just switched on.
    pub fn console(&self, setup: &Setup) -> Result<Console, Error> {
        let Detection { scheme, tv, left, right } = self.detect(&setup.overrides)?;
        let cartridge =
            Cartridge::new(&self.image, scheme.value).map_err(|e| Error::invalid(&self.path, e))?;
        let power_on_seed = setup.power_on_seed;
        Ok(Console::new(
            cartridge,
            Config { tv: tv.value, left: left.value, right: right.value, power_on_seed },
        ))
    }

    /// That [console](Self::console) as a state whose history of input begins here.
    pub fn power_on(&self, setup: &Setup) -> Result<State, Error> {
        Ok(State { history: Some(Script::default()), ..State::of(self.console(setup)?) })
    }
}

/// A board that is not emulated counts too, so that it is refused by its name.
fn is_image(path: &Path) -> bool {
    let names_a_board = |extension| Scheme::from_extension(extension) != Ok(None);
    has_extension(path, IMAGE_EXTENSIONS)
        || path.extension().and_then(|e| e.to_str()).is_some_and(names_a_board)
}
