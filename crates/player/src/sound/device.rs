//! Keeps a sound device open, on a thread of its own, as opening and closing one can block.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, FromSample, I24, SampleFormat, SizedSample, Stream, StreamConfig};

use super::queue::{Inlet, Outlet, queue};

/// How much the device should ask for at a time, in milliseconds. Left to choose, some take two
/// seconds' worth.
const REQUEST_MS: u32 = 16;
/// A device that asks for nothing in this time is lost. A sleeping one can take two seconds to wake.
const PATIENCE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_secs(2);

/// Gives the outcome of each attempt to open the default device: one at once, and more whenever
/// there is no device. The attempts end when the receiver is dropped.
pub fn keep_open() -> Receiver<Option<Inlet>> {
    let (sender, receiver) = channel();
    thread::spawn(move || attend(&sender));
    receiver
}

fn attend(attempts: &Sender<Option<Inlet>>) {
    loop {
        let (stream, inlet) = open().unzip();
        let requests = inlet.as_ref().map(|inlet| inlet.requests.clone());
        if attempts.send(inlet).is_err() {
            return;
        }
        if let Some(requests) = requests {
            wait_until_unused(&requests);
        }
        drop(stream);
        thread::sleep(RETRY);
    }
}

/// Returns when the device stops asking for sound, or the game's end of the queue is dropped.
fn wait_until_unused(requests: &Arc<AtomicU64>) {
    /// This thread and the two ends of the queue.
    const OWNERS: usize = 3;
    let mut seen = None;
    while Arc::strong_count(requests) == OWNERS && seen != Some(requests.load(Relaxed)) {
        seen = Some(requests.load(Relaxed));
        thread::sleep(PATIENCE);
    }
}

fn open() -> Option<(Stream, Inlet)> {
    // ALSA explains a missing device in eight lines on standard error, unless they are caught.
    #[cfg(target_os = "linux")]
    let _caught = alsa::Output::local_error_handler();

    let device = cpal::default_host().default_output_device()?;
    let default = device.default_output_config().ok()?;
    let sample_rate = default.sample_rate().clamp(8_000, 192_000);
    let request = BufferSize::Fixed(sample_rate * REQUEST_MS / 1000);
    [request, BufferSize::Default].into_iter().find_map(|buffer_size| {
        let config = StreamConfig { buffer_size, sample_rate, ..default.config() };
        let (inlet, outlet) = queue(config.sample_rate);
        let start = match default.sample_format() {
            SampleFormat::U8 => start::<u8>,
            SampleFormat::I16 => start::<i16>,
            SampleFormat::U16 => start::<u16>,
            SampleFormat::I24 => start::<I24>,
            SampleFormat::I32 => start::<i32>,
            SampleFormat::F64 => start::<f64>,
            _ => start::<f32>,
        };
        Some((start(&device, config, outlet).ok()?, inlet))
    })
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut outlet: Outlet,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |buffer: &mut [T], _: &_| {
        let samples = outlet.request(buffer.len() / channels);
        for (frame, sample) in buffer.chunks_mut(channels).zip(samples) {
            frame.fill(T::from_sample(sample));
        }
    };
    // Errors come in bursts even from healthy devices, so only silence counts as a loss. A dead one
    // reports them as fast as it can, and the pause keeps that from taking a whole core.
    let on_error = |_| thread::sleep(Duration::from_micros(200));
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(stream)
}
