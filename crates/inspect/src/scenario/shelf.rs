//! The ROMs that scenarios have opened.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use files::{Error, Rom, Setup};
use quick_cache::sync::Cache;
use vcs::{Cartridge, Config, Console, Overrides};

use crate::Names;

/// How many ROMs are kept. A suite of a thousand different ones must not hold them all.
const ROOM: usize = 256;

/// Keeps ROMs that are ready to run. Scenarios mostly share a few, and assembling and detecting one can take
/// longer than playing it.
pub struct Shelf(Cache<(Option<PathBuf>, Overrides), Arc<Opened>>);

struct Opened {
    names: Arc<Names>,
    cartridge: Cartridge,
    config: Config,
}

impl Default for Shelf {
    fn default() -> Self {
        Self(Cache::new(ROOM))
    }
}

impl Shelf {
    /// A console just switched on with this ROM, or else with Unearthed, and the ROM's names.
    pub(super) fn console(&self, path: Option<&Path>, setup: &Setup) -> Result<(Console, Arc<Names>), Error> {
        let Setup { overrides, power_on_seed } = *setup;
        let opened = self.0.get_or_insert_with(&(path.map(Path::to_owned), overrides), || {
            let rom = path.map_or_else(Rom::unearthed, Rom::open)?;
            let console = rom.console(&Setup { overrides, power_on_seed: None })?;
            let (cartridge, config) = (console.cartridge().clone(), console.config());
            Ok::<_, Error>(Arc::new(Opened { names: Arc::new(Names::new(&rom)), cartridge, config }))
        })?;
        let console = Console::new(opened.cartridge.clone(), Config { power_on_seed, ..opened.config });
        Ok((console, opened.names.clone()))
    }
}
