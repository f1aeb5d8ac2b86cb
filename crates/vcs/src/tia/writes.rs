//! What a write to each register does to the picture.

use fearless_simd::Simd;
use seq_macro::seq;

use super::collision::Collisions;
use super::line::Clock;
use super::mask::Mask;
use super::motion::Ticks;
use super::object::{Kind, Shape};
use super::paint::{PLAYFIELD_IN_FRONT, SCORE};
use super::video::{KINDS, ON, REGISTERS, Video};
use super::{BL, M0, M1, P0, P1, delay};
use crate::address::*;

const REFLECT_PLAYER: u8 = 0x08;
pub(super) const REFLECT_PLAYFIELD: u8 = 0x01;
/// The ball's place in [`Video::delayed`], after the players'.
const OLD_ENABL: usize = 2;

/// 1 for each register that does something even when it is given the value that it has.
static ALWAYS_ACTS: [u8; REGISTERS] =
    seq!(N in 0..64 { [#(matches!(N, RSYNC | RESP0..=RESBL | GRP0 | GRP1 | HMOVE..=CXCLR) as u8,)*] });

/// Each value of GRPx with its leftmost pixel in bit 0: as it is drawn without REFPx, and with.
static ORIENTED: [[u8; 256]; 2] = seq!(N in 0..=255 { [[#(u8::reverse_bits(N),)*], [#(N,)*]] });

/// A loop over the movable objects, written out, so that each has its own branches to be predicted.
macro_rules! for_each_object {
    ($object:ident => $work:expr) => {{
        seq!(N in 0..5 {
            let $object: usize = N;
            $work;
        });
    }};
}

impl Video {
    #[inline(always)]
    fn store(&mut self, register: u8, value: u8) {
        self.registers[usize::from(register) % REGISTERS] = value;
    }

    #[inline(always)]
    pub fn playfield_registers(&self) -> [u8; 3] {
        [self.register(PF0), self.register(PF1), self.register(PF2)]
    }

    /// Whether a write can make any difference. Over a quarter of a game's do not.
    #[inline(always)]
    pub fn is_changed_by(&self, register: u8, value: u8) -> bool {
        self.register(register) ^ value | ALWAYS_ACTS[usize::from(register) % REGISTERS] != 0
            || !self.objects[P0].takes_short_cuts()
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
                (self.delayed[P0], self.delayed[OLD_ENABL]) = (self.register(GRP0), self.register(ENABL));
                let clock = self.latch(simd, GRP1, value, clock);
                self.show_if(simd, self.is_delayed(P0), P0, clock);
                self.show_if(simd, !self.is_delayed(P1), P1, clock);
                self.show_if(simd, self.is_delayed(BL), BL, clock);
            }
            ENAM0 | ENAM1 => {
                self.write_graphics(simd, register, value, M0 + usize::from(register - ENAM0), clock)
            }
            ENABL | VDELBL => self.write_graphics(simd, register, value, BL, clock),
            REFP0 | REFP1 => self.write_graphics(simd, register, value, usize::from(register - REFP0), clock),
            VDELP0 | VDELP1 => {
                self.write_graphics(simd, register, value, usize::from(register - VDELP0), clock)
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
                let enabl = if self.is_delayed(BL) { self.delayed[OLD_ENABL] } else { self.register(ENABL) };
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
            if was_active || !object.takes_short_cuts() {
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
}

/// As many ones as NUSIZ makes a missile wide, or CTRLPF the ball.
#[inline(always)]
fn width(register: u8) -> u8 {
    [0x01, 0x03, 0x0F, 0xFF][usize::from(register >> 4 & 3)]
}
