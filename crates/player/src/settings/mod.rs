//! The settings file: preferences, keys, and what was chosen for each ROM.

mod parsed;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml_edit::{DocumentMut, Item, Table, Value};
use vcs::{Controller, Overrides, Scheme, Standard};

use crate::input::{Bindings, Button, Chord, Command};
use crate::video::PhosphorMode;
use parsed::{OneOrMore, Parsed, within};

/// What a settings file says, with defaults for what it leaves out.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[serde(deserialize_with = "within::<_, 1, 12>")]
    pub(crate) zoom: u16,
    pub(crate) scanlines: bool,
    phosphor: Parsed<PhosphorMode>,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub(crate) volume: u16,
    #[serde(deserialize_with = "within::<_, 2, 100>")]
    pub(crate) turbo: u16,
    /// In per cent.
    #[serde(deserialize_with = "within::<_, 10, 1000>")]
    pub(crate) mouse_speed: u16,
    captures: Option<PathBuf>,
    keys: Changes<Chord>,
    buttons: Changes<Button>,
    /// By the MD5 of the image.
    rom: HashMap<String, StoredChoices>,
    #[serde(skip)]
    path: Option<PathBuf>,
}

type Changes<T> = HashMap<Parsed<Command>, OneOrMore<T>>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct StoredChoices {
    /// Only for whoever reads the file.
    #[allow(dead_code)]
    name: String,
    scheme: Option<Parsed<Scheme>>,
    tv: Option<Parsed<Standard>>,
    left: Option<Parsed<Controller>>,
    right: Option<Parsed<Controller>>,
    phosphor: Option<Parsed<PhosphorMode>>,
    swap_ports: bool,
    swap_paddles: bool,
}

/// How one ROM is to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Choices {
    pub overrides: Overrides,
    pub phosphor: PhosphorMode,
    pub swap_ports: bool,
    pub swap_paddles: bool,
}

/// What is wrong with the text of a settings file, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SettingsError {
    line: usize,
    cause: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            zoom: 3,
            scanlines: false,
            phosphor: Parsed::default(),
            volume: 100,
            turbo: 5,
            mouse_speed: 100,
            captures: None,
            keys: HashMap::new(),
            buttons: HashMap::new(),
            rom: HashMap::new(),
            path: None,
        }
    }
}

impl Settings {
    /// Reads the text of a settings file.
    pub fn parse(text: &str) -> Result<Self, SettingsError> {
        toml::from_str(text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
            let line = before.split(|&byte| byte == b'\n').count();
            SettingsError { line, cause: error.message().to_owned() }
        })
    }

    /// Reads the file at `path`, or the one in the platform's usual place. It need not exist yet.
    pub fn open(path: Option<PathBuf>) -> Result<Self, files::Error> {
        let usual = || Some(dirs::config_dir()?.join("woodgrain").join("settings.toml"));
        let Some(path) = path.or_else(usual) else { return Ok(Self::default()) };
        let settings = Self::parse(&text_of(&path)?).map_err(|cause| files::Error::invalid(&path, cause))?;
        Ok(Self { path: Some(path), ..settings })
    }

    /// The file that these were read from, and that changes are written to.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn keys(&self) -> Bindings<Chord> {
        Bindings::new(|entry| entry.keys, &listed(&self.keys))
    }

    pub(crate) fn buttons(&self) -> Bindings<Button> {
        Bindings::new(|entry| entry.buttons, &listed(&self.buttons))
    }

    /// The folder for screenshots and clips. A relative one starts at the settings file.
    pub(crate) fn captures(&self) -> PathBuf {
        let Some(folder) = &self.captures else {
            return dirs::picture_dir()
                .map_or_else(|| data_folder().join("captures"), |all| all.join("Woodgrain"));
        };
        match (folder.strip_prefix("~"), dirs::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.path().and_then(Path::parent).unwrap_or(Path::new("")).join(folder),
        }
    }

    /// What was chosen for the image with this MD5, under what the command line has `given`.
    pub(crate) fn choices(&self, md5: &str, given: Overrides) -> Choices {
        let found = self.rom.iter().find(|(key, _)| key.eq_ignore_ascii_case(md5));
        let stored = found.map(|(_, stored)| stored.clone()).unwrap_or_default();
        Choices {
            overrides: Overrides {
                scheme: given.scheme.or(stored.scheme.map(Parsed::get)),
                tv: given.tv.or(stored.tv.map(Parsed::get)),
                left: given.left.or(stored.left.map(Parsed::get)),
                right: given.right.or(stored.right.map(Parsed::get)),
            },
            phosphor: stored.phosphor.unwrap_or(self.phosphor).get(),
            swap_ports: stored.swap_ports,
            swap_paddles: stored.swap_paddles,
        }
    }

    /// Writes a preference to the file.
    pub(crate) fn keep(&mut self, key: &str, value: impl Into<Value>) -> Result<(), files::Error> {
        self.edit(|document| assign(&mut document[key], value.into()))
    }

    /// Writes a choice for one ROM to the file.
    pub(crate) fn keep_for(
        &mut self,
        rom: &files::Rom,
        key: &str,
        value: impl Into<Value>,
    ) -> Result<(), files::Error> {
        let md5 = vcs::md5(&rom.image);
        let md5 = self.rom.keys().find(|key| key.eq_ignore_ascii_case(&md5)).cloned().unwrap_or(md5);
        self.edit(|document| {
            let mut headless = Table::new();
            headless.set_implicit(true);
            let table = document["rom"].or_insert(Item::Table(headless))[&md5].or_insert(toml_edit::table());
            table["name"].or_insert(toml_edit::value(&rom.name));
            assign(&mut table[key], value.into());
        })
    }

    /// Changes the file as it is now, which keeps its comments and whatever was edited meanwhile.
    fn edit(&mut self, change: impl FnOnce(&mut DocumentMut)) -> Result<(), files::Error> {
        let Some(path) = &self.path else { return Ok(()) };
        let parse = |text: &str| Self::parse(text).map_err(|cause| files::Error::invalid(path, cause));
        let text = text_of(path)?;
        parse(&text)?;
        let mut document = text.parse().map_err(|cause| files::Error::invalid(path, cause))?;
        change(&mut document);
        let text = document.to_string();
        self.rom = parse(&text)?.rom;
        crate::create_folder_for(path)?;
        files::write(path, text)
    }
}

/// Where save states go, and captures if there is no folder for pictures.
pub(crate) fn data_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("woodgrain")
}

fn text_of(path: &Path) -> Result<String, files::Error> {
    if path.exists() { files::read_text(path) } else { Ok(String::new()) }
}

/// Keeps the comment beside the old value.
fn assign(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn listed<T: Clone>(changes: &Changes<T>) -> Vec<(Command, Vec<T>)> {
    changes.iter().map(|(command, triggers)| (command.get(), triggers.0.clone())).collect()
}
