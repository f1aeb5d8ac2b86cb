//! Turns the TIA's sound levels into samples.

use blip_buf::BlipBuf;

use crate::{Frame, Standard};

/// The swing with both channels at full volume. Band-limiting overshoots, and taking out the DC can put
/// the whole swing on one side, so it leaves headroom.
const FULL_SWING: i32 = 24_000;
const LOUDEST: i32 = 30;
/// The most colour clocks to resample at once, which keeps within the resampler's limit at any rate.
const CHUNK: u32 = 1 << 16;

/// The voltage for each sum of the two channels' levels. Each unit of volume is a 30 kΩ pull-down against
/// the board's 1 kΩ pull-up, so loud sounds are compressed, and the channels distort each other.
const AMPLITUDES: [i32; LOUDEST as usize + 1] = {
    let (mut table, mut sum) = ([0; LOUDEST as usize + 1], 0);
    while sum <= LOUDEST {
        table[sum as usize] = 2 * FULL_SWING * sum / (LOUDEST + sum);
        sum += 1;
    }
    table
};

/// Makes band-limited mono samples, with no DC, from a console's frames.
pub struct Speaker {
    resampler: BlipBuf,
    amplitude: i32,
    samples: Vec<i16>,
}

impl Speaker {
    /// A speaker that gives `rate` samples a second.
    ///
    /// # Panics
    /// If `rate` is not between 1,000 and 200,000.
    pub fn new(standard: Standard, rate: u32) -> Self {
        assert!((1_000..=200_000).contains(&rate), "{rate} samples a second is out of range");
        let clock_rate = standard.cpu_hz() * 3.0;
        let mut resampler = BlipBuf::new((f64::from(CHUNK) * f64::from(rate) / clock_rate) as u32 + 2);
        resampler.set_rates(clock_rate, rate.into()).expect("the rate is in range");
        Self { resampler, amplitude: 0, samples: Vec::new() }
    }

    /// The samples for the next frame. They are silent unless the console's sound is on.
    pub fn play(&mut self, frame: &Frame) -> &[i16] {
        self.samples.clear();
        let (clocks, mut levels) = (frame.cycles() * 3, frame.sound().iter().peekable());
        for start in (0..clocks).step_by(CHUNK as usize) {
            let end = clocks.min(start + CHUNK);
            while let Some(level) = levels.next_if(|level| level.clock <= end) {
                let amplitude = AMPLITUDES[usize::from(level.channels[0] + level.channels[1])];
                let delta = amplitude - std::mem::replace(&mut self.amplitude, amplitude);
                self.resampler.add_delta(level.clock.saturating_sub(start), delta).expect("a chunk fits");
            }
            self.resampler.end_frame(end - start).expect("a chunk fits");
            let taken = self.samples.len();
            self.samples.resize(taken + self.resampler.samples_avail() as usize, 0);
            self.resampler.read_samples(&mut self.samples[taken..], false);
        }
        &self.samples
    }
}
