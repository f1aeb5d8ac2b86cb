//! The picture: what each write does to the line that is being drawn.
//!
//! A write changes the masks of the objects from its own clock on. Pixels are painted, and collisions found,
//! only at the end of the line, or when something that they depend on is about to change or be read.

use fearless_simd::Simd;

use super::collision::Collisions;
use super::line::{Clock, HBLANK, LINE};
use super::mask::Mask;
use super::motion::Motion;
use super::object::{Kind, Object, POSITIONS, Shape};
use super::paint::{self, PLAYFIELD_IN_FRONT, SCORE};
use super::playfield::Playfield;
use super::{BL, LAYERS, M0, M1, OBJECTS, P0, P1, PF, delay};
use crate::address::*;
use crate::frame::WIDTH;

pub(super) const REGISTERS: usize = 64;
pub(super) const KINDS: [Kind; OBJECTS] =
    [Kind::Player, Kind::Player, Kind::Missile, Kind::Missile, Kind::Ball];

/// The bit that matters in VSYNC, VBLANK, ENAxx and RESMPx.
pub(super) const ON: u8 = 0x02;
const REFLECT_PLAYER: u8 = 0x08;
pub(super) const REFLECT_PLAYFIELD: u8 = 0x01;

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
    /// The pixels of this line, up to `painted`.
    pub line: [u8; WIDTH],
    /// The length of this line, which RSYNC can cut short.
    pub length: Clock,
    /// How far restless objects have been run, pixels painted and collisions found.
    pub clock: Clock,
    pub painted: Clock,
    pub collided: Clock,
    /// Whether an object may be restless or a missile locked.
    pub needs_running: bool,
    pub debug_colours: bool,
}

