//! The NMOS 6502: its opcode table and a cycle-accurate CPU.
//!
//! The CPU knows nothing but a [`Bus`], on which one access is one cycle, dummy accesses included.
//!
//! ```
//! use mos6502::{Bus, Cpu, Purpose};
//!
//! struct Memory(Vec<u8>);
//!
//! impl Bus for Memory {
//!     fn read(&mut self, address: u16, _: Purpose) -> u8 {
//!         self.0[usize::from(address)]
//!     }
//!     fn write(&mut self, address: u16, value: u8, _: Purpose) {
//!         self.0[usize::from(address)] = value;
//!     }
//! }
//!
//! let mut memory = Memory(vec![0xA9, 42, 0x85, 0x04, 0x00]); // lda #42, sta $04
//! let mut cpu = Cpu::new(0x0000);
//! cpu.step(&mut memory)?;
//! cpu.step(&mut memory)?;
//! assert_eq!(memory.0[4], 42);
//! # Ok::<(), mos6502::Jam>(())
//! ```

mod addressing;
mod alu;
mod bus;
mod cpu;
mod execute;
mod opcode;
mod table;

pub use bus::{Bus, Purpose, TryBus};
pub use cpu::{Cpu, Jam, flag};
pub use opcode::{Class, Mnemonic, Mode, Opcode};
pub use table::OPCODES;
