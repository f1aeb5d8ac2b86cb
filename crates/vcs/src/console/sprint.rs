//! The fast way to run the CPU, for code in plain ROM that nobody is watching.
//!
//! Each opcode has a function of its own, which ends by jumping to the next opcode's. Processors predict
//! those many jumps far better than the single one of a `match` in a loop.
//!
//! An instruction is first tried *hastily*, with only ROM, RAM and the TIA writes that can wait. That needs no
//! calls, so it stays in the host's registers. If it touches anything else, it is run again in full.

use mos6502::{Class, Jam, Mnemonic, OPCODES, Purpose, TryBus};
use seq_macro::seq;

use super::Console;
use crate::address::Chip;
use crate::board::{Board, Written};

/// The most cycles in one sprint. A compiler may make calls of the jumps, as it does when it is not optimising,
/// and this bounds their depth.
pub(super) const LONGEST: u64 = if cfg!(debug_assertions) { 128 } else { 4096 };

/// `sta` to the zero page, which is a fifth of all that games run.
const COMMONEST: u8 = 0x85;

/// Runs the instruction at an offset in a stretch of ROM, and those after it. It is also given the cycles that
/// have passed, and its own [`bytes`].
type Handler = fn(&mut Console, &[u8], u32, u64, u32);

static HASTY: [Handler; 256] = seq!(N in 0..256 { [#(run::<N, true>,)*] });
static FULL: [Handler; 256] = seq!(N in 0..256 { [#(run::<N, false>,)*] });

/// Runs until the board's deadline, or until the program leaves the unbroken stretch of `rom` that it is in.
/// Says whether it was in one.
pub(super) fn sprint(console: &mut Console, rom: &[u8]) -> bool {
    let Some((start, offsets)) = console.board.cartridge.stretch(console.cpu.pc) else { return false };
    let (stretch, offset) = (&rom[offsets], u32::from(console.cpu.pc - start));
    let Some(bytes) = bytes(stretch, offset) else { return false };
    console.stretch_start = start.into();
    start_instruction::<false>(console, stretch, offset, console.board.cycle, bytes);
    true
}

/// Four bytes, the first lowest. They hold any instruction and the opcode after it.
#[inline(always)]
fn bytes(stretch: &[u8], offset: u32) -> Option<u32> {
    stretch.get(offset as usize..offset as usize + 4)?.first_chunk().copied().map(u32::from_le_bytes)
}

#[inline(never)]
fn run<const OPCODE: usize, const IS_HASTY: bool>(
    console: &mut Console,
    stretch: &[u8],
    offset: u32,
    cycle: u64,
    word: u32,
) {
    let (cpu, start, mnemonic) =
        (&mut console.cpu, console.stretch_start as u16, const { OPCODES[OPCODE].mnemonic });
    let jumps = const { matches!(OPCODES[OPCODE].mnemonic.class(), Class::Branch | Class::Control) };
    // Most instructions never look at the program counter, and it is quicker not to work it out for them.
    let pc = if jumps || !IS_HASTY { start.wrapping_add(offset as u16) } else { 0 };
    let stack_pointer = cpu.s;
    cpu.pc = pc.wrapping_add(1);
    let mut bus = Sprinter::<IS_HASTY> {
        board: &mut console.board,
        stretch: (start, stretch),
        cycle: cycle + 1,
        data: OPCODE as u8,
        instruction: Some((pc, word)),
        mnemonic,
        is_halted: false,
    };
    match cpu.execute::<OPCODE, _>(&mut bus) {
        Ok(()) => {}
        Err(Stop::Jam(jam)) => (console.jam, bus.board.deadline) = (Some(jam), 0),
        Err(Stop::TooHasty) => {
            cpu.s = stack_pointer;
            return run::<OPCODE, false>(console, stretch, offset, cycle, word);
        }
    }
    let Sprinter { board, cycle, data, is_halted, .. } = bus;
    board.data = data;

    let size = const { 1 + OPCODES[OPCODE].mode.operand_size() };
    let offset = if jumps { cpu.pc.wrapping_sub(start).into() } else { offset + u32::from(size) };
    let Some(next) = bytes(stretch, offset) else { return stop(console, stretch, offset, cycle) };
    if !IS_HASTY && board.polled && cpu.pc == console.not_waiting {
        board.polled = false;
    }
    if cycle >= board.deadline || !IS_HASTY && (board.polled || board.cartridge.has_remapped()) {
        return stop(console, stretch, offset, cycle);
    }
    if !IS_HASTY || is_halted {
        return start_instruction::<IS_HASTY>(console, stretch, offset, cycle, next);
    }
    // The sooner the next opcode is known, the less a wrong prediction costs.
    match (if jumps { next } else { word >> (8 * size) }) as u8 {
        COMMONEST if OPCODE != COMMONEST.into() => {
            run::<{ COMMONEST as usize }, true>(console, stretch, offset, cycle, next)
        }
        opcode => HASTY[usize::from(opcode)](console, stretch, offset, cycle, next),
    }
}

/// Jumps to an instruction that may have to wait for WSYNC. The halt belongs to it, so it is run even if the
/// deadline passes meanwhile.
#[inline(never)]
fn start_instruction<const IS_HASTY: bool>(
    console: &mut Console,
    stretch: &[u8],
    offset: u32,
    cycle: u64,
    word: u32,
) {
    let handlers = if IS_HASTY || !console.board.cartridge.snoops_zero_page() { &HASTY } else { &FULL };
    let cycle = cycle.max(console.board.ready);
    match word as u8 {
        COMMONEST if IS_HASTY => run::<{ COMMONEST as usize }, true>(console, stretch, offset, cycle, word),
        opcode => handlers[usize::from(opcode)](console, stretch, offset, cycle, word),
    }
}

/// Ends the sprint before the instruction at `offset`. It takes a handler's arguments so that none has to move.
#[cold]
#[inline(never)]
fn stop(console: &mut Console, _: &[u8], offset: u32, cycle: u64) {
    (console.cpu.pc, console.board.cycle) = ((console.stretch_start + offset) as u16, cycle);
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

impl<const IS_HASTY: bool> Sprinter<'_, IS_HASTY> {
    /// Whether the cartridge must see an access with A12 low. If it watches the zero page, nothing is hasty.
    #[inline(always)]
    fn is_snooped(&self, address: u16) -> bool {
        address > 0xFF && self.board.cartridge.snoops()
    }
}

impl<const IS_HASTY: bool> TryBus for Sprinter<'_, IS_HASTY> {
    type Error = Stop;

    #[inline(always)]
    fn try_fetch(&mut self, pc: u16, purpose: Purpose) -> Result<u8, Stop> {
        let Some(value) = super::byte_of(self.instruction, pc) else { return self.try_read(pc, purpose) };
        (self.cycle, self.data) = (self.cycle + 1, value);
        Ok(value)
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
            _ if self.is_snooped(address) => return Err(Stop::TooHasty),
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
        } else if may_hurry && !self.is_snooped(address) {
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
