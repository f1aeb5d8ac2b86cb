//! Sound, as WAV.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use crate::{Error, Output};

/// Where the header gives a length: that of the whole file and that of the samples. Each counts the bytes
/// that follow it.
const LENGTH_FIELDS: [u64; 2] = [4, 40];

/// A mono, 16-bit WAV file that is written as it is made.
///
/// The header starts out as that of a stream of unknown length. That is what a pipe gets, and what a
/// recording keeps if it outgrows the format's 4 GiB.
#[derive(Debug)]
pub struct Recording {
    output: Output,
    bytes: Vec<[u8; 2]>,
}

impl Recording {
    /// Starts a recording of this many samples a second.
    pub fn create(path: impl AsRef<Path>, sample_rate: u32) -> Result<Self, Error> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let mut output = Output::create(path)?;
        output.write_all(&spec.into_header_for_infinite_file()).map_err(|cause| output.error(cause))?;
        Ok(Self { output, bytes: Vec::new() })
    }

    /// Adds samples.
    pub fn push(&mut self, samples: &[i16]) -> Result<(), Error> {
        self.bytes.clear();
        self.bytes.extend(samples.iter().map(|sample| sample.to_le_bytes()));
        self.output.write_all(self.bytes.as_flattened()).map_err(|cause| self.output.error(cause))
    }

    /// Ends the recording and puts the file in its place.
    pub fn finish(mut self) -> Result<(), Error> {
        if self.output.is_file() {
            self.fill_in_lengths().map_err(|cause| self.output.error(cause))?;
        }
        self.output.finish()
    }

    fn fill_in_lengths(&mut self) -> io::Result<()> {
        let end = self.output.stream_position()?;
        for field in LENGTH_FIELDS {
            let length = u32::try_from(end - field - 4).unwrap_or(u32::MAX);
            self.output.seek(SeekFrom::Start(field))?;
            self.output.write_all(&length.to_le_bytes())?;
        }
        Ok(())
    }
}
