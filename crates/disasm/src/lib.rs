//! An Atari 2600 disassembler whose output assembles back to the same bytes.
