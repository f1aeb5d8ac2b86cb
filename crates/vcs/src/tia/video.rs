//! The picture: what each write does to the line that is being drawn.
//!
//! A write changes the masks of the objects from its own clock on. Pixels are painted, and collisions found,
//! only at the end of the line, or when something that they depend on is about to change or be read.

use fearless_simd::Simd;
use seq_macro::seq;

use super::collision::Collisions;
use super::line::{Clock, HBLANK, LINE};
use super::mask::{self, Bits, Mask, any};
use super::motion::{Motion, Ticks};
use super::object::{Kind, Object, POSITIONS, Shape};
use super::paint::{self, PLAYFIELD_IN_FRONT, SCORE};
use super::playfield::Playfield;
use super::{BL, LAYERS, M0, M1, OBJECTS, P0, P1, delay};
use crate::address::*;
use crate::frame::WIDTH;

pub(super) const REGISTERS: usize = 64;
pub(super) const KINDS: [Kind; OBJECTS] =
    [Kind::Player, Kind::Player, Kind::Missile, Kind::Missile, Kind::Ball];

/// The bit that matters in VSYNC, VBLANK, ENAxx and RESMPx.
pub(super) const ON: u8 = 0x02;
const REFLECT_PLAYER: u8 = 0x08;
pub(super) const REFLECT_PLAYFIELD: u8 = 0x01;

