//! Traces: what a console did, as text that other tools can read.

mod frames;
mod instructions;

pub use frames::{Reader, Row, write_header, write_row};
pub use instructions::InstructionTrace;

/// The CRC-32 of what the two channels put out in a frame: for each change of level, its colour clock as four
/// bytes, lowest first, and the two levels. No filter or sample rate comes into it.
pub fn sound_hash(frame: &vcs::Frame) -> u32 {
    let mut bytes = Vec::with_capacity(6 * frame.sound().len());
    for run in frame.sound().chunk_by(|a, b| a.channels == b.channels) {
        bytes.extend(run[0].clock.to_le_bytes());
        bytes.extend(run[0].channels);
    }
    crc32fast::hash(&bytes)
}
