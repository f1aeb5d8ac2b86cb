//! A DASM-compatible 6502 assembler.
