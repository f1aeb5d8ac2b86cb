//! The plain way to run the CPU: one instruction, from anywhere, with each of its cycles noted.

use mos6502::{Bus, Cpu, Jam, Purpose};

use crate::Access;
use crate::board::Board;

/// Room for the cycles of any instruction. A jam is the longest.
pub(super) type Accesses = arrayvec::ArrayVec<Access, 12>;

/// Runs one instruction.
#[inline(never)]
pub(super) fn step(cpu: &mut Cpu, board: &mut Board, accesses: &mut Accesses) -> Result<(), Jam> {
    cpu.step(&mut Recorder { board, accesses })
}

struct Recorder<'a> {
    board: &'a mut Board,
    accesses: &'a mut Accesses,
}

impl Recorder<'_> {
    #[inline(always)]
    fn note(&mut self, address: u16, value: u8, is_write: bool, purpose: Purpose) {
        self.board.data = value;
        self.accesses.push(Access { cycle: self.board.cycle, address, value, is_write, purpose });
    }

    #[inline(always)]
    fn read_inline(&mut self, address: u16, purpose: Purpose) -> u8 {
        let board = &mut *self.board;
        board.cycle += 1;
        let value = board
            .cartridge
            .plain_rom(address)
            .unwrap_or_else(|| board.read(address, board.data, board.cycle));
        self.note(address, value, false, purpose);
        value
    }

    #[inline(never)]
    fn read_by_call(&mut self, address: u16, purpose: Purpose) -> u8 {
        self.read_inline(address, purpose)
    }
}

impl Bus for Recorder<'_> {
    /// Fetches are most of the reads, and worth their room in every opcode.
    #[inline(always)]
    fn read(&mut self, address: u16, purpose: Purpose) -> u8 {
        match purpose {
            Purpose::Opcode | Purpose::Operand => self.read_inline(address, purpose),
            _ => self.read_by_call(address, purpose),
        }
    }

    #[inline(never)]
    fn write(&mut self, address: u16, value: u8, purpose: Purpose) {
        self.board.cycle += 1;
        self.board.write(address, value, self.board.cycle);
        self.note(address, value, true, purpose);
    }

    #[inline(always)]
    fn await_ready(&mut self) {
        self.board.cycle = self.board.cycle.max(self.board.ready);
    }
}
