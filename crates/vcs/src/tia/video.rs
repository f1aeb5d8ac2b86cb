//! The line that is being drawn.
//!
//! A [write](super::writes) changes the masks of the objects from its own clock on. Pixels are painted, and
//! collisions found, only at the end of the line, or when something that they depend on is about to change.

use fearless_simd::Simd;
use seq_macro::seq;

use super::collision::Collisions;
use super::line::{Clock, HBLANK, LINE};
use super::mask::{self, Bits, Mask, any};
use super::motion::Motion;
use super::object::{Kind, Object, POSITIONS};
use super::paint;
use super::playfield::Playfield;
use super::{BL, LAYERS, M0, OBJECTS, P0, P1};
use crate::address::*;
use crate::frame::WIDTH;

pub(super) const REGISTERS: usize = 64;
pub(super) const KINDS: [Kind; OBJECTS] =
    [Kind::Player, Kind::Player, Kind::Missile, Kind::Missile, Kind::Ball];

/// The bit that matters in VSYNC, VBLANK, ENAxx and RESMPx.
pub(super) const ON: u8 = 0x02;

/// [`Video::run_from`], when all objects are coasting and no missile is locked.
const NEVER: Clock = Clock::MAX;

#[derive(Clone, Debug)]
pub(super) struct Video {
    pub objects: [Object; OBJECTS],
    pub playfield: Playfield,
    pub motion: Motion,
    pub collisions: Collisions,
    /// The clocks of this line that VBLANK blanks.
    pub vblank: Mask,
    /// The last value written to each register.
    pub registers: [u8; REGISTERS],
    /// The old copies of GRP0, GRP1 and ENABL, which vertical delay shows.
    pub delayed: [u8; 3],
    /// The pixels of this line up to `painted`, and 0 for the rest.
    pub line: [u8; WIDTH],
    /// The length of this line, which RSYNC can cut short.
    pub length: Clock,
    /// How far restless objects have been run, pixels painted and collisions found.
    pub run_from: Clock,
    pub painted: Clock,
    pub collided: Clock,
    pub debug_colours: bool,
}

impl Video {
    pub fn new() -> Self {
        Self {
            objects: KINDS.map(|kind| Object::at_power_on(kind, 0)),
            playfield: Playfield::EMPTY,
            motion: Motion::AT_REST,
            collisions: Collisions::default(),
            vblank: Mask::NONE,
            registers: [0; REGISTERS],
            delayed: [0; 3],
            line: [0; WIDTH],
            length: LINE,
            run_from: 0,
            painted: 0,
            collided: 0,
            debug_colours: false,
        }
    }

    /// Puts the objects at random places, and sets collision latches at random.
    pub fn scramble(&mut self, random: &mut impl FnMut() -> u8) {
        self.objects = KINDS.map(|kind| Object::at_power_on(kind, random() % POSITIONS));
        self.collisions = Collisions::from_bits(u16::from_le_bytes([random(), random()]));
    }

    #[inline(always)]
    pub fn register(&self, register: u8) -> u8 {
        self.registers[usize::from(register) % REGISTERS]
    }

    /// Has the objects run from `clock` on, unless they are being run already.
    #[inline(always)]
    pub fn wake(&mut self, clock: Clock) {
        if self.run_from == NEVER {
            self.run_from = clock;
        }
    }

    #[inline(always)]
    pub fn wake_if_restless(&mut self, object: usize, clock: Clock) {
        if self.objects[object].is_restless() {
            self.wake(clock);
        }
    }

    /// Brings every object to `clock`.
    #[inline(always)]
    pub fn run_to(&mut self, simd: impl Simd, clock: Clock) {
        if clock > self.run_from {
            apart!(simd, self.run_restless(simd, clock));
        }
    }

    #[inline(always)]
    fn run_restless(&mut self, simd: impl Simd, end: Clock) {
        let is_locked = self.run_pair(simd, P0, end) | self.run_pair(simd, P1, end);
        self.objects[BL].run(simd, self.run_from, end, false);
        self.run_from = if is_locked || self.objects.iter().any(Object::is_restless) { end } else { NEVER };
    }

