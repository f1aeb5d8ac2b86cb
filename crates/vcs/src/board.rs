//! The circuit board: everything that the CPU is wired to, and the bus between them.

use mos6502::{Bus, Purpose};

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

    /// A read of anything, on `cycle`, with `data` left on the bus.
    #[inline(never)]
    fn read(&mut self, address: u16, data: u8, cycle: u64) -> u8 {
        let value = match Chip::at(address) {
            Chip::Cartridge => return self.cartridge.read(address, data, cycle),
            Chip::Ram => self.riot.ram[usize::from(address) % RAM_SIZE],
            Chip::Tia => {
                self.tia.read(address, &self.ports, cycle) | data & !address::tia_driven_bits(address)
            }
            Chip::Riot => {
                if address::riot_register(address, false) >= address::INTIM {
                    (self.polled, self.deadline) = (true, 0);
                }
                self.riot.read(address, &self.ports, cycle)
            }
        };
        if self.cartridge.snoops() {
            self.cartridge.snoop(address, value, false, cycle);
        }
        value
    }

    /// A write to anything, on `cycle`.
    #[inline(never)]
    pub fn write(&mut self, address: u16, value: u8, cycle: u64) {
        match Chip::at(address) {
            Chip::Cartridge => return self.cartridge.write(address, value, cycle),
            Chip::Ram => self.riot.ram[usize::from(address) % RAM_SIZE] = value,
            Chip::Riot => {
                self.riot.write(address, value, &mut self.ports, cycle);
                self.tia.watch_triggers(&self.ports, cycle);
            }
            Chip::Tia => match address::tia_write(address) {
                WSYNC => self.ready = self.tia.end_of_line(cycle),
                register => {
                    if self.tia.write(register, value, &mut self.ports, cycle) {
                        self.deadline = 0;
                    }
                }
            },
        }
        if self.cartridge.snoops() {
            self.cartridge.snoop(address, value, true, cycle);
        }
    }

    /// Lends the bus to the CPU.
    #[inline(always)]
    pub fn with_bus<T>(&mut self, run: impl FnOnce(&mut BoardBus) -> T) -> T {
        let mut bus = BoardBus { cycle: self.cycle, data: self.data, board: self };
        let result = run(&mut bus);
        (self.cycle, self.data) = (bus.cycle, bus.data);
        result
    }
}

/// The board as the CPU sees it. It holds what changes on every cycle, so that this can stay in the host's
/// registers, and serves the commonest accesses without a call.
pub(crate) struct BoardBus<'a> {
    board: &'a mut Board,
    pub cycle: u64,
    data: u8,
}

impl BoardBus<'_> {
    #[inline(always)]
    pub fn has_time(&self) -> bool {
        self.cycle < self.board.deadline
    }
}

impl Bus for BoardBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16, _: Purpose) -> u8 {
        self.cycle += 1;
        let board = &mut *self.board;
        self.data = if address >= 0x200
            && let Some(value) = board.cartridge.plain_rom(address)
        {
            value
        } else if Chip::at(address) == Chip::Ram && !board.cartridge.snoops() {
            board.riot.ram[usize::from(address) % RAM_SIZE]
        } else {
            board.read(address, self.data, self.cycle)
        };
        self.data
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, _: Purpose) {
        self.cycle += 1;
        self.data = value;
        let board = &mut *self.board;
        let register = address::tia_write(address);
        match Chip::at(address) {
            _ if board.cartridge.snoops() => board.write(address, value, self.cycle),
            Chip::Ram => board.riot.ram[usize::from(address) % RAM_SIZE] = value,
            Chip::Tia if board.tia.defer(register, value, self.cycle) => {}
            Chip::Tia if register == WSYNC => board.ready = board.tia.end_of_line(self.cycle),
            _ => board.write(address, value, self.cycle),
        }
    }

    #[inline(always)]
    fn await_ready(&mut self) {
        self.cycle = self.cycle.max(self.board.ready);
    }
}
