//! One instruction, cycle by cycle.
//!
//! Everything here is inlined into one arm per opcode, where the mnemonic and the mode are constants. So the
//! matches on them cost nothing, and an instruction is dispatched once.

use seq_macro::seq;

use crate::addressing::{crosses_page, read_pointer, within_page};
use crate::bus::{Purpose, TryBus};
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
    /// If the bus refuses a cycle, or the opcode is a JAM. A real CPU then stays stopped, so the caller should too.
    #[inline(always)]
    pub fn step<B: TryBus>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        bus.halt_until_ready();
        let opcode = self.fetch(bus, Purpose::Opcode)?;
        seq!(N in 0..=255 {
            match opcode {
                #(N => self.execute::<N, B>(bus),)*
            }
        })
    }

    /// Runs the rest of an instruction whose opcode the caller has fetched and stepped over.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    // Forced inline and unoptimised, the 256 would need over a megabyte of stack between them.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn execute<const OPCODE: usize, B: TryBus>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        let (mnemonic, mode) = (const { OPCODES[OPCODE].mnemonic }, const { OPCODES[OPCODE].mode });
        match const { OPCODES[OPCODE].mnemonic.class() } {
            Class::Read => self.read(bus, mnemonic, mode),
            Class::Write => self.write(bus, mnemonic, mode),
            Class::Modify => self.read_modify_write(bus, mnemonic, mode),
            Class::Branch => self.branch(bus, mnemonic),
            Class::Register => {
                self.idle(bus)?;
                self.transfer(mnemonic);
                Ok(())
            }
            Class::Control => match mnemonic {
                Mnemonic::Jam => self.jam(bus, OPCODE as u8),
                Jmp => self.operand_address(bus, mode, false).map(|target| self.pc = target),
                Jsr => self.call(bus),
                Brk => self.interrupt(bus),
                Pha | Php => {
                    self.idle(bus)?;
                    self.push(bus, if mnemonic == Pha { self.a } else { self.status() })
                }
                _ => self.unstack(bus, mnemonic),
            },
        }
    }

    #[inline(always)]
    fn read<B: TryBus>(&mut self, bus: &mut B, mnemonic: Mnemonic, mode: Mode) -> Result<(), B::Error> {
        let value = match mode {
            Mode::Implied => return self.idle(bus),
            Mode::Immediate => self.fetch(bus, Purpose::Operand)?,
            _ => {
                let address = self.operand_address(bus, mode, false)?;
                bus.try_read(address, if mnemonic == Nop { Purpose::Dummy } else { Purpose::Data })?
            }
        };
        self.consume(mnemonic, value);
        Ok(())
    }

    #[inline(always)]
    fn write<B: TryBus>(&mut self, bus: &mut B, mnemonic: Mnemonic, mode: Mode) -> Result<(), B::Error> {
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
        let address = self.operand_address(bus, mode, true)?;
        bus.try_write(address, value, Purpose::Data)
    }

    /// SHA, SHS, SHX and SHY put their value on the internal bus that is carrying the next page's number.
    /// The two are ANDed, and if the index crosses into that page, the result is the page that is written.
    #[inline(always)]
    fn write_against_address<B: TryBus>(
        &mut self,
        bus: &mut B,
        mode: Mode,
        value: u8,
    ) -> Result<(), B::Error> {
        let (base, address) = self.indexed(bus, mode)?;
        let early = within_page(base, address);
        bus.try_read(early, Purpose::Dummy)?;
        let value = value & ((base >> 8) as u8).wrapping_add(1);
        let address = if early == address { address } else { within_page(u16::from(value) << 8, address) };
        bus.try_write(address, value, Purpose::Data)
    }

    #[inline(always)]
    fn read_modify_write<B: TryBus>(
        &mut self,
        bus: &mut B,
        mnemonic: Mnemonic,
        mode: Mode,
    ) -> Result<(), B::Error> {
        if mode == Mode::Accumulator {
            self.idle(bus)?;
            self.a = self.modify(mnemonic, self.a);
            return Ok(());
        }
        let address = self.operand_address(bus, mode, true)?;
        let value = bus.try_read(address, Purpose::Data)?;
        bus.try_write(address, value, Purpose::Dummy)?;
        bus.try_write(address, self.modify(mnemonic, value), Purpose::Data)
    }

    #[inline(always)]
    fn branch<B: TryBus>(&mut self, bus: &mut B, mnemonic: Mnemonic) -> Result<(), B::Error> {
        let offset = self.fetch(bus, Purpose::Operand)? as i8;
        if self.takes_branch(mnemonic) {
            self.idle(bus)?;
            let target = self.pc.wrapping_add_signed(offset.into());
            if crosses_page(self.pc, target) {
                bus.try_read(within_page(self.pc, target), Purpose::Dummy)?;
            }
            self.pc = target;
        }
        Ok(())
    }

    /// JSR pushes the address of its own last byte, and fetches that byte afterwards.
    #[inline(always)]
    fn call<B: TryBus>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        let low = self.fetch(bus, Purpose::Operand)?;
        self.idle_on_stack(bus)?;
        self.push_pc(bus)?;
        bus.halt_until_ready();
        self.pc = u16::from_le_bytes([low, self.fetch(bus, Purpose::Operand)?]);
        Ok(())
    }

    #[inline(always)]
    fn interrupt<B: TryBus>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        self.fetch(bus, Purpose::Dummy)?;
        self.push_pc(bus)?;
        self.push(bus, self.status())?;
        self.set(flag::I, true);
        bus.halt_until_ready();
        self.pc = read_pointer(bus, BRK_VECTOR)?;
        Ok(())
    }

    #[inline(always)]
    fn push_pc<B: TryBus>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        let [low, high] = self.pc.to_le_bytes();
        self.push(bus, high)?;
        self.push(bus, low)
    }

    /// PLA, PLP, RTI and RTS.
    #[inline(always)]
    fn unstack<B: TryBus>(&mut self, bus: &mut B, mnemonic: Mnemonic) -> Result<(), B::Error> {
        self.idle(bus)?;
        self.idle_on_stack(bus)?;
        let first = self.pull(bus)?;
        match mnemonic {
            Pla => self.consume(Lda, first),
            Plp => self.set_status(first),
            Rti => {
                self.set_status(first);
                self.pc = u16::from_le_bytes([self.pull(bus)?, self.pull(bus)?]);
            }
            _ => {
                self.pc = u16::from_le_bytes([first, self.pull(bus)?]);
                self.fetch(bus, Purpose::Dummy)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn jam<B: TryBus>(&mut self, bus: &mut B, opcode: u8) -> Result<(), B::Error> {
        self.idle(bus)?;
        for address in JAM_READS {
            bus.try_read(address, Purpose::Dummy)?;
        }
        Err(Jam { address: self.pc.wrapping_sub(1), opcode }.into())
    }
}
