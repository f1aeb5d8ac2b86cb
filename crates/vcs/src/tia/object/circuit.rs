//! A movable object, one tick at a time. This is the definition of what players, missiles and the ball do.
//!
//! Each has a counter that steps every four ticks and wraps after 160. It is a two-phase circuit: inputs are
//! sampled in phase Φ1, and outputs change in Φ2, two ticks later. Certain counts raise START for the next
//! four ticks. A missile or the ball is lit by START itself, and by the four ticks after it. A player's START
//! sets off a scan counter, which walks through its graphics. (jigo2600, "TIA Visual Objects"; Towers.)

/// The ticks in one round of the position counter.
pub(in crate::tia) const POSITIONS: u8 = 160;
const PHI2: u8 = 0;
const PHI1: u8 = 2;
const LAST_COUNT: u8 = POSITIONS / 4 - 1;
/// The scan counter, when it is not walking through the graphics.
pub(in crate::tia) const IDLE: u8 = 8;

/// For each value of NUSIZ's low bits, the counts that start a copy: close, medium, far and the main one.
const STARTS: [u64; 8] = {
    let (close, medium, far, main) = (1 << 3, 1 << 7, 1 << 15, 1 << LAST_COUNT);
    [main, main | close, main | medium, main | close | medium, main | far, main, main | medium | far, main]
};
pub(super) const DOUBLE: u8 = 5;
pub(super) const QUADRUPLE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) enum Kind {
    Player,
    Missile,
    Ball,
}

/// What an object's registers tell its circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) struct Shape {
    pub kind: Kind,
    /// The low three bits of NUSIZ. The ball's are always 0.
    pub nusiz: u8,
    /// The pixels of one copy, leftmost in bit 0. For a missile or the ball, as many ones as it is wide.
    pub graphics: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) struct Circuit {
    /// The count times four, plus the phase.
    pub position: u8,
    /// A reset, waiting for Φ2 to clear the count.
    pub resetting: bool,
    /// START, as it was sampled in Φ1.
    pub armed: bool,
    pub start: bool,
    /// START, four ticks later.
    pub tail: bool,
    /// The bit of the graphics that a player is showing, or [`IDLE`].
    pub scan: u8,
    /// Whether the next tick steps the scan counter.
    pub scan_enabled: bool,
}

impl Circuit {
    /// With nothing being drawn or about to be.
    pub const fn at_rest(position: u8) -> Self {
        Self {
            position,
            resetting: false,
            armed: false,
            start: false,
            tail: false,
            scan: IDLE,
            scan_enabled: true,
        }
    }

    const fn phase(&self) -> u8 {
        self.position % 4
    }

    #[inline(always)]
    pub const fn is_lit(&self, shape: Shape) -> bool {
        let showing = match shape.kind {
            Kind::Player => 1 << self.scan,
            _ => (self.start as u32 | (self.tail as u32) << 4) << self.phase(),
        };
        showing & shape.graphics as u32 != 0
    }

    #[inline(always)]
    pub const fn tick(&mut self, shape: Shape) {
        if let Kind::Player = shape.kind {
            self.tick_scan(shape.nusiz);
        }
        if self.phase() == PHI1 {
            // Only the ball's reset shares a wire with its START.
            let restarts = self.resetting && matches!(shape.kind, Kind::Ball);
            self.armed = STARTS[shape.nusiz as usize % 8] >> (self.position / 4) & 1 != 0 || restarts;
        }
        self.position += 1;
        if self.phase() == PHI2 {
            if self.resetting || self.position == POSITIONS {
                self.position = 0;
            }
            (self.tail, self.start) = (self.start, self.armed);
            (self.resetting, self.armed) = (false, false);
        }
    }

    #[inline(always)]
    const fn tick_scan(&mut self, nusiz: u8) {
        if self.scan_enabled {
            self.scan = match self.scan {
                7 | IDLE if self.start => 0,
                IDLE => IDLE,
                bit => bit + 1,
            };
        }
        self.scan_enabled = match nusiz {
            DOUBLE => self.phase() == PHI1 || self.phase() == PHI2,
            QUADRUPLE => self.phase() == PHI2,
            _ => true,
        };
    }

    /// Holds the clock in Φ1, and has the next Φ2 clear the count. A copy that the old count starts is
    /// still drawn, at the new phase.
    #[inline(always)]
    pub fn reset(&mut self) {
        self.position = self.position - self.phase() + PHI1;
        self.resetting = self.position / 4 != LAST_COUNT;
        self.armed = false;
    }

    /// Whether a player's next tick resets a missile that is locked to it: when the main copy leaves bit 1.
    #[inline(always)]
    pub const fn locks_missile(&self) -> bool {
        self.scan == 1 && self.scan_enabled && self.position < 16
    }

    /// What the pixel latch catches when an HMOVE pulse brings the tick forward.
    pub fn is_lit_merged(&self, shape: Shape) -> bool {
        let mut next = *self;
        next.tick(shape);
        match shape.kind {
            Kind::Player => {
                let taken = match self.scan {
                    IDLE => self.start,
                    0 => false,
                    _ => self.phase() == 1,
                };
                if taken { next } else { *self }.is_lit(shape)
            }
            Kind::Missile if shape.graphics == 0b11 && self.phase() == 1 => self.is_lit(shape),
            _ => next.is_lit(shape),
        }
    }
}
