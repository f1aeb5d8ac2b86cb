//! The plain way to run the CPU: one instruction, from anywhere, with each of its cycles noted.

use mos6502::{Cpu, Jam, Purpose, TryBus};

use crate::Access;
use crate::board::Board;

/// The cycles of the last instruction that was stepped.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// Room for any instruction. A jam is the longest.
    accesses: [Access; 12],
    count: usize,
}

impl Record {
    pub const EMPTY: Self = Self {
        accesses: [Access { cycle: 0, address: 0, value: 0, is_write: false, purpose: Purpose::Dummy }; _],
        count: 0,
    };

    #[inline]
    pub fn accesses(&self) -> &[Access] {
        &self.accesses[..self.count]
    }

    /// Runs one instruction.
    #[inline(never)]
    pub fn step(&mut self, cpu: &mut Cpu, board: &mut Board) -> Result<(), Jam> {
        let instruction = board.cartridge.plain_code(cpu.pc).map(|bytes| (cpu.pc, bytes));
        let (cycle, data) = (board.cycle, board.data);
        let mut bus = Recorder { board, accesses: &mut self.accesses, count: 0, cycle, data, instruction };
        let outcome = cpu.step(&mut bus);
        (self.count, bus.board.cycle, bus.board.data) = (bus.count, bus.cycle, bus.data);
        outcome
    }
}

struct Recorder<'a> {
    board: &'a mut Board,
    accesses: &'a mut [Access; 12],
    count: usize,
    cycle: u64,
    data: u8,
    /// The instruction's address and bytes, if it is in plain ROM and has made no access elsewhere.
    instruction: Option<(u16, u32)>,
}

impl Recorder<'_> {
    #[inline(always)]
    fn note(&mut self, address: u16, value: u8, is_write: bool, purpose: Purpose) -> u8 {
        self.accesses[self.count] = Access { cycle: self.cycle, address, value, is_write, purpose };
        (self.count, self.data) = (self.count + 1, value);
        value
    }
}

impl TryBus for Recorder<'_> {
    type Error = Jam;

    #[inline(always)]
    fn try_fetch(&mut self, pc: u16, purpose: Purpose) -> Result<u8, Jam> {
        let Some(value) = super::byte_of(self.instruction, pc) else { return self.try_read(pc, purpose) };
        self.cycle += 1;
        Ok(self.note(pc, value, false, purpose))
    }

    #[inline(always)]
    fn try_read(&mut self, address: u16, purpose: Purpose) -> Result<u8, Jam> {
        (self.cycle, self.instruction) = (self.cycle + 1, None);
        let value = self.board.read(address, self.data, self.cycle);
        Ok(self.note(address, value, false, purpose))
    }

    #[inline(always)]
    fn try_write(&mut self, address: u16, value: u8, purpose: Purpose) -> Result<(), Jam> {
        (self.cycle, self.instruction) = (self.cycle + 1, None);
        self.board.write(address, value, self.cycle);
        self.note(address, value, true, purpose);
        Ok(())
    }

    #[inline(always)]
    fn halt_until_ready(&mut self) {
        self.cycle = self.cycle.max(self.board.ready);
    }
}
