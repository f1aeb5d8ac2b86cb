//! The clock that frames are played by.

use std::thread;
use std::time::{Duration, Instant};

/// A delay up to this long is made up by hurrying. After a longer one, such as a laptop's sleep,
/// the game goes on from where it was.
const MOST_BEHIND: Duration = Duration::from_millis(150);

/// Each deadline is counted from the one before, not from when the thread woke, so that lateness
/// does not add up.
pub struct Pace {
    deadline: Instant,
}

impl Pace {
    pub fn new() -> Self {
        Self { deadline: Instant::now() }
    }

    pub fn sleep(&self) {
        thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
    }

    /// Calls `tick` for all that is due by `now`. It returns the seconds until it is due again.
    pub fn catch_up(&mut self, now: Instant, mut tick: impl FnMut() -> f64) {
        if now.saturating_duration_since(self.deadline) > MOST_BEHIND {
            self.deadline = now;
        }
        while self.deadline <= now {
            self.deadline += Duration::from_secs_f64(tick());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(wakings: impl Iterator<Item = u64>) -> u32 {
        let (mut pace, mut count) = (Pace::new(), 0);
        let start = pace.deadline;
        for milliseconds in wakings {
            pace.catch_up(start + Duration::from_millis(milliseconds), || {
                count += 1;
                1.0 / 59.92
            });
        }
        count
    }

    #[test]
    fn waking_late_loses_no_frames() {
        assert_eq!(ticks((0..=100_001).step_by(11)), 5993);
        assert_eq!(ticks((0..=100_001).step_by(73).chain([100_001])), 5993);
    }

    #[test]
    fn a_long_stop_is_not_made_up() {
        assert_eq!(ticks([0, 60_000].into_iter()), 2);
    }
}
