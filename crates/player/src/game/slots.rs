//! Ten places for each ROM's save states.

use std::path::PathBuf;

use files::{Error, Rom};
use vcs::State;

const COUNT: u8 = 10;

pub struct Slots {
    folder: PathBuf,
    pub chosen: u8,
}

impl Slots {
    /// The folder is named by the image's MD5, so the states outlast a change of the file's name.
    pub fn of(rom: &Rom) -> Self {
        Self { folder: crate::settings::data_folder().join("states").join(vcs::md5(&rom.image)), chosen: 0 }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.state", self.chosen))
    }

    pub fn is_empty(&self) -> bool {
        !self.path().exists()
    }

    /// Chooses the next slot or the one before, and describes it.
    pub fn turn(&mut self, forwards: bool) -> String {
        self.chosen = (self.chosen + if forwards { 1 } else { COUNT - 1 }) % COUNT;
        format!("Slot {}{}", self.chosen, if self.is_empty() { " (empty)" } else { "" })
    }

    pub fn save(&self, state: &State) -> Result<(), Error> {
        crate::create_folder_for(&self.path())?;
        files::write(self.path(), state.to_bytes())
    }

    pub fn load(&self, rom: &Rom) -> Result<State, Error> {
        rom.read_state(self.path())
    }
}