impl Video {
    pub fn new() -> Self {
        Self {
            objects: KINDS.map(|kind| Object::at_power_on(kind, 0)),
            playfield: Playfield::default(),
            motion: Motion::with_registers([0; OBJECTS]),
            collisions: Collisions::default(),
            vblank: Mask::NONE,
            registers: [0; REGISTERS],
            delayed: [0; 3],
            line: [0; WIDTH],
            length: LINE,
            clock: 0,
            painted: 0,
            collided: 0,
            needs_running: true,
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

    /// A write whose cycle ends at `clock` of this line.
    #[inline(always)]
    pub fn write(&mut self, simd: impl Simd, register: u8, value: u8, clock: Clock) {
        let changes = self.register(register) ^ value;
        match register {
            COLUP0..=COLUBK => {
                if changes != 0 {
                    self.paint_to(simd, clock + delay::COLOUR);
                }
                self.store(register, value);
            }
            PF0..=PF2 => {
                self.store(register, value);
                self.playfield.write([PF0, PF1, PF2].map(|register| self.register(register)), clock);
            }
            GRP0 => {
                self.delayed[P1] = self.register(GRP1);
                self.write_graphics(register, value, [P0, P1], clock);
            }
            GRP1 => {
                (self.delayed[P0], self.delayed[2]) = (self.register(GRP0), self.register(ENABL));
                self.write_graphics(register, value, [P0, P1, BL], clock);
            }
            ENAM0 => self.write_graphics(register, value, [M0], clock),
            ENAM1 => self.write_graphics(register, value, [M1], clock),
            ENABL | VDELBL => self.write_graphics(register, value, [BL], clock),
            REFP0 | REFP1 | VDELP0 | VDELP1 => self.write_graphics(register, value, [P0, P1], clock),
            RESMP0 | RESMP1 => {
                self.write_graphics(register, value, [M0, M1], clock);
                self.needs_running = true;
            }
            NUSIZ0 | NUSIZ1 if changes != 0 => self.write_nusiz(usize::from(register - NUSIZ0), value, clock),
            CTRLPF if changes != 0 => {
                if changes & (SCORE | PLAYFIELD_IN_FRONT) != 0 {
                    self.paint_to(simd, clock + delay::PRIORITY);
                }
                self.playfield.set_reflects(value & REFLECT_PLAYFIELD != 0, clock);
                self.write_width(register, value, BL, clock);
            }
            RESP0..=RESBL => self.reset(usize::from(register - RESP0), clock),
            HMP0..=HMBL => self.write_motion(usize::from(register - HMP0), value, clock),
            HMCLR => (0..OBJECTS).for_each(|object| self.write_motion(object, 0, clock)),
            HMOVE => {
                self.motion.strobe(clock, self.length);
                self.retime(clock);
            }
            CXCLR => {
                (self.collisions, self.collided) = (Collisions::default(), clock + delay::COLLISION_CLEAR)
            }
            VBLANK => {
                self.store(register, value);
                self.vblank.splice(clock + delay::VBLANK, Mask::all_if(value & ON != 0));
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

    #[inline(always)]
    fn graphics(&self, object: usize) -> u8 {
        let of_pair = |first: u8| self.register(first + object as u8 % 2);
        match KINDS[object] {
            Kind::Player => {
                let graphics = if of_pair(VDELP0) & 1 != 0 { self.delayed[object] } else { of_pair(GRP0) };
                if of_pair(REFP0) & REFLECT_PLAYER != 0 { graphics } else { graphics.reverse_bits() }
            }
            Kind::Missile if of_pair(ENAM0) & !of_pair(RESMP0) & ON != 0 => width(of_pair(NUSIZ0)),
            Kind::Ball => {
                let enabl =
                    if self.register(VDELBL) & 1 != 0 { self.delayed[2] } else { self.register(ENABL) };
                if enabl & ON != 0 { width(self.register(CTRLPF)) } else { 0 }
            }
            Kind::Missile => 0,
        }
    }

    #[inline(always)]
    fn write_graphics<const N: usize>(&mut self, register: u8, value: u8, objects: [usize; N], clock: Clock) {
        let clock = self.run_to(clock + delay::GRAPHICS);
        self.store(register, value);
        for object in objects {
            self.objects[object].set_graphics(self.graphics(object), clock);
        }
    }

    #[inline(always)]
    fn write_nusiz(&mut self, player: usize, value: u8, clock: Clock) {
        self.write_width(NUSIZ0 + player as u8, value, M0 + player, clock);
        for object in [P0 + player, M0 + player] {
            self.objects[object].set_nusiz(value & 7, self.clock);
            self.needs_running |= self.objects[object].is_restless();
        }
    }

    /// A write to NUSIZ or CTRLPF, as far as it sets the width of a missile or the ball.
    #[inline(always)]
    fn write_width(&mut self, register: u8, value: u8, object: usize, clock: Clock) {
        let now = self.run_to(clock);
        self.objects[object].set_width(width(value), now);
        self.needs_running |= self.objects[object].is_restless();
        self.write_graphics(register, value, [object], clock);
    }

    #[inline(always)]
    fn reset(&mut self, object: usize, clock: Clock) {
        let now = self.run_to(clock);
        let held = self.objects[object].reset_counter(now);
        for delay in [delay::RESET, delay::RESET_RELEASE] {
            let clock = self.run_to(clock + delay);
            self.objects[object].set_counter(held, clock);
            self.needs_running = true;
        }
    }

    #[inline(always)]
    fn write_motion(&mut self, object: usize, value: u8, clock: Clock) {
        self.store(HMP0 + object as u8, value);
        if self.motion.write(object, value, clock) {
            let clock = self.run_to(clock);
            self.objects[object].set_ticks(self.motion.ticks(object), clock);
        }
    }

    #[inline(always)]
    fn retime(&mut self, clock: Clock) {
        let clock = self.run_to(clock);
        for object in 0..OBJECTS {
            self.objects[object].set_ticks(self.motion.ticks(object), clock);
        }
    }

    /// Brings every object to `clock`, and gives the clock that they are then at.
    #[inline(always)]
    pub fn run_to(&mut self, clock: Clock) -> Clock {
        if self.needs_running && clock > self.clock {
            self.run_restless(clock);
        }
        self.clock = self.clock.max(clock);
        self.clock
    }

    #[inline(never)]
    fn run_restless(&mut self, end: Clock) {
        let is_locked = [RESMP0, RESMP1].map(|register| self.register(register) & ON != 0);
        for player in [P0, P1] {
            let lock = self.objects[player].run(self.clock, end, is_locked[player]);
            let missile = &mut self.objects[M0 + player];
            if let Some(clock) = lock {
                missile.run(self.clock, clock, false);
                missile.set_counter(missile.reset_counter(clock), clock);
            }
            missile.run(lock.unwrap_or(self.clock), end, false);
        }
        self.objects[BL].run(self.clock, end, false);
        self.needs_running = is_locked != [false; 2] || self.objects.iter().any(Object::is_restless);
    }

    #[inline(always)]
    fn layers(&self) -> [Mask; LAYERS] {
        std::array::from_fn(
            |layer| if layer == PF { self.playfield.pixels() } else { self.objects[layer].pixels },
        )
    }

    #[inline(always)]
    pub fn collide_to(&mut self, clock: Clock) {
        self.run_to(clock);
        self.collisions.detect(&self.layers(), Mask::span(self.collided..clock) & !self.vblank);
        self.collided = self.collided.max(clock);
    }

    #[inline(always)]
    pub fn paint_to(&mut self, simd: impl Simd, clock: Clock) {
        if clock <= self.painted.max(HBLANK) {
            return;
        }
        self.run_to(clock);
        let (layers, ctrlpf) = (self.layers(), self.register(CTRLPF));
        let extent = (Mask::from(self.painted), self.vblank | !Mask::span(self.motion.blank_end()..clock));
        if self.debug_colours {
            paint::paint_for_debugging(simd, &mut self.line, &layers, ctrlpf, extent);
        } else {
            let colours = [COLUP0, COLUP1, COLUPF, COLUBK].map(|register| self.register(register));
            paint::paint(simd, &mut self.line, &layers, (colours, ctrlpf), extent);
        }
        self.painted = clock;
    }

    /// The pixels that have been painted, and 0 for the rest.
    #[inline(always)]
    pub fn line_so_far(&self) -> [u8; WIDTH] {
        if self.painted == 0 { [0; WIDTH] } else { self.line }
    }

    /// Finishes this line, adds it to `raster`, and starts the next.
    #[inline(always)]
    pub fn next_line(&mut self, simd: impl Simd, raster: &mut Vec<[u8; WIDTH]>) {
        let length = std::mem::replace(&mut self.length, LINE);
        self.run_to(length);
        if (Mask::span(0..length) & !self.vblank).any() {
            self.collide_to(length);
            self.paint_to(simd, length);
        }
        raster.push(self.line_so_far());

        (self.clock, self.painted, self.collided) = (0, 0, 0);
        self.vblank = Mask::all_if(self.register(VBLANK) & ON != 0);
        self.playfield.next_line();
        for object in &mut self.objects {
            object.next_line(length);
        }
        if self.motion.next_line(length) {
            self.retime(0);
        }
    }
}

/// As many ones as NUSIZ makes a missile wide, or CTRLPF the ball.
#[inline(always)]
fn width(register: u8) -> u8 {
    [0x01, 0x03, 0x0F, 0xFF][usize::from(register >> 4 & 3)]
}
