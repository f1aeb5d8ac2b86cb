//! The RIOT as a save state holds it.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live ones.

use serde::{Deserialize, Serialize};

use super::timer::SHIFTS;
use super::{EdgeDetector, Port, RAM_SIZE, Riot, Timer};

/// The longest that the timer can take to wrap.
const LONGEST_COUNT: u64 = 256 << 10;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    #[serde(with = "serde_bytes")]
    ram: [u8; RAM_SIZE],
    /// The cycles in a count.
    interval: u16,
    /// The cycle on which the count first wraps to $FF.
    wraps: u64,
    /// The cycle from which the timer's flag is up.
    flagged: u64,
    /// The remainder, by the interval, of the cycles on which the prescaler carries.
    carry: u16,
    /// Ports A and B.
    outputs: [u8; 2],
    directions: [u8; 2],
    pa7_level: bool,
    pa7_wants_rising: bool,
    pa7_flag: bool,
}

impl Riot {
    pub(crate) fn store(&self) -> Stored {
        let Self { ram, timer, a, b, pa7 } = *self;
        Stored {
            ram,
            interval: timer.interval() as u16,
            wraps: timer.wraps,
            flagged: timer.flagged,
            carry: (timer.carry % timer.interval()) as u16,
            outputs: [a.output, b.output],
            directions: [a.direction, b.direction],
            pa7_level: pa7.level,
            pa7_wants_rising: pa7.wants_rising,
            pa7_flag: pa7.flag,
        }
    }

    pub(crate) fn restore(stored: Stored, cycle: u64) -> Result<Self, &'static str> {
        let Stored { ram, wraps, flagged, .. } = stored;
        let shift =
            SHIFTS.into_iter().find(|shift| 1 << shift == stored.interval).ok_or("the timer's interval")?;
        if flagged > cycle && flagged != wraps || wraps > cycle + LONGEST_COUNT {
            return Err("the timer");
        }
        let [a, b] =
            [0, 1].map(|port| Port { output: stored.outputs[port], direction: stored.directions[port] });
        let pa7 = EdgeDetector {
            level: stored.pa7_level,
            wants_rising: stored.pa7_wants_rising,
            flag: stored.pa7_flag,
        };
        Ok(Self { ram, timer: Timer { wraps, flagged, carry: stored.carry.into(), shift }, a, b, pa7 })
    }
}
