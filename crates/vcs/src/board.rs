//! The circuit board: everything that the CPU is wired to.

use crate::Cartridge;
use crate::address::{self, Chip, WSYNC};
use crate::controller::Ports;
use crate::riot::{RAM_SIZE, Riot};
use crate::tia::Tia;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub tia: Tia,
    pub riot: Riot,
    pub cartridge: Cartridge,
    pub ports: Ports,
    /// The cycles that have passed.
    pub cycle: u64,
    /// The byte that the data bus last held. It has no pull-ups, so a line that nothing drives keeps it.
    pub data: u8,
    /// WSYNC holds RDY low until this many cycles have passed.
    pub ready: u64,
    /// The CPU may run until this many cycles have passed. A chip that needs attention sets it to zero.
    pub deadline: u64,
    /// Whether the last instruction read the timer.
    pub polled: bool,
}

/// Where a quick write went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    Ram,
    /// To the TIA's list of writes that can wait.
    Deferred,
    Wsync,
}

impl Board {
    pub fn new(tia: Tia, riot: Riot, cartridge: Cartridge, ports: Ports) -> Self {
        Self { tia, riot, cartridge, ports, cycle: 0, data: 0, ready: 0, deadline: 0, polled: false }
    }

    /// The byte at `address`, with no side effect. Undriven bits are 0.
    pub fn peek(&self, address: u16) -> u8 {
        match Chip::at(address) {
            Chip::Cartridge => self.cartridge.peek(address),
            Chip::Ram => self.riot.ram[usize::from(address) % RAM_SIZE],
            Chip::Riot => self.riot.peek(address, &self.ports, self.cycle),
            Chip::Tia => self.tia.peek(address, &self.ports, self.cycle),
        }
    }

    /// The byte at `address`, if it is RAM or plain ROM.
    #[inline(always)]
    pub fn read_memory(&self, address: u16) -> Option<u8> {
        match Chip::at(address) {
            Chip::Cartridge => self.cartridge.plain_rom(address),
            Chip::Ram => Some(self.riot.ram[usize::from(address) % RAM_SIZE]),
            Chip::Tia | Chip::Riot => None,
        }
    }

    /// Any read, on `cycle`, with `data` left on the bus.
    #[inline(never)]
    pub fn read(&mut self, address: u16, data: u8, cycle: u64) -> u8 {
        match self.read_memory(address) {
            Some(value) if !self.cartridge.snoops() => value,
            _ => self.read_slowly(address, data, cycle),
        }
    }

    #[inline(never)]
    fn read_slowly(&mut self, address: u16, data: u8, cycle: u64) -> u8 {
        let value = self.read_memory(address).unwrap_or_else(|| match Chip::at(address) {
            Chip::Cartridge => self.cartridge.read(address, data, cycle),
            Chip::Tia => {
                self.tia.read(address, &self.ports, cycle) | data & !address::tia_driven_bits(address)
            }
            Chip::Ram | Chip::Riot => {
                self.polled |= address::riot_register(address, false) >= address::INTIM;
                self.riot.read(address, &self.ports, cycle)
            }
        });
        self.snoop(address, value, false, cycle);
        value
    }

    /// Makes a write on `cycle` if that takes no more than a store. The cartridge does not see it.
    #[inline(always)]
    pub fn write_quickly(&mut self, address: u16, value: u8, cycle: u64) -> Option<Written> {
        match (Chip::at(address), address::tia_write(address)) {
            (Chip::Ram, _) => {
                self.riot.ram[usize::from(address) % RAM_SIZE] = value;
                Some(Written::Ram)
            }
            (Chip::Tia, register) if self.tia.defer(register, value, cycle) => Some(Written::Deferred),
            (Chip::Tia, WSYNC) => {
                self.ready = self.tia.end_of_line(cycle);
                Some(Written::Wsync)
            }
            _ => None,
        }
    }

    /// Any write, on `cycle`.
    #[inline(never)]
    pub fn write(&mut self, address: u16, value: u8, cycle: u64) {
        if self.cartridge.snoops() || self.write_quickly(address, value, cycle).is_none() {
            self.write_slowly(address, value, cycle);
        }
    }

    #[inline(never)]
    fn write_slowly(&mut self, address: u16, value: u8, cycle: u64) {
        self.write_unseen(address, value, cycle);
        self.snoop(address, value, true, cycle);
    }

    /// A write that is hidden from a cartridge that snoops.
    #[inline(always)]
    pub fn write_unseen(&mut self, address: u16, value: u8, cycle: u64) {
        if self.write_quickly(address, value, cycle).is_some() {
            return;
        }
        match Chip::at(address) {
            Chip::Cartridge => self.cartridge.write(address, value, cycle),
            Chip::Tia => {
                if self.tia.write(address::tia_write(address), value, &mut self.ports, cycle) {
                    self.deadline = 0;
                }
            }
            Chip::Ram | Chip::Riot => {
                self.riot.write(address, value, &mut self.ports, cycle);
                self.tia.watch_triggers(&self.ports, cycle);
            }
        }
    }

    #[inline(always)]
    fn snoop(&mut self, address: u16, value: u8, is_write: bool, cycle: u64) {
        if self.cartridge.snoops() && Chip::at(address) != Chip::Cartridge {
            self.cartridge.snoop(address, value, is_write, cycle);
        }
    }
}
