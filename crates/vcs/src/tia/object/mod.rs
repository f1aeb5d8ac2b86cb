//! A movable object's pixels on the present line.
//!
//! Nearly always an object is *coasting*: its circuit is on its [`Orbit`], so its state follows from its
//! position, and a whole line of it is a few operations on a mask. A reset or a change of size can knock it
//! off. It is then *restless*, and its [`Circuit`] runs tick by tick until it is back on the orbit.

mod circuit;
mod draw;
mod orbit;

pub(super) use circuit::{Circuit, Counter, IDLE, Kind, POSITIONS, Scan, Shape};
use fearless_simd::{Simd, SimdBase};
use orbit::Orbit;
use seq_macro::seq;

use super::line::{Clock, HBLANK, LINE};
use super::mask::{self, Bits, Mask};
use super::motion::Ticks;

#[derive(Clone, Debug)]
pub(super) struct Object {
    /// The clocks of this line at which it is lit, those in the blank too. While it is coasting they run to
    /// the end of the line, on the assumption that nothing more is written.
    pub pixels: Mask,
    /// The same for the next line.
    next: Mask,
    /// While coasting, its position on the first pixel. Under a comb, the one that it would have there.
    edge: u8,
    /// While restless, its circuit, as of the clock that it was last run to.
    restless: Option<Circuit>,
    shape: Shape,
    orbit: &'static Orbit,
    ticks: Ticks,
    /// Keeps it restless for good, so that tests can compare the two ways.
    #[cfg(test)]
    pub never_coasts: bool,
}