/// 1 for each register that does something even when it is given the value that it has.
static ALWAYS_ACTS: [u8; REGISTERS] =
    seq!(N in 0..64 { [#(matches!(N, RSYNC | RESP0..=RESBL | GRP0 | GRP1 | HMOVE..=CXCLR) as u8,)*] });

/// Each value of GRPx with its leftmost pixel in bit 0: as it is drawn without REFPx, and with.
static ORIENTED: [[u8; 256]; 2] = seq!(N in 0..=255 { [[#(u8::reverse_bits(N),)*], [#(N,)*]] });

/// [`Video::run_from`], when all objects are coasting and no missile is locked.
const NEVER: Clock = Clock::MAX;

/// A loop over the movable objects, written out, so that each has its own branches to be predicted.
macro_rules! for_each_object {
    ($object:ident => $work:expr) => {{
        seq!(N in 0..5 {
            let $object: usize = N;
            $work;
        });
    }};
}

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

    #[inline(always)]
    fn store(&mut self, register: u8, value: u8) {
        self.registers[usize::from(register) % REGISTERS] = value;
    }

    #[inline(always)]
    pub fn playfield_registers(&self) -> [u8; 3] {
        [self.register(PF0), self.register(PF1), self.register(PF2)]
    }

    /// Whether a write can make any difference. About half of a game's do not.
    #[inline(always)]
    pub fn is_changed_by(&self, register: u8, value: u8) -> bool {
        self.register(register) ^ value | ALWAYS_ACTS[usize::from(register) % REGISTERS] != 0
    }

    /// A write whose cycle ends at `clock` of this line. One to the sound is also passed to `sound`.
    #[inline(always)]
    pub fn write(&mut self, simd: impl Simd, register: u8, value: u8, clock: Clock, sound: impl FnOnce()) {
        match register {
            COLUP0 | COLUP1 | COLUPF | COLUBK => {
                self.paint_to(simd, clock + delay::COLOUR);
                self.store(register, value);
            }
            PF0 | PF1 | PF2 => {
                self.store(register, value);
                self.playfield.write(simd, self.playfield_registers(), clock);
            }
            GRP0 => {
                self.delayed[P1] = self.register(GRP1);
                let clock = self.latch(simd, GRP0, value, clock);
                self.show_if(simd, !self.is_delayed(P0), P0, clock);
                self.show_if(simd, self.is_delayed(P1), P1, clock);
            }
            GRP1 => {
                (self.delayed[P0], self.delayed[2]) = (self.register(GRP0), self.register(ENABL));
                let clock = self.latch(simd, GRP1, value, clock);
                self.show_if(simd, self.is_delayed(P0), P0, clock);
                self.show_if(simd, !self.is_delayed(P1), P1, clock);
                self.show_if(simd, self.is_delayed(BL), BL, clock);
            }
            ENAM0 | ENAM1 => {
                self.write_graphics(simd, register, value, M0 + usize::from(register - ENAM0), clock)
            }
            ENABL | VDELBL => self.write_graphics(simd, register, value, BL, clock),
            REFP0 | REFP1 | VDELP0 | VDELP1 => {
                self.write_graphics(simd, register, value, usize::from(!register & 1), clock)
            }
            RESMP0 | RESMP1 => {
                self.write_graphics(simd, register, value, M0 + usize::from(register - RESMP0), clock);
                self.wake(clock + delay::GRAPHICS);
            }
            NUSIZ0 | NUSIZ1 => self.write_nusiz(simd, usize::from(register - NUSIZ0), value, clock),
            CTRLPF => {
                if (self.register(CTRLPF) ^ value) & (SCORE | PLAYFIELD_IN_FRONT) != 0 {
                    self.paint_to(simd, clock + delay::PRIORITY);
                }
                self.playfield.set_reflects(
                    simd,
                    self.playfield_registers(),
                    value & REFLECT_PLAYFIELD != 0,
                    clock,
                );
                self.write_width(simd, CTRLPF, value, BL, clock);
            }
            RESP0 | RESP1 | RESM0 | RESM1 | RESBL => self.reset(simd, usize::from(register - RESP0), clock),
            HMP0 | HMP1 | HMM0 | HMM1 | HMBL => {
                self.write_motion(simd, usize::from(register - HMP0), value, clock)
            }
            HMCLR => for_each_object!(object => self.write_motion(simd, object, 0, clock)),
            HMOVE => self.start_motion(simd, clock),
            AUDC0 | AUDC1 | AUDF0 | AUDF1 | AUDV0 | AUDV1 => {
                self.store(register, value);
                sound();
            }
            CXCLR => {
                (self.collisions, self.collided) = (Collisions::default(), clock + delay::COLLISION_CLEAR)
            }
            VBLANK => {
                self.store(VBLANK, value);
                self.vblank.splice(clock + delay::VBLANK, Mask::all_if(value & ON != 0).load(simd));
            }
            RSYNC => self.length = clock + delay::RSYNC,
            _ => self.store(register, value),
        }
    }

    /// What the registers tell an object's circuit.
    pub fn shape(&self, object: usize) -> Shape {
        let (kind, graphics) = (KINDS[object], self.graphics(object));
        let size = self.register(if kind == Kind::Ball { CTRLPF } else { NUSIZ0 + object as u8 % 2 });
        Shape { kind, nusiz: if kind == Kind::Ball { 0 } else { size & 7 }, width: width(size), graphics }
    }

    /// Whether VDELxx makes a player or the ball show its old graphics.
    #[inline(always)]
    fn is_delayed(&self, object: usize) -> bool {
        self.register(if object == BL { VDELBL } else { VDELP0 + object as u8 }) & 1 != 0
    }

    #[inline(always)]
    fn graphics(&self, object: usize) -> u8 {
        let of_pair = |first: u8| self.register(first + object as u8 % 2);
        match object {
            P0 | P1 => {
                let graphics = if self.is_delayed(object) { self.delayed[object] } else { of_pair(GRP0) };
                ORIENTED[usize::from(of_pair(REFP0) & REFLECT_PLAYER != 0)][usize::from(graphics)]
            }
            M0 | M1 => width(of_pair(NUSIZ0)) * u8::from(of_pair(ENAM0) & !of_pair(RESMP0) & ON != 0),
            _ => {
                let enabl = if self.is_delayed(BL) { self.delayed[2] } else { self.register(ENABL) };
                width(self.register(CTRLPF)) * u8::from(enabl & ON != 0)
            }
        }
    }

    /// Stores a register that reaches the picture through the pixel latches, and gives the clock when it does.
    #[inline(always)]
    fn latch(&mut self, simd: impl Simd, register: u8, value: u8, clock: Clock) -> Clock {
        self.run_to(simd, clock + delay::GRAPHICS);
        self.store(register, value);
        clock + delay::GRAPHICS
    }

    #[inline(always)]
    fn show_if(&mut self, simd: impl Simd, may_have_changed: bool, object: usize, clock: Clock) {
        if may_have_changed {
            self.objects[object].set_graphics(simd, self.graphics(object), clock);
        }
    }

    #[inline(always)]
    fn write_graphics(&mut self, simd: impl Simd, register: u8, value: u8, object: usize, clock: Clock) {
        let clock = self.latch(simd, register, value, clock);
        self.objects[object].set_graphics(simd, self.graphics(object), clock);
    }

    #[inline(always)]
    fn write_nusiz(&mut self, simd: impl Simd, player: usize, value: u8, clock: Clock) {
        self.write_width(simd, NUSIZ0 + player as u8, value, M0 + player, clock);
        for object in [P0 + player, M0 + player] {
            self.objects[object].set_nusiz(simd, value & 7, clock + delay::GRAPHICS);
            self.wake_if_restless(object, clock + delay::GRAPHICS);
        }
    }

    /// A write to NUSIZ or CTRLPF, as far as it sets the width of a missile or the ball.
    #[inline(always)]
    fn write_width(&mut self, simd: impl Simd, register: u8, value: u8, object: usize, clock: Clock) {
        self.run_to(simd, clock);
        self.objects[object].set_width(simd, width(value), clock);
        self.wake_if_restless(object, clock);
        self.write_graphics(simd, register, value, object, clock);
    }

    #[inline(always)]
    fn reset(&mut self, simd: impl Simd, object: usize, clock: Clock) {
        self.run_to(simd, clock);
        let held = self.objects[object].reset_counter(clock);
        for clock in [clock + delay::RESET, clock + delay::RESET_RELEASE] {
            self.run_to(simd, clock);
            self.objects[object].set_counter(simd, held, clock);
            self.wake_if_restless(object, clock);
        }
    }

    #[inline(always)]
    fn start_motion(&mut self, simd: impl Simd, clock: Clock) {
        self.run_to(simd, clock);
        let was_active = self.motion.is_active;
        let slot = self.motion.strobe(clock, self.length);
        for_each_object!(object => {
            let (register, object) = (self.register(HMP0 + object as u8), &mut self.objects[object]);
            if was_active {
                apart!(simd, object.set_ticks(simd, self.motion.started(object.ticks(), register, slot), clock));
            } else {
                object.set_ticks(simd, Ticks::from_rest(register, slot), clock);
            }
        });
    }

    #[inline(always)]
    fn write_motion(&mut self, simd: impl Simd, object: usize, value: u8, clock: Clock) {
        self.store(HMP0 + object as u8, value);
        if let Some(ticks) = self.motion.rewritten(self.objects[object].ticks(), value, clock) {
            self.run_to(simd, clock);
            apart!(simd, self.objects[object].set_ticks(simd, ticks, clock));
        }
    }

    /// Has the objects run from `clock` on, unless they are being run already.
    #[inline(always)]
    fn wake(&mut self, clock: Clock) {
        if self.run_from == NEVER {
            self.run_from = clock;
        }
    }

    #[inline(always)]
    fn wake_if_restless(&mut self, object: usize, clock: Clock) {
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

/// As many ones as NUSIZ makes a missile wide, or CTRLPF the ball.
#[inline(always)]
fn width(register: u8) -> u8 {
    [0x01, 0x03, 0x0F, 0xFF][usize::from(register >> 4 & 3)]
}
