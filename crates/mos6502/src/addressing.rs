//! The cycles that find an operand.

use crate::bus::{Purpose, TryBus};
use crate::cpu::Cpu;
use crate::opcode::Mode;

const STACK_PAGE: u16 = 0x0100;

/// `address` with its high byte taken from `page`: what the bus shows before a carry reaches that byte.
#[inline(always)]
pub(crate) fn within_page(page: u16, address: u16) -> u16 {
    page & 0xFF00 | address & 0x00FF
}

#[inline(always)]
pub(crate) fn crosses_page(from: u16, to: u16) -> bool {
    from ^ to > 0xFF
}

/// Reads a little-endian address. The high byte comes from the same page as the low one.
#[inline(always)]
pub(crate) fn read_pointer<B: TryBus>(bus: &mut B, at: u16) -> Result<u16, B::Error> {
    let low = bus.try_read(at, Purpose::Pointer)?;
    let high = bus.try_read(within_page(at, at.wrapping_add(1)), Purpose::Pointer)?;
    Ok(u16::from_le_bytes([low, high]))
}

impl Cpu {
    #[inline(always)]
    pub(crate) fn fetch<B: TryBus>(&mut self, bus: &mut B, purpose: Purpose) -> Result<u8, B::Error> {
        let pc = self.pc;
        self.pc = pc.wrapping_add(1);
        bus.try_fetch(pc, purpose)
    }

    #[inline(always)]
    fn fetch_address<B: TryBus>(&mut self, bus: &mut B) -> Result<u16, B::Error> {
        Ok(u16::from_le_bytes([self.fetch(bus, Purpose::Operand)?, self.fetch(bus, Purpose::Operand)?]))
    }

    /// A cycle with nothing to fetch still reads at the program counter.
    #[inline(always)]
    pub(crate) fn idle<B: TryBus>(&self, bus: &mut B) -> Result<(), B::Error> {
        bus.try_fetch(self.pc, Purpose::Dummy).map(drop)
    }

    /// Runs the cycles up to the operand's own and returns its address.
    ///
    /// A read that stays in its page is done a cycle early; a write cannot be taken back, so it always waits
    /// for the carry.
    #[inline(always)]
    pub(crate) fn operand_address<B: TryBus>(
        &mut self,
        bus: &mut B,
        mode: Mode,
        writes: bool,
    ) -> Result<u16, B::Error> {
        match mode {
            Mode::ZeroPage => self.fetch(bus, Purpose::Operand).map(u16::from),
            Mode::ZeroPageX => self.indexed_zero_page(bus, self.x),
            Mode::ZeroPageY => self.indexed_zero_page(bus, self.y),
            Mode::Absolute => self.fetch_address(bus),
            Mode::Indirect => {
                let pointer = self.fetch_address(bus)?;
                read_pointer(bus, pointer)
            }
            Mode::IndirectX => {
                let pointer = self.indexed_zero_page(bus, self.x)?;
                read_pointer(bus, pointer)
            }
            _ => {
                let (base, address) = self.indexed(bus, mode)?;
                if writes || crosses_page(base, address) {
                    bus.try_read(within_page(base, address), Purpose::Dummy)?;
                }
                Ok(address)
            }
        }
    }

    /// The base address of `abs,x`, `abs,y` or `(zp),y`, and its sum with the index.
    #[inline(always)]
    pub(crate) fn indexed<B: TryBus>(&mut self, bus: &mut B, mode: Mode) -> Result<(u16, u16), B::Error> {
        let base = if mode == Mode::IndirectY {
            let pointer = self.fetch(bus, Purpose::Operand)?;
            read_pointer(bus, pointer.into())?
        } else {
            self.fetch_address(bus)?
        };
        let index = if mode == Mode::AbsoluteX { self.x } else { self.y };
        Ok((base, base.wrapping_add(index.into())))
    }

    #[inline(always)]
    fn indexed_zero_page<B: TryBus>(&mut self, bus: &mut B, index: u8) -> Result<u16, B::Error> {
        let base = self.fetch(bus, Purpose::Operand)?;
        bus.try_read(base.into(), Purpose::Dummy)?;
        Ok(base.wrapping_add(index).into())
    }

    #[inline(always)]
    pub(crate) fn push<B: TryBus>(&mut self, bus: &mut B, value: u8) -> Result<(), B::Error> {
        bus.try_write(STACK_PAGE | u16::from(self.s), value, Purpose::Stack)?;
        self.s = self.s.wrapping_sub(1);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn pull<B: TryBus>(&mut self, bus: &mut B) -> Result<u8, B::Error> {
        self.s = self.s.wrapping_add(1);
        bus.try_read(STACK_PAGE | u16::from(self.s), Purpose::Stack)
    }

    /// The cycle in which the stack pointer reaches the bus before it has moved.
    #[inline(always)]
    pub(crate) fn idle_on_stack<B: TryBus>(&self, bus: &mut B) -> Result<(), B::Error> {
        bus.try_read(STACK_PAGE | u16::from(self.s), Purpose::Dummy).map(drop)
    }
}
