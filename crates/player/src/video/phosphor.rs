//! Notices flicker and blends it away.
//!
//! A game with more objects than the TIA has draws them in turn, each on every second, third or
//! fourth frame. A tube and the eye merged those frames; a flat screen that is not in step with the
//! console does not. Averaging the light of one whole turn gives a steady picture.

use std::collections::VecDeque;

use vcs::Picture;

use super::Rgb;

/// The numbers of frames that objects take turns over.
const PERIODS: [usize; 3] = [2, 3, 4];
/// Enough frames to see the longest period three times.
const FRAMES_KEPT: usize = 12;
/// How far an object is taken to move in a frame, in pixels and in lines.
const REACH: (usize, usize) = (4, 4);
/// Fewer flickering pixels than this are a sparkle, not an object.
const FEWEST_PIXELS: usize = 8;
/// A period with under a fifth of the flickering pixels is not worth the blur of a longer blend.
const SMALLEST_SHARE: usize = 5;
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
    pub fn show(&mut self, picture: &Picture) {
        self.push(super::colours(picture));
    }

    fn push(&mut self, frame: Vec<Rgb>) {
        if self.frames.front().is_some_and(|last| last.len() != frame.len()) {
            self.forget_frames();
        }
        self.frames.truncate(FRAMES_KEPT - 1);
        self.frames.push_front(frame);
        if self.frames.len() == FRAMES_KEPT {
            let counts = flickering(&self.frames);
            let fewest = FEWEST_PIXELS.max(counts.iter().sum::<usize>() / SMALLEST_SHARE);
            for (evidence, pixels) in self.evidence.iter_mut().zip(counts) {
                let seen = pixels >= fewest;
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
/// frame a period ago. Slow blinking does not do that. The stripes of a moving object do, so a
/// colour that was close by in the frame before counts only if the pixel has kept its beat for long.
fn flickering(frames: &VecDeque<Vec<Rgb>>) -> [usize; PERIODS.len()] {
    let mut counts = [0; PERIODS.len()];
    for (at, (&now, &before)) in frames[0].iter().zip(&frames[1]).enumerate() {
        if now == before {
            continue;
        }
        let Some(index) = PERIODS.iter().position(|&age| frames[age][at] != before) else { continue };
        let period = PERIODS[index];
        let repeats = |age: usize| frames[age][at] == frames[age + period][at];
        let is_flicker = || (2..FRAMES_KEPT - period).all(repeats) || !is_near(&frames[1], at, now);
        counts[index] += usize::from((0..2).all(repeats) && is_flicker());
    }
    counts
}

/// Whether `colour` is within reach of a pixel.
fn is_near(frame: &[Rgb], at: usize, colour: Rgb) -> bool {
    let (x, y) = (at % Picture::WIDTH, at / Picture::WIDTH);
    let columns = x.saturating_sub(REACH.0)..Picture::WIDTH.min(x + REACH.0 + 1);
    let mut lines = frame.chunks_exact(Picture::WIDTH).take(y + REACH.1 + 1).skip(y.saturating_sub(REACH.1));
    lines.any(|line| line[columns.clone()].contains(&colour))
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
            let mut pixels = vec![0; 8 * Picture::WIDTH];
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
    fn a_sparkle_does_not_lengthen_the_blend() {
        let mut phosphor = Phosphor::default();
        for frame in 0..60 {
            let mut pixels = vec![0; 20 * Picture::WIDTH];
            pixels[frame % 2 * 1600..][..100].fill(WHITE);
            pixels[3000 + frame % 4 * 20..][..10].fill(WHITE);
            phosphor.push(pixels);
        }
        assert_eq!(phosphor.period(), Some(2));
    }

    #[test]
    fn motion_and_blinking_are_left_sharp() {
        for place in [|frame| frame * 7, |frame| frame / 2 % 2 * 100, |frame| frame / 8 % 2 * 100] {
            let mut phosphor = Phosphor::default();
            show(&mut phosphor, 0..120, place);
            assert_eq!(phosphor.period(), None);
        }
    }

    /// Shows every other line of a block, from the line that `top` gives for each frame.
    fn period_of_stripes(top: impl Fn(usize) -> usize) -> Option<usize> {
        let mut phosphor = Phosphor::default();
        for frame in 0..60 {
            let mut pixels = vec![0; 80 * Picture::WIDTH];
            let lines = pixels.chunks_exact_mut(Picture::WIDTH).skip(top(frame)).step_by(2);
            lines.take(4).for_each(|line| line[40..48].fill(WHITE));
            phosphor.push(pixels);
        }
        phosphor.period()
    }

    #[test]
    fn stripes_that_fall_are_left_sharp_and_stripes_that_take_turns_are_blended() {
        assert_eq!(period_of_stripes(|frame| frame), None);
        assert_eq!(period_of_stripes(|frame| frame % 2), Some(2));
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
