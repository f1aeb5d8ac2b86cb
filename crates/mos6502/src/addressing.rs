//! The cycles that find an operand.

use crate::bus::{Bus, Purpose};
use crate::cpu::Cpu;
use crate::opcode::Mode;

const STACK_PAGE: u16 = 0x0100;

/// `address` with its high byte taken from `page`: what the bus shows before a carry reaches that byte.
#[inline(always)]
pub(crate) fn within_page(page: u16, address: u16) -> u16 {
    page & 0xFF00 | address & 0x00FF
}

/// Reads a little-endian address. The high byte comes from the same page as the low one.
#[inline(always)]
pub(crate) fn read_pointer(bus: &mut impl Bus, at: u16) -> u16 {
    let low = bus.read(at, Purpose::Pointer);
    let high = bus.read(within_page(at, at.wrapping_add(1)), Purpose::Pointer);
    u16::from_le_bytes([low, high])
}

impl Cpu {
    #[inline(always)]
    pub(crate) fn fetch(&mut self, bus: &mut impl Bus, purpose: Purpose) -> u8 {
        let value = bus.read(self.pc, purpose);
        self.pc = self.pc.wrapping_add(1);
        value
    }

    #[inline(always)]
    pub(crate) fn fetch_address(&mut self, bus: &mut impl Bus) -> u16 {
        u16::from_le_bytes([self.fetch(bus, Purpose::Operand), self.fetch(bus, Purpose::Operand)])
    }

    /// A cycle with nothing to fetch still reads at the program counter.
    #[inline(always)]
    pub(crate) fn idle(&self, bus: &mut impl Bus) {
        bus.read(self.pc, Purpose::Dummy);
    }

    /// Runs the cycles up to the operand's own and returns its address.
    ///
    /// A read that stays in its page is done a cycle early; a write cannot be taken back, so it always waits
    /// for the carry.
    #[inline(always)]
    pub(crate) fn operand_address(&mut self, bus: &mut impl Bus, mode: Mode, writes: bool) -> u16 {
        match mode {
            Mode::ZeroPage => self.fetch(bus, Purpose::Operand).into(),
            Mode::ZeroPageX => self.indexed_zero_page(bus, self.x),
            Mode::ZeroPageY => self.indexed_zero_page(bus, self.y),
            Mode::Absolute => self.fetch_address(bus),
            Mode::Indirect => {
                let pointer = self.fetch_address(bus);
                read_pointer(bus, pointer)
            }
            Mode::IndirectX => {
                let pointer = self.indexed_zero_page(bus, self.x);
                read_pointer(bus, pointer)
            }
            _ => {
                let (base, address) = self.indexed(bus, mode);
                let early = within_page(base, address);
                if writes || early != address {
                    bus.read(early, Purpose::Dummy);
                }
                address
            }
        }
    }

    /// The base address of `abs,x`, `abs,y` or `(zp),y`, and its sum with the index.
    #[inline(always)]
    pub(crate) fn indexed(&mut self, bus: &mut impl Bus, mode: Mode) -> (u16, u16) {
        let base = if mode == Mode::IndirectY {
            let pointer = self.fetch(bus, Purpose::Operand);
            read_pointer(bus, pointer.into())
        } else {
            self.fetch_address(bus)
        };
        let index = if mode == Mode::AbsoluteX { self.x } else { self.y };
        (base, base.wrapping_add(index.into()))
    }

    #[inline(always)]
    fn indexed_zero_page(&mut self, bus: &mut impl Bus, index: u8) -> u16 {
        let base = self.fetch(bus, Purpose::Operand);
        bus.read(base.into(), Purpose::Dummy);
        base.wrapping_add(index).into()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, bus: &mut impl Bus, value: u8) {
        bus.write(STACK_PAGE | u16::from(self.s), value, Purpose::Stack);
        self.s = self.s.wrapping_sub(1);
    }

    #[inline(always)]
    pub(crate) fn pull(&mut self, bus: &mut impl Bus) -> u8 {
        self.s = self.s.wrapping_add(1);
        bus.read(STACK_PAGE | u16::from(self.s), Purpose::Stack)
    }

    /// The cycle in which the stack pointer reaches the bus before it has moved.
    #[inline(always)]
    pub(crate) fn idle_on_stack(&self, bus: &mut impl Bus) {
        bus.read(STACK_PAGE | u16::from(self.s), Purpose::Dummy);
    }
}
