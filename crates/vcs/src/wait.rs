//! Jumps over a loop that only polls the timer, to the very state that running it would give.
//!
//! Most programs spend a quarter of each frame in one: `load INTIM`, perhaps a comparison with a constant,
//! and a branch back. A round changes only the loaded register and the flags, which the next round sets
//! again. So every round but the last can be left out.

use mos6502::{Class, Cpu, Mnemonic, Mnemonic::*, Mode, OPCODES};

use crate::address::{self, Chip, INTIM};
use crate::board::Board;

/// The bytes in the load, which is absolute.
const LOAD_SIZE: u16 = 3;

/// A loop that does nothing but read the timer.
struct Poll {
    load: Mnemonic,
    register: u16,
    test: Option<(Mnemonic, u8)>,
    branch: Mnemonic,
    cycles: u64,
}

impl Poll {
    /// The loop whose load ends at `pc`, if all of it is in ROM that no board watches.
    fn before(pc: u16, board: &Board) -> Option<Self> {
        let start = pc.wrapping_sub(LOAD_SIZE);
        let byte = |offset: u16| board.cartridge.plain_rom(start.wrapping_add(offset));
        let opcode = |offset: u16| byte(offset).map(|byte| OPCODES[usize::from(byte)]);

        let load = opcode(0).filter(|load| load.mode == Mode::Absolute)?;
        let address = u16::from_le_bytes([byte(1)?, byte(2)?]);
        let register = address::riot_register(address, false);
        let reads_timer = Chip::at(address) == Chip::Riot && register >= INTIM;
        let is_watched = board.cartridge.snoops_zero_page() || board.cartridge.is_hot_spot(address);
        if !reads_timer
            || is_watched
            || !matches!(load.mnemonic, Lda | Ldx | Ldy | Lax | Bit | Cmp | Cpx | Cpy)
        {
            return None;
        }

        let (mut size, mut cycles, mut test) = (LOAD_SIZE, load.cycles, None);
        let next = opcode(size)?;
        let is_harmless = matches!((load.mnemonic, next.mnemonic), (_, Cmp | Cpx | Cpy) | (Lda | Lax, And));
        if next.mode == Mode::Immediate && is_harmless {
            test = Some((next.mnemonic, byte(size + 1)?));
            (size, cycles) = (size + 2, cycles + next.cycles);
        }

        let branch = opcode(size).filter(|branch| branch.mnemonic.class() == Class::Branch)?;
        size += 2;
        // A taken branch also reads the byte after itself. One that crosses a page reads far away.
        byte(size)?;
        let loops =
            i16::from(byte(size - 1)? as i8) == -(size as i16) && start >> 8 == start.wrapping_add(size) >> 8;
        let cycles = u64::from(cycles + branch.cycles + 1);
        loops.then_some(Self { load: load.mnemonic, register, test, branch: branch.mnemonic, cycles })
    }

    /// Whether the loop goes round again from just after its load.
    fn repeats(&self, mut cpu: Cpu) -> bool {
        if let Some((mnemonic, operand)) = self.test {
            cpu.consume(mnemonic, operand);
        }
        cpu.takes_branch(self.branch)
    }

    /// The CPU just after the next round's load.
    #[inline]
    fn next_round(&self, mut cpu: Cpu, value: u8) -> Cpu {
        if let Some((mnemonic, operand)) = self.test {
            cpu.consume(mnemonic, operand);
        }
        cpu.consume(self.load, value);
        cpu
    }
}

/// If the CPU has just run the load of such a loop, moves on to the same place in a later round: the last
/// that is sure to repeat, and is over before `limit` and before the timer wraps.
///
/// Says whether the CPU is in such a loop.
pub(crate) fn skip(cpu: &mut Cpu, board: &mut Board, limit: u64) -> bool {
    let timer = board.riot.timer;
    let limit = limit.min(timer.flagged_from());
    let Some(poll) = Poll::before(cpu.pc, board) else { return false };
    if board.cycle >= limit || !poll.repeats(*cpu) {
        return true;
    }
    let after_reading_on = |cycle| poll.next_round(*cpu, board.riot.peek(poll.register, &board.ports, cycle));

    // What is read stays the same for a whole count, so one trial a count is enough.
    let mut until = board.cycle;
    while until < limit && poll.repeats(after_reading_on(until)) {
        until = if poll.register == INTIM { timer.next_count(until) } else { limit };
    }
    let rounds = (until.min(limit) - board.cycle).saturating_sub(1) / poll.cycles;
    // The last round but one leaves its carry behind.
    let start = board.cycle;
    for round in rounds.saturating_sub(1).max(1)..=rounds {
        board.cycle = start + round * poll.cycles;
        board.data = board.riot.read(poll.register, &board.ports, board.cycle);
        *cpu = poll.next_round(*cpu, board.data);
    }
    true
}
