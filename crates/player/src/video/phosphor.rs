//! Notices flicker and blends it away.
//!
//! A game with more objects than the TIA has draws them in turn, each on every second, third or
//! fourth frame. A tube and the eye merged those frames; a flat screen that is not in step with the
//! console does not. Averaging the light of one whole turn gives a steady picture.

use std::collections::VecDeque;

use super::Rgb;

/// The numbers of frames that objects take turns over.
const PERIODS: [usize; 3] = [2, 3, 4];
/// Enough frames to see the longest period begin again.
const FRAMES_KEPT: usize = 6;
/// Fewer flickering pixels than this are a sparkle, not an object.
const FEWEST_PIXELS: usize = 12;
/// A frame with flicker adds `GAIN` to its period's evidence, and one without takes 1 away. So
/// blending starts within half a second, and outlasts a pause in the flicker of three seconds.
const GAIN: u32 = 8;
const ENOUGH: u32 = 100;
const MOST: u32 = 280;

/// When frames are blended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = unknown_mode)]
pub enum PhosphorMode {
    /// While the game flickers.
    #[default]
    Auto,
    On,
    Off,
}

fn unknown_mode(name: &str) -> String {
    format!("phosphor is `auto`, `on` or `off`, not `{name}`")
}

impl PhosphorMode {
    pub fn next(self) -> Self {
        match self {
            Self::Auto => Self::Off,
            Self::Off => Self::On,
            Self::On => Self::Auto,
        }
    }
}

#[derive(Default)]
pub struct Phosphor {
    /// The newest first.
    frames: VecDeque<Vec<Rgb>>,
    evidence: [u32; PERIODS.len()],
}

impl Phosphor {
    pub fn push(&mut self, frame: Vec<Rgb>) {
        if self.frames.front().is_some_and(|last| last.len() != frame.len()) {
            self.forget_frames();
        }
        self.frames.truncate(FRAMES_KEPT - 1);
        self.frames.push_front(frame);
        if self.frames.len() == FRAMES_KEPT {
            for (evidence, pixels) in self.evidence.iter_mut().zip(flickering(&self.frames)) {
                let seen = pixels >= FEWEST_PIXELS;
                *evidence = if seen { (*evidence + GAIN).min(MOST) } else { evidence.saturating_sub(1) };
            }
        }
    }

    /// Keeps the next frame from being blended with those before a jump in time.
    pub fn forget_frames(&mut self) {
        self.frames.clear();
    }

    /// The number of frames that the game's objects take turns over, if they do.
    pub fn period(&self) -> Option<usize> {
        let seen = PERIODS.into_iter().zip(self.evidence).filter(|&(_, evidence)| evidence >= ENOUGH);
        seen.map(|(period, _)| period).max()
    }

    /// The newest frame as it should be shown.
    pub fn blend(&self, mode: PhosphorMode) -> Vec<Rgb> {
        let period = match mode {
            PhosphorMode::Auto => self.period().unwrap_or(1),
            PhosphorMode::On => self.period().unwrap_or(2),
            PhosphorMode::Off => 1,
        };
        let frames: Vec<&[Rgb]> = self.frames.iter().take(period).map(Vec::as_slice).collect();
        let Some((newest, older)) = frames.split_first() else { return Vec::new() };
        let mut blended = newest.to_vec();
        for frame in older {
            for at in (0..blended.len()).filter(|&at| frame[at] != newest[at]) {
                blended[at] = average(frames.iter().map(|frame| frame[at]));
            }
        }
        blended
    }
}

/// For each period, how many pixels show a colour for the newest frame alone, as they did for one
/// frame a period ago. Motion does not do that, and nor does slow blinking.
fn flickering(frames: &VecDeque<Vec<Rgb>>) -> [usize; PERIODS.len()] {
    let mut counts = [0; PERIODS.len()];
    for (at, (&now, &before)) in frames[0].iter().zip(&frames[1]).enumerate() {
        if now == before {
            continue;
        }
        let Some(index) = PERIODS.iter().position(|&age| frames[age][at] != before) else { continue };
        let period = PERIODS[index];
        counts[index] += usize::from(frames[period][at] == now && frames[period + 1][at] == before);
    }
    counts
}

/// Averages light rather than numbers, taking a screen's gamma as 2.
fn average(colours: impl ExactSizeIterator<Item = Rgb>) -> Rgb {
    let count = colours.len() as f32;
    let mut light = [0.0; 4];
    for colour in colours {
        for (sum, level) in light.iter_mut().zip(colour.to_le_bytes()) {
            *sum += f32::from(level) * f32::from(level);
        }
    }
    Rgb::from_le_bytes(light.map(|sum| (sum / count).sqrt() as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: Rgb = 0xc8c8c8;

    /// Shows a 16-pixel object wherever `place` puts it in each frame.
    fn show(phosphor: &mut Phosphor, frames: std::ops::Range<usize>, place: impl Fn(usize) -> usize) {
        for frame in frames {
            let mut pixels = vec![0; 1000];
            pixels[place(frame)..][..16].fill(WHITE);
            phosphor.push(pixels);
        }
    }

    #[test]
    fn objects_that_take_turns_become_steady() {
        for (period, grey) in [(2, 0x8d8d8d), (3, 0x737373), (4, 0x646464)] {
            let mut phosphor = Phosphor::default();
            show(&mut phosphor, 0..30, |frame| frame % period * 100);
            assert_eq!(phosphor.period(), Some(period));
            let first = phosphor.blend(PhosphorMode::Auto);
            assert_eq!([first[0], first[100], first[50]], [grey, grey, 0]);
            show(&mut phosphor, 30..31, |frame| frame % period * 100);
            assert_eq!(phosphor.blend(PhosphorMode::Auto), first);
            assert!(phosphor.blend(PhosphorMode::Off).contains(&WHITE));
        }
    }

    #[test]
    fn motion_and_blinking_are_left_sharp() {
        for place in [|frame| frame * 7, |frame| frame / 2 % 2 * 100, |frame| frame / 8 % 2 * 100] {
            let mut phosphor = Phosphor::default();
            show(&mut phosphor, 0..120, place);
            assert_eq!(phosphor.period(), None);
        }
    }

    #[test]
    fn blending_outlasts_a_short_pause_in_the_flicker_only() {
        let mut phosphor = Phosphor::default();
        show(&mut phosphor, 0..60, |frame| frame % 2 * 100);
        show(&mut phosphor, 0..120, |_| 0);
        assert_eq!(phosphor.period(), Some(2));
        show(&mut phosphor, 0..120, |_| 0);
        assert_eq!(phosphor.period(), None);
    }
}
