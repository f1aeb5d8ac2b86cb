//! Each board, driven one bus cycle at a time.

mod banks;
mod dpc;
mod dumps;
mod stored;
mod supercharger;

use super::scheme::K;
use super::{Cartridge, Scheme};

/// A cartridge on a bus with nothing else on it.
#[derive(Clone)]
struct Slot {
    cartridge: Cartridge,
    cycle: u64,
    bus: u8,
}

/// A ROM in which every byte is the number of its kilobyte.
fn numbered(kilobytes: usize) -> Vec<u8> {
    (0..kilobytes * K).map(|offset| (offset / K) as u8).collect()
}

impl Slot {
    fn new(image: &[u8], scheme: Scheme) -> Self {
        Self { cartridge: Cartridge::new(image, scheme).unwrap(), cycle: 0, bus: 0 }
    }

    /// Takes the same short cuts as the console's bus.
    fn read(&mut self, address: u16) -> u8 {
        self.cycle += 1;
        if let Some(byte) = self.cartridge.plain_rom(address) {
            self.bus = byte;
        } else if address & 0x1000 != 0 {
            self.bus = self.cartridge.read(address, self.bus, self.cycle);
        } else if self.cartridge.snoops() {
            self.cartridge.snoop(address, self.bus, false, self.cycle);
        }
        self.bus
    }

    fn write(&mut self, address: u16, value: u8) {
        (self.cycle, self.bus) = (self.cycle + 1, value);
        if address & 0x1000 != 0 {
            self.cartridge.write(address, value, self.cycle);
        } else if self.cartridge.snoops() {
            self.cartridge.snoop(address, value, true, self.cycle);
        }
    }

    /// Which kilobyte of a [`numbered`] ROM is in each quarter of the window.
    fn slices(&mut self) -> [u8; 4] {
        [0x1300, 0x1700, 0x1B00, 0x1F00].map(|address| self.read(address))
    }

    fn bank(&mut self) -> u8 {
        self.read(0x1B00) / 4
    }
}
