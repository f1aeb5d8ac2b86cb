//! One instruction, cycle by cycle.
//!
//! Everything here is inlined into one arm per opcode, where the mnemonic and the mode are constants. So the
//! matches on them cost nothing, and an instruction is dispatched once.

use seq_macro::seq;

use crate::addressing::{read_pointer, within_page};
use crate::bus::{Bus, Purpose};
use crate::cpu::{Cpu, Jam, flag};
use crate::opcode::{Class, Mnemonic, Mnemonic::*, Mode};
use crate::table::OPCODES;

const BRK_VECTOR: u16 = 0xFFFE;

/// What a jammed CPU reads after the byte that follows its opcode. It goes on reading $FFFF for ever.
const JAM_READS: [u16; 9] = [0xFFFF, 0xFFFE, 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF];

impl Cpu {
    /// Runs one instruction.
    ///
    /// # Errors
    /// If it is a JAM. A real CPU then stays stopped, so the caller should too.
    #[inline(always)]
    pub fn step(&mut self, bus: &mut impl Bus) -> Result<(), Jam> {
        bus.await_ready();
        let opcode = self.fetch(bus, Purpose::Opcode);
        seq!(N in 0..=255 {
            match opcode {
                #(N => self.execute::<N>(bus),)*
            }
        })
    }

    #[inline(always)]
    fn execute<const OPCODE: usize>(&mut self, bus: &mut impl Bus) -> Result<(), Jam> {
        let (mnemonic, mode) = (const { OPCODES[OPCODE].mnemonic }, const { OPCODES[OPCODE].mode });
        match const { OPCODES[OPCODE].mnemonic.class() } {
            Class::Read => self.read(bus, mnemonic, mode),
            Class::Write => self.write(bus, mnemonic, mode),
            Class::Modify => self.read_modify_write(bus, mnemonic, mode),
            Class::Branch => self.branch(bus, mnemonic),
            Class::Register => {
                self.idle(bus);
                self.transfer(mnemonic);
            }
            Class::Control => match mnemonic {
                Mnemonic::Jam => return Err(self.jam(bus, OPCODE as u8)),
                Jmp => self.pc = self.operand_address(bus, mode, false),
                Jsr => self.call(bus),
                Brk => self.interrupt(bus),
                Pha | Php => {
                    self.idle(bus);
                    self.push(bus, if mnemonic == Pha { self.a } else { self.status() });
                }
                _ => self.unstack(bus, mnemonic),
            },
        }
        Ok(())
    }

    #[inline(always)]
    fn read(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic, mode: Mode) {
        let value = match mode {
            Mode::Implied => return self.idle(bus),
            Mode::Immediate => self.fetch(bus, Purpose::Operand),
            _ => {
                let address = self.operand_address(bus, mode, false);
                bus.read(address, if mnemonic == Nop { Purpose::Dummy } else { Purpose::Data })
            }
        };
        self.consume(mnemonic, value);
    }

    #[inline(always)]
    fn write(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic, mode: Mode) {
        let value = match mnemonic {
            Sta => self.a,
            Stx | Shx => self.x,
            Sty | Shy => self.y,
            _ => self.a & self.x,
        };
        if mnemonic == Shs {
            self.s = value;
        }
        if matches!(mnemonic, Sha | Shs | Shx | Shy) {
            return self.write_against_address(bus, mode, value);
        }
        let address = self.operand_address(bus, mode, true);
        bus.write(address, value, Purpose::Data);
    }

    /// SHA, SHS, SHX and SHY put their value on the internal bus that is carrying the next page's number.
    /// The two are ANDed, and if the index crosses into that page, the result is the page that is written.
    #[inline(always)]
    fn write_against_address(&mut self, bus: &mut impl Bus, mode: Mode, value: u8) {
        let (base, address) = self.indexed(bus, mode);
        let early = within_page(base, address);
        bus.read(early, Purpose::Dummy);
        let value = value & ((base >> 8) as u8).wrapping_add(1);
        let address = if early == address { address } else { within_page(u16::from(value) << 8, address) };
        bus.write(address, value, Purpose::Data);
    }

    #[inline(always)]
    fn read_modify_write(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic, mode: Mode) {
        if mode == Mode::Accumulator {
            self.idle(bus);
            self.a = self.modify(mnemonic, self.a);
            return;
        }
        let address = self.operand_address(bus, mode, true);
        let value = bus.read(address, Purpose::Data);
        bus.write(address, value, Purpose::Dummy);
        bus.write(address, self.modify(mnemonic, value), Purpose::Data);
    }

    #[inline(always)]
    fn branch(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic) {
        let offset = self.fetch(bus, Purpose::Operand) as i8;
        if self.takes_branch(mnemonic) {
            self.idle(bus);
            let target = self.pc.wrapping_add_signed(offset.into());
            let early = within_page(self.pc, target);
            if early != target {
                bus.read(early, Purpose::Dummy);
            }
            self.pc = target;
        }
    }

    /// JSR pushes the address of its own last byte, and fetches that byte afterwards.
    #[inline(always)]
    fn call(&mut self, bus: &mut impl Bus) {
        let low = self.fetch(bus, Purpose::Operand);
        self.idle_on_stack(bus);
        self.push_pc(bus);
        bus.await_ready();
        self.pc = u16::from_le_bytes([low, self.fetch(bus, Purpose::Operand)]);
    }

    #[inline(always)]
    fn interrupt(&mut self, bus: &mut impl Bus) {
        self.fetch(bus, Purpose::Dummy);
        self.push_pc(bus);
        self.push(bus, self.status());
        self.set(flag::I, true);
        bus.await_ready();
        self.pc = read_pointer(bus, BRK_VECTOR);
    }

    #[inline(always)]
    fn push_pc(&mut self, bus: &mut impl Bus) {
        let [low, high] = self.pc.to_le_bytes();
        self.push(bus, high);
        self.push(bus, low);
    }

    /// PLA, PLP, RTI and RTS.
    #[inline(always)]
    fn unstack(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic) {
        self.idle(bus);
        self.idle_on_stack(bus);
        let first = self.pull(bus);
        match mnemonic {
            Pla => self.consume(Lda, first),
            Plp => self.set_status(first),
            Rti => {
                self.set_status(first);
                self.pc = u16::from_le_bytes([self.pull(bus), self.pull(bus)]);
            }
            _ => {
                self.pc = u16::from_le_bytes([first, self.pull(bus)]);
                self.fetch(bus, Purpose::Dummy);
            }
        }
    }

    #[inline(always)]
    fn jam(&mut self, bus: &mut impl Bus, opcode: u8) -> Jam {
        self.idle(bus);
        for address in JAM_READS {
            bus.read(address, Purpose::Dummy);
        }
        Jam { address: self.pc.wrapping_sub(1), opcode }
    }
}
