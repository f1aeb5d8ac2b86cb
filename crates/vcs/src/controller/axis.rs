//! Something that turns or rolls at a steady rate between changes of input.

/// Rates are given per NTSC frame, but the movement is spread over its cycles, because games poll a
/// trak-ball many times a frame and count each step.
const FRAME_CYCLES: i64 = 262 * 76;

/// Rates are in quarter steps, as a driving controller turns by less than one step a frame.
pub(super) const STEP: i64 = 4;

const SCALE: i64 = FRAME_CYCLES * STEP;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    /// In steps times `SCALE`, at cycle `since`.
    pub position: i64,
    pub since: u64,
    pub rate: i64,
    /// It last moved towards lower positions.
    pub backwards: bool,
}

impl Axis {
    pub fn resting_at(steps: i64) -> Self {
        Self { position: steps * SCALE, ..Self::default() }
    }

    fn exact(&self, cycle: u64) -> i64 {
        self.position.wrapping_add(self.rate.wrapping_mul(cycle.wrapping_sub(self.since) as i64))
    }

    pub fn steps(&self, cycle: u64) -> i64 {
        self.exact(cycle).div_euclid(SCALE)
    }

    /// From `cycle` on it moves by `rate` quarter steps a frame.
    pub fn set_rate(&mut self, rate: i64, cycle: u64) {
        let backwards = if rate == 0 { self.backwards } else { rate < 0 };
        *self = Self { position: self.exact(cycle), since: cycle, rate, backwards };
    }

    /// The two square waves of a rotary encoder, a quarter turn apart. Going forwards, the first one leads.
    pub fn quadrature(&self, cycle: u64) -> [bool; 2] {
        let steps = self.steps(cycle);
        [steps.wrapping_add(1) & 2 != 0, steps & 2 != 0]
    }
}
