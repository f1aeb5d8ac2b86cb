//! The CPU's pins.

use crate::cpu::Jam;

/// Everything that the CPU is wired to. Each `read` and `write` is one cycle.
pub trait Bus {
    /// A read cycle.
    fn read(&mut self, address: u16, purpose: Purpose) -> u8;

    /// A write cycle.
    fn write(&mut self, address: u16, value: u8, purpose: Purpose);

    /// Lets time pass for as long as RDY is low.
    ///
    /// RDY halts only read cycles, and on the 2600 only a write pulls it low. So the CPU calls this just
    /// before each read that can follow a write, rather than on every cycle.
    fn await_ready(&mut self) {}
}

/// A [`Bus`] that can refuse a cycle, and so stop the instruction. Every `Bus` is one that never does.
///
/// After a refusal the program counter and the stack pointer may have moved. No other register has changed,
/// unless the instruction is RTI or has already written.
pub trait TryBus {
    /// A refusal, or a [`Jam`].
    type Error: From<Jam>;

    /// A read cycle at the program counter.
    fn try_fetch(&mut self, pc: u16, purpose: Purpose) -> Result<u8, Self::Error>;

    /// Any other read cycle.
    fn try_read(&mut self, address: u16, purpose: Purpose) -> Result<u8, Self::Error>;

    /// A write cycle.
    fn try_write(&mut self, address: u16, value: u8, purpose: Purpose) -> Result<(), Self::Error>;

    /// See [`Bus::await_ready`].
    fn halt_until_ready(&mut self);
}

impl<B: Bus> TryBus for B {
    type Error = Jam;

    #[inline(always)]
    fn try_fetch(&mut self, pc: u16, purpose: Purpose) -> Result<u8, Jam> {
        self.try_read(pc, purpose)
    }

    #[inline(always)]
    fn try_read(&mut self, address: u16, purpose: Purpose) -> Result<u8, Jam> {
        Ok(self.read(address, purpose))
    }

    #[inline(always)]
    fn try_write(&mut self, address: u16, value: u8, purpose: Purpose) -> Result<(), Jam> {
        self.write(address, value, purpose);
        Ok(())
    }

    #[inline(always)]
    fn halt_until_ready(&mut self) {
        self.await_ready();
    }
}

/// Why the CPU makes an access. The chips cannot tell; debuggers and lints want to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The first byte of an instruction.
    Opcode,
    /// A later byte of an instruction.
    Operand,
    /// A byte of an indirect address or of the BRK vector.
    Pointer,
    /// What the instruction loads or stores.
    Data,
    /// A push or a pull.
    Stack,
    /// A read whose value is dropped, or the first write of a read-modify-write.
    Dummy,
}
