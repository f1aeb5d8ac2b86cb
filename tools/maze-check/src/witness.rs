//! Finding the instructions behind a difference, by running that stretch again and taking notes.

use inspect::{Names, Place};
use mos6502::Purpose;
use vcs::address::ADDRESS_LINES;
use vcs::{Access, Console, Observer, Step};

use crate::divergence::Lookup;
use crate::routine::MAX_INSTRUCTIONS;

/// Each load and store of a stretch of program, with the instruction that made it.
pub(crate) struct Witness<'a> {
    names: &'a Names,
    place: Option<Place>,
    accesses: Vec<(Access, Place)>,
}

impl<'a> Witness<'a> {
    /// Runs `console` until it is `done`, or the CPU jams.
    pub fn watch(names: &'a Names, console: &mut Console, done: impl Fn(&Console) -> bool) -> Self {
        let mut witness = Self { names, place: None, accesses: Vec::new() };
        for _ in 0..MAX_INSTRUCTIONS {
            if done(console) || console.step(&mut witness).is_err() {
                break;
            }
        }
        witness
    }

    /// The last instruction that wrote to a zero-page address.
    pub fn last_store(&self, address: u16) -> Option<Place> {
        let mut accesses = self.accesses.iter().rev();
        accesses
            .find(|(access, _)| access.is_write && access.address == address)
            .map(|(_, place)| place.clone())
    }

    /// The reads of the 32 bytes at `table`, in order.
    pub fn lookups(&self, table: u16) -> Vec<Lookup> {
        let lookup = |(access, place): &(Access, Place)| {
            let index = access.address.wrapping_sub(table) & ADDRESS_LINES;
            (index < 32).then(|| Lookup { index, byte: access.value, read_by: place.clone() })
        };
        self.accesses.iter().filter_map(lookup).collect()
    }
}

impl Observer for Witness<'_> {
    fn before(&mut self, console: &Console) {
        self.place = Some(self.names.place(console.cartridge(), console.cpu().pc));
    }

    fn after(&mut self, _: &Console, step: &Step) {
        let data = step.accesses.iter().find(|access| access.purpose == Purpose::Data && access.is_write);
        let data = data.or_else(|| step.accesses.iter().find(|access| access.purpose == Purpose::Data));
        self.accesses.extend(data.copied().zip(self.place.take()));
    }
}
