//! The CPU's pins.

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
