//! The console as a save state holds it.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live ones.

use mos6502::{Cpu, Jam};
use serde::{Deserialize, Serialize};

use super::{Config, Console};
use crate::board::Board;
use crate::controller::Ports;
use crate::riot::Riot;
use crate::tia::Tia;
use crate::{Cartridge, cartridge, controller, riot, tia};

/// Thirty thousand years. Past it, sums of cycles could overflow.
const LAST_CYCLE: u64 = 1 << 60;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    tv: String,
    power_on_seed: Option<u64>,
    /// The cycles since power-on.
    cycle: u64,
    /// Whether WSYNC is halting the CPU, and for how many more cycles.
    halt: u8,
    data_bus: u8,
    cpu: Registers,
    /// The address and the opcode, if the CPU has jammed.
    jam: Option<(u16, u8)>,
    tia: tia::stored::Stored,
    riot: riot::stored::Stored,
    cartridge: cartridge::stored::Stored,
    controllers: controller::stored::Stored,
}

#[derive(Serialize, Deserialize)]
struct Registers {
    a: u8,
    x: u8,
    y: u8,
    s: u8,
    p: u8,
    pc: u16,
}

impl Console {
    pub(crate) fn store(&self) -> Stored {
        let Self { config, cpu, board, jam, .. } = self;
        Stored {
            tv: config.tv.name().into(),
            power_on_seed: config.power_on_seed,
            cycle: board.cycle,
            halt: board.ready.saturating_sub(board.cycle) as u8,
            data_bus: board.data,
            cpu: Registers { a: cpu.a, x: cpu.x, y: cpu.y, s: cpu.s, p: cpu.status(), pc: cpu.pc },
            jam: jam.map(|jam| (jam.address, jam.opcode)),
            tia: board.tia.store(board.cycle),
            riot: board.riot.store(),
            cartridge: board.cartridge.store(),
            controllers: board.ports.store(),
        }
    }

    /// # Errors
    /// What is out of range.
    pub(crate) fn restore(stored: Stored, image: &[u8]) -> Result<Self, &'static str> {
        let Stored { cycle, cpu: Registers { a, x, y, s, p, pc }, .. } = stored;
        if cycle > LAST_CYCLE {
            return Err("the cycle count");
        }
        let mut cpu = Cpu::new(pc);
        (cpu.a, cpu.x, cpu.y, cpu.s) = (a, x, y, s);
        cpu.set_status(p);

        let ports = Ports::restore(stored.controllers, cycle)?;
        let [left, right] = ports.controllers();
        let tv = stored.tv.parse().map_err(|_| "the television standard")?;
        let (tia, riot) = (Tia::restore(stored.tia, cycle)?, Riot::restore(stored.riot, cycle)?);
        let mut board = Board::new(tia, riot, Cartridge::restore(stored.cartridge, image, cycle)?, ports);
        (board.cycle, board.ready, board.data) = (cycle, cycle + u64::from(stored.halt), stored.data_bus);
        Ok(Self {
            config: Config { tv, left, right, power_on_seed: stored.power_on_seed },
            cpu,
            board,
            jam: stored.jam.map(|(address, opcode)| Jam { address, opcode }),
            record: super::Record::EMPTY,
            stretch_start: 0,
            not_waiting: 0,
        })
    }
}
