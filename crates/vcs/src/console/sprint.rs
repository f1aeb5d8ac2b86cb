//! The fast way to run the CPU, for code in plain ROM that nobody is watching.
//!
//! Each opcode has a function of its own, which ends by jumping to the next opcode's. Processors predict
//! those many jumps far better than the single one of a `match` in a loop.
//!
//! An instruction is first tried *hastily*, with only ROM, RAM and the TIA writes that can wait. That needs no
//! calls, so it stays in the host's registers. If it touches anything else, it is run again in full.

use mos6502::{Jam, Mnemonic, OPCODES, Purpose, TryBus};
use seq_macro::seq;

use super::Console;
use crate::address::Chip;
use crate::board::{Board, Written};

/// The most cycles in one sprint. An unoptimised build makes calls of the jumps, and this bounds their depth.
pub(super) const LONGEST: u64 = if cfg!(debug_assertions) { 128 } else { 1024 };

/// Runs the instruction at the given address, and those after it. It is also given the stretch of ROM that
/// holds it, the cycles that have passed, and its own bytes with the first lowest.
type Handler = fn(&mut Console, &[u8], u16, u64, u32);

static HASTY: [Handler; 256] = seq!(N in 0..256 { [#(run::<N, true>,)*] });
static FULL: [Handler; 256] = seq!(N in 0..256 { [#(run::<N, false>,)*] });

/// Runs until the board's deadline, or until the program leaves the unbroken stretch of `rom` that it is in.
/// Says whether it was in one.
pub(super) fn sprint(console: &mut Console, rom: &[u8]) -> bool {
    let (pc, board) = (console.cpu.pc, &mut console.board);
    let Some((start, offsets)) = board.cartridge.stretch(pc) else { return false };
    console.stretch_start = start;
    let stretch = &rom[offsets];
    let Some(bytes) = instruction(stretch, start, pc) else { return false };
    let cycle = board.cycle.max(board.ready);
    handlers(board)[usize::from(bytes as u8)](console, stretch, pc, cycle, bytes);
    true
}

#[inline(always)]
fn handlers(board: &Board) -> &'static [Handler; 256] {
    if board.cartridge.snoops() { &FULL } else { &HASTY }
}

/// The four bytes at `pc`. That is one load, and holds any instruction.
#[inline(always)]
fn instruction(stretch: &[u8], start: u16, pc: u16) -> Option<u32> {
    let offset = usize::from(pc.wrapping_sub(start));
    stretch.get(offset..offset + 4)?.first_chunk().copied().map(u32::from_le_bytes)
}

#[inline(never)]
fn run<const OPCODE: usize, const IS_HASTY: bool>(
    console: &mut Console,
    stretch: &[u8],
    pc: u16,
    cycle: u64,
    bytes: u32,
) {
    let (cpu, mnemonic) = (&mut console.cpu, const { OPCODES[OPCODE].mnemonic });
    let stack_pointer = cpu.s;
    cpu.pc = pc.wrapping_add(1);
    let mut bus = Sprinter::<IS_HASTY> {
        board: &mut console.board,
        stretch: (console.stretch_start, stretch),
        cycle: cycle + 1,
        data: OPCODE as u8,
        instruction: Some((pc, bytes)),
        mnemonic,
        is_halted: false,
    };
    match cpu.execute::<OPCODE, _>(&mut bus) {
        Ok(()) => {}
        Err(Stop::Jam(jam)) => (console.jam, bus.board.deadline) = (Some(jam), 0),
        Err(Stop::TooHasty) => {
            cpu.s = stack_pointer;
            return run::<OPCODE, false>(console, stretch, pc, cycle, bytes);
        }
    }
    let Sprinter { board, cycle, data, is_halted, .. } = bus;
    board.data = data;
    if !IS_HASTY {
        let (stretch, handlers) =
            (if board.cartridge.has_remapped() { &[] } else { stretch }, handlers(board));
        go_on(console, stretch, cycle, is_halted, handlers);
    } else if is_halted {
        go_on_after_wsync(console, stretch, cycle);
    } else {
        go_on(console, stretch, cycle, false, &HASTY);
    }
}

/// Jumps to the next instruction, or ends the sprint.
#[inline(always)]
fn go_on(console: &mut Console, stretch: &[u8], cycle: u64, is_halted: bool, handlers: &[Handler; 256]) {
    let (pc, board) = (console.cpu.pc, &mut console.board);
    match instruction(stretch, console.stretch_start, pc) {
        Some(bytes) if cycle < board.deadline => {
            // A halt belongs to the next instruction, which is run even if the deadline passes meanwhile.
            let cycle = if is_halted { cycle.max(board.ready) } else { cycle };
            handlers[usize::from(bytes as u8)](console, stretch, pc, cycle, bytes);
        }
        _ => board.cycle = cycle,
    }
}

/// Kept apart, so that the other stores do not pay for it.
#[inline(never)]
fn go_on_after_wsync(console: &mut Console, stretch: &[u8], cycle: u64) {
    go_on(console, stretch, cycle, true, &HASTY);
}

enum Stop {
    Jam(Jam),
    TooHasty,
}

impl From<Jam> for Stop {
    fn from(jam: Jam) -> Self {
        Self::Jam(jam)
    }
}

/// The bus for one instruction. The compiler follows its fields through each opcode, so none is stored.
struct Sprinter<'a, const IS_HASTY: bool> {
    board: &'a mut Board,
    stretch: (u16, &'a [u8]),
    cycle: u64,
    data: u8,
    /// The instruction's address and bytes, until it makes an access elsewhere, which may switch banks.
    instruction: Option<(u16, u32)>,
    mnemonic: Mnemonic,
    /// Whether it may have written to WSYNC.
    is_halted: bool,
}

impl<const IS_HASTY: bool> TryBus for Sprinter<'_, IS_HASTY> {
    type Error = Stop;

    #[inline(always)]
    fn try_fetch(&mut self, pc: u16, purpose: Purpose) -> Result<u8, Stop> {
        match self.instruction.map(|(start, bytes)| (pc.wrapping_sub(start), bytes)) {
            Some((offset @ 0..3, bytes)) => {
                (self.cycle, self.data) = (self.cycle + 1, (bytes >> (8 * offset)) as u8);
                Ok(self.data)
            }
            _ => self.try_read(pc, purpose),
        }
    }

    #[inline(always)]
    fn try_read(&mut self, address: u16, _: Purpose) -> Result<u8, Stop> {
        (self.cycle, self.instruction) = (self.cycle + 1, None);
        let (start, stretch) = self.stretch;
        self.data = match Chip::at(address) {
            _ if !IS_HASTY => self.board.read(address, self.data, self.cycle),
            Chip::Cartridge => {
                *stretch.get(usize::from(address.wrapping_sub(start))).ok_or(Stop::TooHasty)?
            }
            _ => self.board.read_memory(address).ok_or(Stop::TooHasty)?,
        };
        Ok(self.data)
    }

    #[inline(always)]
    fn try_write(&mut self, address: u16, value: u8, _: Purpose) -> Result<(), Stop> {
        (self.cycle, self.data, self.instruction) = (self.cycle + 1, value, None);
        // BRK and JSR can be stopped after a write, so theirs must be harmless to make again.
        let may_hurry = match self.mnemonic {
            Mnemonic::Brk => false,
            Mnemonic::Jsr => Chip::at(address) == Chip::Ram,
            _ => true,
        };
        if !IS_HASTY {
            self.board.write(address, value, self.cycle);
            self.is_halted = true;
        } else if may_hurry {
            self.is_halted =
                self.board.write_quickly(address, value, self.cycle).ok_or(Stop::TooHasty)? == Written::Wsync;
        } else {
            return Err(Stop::TooHasty);
        }
        Ok(())
    }

    #[inline(always)]
    fn halt_until_ready(&mut self) {
        if self.is_halted {
            self.cycle = self.cycle.max(self.board.ready);
        }
    }
}
