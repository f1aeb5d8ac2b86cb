//! The queue of samples between the game and the sound device's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rtrb::{Consumer, Producer, RingBuffer};

/// The most sound that can wait in the queue.
const CAPACITY: Duration = Duration::from_millis(60);
/// What should be left in the queue when the next frame's sound arrives. It is how late that frame
/// can be, less what the device takes in one gulp. With a gulp and a 50 Hz frame on top, it just fits.
pub const RESERVE: Duration = Duration::from_millis(23);
/// The length of the ramps that keep a stop or a start from clicking, in samples.
const RAMP: f32 = 96.0;

pub fn queue(sample_rate: u32) -> (Inlet, Outlet) {
    let samples = |time: Duration| (time.as_secs_f64() * f64::from(sample_rate)) as usize;
    let (producer, consumer) = RingBuffer::new(samples(CAPACITY));
    let requests = Arc::new(AtomicU64::new(0));
    let outlet = Outlet {
        consumer,
        requests: requests.clone(),
        start_level: samples(RESERVE),
        playing: false,
        last: 0.0,
        gain: 0.0,
    };
    (Inlet { producer, requests, sample_rate }, outlet)
}

/// The game's end.
pub struct Inlet {
    producer: Producer<f32>,
    /// How many times the device has asked for sound.
    pub requests: Arc<AtomicU64>,
    pub sample_rate: u32,
}

impl Inlet {
    /// Drops all the samples if they do not all fit. That makes room for a while, where dropping
    /// the last few would click on every frame.
    pub fn push(&mut self, samples: impl ExactSizeIterator<Item = f32>) {
        if let Ok(chunk) = self.producer.write_chunk_uninit(samples.len()) {
            chunk.fill_from_iter(samples);
        }
    }

    /// How much sound is waiting.
    pub fn level(&self) -> Duration {
        let samples = self.producer.buffer().capacity() - self.producer.slots();
        Duration::from_secs_f64(samples as f64 / f64::from(self.sample_rate))
    }

    /// Whether the device has gone for good.
    pub fn is_abandoned(&self) -> bool {
        self.producer.is_abandoned()
    }
}

/// The device's end.
pub struct Outlet {
    consumer: Consumer<f32>,
    requests: Arc<AtomicU64>,
    start_level: usize,
    playing: bool,
    last: f32,
    gain: f32,
}

impl Outlet {
    /// The samples for one request of the device. After running dry it waits for a reserve to build
    /// up again: one clean gap, rather than a crackle on every frame.
    pub fn request(&mut self, count: usize) -> impl Iterator<Item = f32> {
        self.requests.fetch_add(1, Relaxed);
        let (waiting, enough) =
            (self.consumer.slots(), self.start_level + count.min(self.start_level * 2 / 3));
        if !self.playing && waiting >= enough {
            self.playing = true;
            // What piled up while the device was waking would be a delay, and leave no room for a frame.
            if let Ok(stale) = self.consumer.read_chunk(waiting.saturating_sub(self.start_level + count)) {
                stale.commit_all();
            }
        }
        (0..count).map(|_| self.next_sample())
    }

    fn next_sample(&mut self) -> f32 {
        if self.playing {
            match self.consumer.pop() {
                Ok(sample) => self.last = sample,
                Err(_) => self.playing = false,
            }
        }
        self.gain = (self.gain + if self.playing { 1.0 } else { -1.0 } / RAMP).clamp(0.0, 1.0);
        self.last * self.gain
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use super::*;

    #[test]
    fn no_more_than_the_capacity_is_ever_queued() {
        let (mut inlet, _outlet) = queue(48_000);
        (0..100).for_each(|_| inlet.push(repeat_n(0.5, 480)));
        assert_eq!(inlet.level(), Duration::from_millis(60));
    }

    #[test]
    fn running_dry_gives_one_gap_without_clicks() {
        let (mut inlet, mut outlet) = queue(48_000);
        inlet.push(repeat_n(1.0, 2400));
        let mut heard: Vec<f32> = outlet.request(3000).collect();
        inlet.push(repeat_n(1.0, 800));
        assert!(outlet.request(500).all(|sample| sample == 0.0), "it started again with no reserve");
        inlet.push(repeat_n(1.0, 1600));
        heard.extend(outlet.request(500));
        assert_eq!([heard[2000], heard[2900], heard[3400]], [1.0, 0.0, 1.0]);
        assert!(heard.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.02));
    }
}