    /// Runs a player and its missile, and says whether RESMPx locks the two together.
    #[inline(always)]
    fn run_pair(&mut self, simd: impl Simd, player: usize, end: Clock) -> bool {
        let (start, is_locked) = (self.run_from, self.register(RESMP0 + player as u8) & ON != 0);
        let lock = self.objects[player].run(simd, start, end, is_locked);
        let missile = &mut self.objects[M0 + player];
        if let Some(clock) = lock {
            missile.run(simd, start, clock, false);
            missile.set_counter(simd, missile.reset_counter(clock), clock);
        }
        missile.run(simd, lock.unwrap_or(start), end, false);
        is_locked
    }

    #[inline(always)]
    fn layers<S: Simd>(&self, simd: S) -> [Bits<S>; LAYERS] {
        seq!(OBJECT in 0..5 { [#(self.objects[OBJECT].pixels.load(simd),)* self.playfield.pixels.load(simd)] })
    }

    /// The clocks from `start` to `end` that VBLANK leaves alone.
    #[inline(always)]
    fn unblanked<S: Simd>(&self, simd: S, start: Clock, end: Clock) -> Bits<S> {
        mask::span(simd, start..end) & !self.vblank.load(simd)
    }

    #[inline(always)]
    pub fn collide_to(&mut self, simd: impl Simd, clock: Clock) {
        self.run_to(simd, clock);
        self.collisions.detect(&self.layers(simd), self.unblanked(simd, self.collided, clock));
        self.collided = self.collided.max(clock);
    }

    #[inline(always)]
    pub fn paint_to(&mut self, simd: impl Simd, clock: Clock) {
        if clock > self.painted.max(HBLANK) {
            self.run_to(simd, clock);
            (self.line, self.painted) = (self.painted_to(simd, clock), clock);
        }
    }

    /// The line, painted as far as `end`. The objects must have been run that far.
    #[inline(always)]
    fn painted_to(&self, simd: impl Simd, end: Clock) -> [u8; WIDTH] {
        let fresh = self.unblanked(simd, self.painted.max(self.motion.blank_end()), end);
        let colours = self.registers[COLUP0.into()..].first_chunk().expect("the colours are registers");
        if self.debug_colours {
            apart!(
                simd,
                paint::paint_for_debugging(&self.line, fresh, &self.layers(simd), self.register(CTRLPF))
            )
        } else {
            paint::paint(&self.line, fresh, &self.layers(simd), self.register(CTRLPF), colours)
        }
    }

    /// Finishes this line, adds it to `raster`, and starts the next.
    #[inline(always)]
    pub fn next_line(&mut self, simd: impl Simd, raster: &mut Vec<[u8; WIDTH]>) {
        let length = self.length;
        self.run_to(simd, length);
        let line = raster.push_mut([0; WIDTH]);
        if any(self.unblanked(simd, 0, length)) || self.painted != 0 {
            self.collisions.detect(&self.layers(simd), self.unblanked(simd, self.collided, length));
            *line = self.painted_to(simd, length);
            self.line = [0; WIDTH];
        }

        (self.painted, self.collided) = (0, 0);
        self.run_from = if self.run_from == NEVER { NEVER } else { 0 };
        self.vblank = Mask::all_if(self.register(VBLANK) & ON != 0);
        if length != LINE {
            self.length = LINE;
            self.objects.iter_mut().for_each(|object| object.cut_short(simd, length));
        }
        self.playfield.next_line();
        self.objects.iter_mut().for_each(Object::next_line);
        if self.motion.is_active {
            let pulses = self.objects.iter().fold(0, |pulses, object| pulses | object.ticks().pulses);
            if self.motion.next_line(length, pulses) {
                apart!(simd, self.spill_motion(simd, length));
            } else {
                self.objects.iter_mut().for_each(|object| _ = object.stop_moving());
            }
        }
    }

    #[inline(always)]
    fn spill_motion(&mut self, simd: impl Simd, length: Clock) {
        for object in 0..OBJECTS {
            let ticks = self.objects[object].stop_moving();
            let ticks = self.motion.spilled(ticks, self.register(HMP0 + object as u8), length);
            self.objects[object].set_ticks(simd, ticks, 0);
        }
    }
}
