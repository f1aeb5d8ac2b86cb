//! The stack and the variables share 128 bytes.
//!
//! A scratch variable may well lie where the stack sometimes reaches, and a routine may well look at its own
//! return address. It is a fault only when one of them reads what the other has overwritten.

use mos6502::{Class, Cpu, Mnemonic, Mode, Purpose};
use vcs::Access;

use super::Now;
use super::bits::{Cause, Doubt};
use super::log::{Account, Log, SpotNumber};
use super::report::Kind;

/// A stack that is set to this or more is taken to be back at the top of RAM, or a call below it. So is
/// one that is set to 0, which is how `CLEAN_START` ends: its last push wraps round to the top.
const HOME: u8 = 0xFD;

#[derive(Clone, Copy, Default)]
struct Byte {
    holds: Content,
    /// The instruction that put it there, for anything but a variable's value.
    writer: SpotNumber,
    /// Whether it has been written by its own address while the stack was elsewhere.
    is_variable: bool,
    /// Whether it has been given a value as a variable, and that has not been read.
    is_awaited: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Content {
    /// A variable's value.
    #[default]
    Value,
    /// Pushed by PHA, PHP or BRK, after this many moves of the stack. Pushes also serve to fill RAM, and a
    /// program that does so moves the stack afterwards.
    Pushed(u64),
    /// Half of a return address.
    Return,
    /// Pushed and pulled: of no more use to anyone.
    Spent,
    /// A variable's value, in the place of something that is still to be pulled: a return address, or else what
    /// was pushed after this many moves of the stack.
    Intruder(Option<u64>),
}

pub(super) struct Stack {
    bytes: [Byte; 128],
    /// How often TXS has run.
    moves: u64,
    /// Whether the stack has been aimed at an array, for PHA and PLA to run through, and has held no call since.
    is_pointer: bool,
    /// Whether X came from TSX, and has at most been counted up or down since.
    is_x_from_stack: bool,
}

impl Default for Stack {
    fn default() -> Self {
        Self { bytes: [Byte::default(); 128], moves: 0, is_pointer: false, is_x_from_stack: false }
    }
}

/// Whether an instruction names its byte, and does not come to it by indexing.
fn is_direct(now: Now) -> bool {
    matches!(now.opcode.mode, Mode::ZeroPage | Mode::Absolute)
}

fn is_on_stack(now: Now, access: &Access) -> bool {
    access.address as u8 > now.cpu.s
}

/// `tsx` and an index is how a routine gets at its arguments and its return address, or walks through what it
/// has pushed.
fn is_relative_to_stack(now: Now, is_x_from_stack: bool) -> bool {
    let Cpu { x, s, .. } = *now.cpu;
    matches!(now.opcode.mode, Mode::ZeroPageX | Mode::AbsoluteX)
        && (x.wrapping_sub(s) < 4 || is_x_from_stack && x > s)
}

impl Stack {
    /// Notes what an instruction does to the stack pointer, and to a copy of it in X.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn follow_registers(&mut self, now: Now) {
        use Mnemonic::*;
        match now.opcode.mnemonic {
            Txs => (self.moves, self.is_pointer) = (self.moves + 1, (1..HOME).contains(&now.cpu.x)),
            Tsx => self.is_x_from_stack = true,
            Ldx | Tax | Lax | Las | Lxa | Sbx => self.is_x_from_stack = false,
            _ => {}
        }
    }

    /// Notes a read of RAM if it is of a variable that the stack has not touched, and says whether it is.
    #[inline]
    pub fn reads_value(&mut self, access: &Access) -> bool {
        let byte = &mut self.bytes[usize::from(access.address & 0x7F)];
        let is_value = matches!(byte.holds, Content::Value) && access.purpose != Purpose::Stack;
        byte.is_awaited &= !is_value;
        is_value
    }

