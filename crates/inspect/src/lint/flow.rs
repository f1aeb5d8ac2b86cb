//! Follows every unknown bit through RAM and the CPU, until it makes a difference.
//!
//! A bit is unknown if another console, or this one on another day, might hold something else there. Reading
//! or copying one is harmless. It is a fault once it decides a branch or an address, sets the timer, or is
//! seen or heard.

use mos6502::{Class, Mnemonic, Mode, Purpose};
use vcs::address::{Chip, tia_driven_bits, tia_write};
use vcs::{Access, Cartridge, Location, Scheme};

use super::Now;
use super::bits::{Bits, Cause, Doubt};
use super::log::Log;
use super::registers::{Executed, Registers};
use super::report::Kind;
use super::stack::Stack;
use super::tia::Tia;

pub(super) struct Flow {
    registers: Registers,
    ram: [Doubt; 128],
    /// Empty unless the cartridge has RAM with two ports.
    cartridge_ram: Vec<Doubt>,
    pub tia: Tia,
    stack: Stack,
}

impl Flow {
    pub fn new(cartridge: &Cartridge) -> Self {
        let cartridge_ram = match cartridge.scheme() {
            // It is written by reading, and filled from tape.
            Scheme::Supercharger => Vec::new(),
            // The image holds a saved program.
            Scheme::Cv if cartridge.image().len() > 2048 => vec![Doubt::default(); cartridge.ram().len()],
            _ => vec![Doubt::new(Cause::Ram, 0); cartridge.ram().len()],
        };
        Self {
            registers: Registers::at_power_on(),
            ram: [Doubt::new(Cause::Ram, 0); 128],
            cartridge_ram,
            tia: Tia::at_power_on(),
            stack: Stack::default(),
        }
    }

    #[inline]
    pub fn follow(&mut self, now: Now, accesses: &[Access], log: &mut Log) {
        self.tia.pass_time(now, accesses[0].cycle, log);
        let (executed, first_write) = self.gather(now, accesses, log);
        if self.registers.decimal.exists() && is_arithmetic(now.opcode.mnemonic) {
            self.registers.decimal.origin.taken_by = log.number(now);
        }
        if now.opcode.mnemonic == Mnemonic::Txs {
            self.stack.moves += 1;
        }
        let outputs = self.registers.follow(&executed);
        if outputs.decision.exists() {
            let user = log.number(now);
            log.blame(outputs.decision, user, |_| decision(now.opcode.mnemonic.class()).into());
        }
        let writes = &accesses[first_write..];
        for (index, access) in writes.iter().enumerate().filter(|(_, access)| access.is_write) {
            let doubt = if index + 1 == writes.len() || now.opcode.mnemonic == Mnemonic::Brk && index == 2 {
                log.take_up(outputs.written, now)
            } else {
                Doubt::default()
            };
            self.write(now, access, doubt, log);
        }
    }

    /// What the instruction read, and the index of its first write.
    #[inline]
    fn gather(&mut self, now: Now, accesses: &[Access], log: &mut Log) -> (Executed, usize) {
        let mut executed = Executed {
            cpu: *now.cpu,
            opcode: now.opcode,
            operand: Bits::default(),
            pointer: Doubt::default(),
        };
        let has_pulled = |index: usize| accesses[index - 1].purpose == Purpose::Stack;
        let runs_from_ram = Chip::at(now.cpu.pc) != Chip::Cartridge;
        for (index, access) in accesses.iter().enumerate().skip(1) {
            match access.purpose {
                _ if access.is_write => return (executed, index),
                Purpose::Operand if now.opcode.mode == Mode::Immediate => {
                    let doubt = if runs_from_ram { self.read(now, access, log) } else { Doubt::default() };
                    executed.operand = Bits { value: access.value, doubt };
                }
                Purpose::Opcode | Purpose::Operand => {}
                Purpose::Dummy if self.cartridge_ram.is_empty() => {}
                Purpose::Dummy => self.read_in_passing(now, access, log),
                Purpose::Pointer => executed.pointer = executed.pointer.and(self.read(now, access, log)),
                Purpose::Stack if has_pulled(index) => {
                    executed.pointer = executed.pointer.and(self.read(now, access, log))
                }
                Purpose::Data | Purpose::Stack => {
                    executed.operand = Bits { value: access.value, doubt: self.read(now, access, log) };
                }
            }
        }
        (executed, accesses.len())
    }

