//! The capacitor on each of the TIA's four paddle inputs.
//!
//! It charges through whatever the controller puts between it and +5 V, and the input reads 1 once it passes
//! a threshold. The time that takes is proportional to the resistance.

/// In the console, in series with the controller.
const SERIES_OHMS: u64 = 1_800;

/// With 68 nF, a paddle's full megohm takes about 380 scanlines.
const CYCLES_PER_MEGOHM: u64 = 380 * 76;

/// The charge at the threshold, in units that leave no rounding to speak of.
const FULL: u64 = 1 << 32;

/// What a pin is connected to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    #[default]
    Open,
    Ground,
    /// +5 V, through this many ohms.
    Supply(u32),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Capacitor {
    /// At cycle `since`, up to `FULL`.
    pub charge: u64,
    pub since: u64,
    pub source: Source,
    per_cycle: u64,
}

impl Capacitor {
    pub fn new(source: Source, charge: u64, since: u64) -> Self {
        let per_cycle = match source {
            Source::Open | Source::Ground => 0,
            Source::Supply(ohms) => FULL * 1_000_000 / ((u64::from(ohms) + SERIES_OHMS) * CYCLES_PER_MEGOHM),
        };
        Self { charge, since, source, per_cycle }
    }

    fn charge_at(&self, cycle: u64) -> u64 {
        self.per_cycle.saturating_mul(cycle.saturating_sub(self.since)).saturating_add(self.charge).min(FULL)
    }

    pub fn is_charged(&self, cycle: u64) -> bool {
        self.charge_at(cycle) == FULL
    }

    pub fn connect(&mut self, source: Source, cycle: u64) {
        *self = Self::new(source, if source == Source::Ground { 0 } else { self.charge_at(cycle) }, cycle);
    }
}
