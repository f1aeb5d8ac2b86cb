//! Plays the console's sound, and tells the game's clock how to keep step with the device's.

mod device;
mod queue;

use std::sync::mpsc::Receiver;

use vcs::{Frame, Speaker, Standard};

use queue::{Inlet, RESERVE};

/// The queue's level is averaged over about this many frames, as the device drains it in gulps.
const SMOOTHING: f64 = 30.0;
/// A wrong level is made good in about this many seconds.
const SETTLING: f64 = 5.0;
/// The most that the game is slowed or hurried.
const MOST_STRETCH: f64 = 0.005;

pub struct Sound {
    attempts: Receiver<Option<Inlet>>,
    inlet: Option<Inlet>,
    speaker: Option<(Standard, Speaker)>,
    /// Whether the user has been told that there is no sound.
    missed: bool,
    drift: Drift,
    /// From 0 to 100.
    pub volume: u16,
    pub muted: bool,
}

impl Sound {
    pub fn new(volume: u16) -> Self {
        let (attempts, drift) = (device::keep_open(), Drift::default());
        Self { attempts, inlet: None, speaker: None, missed: false, drift, volume, muted: false }
    }

    /// Follows the device as it comes and goes, and says when it has.
    pub fn poll(&mut self) -> Option<&'static str> {
        if self.inlet.as_ref().is_some_and(Inlet::is_abandoned) {
            self.inlet = None;
        } else {
            self.inlet = self.attempts.try_recv().ok()?;
            self.speaker = None;
        }
        let was_missed = std::mem::replace(&mut self.missed, self.inlet.is_none());
        match (was_missed, self.missed) {
            (false, true) => Some("No sound device: playing on in silence"),
            (true, false) => Some("Sound is back"),
            _ => None,
        }
    }

    pub fn play(&mut self, frame: &Frame, standard: Standard) {
        let Some(inlet) = &mut self.inlet else { return };
        self.speaker.take_if(|(made_for, _)| *made_for != standard);
        let (_, speaker) =
            self.speaker.get_or_insert_with(|| (standard, Speaker::new(standard, inlet.sample_rate)));
        // Squared, so that equal steps of the volume sound about equal.
        let gain = if self.muted { 0.0 } else { (f32::from(self.volume) / 100.0).powi(2) / 32768.0 };
        self.drift.observe(inlet.level().as_secs_f64());
        inlet.push(speaker.play(frame).iter().map(|&sample| f32::from(sample) * gain));
    }

    /// How much longer than on a console the frames just played should last: 1 for the same.
    pub fn stretch(&mut self) -> f64 {
        self.drift.stretch()
    }
}

/// No two crystals agree. The sound is played as it is, and the frames give way: a fuller queue
/// slows them and an emptier one hurries them.
#[derive(Default)]
struct Drift {
    /// The average of the seconds of sound that were waiting beyond the reserve.
    excess: f64,
    /// Whether any sound was queued since the last question.
    fresh: bool,
}

impl Drift {
    fn observe(&mut self, level: f64) {
        self.excess += (level - RESERVE.as_secs_f64() - self.excess) / SMOOTHING;
        self.fresh = true;
    }

    fn stretch(&mut self) -> f64 {
        if !std::mem::take(&mut self.fresh) {
            self.excess = 0.0;
        }
        1.0 + (self.excess / SETTLING).clamp(-MOST_STRETCH, MOST_STRETCH)
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use super::*;

    /// Two minutes of play on simulated clocks, into devices whose crystals are off by far more than
    /// real ones are.
    #[test]
    fn the_queue_neither_runs_dry_nor_overflows_when_the_clocks_disagree() {
        let devices = [(47_950.0, 512), (48_050.0, 768), (47_980.0, 256), (47_960.0, 768)];
        let starts = [(801, 0.0), (801, 0.007), (801, 0.3), (963, 0.0), (963, 0.013)];
        for ((device_hz, gulp), (frame, awake)) in
            devices.into_iter().flat_map(|one| starts.map(|start| (one, start)))
        {
            let (mut inlet, mut outlet) = queue::queue(48_000);
            let (mut drift, mut game_time, mut device_time) = (Drift::default(), 0.0, awake);
            while game_time < 120.0 {
                if game_time <= device_time {
                    let before = inlet.level();
                    drift.observe(before.as_secs_f64());
                    inlet.push(repeat_n(1.0, frame));
                    assert!(
                        inlet.level() > before || game_time < awake,
                        "a frame was dropped at {game_time} s"
                    );
                    game_time += frame as f64 / 48_000.0 * drift.stretch();
                } else {
                    let whole = outlet.request(gulp).filter(|&sample| sample == 1.0).count() == gulp;
                    assert!(whole || device_time < awake + 0.1, "a gap at {device_time} s");
                    device_time += gulp as f64 / device_hz;
                }
            }
        }
    }
}
