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
const DOUBLE: u8 = 5;
const QUADRUPLE: u8 = 7;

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
    /// As many ones as a missile or the ball is wide.
    pub width: u8,
    /// The pixels of one copy, leftmost in bit 0. For a missile or the ball, its width if it is enabled.
    pub graphics: u8,
}

/// The position counter, and the START signal that it decodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) struct Counter {
    /// The count times four, plus the phase.
    pub position: u8,
    /// A reset, waiting for Φ2 to clear the count.
    pub resetting: bool,
    /// Whether the next Φ2 raises START.
    pub armed: bool,
    pub start: bool,
    /// START, four ticks later.
    pub tail: bool,
}

impl Counter {
    const fn phase(self) -> u8 {
        self.position % 4
    }

    /// A bit for the pixel of a missile or the ball that is due, from 0 to 7.
    #[inline(always)]
    pub const fn showing(self) -> u8 {
        (self.start as u8 | (self.tail as u8) << 4) << self.phase()
    }

    /// Whether this count starts a copy.
    #[inline(always)]
    const fn decodes(self, shape: Shape) -> bool {
        STARTS[shape.nusiz as usize % 8] >> (self.position / 4) & 1 != 0
    }

    #[inline(always)]
    const fn tick(&mut self, shape: Shape) {
        // NUSIZ must ask for a copy both when its count arrives and when Φ1 samples it.
        match self.phase() {
            PHI2 => self.armed = self.decodes(shape),
            PHI1 => self.armed &= self.resetting || self.decodes(shape),
            _ => {}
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

    /// With its clock held in Φ1, and the next Φ2 due to clear the count. A copy that the old count starts
    /// is still drawn, at the new phase.
    #[inline(always)]
    pub fn reset(self, shape: Shape) -> Self {
        let position = self.position - self.phase() + PHI1;
        // Only the ball's reset shares a wire with its START.
        let armed =
            shape.kind == Kind::Ball || if self.phase() == PHI2 { self.decodes(shape) } else { self.armed };
        let is_last_pixel =
            shape.kind != Kind::Player && self.phase() == 3 && self.showing() & shape.width >> 1 == 0;
        let counter = if is_last_pixel { self.finished() } else { self };
        Self { position, resetting: position / 4 != LAST_COUNT, armed, ..counter }
    }

    /// With the missile or ball drawn. Nothing lights it again before its next START.
    #[inline(always)]
    pub fn finished(self) -> Self {
        Self { start: false, tail: false, ..self }
    }
}

/// A player's walk through its graphics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) struct Scan {
    /// The bit that is showing, or [`IDLE`].
    pub bit: u8,
    /// Whether the next tick steps to the next bit.
    pub steps: bool,
    /// The ticks since START, modulo 4. A wide player keeps this pace through a reset.
    pub phase: u8,
}

impl Scan {
    #[inline(always)]
    const fn tick(&mut self, counter: Counter, nusiz: u8) {
        let phase = if self.bit == IDLE && self.phase == 0 { counter.phase() } else { self.phase };
        if self.steps {
            self.bit = match self.bit {
                7 | IDLE if counter.start => 0,
                IDLE => IDLE,
                bit => bit + 1,
            };
        }
        self.steps = match nusiz {
            DOUBLE => phase == PHI1 || phase == PHI2,
            QUADRUPLE => phase == PHI2,
            _ => true,
        };
        self.phase = if self.bit != IDLE || counter.start { (phase + 1) % 4 } else { 0 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tia) struct Circuit {
    pub counter: Counter,
    pub scan: Scan,
}

impl Circuit {
    /// With nothing being drawn or about to be.
    pub const fn at_rest(position: u8) -> Self {
        Self {
            counter: Counter { position, resetting: false, armed: false, start: false, tail: false },
            scan: Scan { bit: IDLE, steps: true, phase: 0 },
        }
    }

    /// The whole state as one number, which compares faster than its fields do.
    #[inline(always)]
    pub const fn code(&self) -> u64 {
        let (Counter { position, resetting, armed, start, tail }, Scan { bit, steps, phase }) =
            (self.counter, self.scan);
        u64::from_le_bytes([
            resetting as u8,
            armed as u8,
            start as u8,
            tail as u8,
            position,
            steps as u8,
            bit,
            phase,
        ])
    }

    /// The bit of the graphics that is showing, if any.
    #[inline(always)]
    pub const fn showing(&self, kind: Kind) -> u8 {
        match kind {
            Kind::Player => (1_u32 << self.scan.bit) as u8,
            _ => self.counter.showing(),
        }
    }

    #[inline(always)]
    pub const fn is_lit(&self, shape: Shape) -> bool {
        self.showing(shape.kind) & shape.graphics != 0
    }

    #[inline(always)]
    pub const fn tick(&mut self, shape: Shape) {
        if let Kind::Player = shape.kind {
            self.scan.tick(self.counter, shape.nusiz);
        }
        self.counter.tick(shape);
    }

    /// Whether a player's next tick resets a missile that is locked to it: when the main copy leaves bit 1.
    #[inline(always)]
    pub const fn locks_missile(&self) -> bool {
        self.scan.bit == 1 && self.scan.steps && self.counter.position < 16
    }

    /// What the pixel latch catches when an HMOVE pulse merges with the tick and brings it forward.
    ///
    /// It is a race between the latch and the logic that feeds it, so the cases that the logic wins are
    /// measured rather than derived (missingno-vcs-tests: `merge-delivery*` and `hmove-stuck-*`).
    pub fn is_lit_merged(&self, shape: Shape) -> bool {
        let mut next = *self;
        next.tick(shape);
        let is_early = match (shape.kind, shape.nusiz) {
            (Kind::Player, DOUBLE) => matches!(self.scan.bit, IDLE | 1 | 4 | 6),
            (Kind::Player, QUADRUPLE) => self.scan.bit == IDLE,
            (Kind::Player, _) => matches!(self.scan.bit, IDLE | 1 | 4),
            (Kind::Missile, _) => shape.width != 0b11 || self.counter.phase() != 1,
            (Kind::Ball, _) => true,
        };
        if is_early { next } else { *self }.is_lit(shape)
    }
}
