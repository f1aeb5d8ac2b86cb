//! The registers.

/// The bits of the status register.
pub mod flag {
    /// Carry.
    pub const C: u8 = 0x01;
    /// Zero.
    pub const Z: u8 = 0x02;
    /// Interrupts disabled.
    pub const I: u8 = 0x04;
    /// Decimal mode.
    pub const D: u8 = 0x08;
    /// Bits 4 and 5 are not stored; PHP and BRK push them as ones.
    pub const UNUSED: u8 = 0x30;
    /// Overflow.
    pub const V: u8 = 0x40;
    /// Negative.
    pub const N: u8 = 0x80;
}

/// An NMOS 6502. The 6507 in the 2600 is the same die without the interrupt pins and A13 to A15.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    /// The accumulator.
    pub a: u8,
    /// Index register X.
    pub x: u8,
    /// Index register Y.
    pub y: u8,
    /// The stack pointer, within page 1.
    pub s: u8,
    /// The program counter.
    pub pc: u16,
    /// The last result, from which N and Z are worked out only when they are needed. Z is set when
    /// the low byte is zero, N when bit 7 of either byte is set.
    pub(crate) result: u16,
    pub(crate) carry: bool,
    /// V, D and I, in their places.
    pub(crate) other_flags: u8,
}

/// The CPU ran one of the twelve opcodes that stop it until the next reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the CPU jammed at ${address:04X}, on opcode ${opcode:02X}")]
pub struct Jam {
    /// Where the opcode is.
    pub address: u16,
    /// The opcode.
    pub opcode: u8,
}

impl Cpu {
    /// A CPU as a reset leaves it, about to run the instruction at `pc`.
    pub fn new(pc: u16) -> Self {
        Self { a: 0, x: 0, y: 0, s: 0xFD, pc, result: 1, carry: false, other_flags: flag::I }
    }

    /// The status register, as PHP would push it.
    #[inline]
    pub fn status(&self) -> u8 {
        flag::UNUSED
            | self.other_flags
            | (u8::from(self.negative()) * flag::N)
            | (u8::from(self.zero()) * flag::Z)
            | (u8::from(self.carry) * flag::C)
    }

    /// Sets the status register, as PLP would.
    #[inline]
    pub fn set_status(&mut self, status: u8) {
        self.result = u16::from_be_bytes([status & flag::N, !status & flag::Z]);
        self.carry = status & flag::C != 0;
        self.other_flags = status & (flag::V | flag::D | flag::I);
    }

    #[inline]
    pub(crate) fn zero(&self) -> bool {
        self.result & 0x00FF == 0
    }

    #[inline]
    pub(crate) fn negative(&self) -> bool {
        self.result & 0x8080 != 0
    }

    /// Sets N and Z from `value`, and hands it on.
    #[inline]
    pub(crate) fn test(&mut self, value: u8) -> u8 {
        self.result = value.into();
        value
    }

    /// Sets N from one value and Z from another.
    #[inline]
    pub(crate) fn test_apart(&mut self, for_negative: u8, for_zero: u8) {
        self.result = u16::from_be_bytes([for_negative, u8::from(for_zero != 0)]);
    }

    /// Whether V, D or I is set.
    #[inline]
    pub(crate) fn has(&self, flag: u8) -> bool {
        self.other_flags & flag != 0
    }

    /// Sets or clears V, D or I.
    #[inline]
    pub(crate) fn set(&mut self, flag: u8, on: bool) {
        self.other_flags = self.other_flags & !flag | (u8::from(on) * flag);
    }
}

impl PartialEq for Cpu {
    fn eq(&self, other: &Self) -> bool {
        let registers = |cpu: &Self| (cpu.a, cpu.x, cpu.y, cpu.s, cpu.pc, cpu.status());
        registers(self) == registers(other)
    }
}

impl Eq for Cpu {}
