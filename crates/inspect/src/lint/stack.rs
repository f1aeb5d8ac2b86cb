//! The stack and the variables share 128 bytes.
//!
//! A scratch variable may well lie where the stack sometimes reaches, and a routine may well look at its own
//! return address. It is a fault only when one of them reads what the other has overwritten.

use mos6502::{Class, Mnemonic, Mode, Purpose};
use vcs::Access;

use super::Now;
use super::bits::{Cause, Doubt};
use super::log::{Account, Log, SpotNumber};
use super::report::Kind;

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
    /// A variable's value, in the place of something that is still to be pulled.
    Intruder,
}

pub(super) struct Stack {
    bytes: [Byte; 128],
    /// How often TXS has run.
    pub moves: u64,
}

impl Default for Stack {
    fn default() -> Self {
        Self { bytes: [Byte::default(); 128], moves: 0 }
    }
}

/// Whether an instruction names its byte, and does not come to it by indexing.
fn is_direct(now: Now) -> bool {
    matches!(now.opcode.mode, Mode::ZeroPage | Mode::Absolute)
}

fn is_on_stack(now: Now, access: &Access) -> bool {
    access.address as u8 > now.cpu.s
}

/// `tsx` and an index is how a routine gets at its arguments and its return address.
fn is_relative_to_stack(now: Now) -> bool {
    matches!(now.opcode.mode, Mode::ZeroPageX | Mode::AbsoluteX) && now.cpu.x.wrapping_sub(now.cpu.s) < 4
}

impl Stack {
    /// A read of RAM. An index may run past its array to no harm, and a read may be there only to take time, so
    /// unless the byte is plainly a variable it is only put in doubt.
    #[inline]
    pub fn read(&mut self, now: Now, access: &Access, log: &mut Log) -> Doubt {
        let byte = &mut self.bytes[usize::from(access.address & 0x7F)];
        if access.purpose == Purpose::Stack {
            byte.pull(now, access, self.moves, log);
            return Doubt::default();
        }
        let is_lost = match byte.holds {
            Content::Value | Content::Intruder => {
                byte.is_awaited = false;
                false
            }
            Content::Pushed(moves) => moves == self.moves && byte.is_awaited && is_direct(now),
            Content::Return if is_on_stack(now, access) => {
                byte.is_awaited && !is_relative_to_stack(now) || byte.is_variable && is_direct(now)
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
    #[inline]
    pub fn write(&mut self, now: Now, access: &Access, log: &mut Log) {
        let byte = &mut self.bytes[usize::from(access.address & 0x7F)];
        if access.purpose == Purpose::Stack {
            let is_call = now.opcode.mnemonic == Mnemonic::Jsr;
            byte.holds = if is_call { Content::Return } else { Content::Pushed(self.moves) };
            byte.writer = log.number(now);
            return;
        }
        let is_in_use = is_on_stack(now, access)
            && match byte.holds {
                Content::Pushed(moves) => moves == self.moves,
                Content::Return | Content::Intruder => true,
                Content::Value | Content::Spent => false,
            };
        if !is_in_use {
            // A clear loop's zeros are nobody's.
            let is_awaited = is_direct(now) || access.value != 0;
            let is_variable = byte.is_variable || is_direct(now);
            *byte = Byte { holds: Content::Value, writer: None, is_variable, is_awaited };
        } else if now.opcode.mnemonic.class() == Class::Write && !is_relative_to_stack(now) {
            (byte.holds, byte.writer) = (Content::Intruder, log.number(now));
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
        if let Some(store) = log.spot(self.writer).filter(|_| self.holds == Content::Intruder) {
            let puller = Some(("pulled at", now.spot()));
            let account = |name| Account(format!("{name} is written while the stack is using it"), puller);
            log.report_byte(access.address, store, account);
        }
        let was_pushed = [Content::Return, Content::Pushed(moves)].contains(&self.holds);
        self.holds = if was_pushed || self.holds == Content::Spent { Content::Spent } else { Content::Value };
    }
}