    /// A read of RAM. An index may run past its array to no harm, and a read may be there only to take time, so
    /// unless the byte is plainly a variable it is only put in doubt.
    pub fn read(&mut self, now: Now, access: &Access, log: &mut Log) -> Doubt {
        let byte = &mut self.bytes[usize::from(access.address & 0x7F)];
        if access.purpose == Purpose::Stack {
            byte.pull(now, access, self.moves, log);
            return Doubt::default();
        }
        let is_lost = match byte.holds {
            Content::Value | Content::Intruder(_) => {
                byte.is_awaited = false;
                false
            }
            Content::Pushed(moves) => moves == self.moves && byte.is_awaited && is_direct(now),
            Content::Return if is_on_stack(now, access) => {
                byte.is_awaited && !is_relative_to_stack(now, self.is_x_from_stack)
                    || byte.is_variable && is_direct(now)
            }
            Content::Return | Content::Spent => true,
        };
        if !is_lost {
            return Doubt::default();
        }
        if !byte.is_variable
            || !is_direct(now)
            || matches!(now.opcode.mnemonic, Mnemonic::Bit | Mnemonic::Cmp)
        {
            return Doubt::new(Cause::Stack, 0);
        }
        let pusher = log.spot(byte.writer).map(|spot| ("pushed at", spot));
        let account = |name| Account(format!("{name} is read after the stack overwrote it"), pusher);
        log.report_byte(access.address, now.spot(), account);
        Doubt::default()
    }

    /// A write to RAM.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(&mut self, now: Now, access: &Access, log: &mut Log) {
        let is_call = now.opcode.mnemonic == Mnemonic::Jsr;
        self.is_pointer &= !is_call;
        let byte = &mut self.bytes[usize::from(access.address & 0x7F)];
        if access.purpose == Purpose::Stack && !self.is_pointer {
            byte.holds = if is_call { Content::Return } else { Content::Pushed(self.moves) };
            byte.writer = log.number(now);
            return;
        }
        let intruder = match byte.holds {
            _ if !is_on_stack(now, access) => None,
            Content::Pushed(moves) if moves == self.moves => Some(Content::Intruder(Some(moves))),
            Content::Return => Some(Content::Intruder(None)),
            Content::Intruder(_) => Some(byte.holds),
            _ => None,
        };
        match intruder {
            None => {
                // A clear loop's zeros are nobody's.
                let is_awaited = is_direct(now) || access.value != 0;
                let is_variable = byte.is_variable || is_direct(now);
                *byte = Byte { holds: Content::Value, writer: None, is_variable, is_awaited };
            }
            Some(intruder)
                if now.opcode.mnemonic.class() == Class::Write
                    && !is_relative_to_stack(now, self.is_x_from_stack) =>
            {
                (byte.holds, byte.writer) = (intruder, log.number(now));
            }
            Some(_) => {}
        }
    }

    /// A read of the TIA. It is a fault if a return address is expected there.
    pub fn has_overflowed(&self, now: Now, access: &Access, log: &mut Log) -> bool {
        let has_overflowed = access.purpose == Purpose::Stack && now.opcode.mnemonic == Mnemonic::Rts;
        if has_overflowed {
            log.report(Kind::StackCollision, now.spot(), |_| {
                format!(
                    "the stack has left RAM: this return address is pulled from the TIA, at ${:02X}",
                    access.address as u8
                )
                .into()
            });
        }
        has_overflowed
    }
}

impl Byte {
    fn pull(&mut self, now: Now, access: &Access, moves: u64, log: &mut Log) {
        let is_wanted = match self.holds {
            Content::Intruder(pushed) => pushed == Some(moves) || now.opcode.mnemonic == Mnemonic::Rts,
            _ => false,
        };
        if let Some(store) = log.spot(self.writer).filter(|_| is_wanted) {
            let puller = Some(("pulled at", now.spot()));
            let account = |name| Account(format!("{name} is written while the stack is using it"), puller);
            log.report_byte(access.address, store, account);
        }
        // A push over a byte that no variable has claimed is a way to fill it.
        let is_spent = match self.holds {
            Content::Pushed(pushed) => pushed == moves && (self.is_variable || self.is_awaited),
            holds => matches!(holds, Content::Return | Content::Spent),
        };
        self.holds = if is_spent { Content::Spent } else { Content::Value };
    }
}
