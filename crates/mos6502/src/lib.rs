//! The NMOS 6502: its opcode table and a cycle-accurate CPU.