/// The place in a round of each number from -480 up. Looking it up is quicker than dividing.
static WRAPPED: [u8; 1024] = seq!(N in 0..1024 { [#(u16::rem_euclid(N, POSITIONS as u16) as u8,)*] });

#[inline(always)]
fn wrap(position: isize) -> u8 {
    WRAPPED[(position + 3 * isize::from(POSITIONS)) as usize % WRAPPED.len()]
}

impl Object {
    pub fn at_power_on(kind: Kind, position: u8) -> Self {
        Self::new(Shape { kind, nusiz: 0, width: 1, graphics: 0 }, Circuit::at_rest(position), Ticks::UNMOVED)
    }

    /// An object that is dark and restless.
    pub fn new(shape: Shape, circuit: Circuit, ticks: Ticks) -> Self {
        let (restless, orbit) = (Some(circuit), Orbit::of(shape));
        Self {
            pixels: Mask::NONE,
            next: Mask::NONE,
            edge: 0,
            restless,
            shape,
            orbit,
            ticks,
            #[cfg(test)]
            never_coasts: false,
        }
    }

    #[inline(always)]
    pub fn is_restless(&self) -> bool {
        self.restless.is_some()
    }

    #[inline(always)]
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// While coasting, the ticks from the first pixel to `clock`.
    #[inline(always)]
    fn offset(&self, clock: Clock) -> isize {
        (self.ticks.blank_end - HBLANK) as isize - self.ticks.until_visible(clock)
    }

    /// The circuit at `clock`, which a restless object must have been run to.
    #[inline(always)]
    pub fn circuit(&self, clock: Clock) -> Circuit {
        self.restless.unwrap_or_else(|| {
            self.orbit.states[usize::from(wrap(isize::from(self.edge) + self.offset(clock)))]
        })
    }

    /// The column of the main copy's first pixel, on the next line if nothing moves it.
    pub fn column(&self, clock: Clock) -> u8 {
        let circuit = self.circuit(clock);
        let position = if circuit.counter.resetting {
            isize::from(circuit.counter.position % 4) - 4
        } else {
            circuit.counter.position.into()
        };
        wrap(isize::from(self.orbit.first) + self.offset(clock) - position)
    }

    #[inline(always)]
    pub fn set_graphics(&mut self, simd: impl Simd, graphics: u8, clock: Clock) {
        if self.shape.graphics != graphics {
            self.shape.graphics = graphics;
            if !self.is_restless() {
                self.draw(simd, clock);
            }
        }
    }

    #[inline(always)]
    pub fn set_nusiz(&mut self, simd: impl Simd, nusiz: u8, clock: Clock) {
        if self.shape.nusiz != nusiz {
            let circuit = self.circuit(clock);
            self.shape.nusiz = nusiz;
            self.orbit = Orbit::of(self.shape);
            self.resume(simd, circuit, clock);
        }
    }

    /// Takes a new forecast of this line's ticks, which agrees with the old one before `clock`.
    #[inline(always)]
    pub fn set_ticks(&mut self, simd: impl Simd, ticks: Ticks, clock: Clock) {
        self.edge = wrap(isize::from(self.edge) + ticks.gain - self.ticks.gain);
        self.ticks = ticks;
        if self.shape.graphics != 0 && !self.is_restless() {
            self.draw(simd, clock);
        }
    }

    #[inline(always)]
    pub fn set_counter(&mut self, simd: impl Simd, counter: Counter, clock: Clock) {
        self.resume(simd, Circuit { counter, ..self.circuit(clock) }, clock);
    }

    /// The counter that a reset at `clock` holds.
    #[inline(always)]
    pub fn reset_counter(&self, clock: Clock) -> Counter {
        self.circuit(clock).counter.reset(self.shape)
    }

    /// A missile or ball that has drawn its whole width is finished, and widening it does not light it again.
    #[inline(always)]
    pub fn set_width(&mut self, simd: impl Simd, width: u8, clock: Clock) {
        let widened = width & !std::mem::replace(&mut self.shape.width, width);
        if widened != 0 {
            let counter = self.circuit(clock).counter;
            if counter.showing() & widened != 0 {
                self.set_counter(simd, counter.finished(), clock);
            }
        }
    }

    /// Carries on from `circuit` at `clock`, coasting if it can.
    #[inline(always)]
    fn resume(&mut self, simd: impl Simd, circuit: Circuit, clock: Clock) {
        if self.can_coast(circuit) {
            self.restless = None;
            self.edge = wrap(isize::from(circuit.counter.position) - self.offset(clock));
            self.draw(simd, clock);
        } else {
            (self.restless, self.next) = (Some(circuit), Mask::NONE);
            self.pixels.splice(clock, Bits::splat(simd, 0));
        }
    }

    /// Always, except in the tests that check the short cuts.
    #[inline(always)]
    pub fn takes_short_cuts(&self) -> bool {
        #[cfg(test)]
        return !self.never_coasts;
        #[cfg(not(test))]
        true
    }

    #[inline(always)]
    fn can_coast(&self, circuit: Circuit) -> bool {
        self.takes_short_cuts()
            && circuit.code() == self.orbit.states[usize::from(circuit.counter.position)].code()
    }

    /// Runs from `clock` to `end`. If `is_locked`, gives the clock after the last tick that reset its missile.
    #[inline(always)]
    pub fn run(&mut self, simd: impl Simd, clock: Clock, end: Clock, is_locked: bool) -> Option<Clock> {
        let (clock, lock) = match self.restless {
            Some(circuit) => apart!(simd, self.tick_until_coasting(simd, circuit, clock, end)),
            None => (clock, None),
        };
        if is_locked { self.coast_past_lock(clock, end).or(lock) } else { None }
    }

    /// Gives the clock that it has reached, and the one after the last tick that would reset its missile.
    #[inline(always)]
    fn tick_until_coasting(
        &mut self,
        simd: impl Simd,
        mut circuit: Circuit,
        mut clock: Clock,
        end: Clock,
    ) -> (Clock, Option<Clock>) {
        let (mut pixels, mut lock) = (self.pixels.load(simd), None);
        while clock < end && !self.can_coast(circuit) {
            let position = circuit.counter.position;
            let is_joining =
                position < self.orbit.joins && circuit.code() == Circuit::at_rest(position).code();
            if is_joining && clock >= self.ticks.blank_end && self.takes_short_cuts() {
                let ticks = usize::from(self.orbit.joins - position).min(end - clock);
                (circuit, clock) = (Circuit::at_rest(position + ticks as u8), clock + ticks);
                continue;
            }
            let tick = self.ticks.next(clock).min(end);
            if circuit.is_lit(self.shape) {
                pixels |= mask::span(simd, clock..tick);
            }
            clock = end.min(tick + 1);
            if tick < end {
                lock = if circuit.locks_missile() { Some(clock) } else { lock };
                let before = circuit;
                circuit.tick(self.shape);
                // An extra pulse comes half a clock early, ahead of the pixel latch.
                let is_lit = match tick {
                    _ if self.shape.graphics == 0 => false,
                    _ if tick < self.ticks.blank_end => circuit.is_lit(self.shape),
                    _ if self.ticks.merges(tick) => before.is_lit_merged(self.shape),
                    _ => before.is_lit(self.shape),
                };
                if is_lit {
                    pixels |= mask::span(simd, tick..clock);
                }
            }
        }
        self.pixels.store(pixels);
        self.resume(simd, circuit, clock);
        (clock, lock)
    }

    /// The clock after the last tick between `clock` and `end` that takes a coasting player past its lock.
    #[inline(always)]
    fn coast_past_lock(&self, mut clock: Clock, end: Clock) -> Option<Clock> {
        let since = wrap(isize::from(self.circuit(end).counter.position) - isize::from(self.orbit.lock) - 1);
        let offset = self.offset(end) - isize::from(since);
        if offset <= self.offset(clock) {
            return None;
        }
        if offset > self.offset(self.ticks.blank_end) {
            return Some(HBLANK + offset as usize);
        }
        while self.offset(clock) < offset {
            clock = self.ticks.next(clock) + 1;
        }
        Some(clock)
    }

    /// Starts a line, after one that it was run through.
    #[inline(always)]
    pub fn next_line(&mut self) {
        self.pixels = self.next;
    }

    /// Forgets the last line's motion, and gives the ticks that it had.
    #[inline(always)]
    pub fn stop_moving(&mut self) -> Ticks {
        std::mem::replace(&mut self.ticks, Ticks::UNMOVED)
    }

    /// Readies the next line, when this one is only `length` clocks long.
    pub fn cut_short(&mut self, simd: impl Simd, length: Clock) {
        if !self.is_restless() {
            self.edge = wrap(isize::from(self.edge) + self.offset(length));
            let ticks = self.stop_moving();
            self.draw(simd, LINE);
            self.ticks = ticks;
        }
    }
}
