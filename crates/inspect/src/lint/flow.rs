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

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn follow(&mut self, now: Now, accesses: &[Access], log: &mut Log) {
        let (mnemonic, last) = (now.opcode.mnemonic, &accesses[accesses.len() - 1]);
        let executed = self.gather(now, accesses, log);
        if is_arithmetic(mnemonic) && self.registers.decimal.exists() {
            self.registers.decimal.set_taken_by(log.number(now));
        }
        self.stack.follow_registers(now);
        let outputs = self.registers.follow(executed);
        if outputs.decision.exists() {
            blame_decision(now, outputs.decision, log);
        }
        match mnemonic {
            Mnemonic::Jsr | Mnemonic::Brk => {
                // Only the third push of BRK, the flags, can be in doubt.
                let doubts = [Doubt::default(), Doubt::default(), log.take_up(outputs.written, now)];
                for (access, doubt) in accesses.iter().filter(|access| access.is_write).zip(doubts) {
                    self.write(now, access, doubt, log);
                }
            }
            _ if now.may_write() && last.is_write => {
                self.write(now, last, log.take_up(outputs.written, now), log)
            }
            _ => {}
        }
    }

    /// What the instruction read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gather(&mut self, now: Now, accesses: &[Access], log: &mut Log) -> Executed {
        let (mut operand, mut pointer) = (Bits::default(), Doubt::default());
        let (class, mode) = (now.opcode.mnemonic.class(), now.opcode.mode);
        let is_unindexed = matches!(mode, Mode::ZeroPage | Mode::Absolute);
        if mode == Mode::Immediate {
            operand.value = accesses[1].value;
            if Chip::at(now.cpu.pc) != Chip::Cartridge {
                operand.doubt = self.read(now, &accesses[1], log);
            }
        } else if now.has_data() && matches!(class, Class::Read | Class::Write) {
            let (last, earlier) = (&accesses[accesses.len() - 1], &accesses[..accesses.len() - 1]);
            if let Mode::IndirectX | Mode::IndirectY = mode {
                let low = if mode == Mode::IndirectX { 3 } else { 2 };
                pointer = self.read(now, &earlier[low], log).and(self.read(now, &earlier[low + 1], log));
            }
            if !is_unindexed && !self.cartridge_ram.is_empty() {
                self.read_in_passing(now, &earlier[earlier.len() - 1], log);
            }
            if class == Class::Read {
                operand = Bits { value: last.value, doubt: self.read(now, last, log) };
            }
        } else if now.has_data() {
            let mut has_pulled = false;
            for access in accesses[now.opcode.size().into()..].iter().take_while(|access| !access.is_write) {
                match access.purpose {
                    Purpose::Dummy if !self.cartridge_ram.is_empty() => {
                        self.read_in_passing(now, access, log)
                    }
                    Purpose::Opcode | Purpose::Operand | Purpose::Dummy => {}
                    purpose => {
                        let doubt = self.read(now, access, log);
                        if purpose == Purpose::Pointer || has_pulled {
                            pointer = pointer.and(doubt);
                        } else {
                            operand = Bits { value: access.value, doubt };
                            has_pulled = class == Class::Control;
                        }
                    }
                }
            }
        }
        Executed { cpu: *now.cpu, opcode: now.opcode, operand, pointer }
    }

    /// Nearly every read is of ROM, or of a variable that holds a known value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, now: Now, access: &Access, log: &mut Log) -> Doubt {
        let is_plain = match Chip::at(access.address) {
            Chip::Cartridge => {
                self.cartridge_ram.is_empty() || now.console.cartridge().plain_rom(access.address).is_some()
            }
            Chip::Ram => {
                !self.ram[usize::from(access.address & 0x7F)].exists() && self.stack.reads_value(access)
            }
            _ => false,
        };
        if is_plain { Doubt::default() } else { self.read_with_care(now, access, log) }
    }

    #[inline(never)]
    fn read_with_care(&mut self, now: Now, access: &Access, log: &mut Log) -> Doubt {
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
        if doubt.exists() && doubt.taken_by().is_none() {
            doubt = Doubt::new(doubt.cause(), access.address).over(doubt.unknown());
        }
        log.take_up(doubt, now)
    }

    /// A dummy read of a write port destroys the byte too, which matters only if the byte is wanted later.
    #[inline(never)]
    fn read_in_passing(&mut self, now: Now, access: &Access, log: &mut Log) {
        if let (Purpose::Dummy, Location::RamWrite(offset)) = (access.purpose, self.port(now, access)) {
            self.cartridge_ram[offset] = log.take_up(Doubt::new(Cause::Destroyed, access.address), now);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&mut self, now: Now, access: &Access, doubt: Doubt, log: &mut Log) {
        match Chip::at(access.address) {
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
            Chip::Cartridge => self.write_cartridge(now, access, doubt, log),
        }
    }

    #[inline(never)]
    fn write_cartridge(&mut self, now: Now, access: &Access, doubt: Doubt, log: &mut Log) {
        match self.port(now, access) {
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

#[cold]
fn blame_decision(now: Now, doubt: Doubt, log: &mut Log) {
    let effect = match now.opcode.mnemonic.class() {
        Class::Branch => "decides a branch",
        Class::Control => "decides where a jump, call or return goes",
        _ => "decides where a store goes",
    };
    let user = log.number(now);
    log.blame(doubt, user, |_| effect.into());
}