    #[inline]
    fn read(&mut self, now: Now, access: &Access, log: &mut Log) -> Doubt {
        let mut doubt = match Chip::at(access.address) {
            Chip::Ram => self.stack.read(now, access, log).and(self.ram[usize::from(access.address & 0x7F)]),
            Chip::Tia if self.stack.has_overflowed(now, access, log) => return Doubt::default(),
            Chip::Tia => Doubt::new(Cause::Undriven, 0).within(!tia_driven_bits(access.address)),
            Chip::Riot => return Doubt::default(),
            Chip::Cartridge => match self.port(now, access) {
                Location::RamRead(offset) => self.cartridge_ram[offset],
                Location::RamWrite(offset) => {
                    let message = "is the write port of cartridge RAM, and reading it destroys the byte";
                    wrong_port(now, access, message, log);
                    self.cartridge_ram[offset] = Doubt::default();
                    return Doubt::default();
                }
                _ => return Doubt::default(),
            },
        };
        if doubt.exists() && doubt.origin.taken_by.is_none() {
            doubt.origin.subject = access.address;
        }
        log.take_up(doubt, now)
    }

    /// A dummy read of a write port destroys the byte too, which matters only if the byte is wanted later.
    fn read_in_passing(&mut self, now: Now, access: &Access, log: &mut Log) {
        if let Location::RamWrite(offset) = self.port(now, access) {
            self.cartridge_ram[offset] = log.take_up(Doubt::new(Cause::Destroyed, access.address), now);
        }
    }

    #[inline]
    fn write(&mut self, now: Now, access: &Access, doubt: Doubt, log: &mut Log) {
        match Chip::at(access.address) {
            _ if access.purpose == Purpose::Dummy => {}
            Chip::Ram => {
                self.stack.write(now, access, log);
                self.ram[usize::from(access.address & 0x7F)] = doubt;
            }
            Chip::Tia => {
                self.tia.write(now, tia_write(access.address), Bits { value: access.value, doubt }, log)
            }
            Chip::Riot if doubt.exists() && super::timer::is_set_by(access.address) => {
                let user = log.number(now);
                log.blame(doubt, user, |_| "sets the timer".into());
            }
            Chip::Riot => {}
            Chip::Cartridge => match self.port(now, access) {
                Location::RamWrite(offset) => {
                    self.cartridge_ram[offset] = doubt;
                    // A clear loop that runs on over the read port does no harm.
                    if access.value == 0 && !log.is_settled && now.opcode.mode != Mode::Absolute {
                        log.excuse(Kind::WrongPort, now.spot());
                    }
                }
                Location::RamRead(_) => {
                    wrong_port(now, access, "is the read port of cartridge RAM, so this write is lost", log);
                }
                _ => {}
            },
        }
    }

    fn port(&self, now: Now, access: &Access) -> Location {
        if self.cartridge_ram.is_empty() {
            Location::Outside
        } else {
            now.console.cartridge().locate(access.address)
        }
    }
}

fn wrong_port(now: Now, access: &Access, message: &str, log: &mut Log) {
    log.report(Kind::WrongPort, now.spot(), |names| {
        format!("{} {message}", names.describe(access.address, access.is_write)).into()
    });
}

fn is_arithmetic(mnemonic: Mnemonic) -> bool {
    matches!(mnemonic, Mnemonic::Adc | Mnemonic::Sbc | Mnemonic::Isb | Mnemonic::Rra)
}

fn decision(class: Class) -> &'static str {
    match class {
        Class::Branch => "decides a branch",
        Class::Control => "decides where a jump, call or return goes",
        _ => "decides where a store goes",
    }
}
