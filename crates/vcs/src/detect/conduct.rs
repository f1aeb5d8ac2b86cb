//! What a program on trial does to the cartridge.

use std::collections::BTreeSet;

use crate::address::ADDRESS_LINES;
use crate::address::Chip;
use crate::{Access, Cartridge, Console, Location, Observer, Purpose, Step};

/// Games do write to a few bytes of ROM, by mistake or to pass time. To this many, they expect RAM.
const STRAY_BYTES: usize = 16;
/// Instructions fetched from where there are none, before the program counts as crashed.
const WILD_FETCHES: usize = 8;

#[derive(Default)]
pub(super) struct Conduct {
    hot_spots: BTreeSet<u16>,
    /// The window at power-on, until it has changed. A board that cannot switch has none.
    first_window: Option<[Location; 4]>,
    /// The board has nothing but RAM to tell it from a plain one.
    needs_ram: bool,
    uses_ram: bool,
    /// ROM that it has stored to.
    lost: BTreeSet<u16>,
    /// Write ports that it has loaded from.
    misread: BTreeSet<u16>,
    wild_fetches: usize,
}

fn window(cartridge: &Cartridge) -> [Location; 4] {
    [0x1300, 0x1700, 0x1B00, 0x1F00].map(|address| cartridge.locate(address))
}

impl Conduct {
    pub fn new(cartridge: &Cartridge, must_use_ram: bool) -> Self {
        let can_switch = cartridge.scheme().has_hot_spots();
        let needs_ram = must_use_ram && !can_switch && !cartridge.ram().is_empty();
        Self { first_window: can_switch.then(|| window(cartridge)), needs_ram, ..Self::default() }
    }

    /// Whether it has switched banks or, where there are none, used any RAM.
    pub fn uses_board(&self) -> bool {
        self.first_window.is_none() && (self.uses_ram || !self.needs_ram)
    }

    pub fn has_run_wild(&self) -> bool {
        self.wild_fetches >= WILD_FETCHES
    }

    /// Whether it takes ROM for RAM, or RAM for ROM.
    pub fn misplaces_ram(&self) -> bool {
        self.lost.len() >= STRAY_BYTES || self.misread.len() >= STRAY_BYTES && !self.uses_ram
    }

    /// What it has done, in phrases.
    pub fn deeds(&self) -> impl Iterator<Item = String> {
        let spots: Vec<_> = self.hot_spots.iter().map(|spot| format!("${spot:04X}")).collect();
        let touches = match spots.len() {
            0 => None,
            1..=4 => Some(format!("touches {}", spots.join(" "))),
            count => Some(format!("touches {count} hot spots")),
        };
        touches.into_iter().chain(self.uses_ram.then(|| "writes to the RAM".into()))
    }

    fn note(&mut self, cartridge: &Cartridge, access: &Access) {
        let address = access.address & ADDRESS_LINES;
        if cartridge.is_hot_spot(address) {
            self.first_window.take_if(|first| *first != window(cartridge));
            if access.purpose != Purpose::Dummy {
                self.hot_spots.insert(address);
            }
        } else if access.purpose == Purpose::Data {
            match (cartridge.locate(address), access.is_write) {
                (Location::Rom(_), true) => _ = self.lost.insert(address),
                (Location::RamWrite(_), true) => self.uses_ram = true,
                (Location::RamWrite(_), false) => _ = self.misread.insert(address),
                _ => {}
            }
        }
    }
}

impl Observer for Conduct {
    fn after(&mut self, console: &Console, step: &Step) {
        let (cartridge, pc) = (console.cartridge(), console.cpu().pc);
        step.accesses.iter().for_each(|access| self.note(cartridge, access));
        self.wild_fetches += usize::from(match Chip::at(pc) {
            Chip::Cartridge => matches!(cartridge.locate(pc), Location::RamWrite(_)),
            chip => chip != Chip::Ram,
        });
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}
