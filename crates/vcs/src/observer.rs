//! The one hook through which debuggers, lints and traces watch the console.

use mos6502::{Cpu, Purpose};

use crate::Console;

/// Is shown each instruction that the console runs. It can change nothing.
///
/// ```
/// use vcs::{Cartridge, Config, Console, Observer, Scheme, Step};
///
/// struct Writes(usize);
///
/// impl Observer for Writes {
///     fn after(&mut self, _: &Console, step: &Step) {
///         self.0 += step.accesses.iter().filter(|access| access.is_write).count();
///     }
/// }
///
/// // `sta $85`, over and over.
/// let mut console = Console::new(Cartridge::new(&[0x85; 4096], Scheme::Plain4K)?, Config::default());
/// console.cpu_mut().pc = 0xF000;
/// let mut writes = Writes(0);
/// console.step(&mut writes)?;
/// assert_eq!(writes.0, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Observer {
    /// Called before an instruction, while the banks are still those that it is fetched from.
    fn before(&mut self, _console: &Console) {}

    /// Called after an instruction, even one that jams the CPU.
    fn after(&mut self, _console: &Console, _step: &Step) {}

    /// Whether the console may jump over the middle rounds of a loop that only polls the timer. The first
    /// and last rounds are still shown, and the result is the same.
    fn skips_waiting(&self) -> bool {
        false
    }
}

/// Watches nothing.
impl Observer for () {}

/// One instruction, as it ran.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// The registers before it.
    pub cpu: Cpu,
    /// Each of its cycles. The first is the opcode's fetch.
    pub accesses: &'a [Access],
}

/// One cycle on the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// The cycle's number. The first after power-on is 1, and halted cycles count.
    pub cycle: u64,
    /// All sixteen bits, though the 6507 has pins for only thirteen.
    pub address: u16,
    /// The byte read or written.
    pub value: u8,
    /// Whether the CPU wrote.
    pub is_write: bool,
    /// What the CPU wanted.
    pub purpose: Purpose,
}
