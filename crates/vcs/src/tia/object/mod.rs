//! A movable object's pixels on the present line.
//!
//! Nearly always an object is *coasting*: its circuit is on its [`Orbit`], so its state follows from its
//! position, and a whole line of it is a few operations on a mask. A reset or a change of size can knock it
//! off. It is then *restless*, and its [`Circuit`] runs tick by tick until it is back on the orbit.

mod circuit;
mod orbit;

pub(super) use circuit::{Circuit, Counter, IDLE, Kind, POSITIONS, Scan, Shape};
use orbit::Orbit;

use super::line::{Clock, HBLANK, LINE};
use super::mask::{FIRST_VISIBLE_WORD, Mask, WORDS};
use super::motion::Ticks;

#[derive(Clone, Debug)]
pub(super) struct Object {
    /// The clocks of this line at which it is lit, those in the blank too. While it is coasting they run to
    /// the end of the line, on the assumption that nothing more is written.
    pub pixels: Mask,
    /// While coasting, the pixels that its copies cover, and those of them that are lit.
    window: Mask,
    picture: Mask,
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

#[inline(always)]
fn wrap(position: isize) -> u8 {
    // No line has so many ticks that this is negative.
    ((position + 2 * isize::from(POSITIONS)) as u16 % u16::from(POSITIONS)) as u8
}

impl Object {
    pub fn at_power_on(kind: Kind, position: u8) -> Self {
        Self::new(Shape { kind, nusiz: 0, width: 1, graphics: 0 }, Circuit::at_rest(position), Ticks::UNMOVED)
    }

    /// An object that is dark and restless.
    pub fn new(shape: Shape, circuit: Circuit, ticks: Ticks) -> Self {
        let (pixels, window, picture) = Default::default();
        let (restless, orbit) = (Some(circuit), Orbit::of(shape));
        Self {
            pixels,
            window,
            picture,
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
        wrap(self.orbit.first as isize + self.offset(clock) - position)
    }

    #[inline(always)]
    pub fn set_graphics(&mut self, graphics: u8, clock: Clock) {
        if self.shape.graphics != graphics {
            self.shape.graphics = graphics;
            if !self.is_restless() {
                self.draw(clock);
            }
        }
    }

    #[inline(always)]
    pub fn set_nusiz(&mut self, nusiz: u8, clock: Clock) {
        if self.shape.nusiz != nusiz {
            let circuit = self.circuit(clock);
            self.shape.nusiz = nusiz;
            self.orbit = Orbit::of(self.shape);
            self.resume(circuit, clock);
        }
    }

    /// Takes a new forecast of this line's ticks, which agrees with the old one before `clock`.
    #[inline(always)]
    pub fn set_ticks(&mut self, ticks: Ticks, clock: Clock) {
        let old_offset = self.offset(0);
        self.ticks = ticks;
        if self.is_restless() {
            return;
        }
        let moved = old_offset - self.offset(0);
        if moved != 0 {
            self.place(isize::from(self.edge) + moved, clock);
        } else if self.shape.graphics != 0 {
            self.project(clock);
        }
    }

    #[inline(always)]
    pub fn set_counter(&mut self, counter: Counter, clock: Clock) {
        self.resume(Circuit { counter, ..self.circuit(clock) }, clock);
    }

    /// The counter that a reset at `clock` holds.
    #[inline(always)]
    pub fn reset_counter(&self, clock: Clock) -> Counter {
        self.circuit(clock).counter.reset(self.shape)
    }

    /// A missile or ball that has drawn its whole width is finished, and widening it does not light it again.
    pub fn set_width(&mut self, width: u8, clock: Clock) {
        let (old, counter) = (std::mem::replace(&mut self.shape.width, width), self.circuit(clock).counter);
        if counter.showing() & width & !old != 0 {
            self.set_counter(counter.finished(), clock);
        }
    }

    /// Carries on from `circuit` at `clock`, coasting if it can.
    #[inline(always)]
    fn resume(&mut self, circuit: Circuit, clock: Clock) {
        if self.can_coast(circuit) {
            self.restless = None;
            self.place(isize::from(circuit.counter.position) - self.offset(clock), clock);
        } else {
            self.restless = Some(circuit);
            self.pixels.splice(clock, Mask::NONE);
        }
    }

    #[inline(always)]
    fn can_coast(&self, circuit: Circuit) -> bool {
        #[cfg(test)]
        if self.never_coasts {
            return false;
        }
        circuit == self.orbit.states[usize::from(circuit.counter.position)]
    }

    /// Runs from `clock` to `end`. If `is_locked`, gives the clock after the last tick that reset its missile.
    #[inline(always)]
    pub fn run(&mut self, mut clock: Clock, end: Clock, is_locked: bool) -> Option<Clock> {
        let mut lock = None;
        if let Some(mut circuit) = self.restless {
            while clock < end && !self.can_coast(circuit) {
                let tick = self.ticks.next(clock).min(end);
                if circuit.is_lit(self.shape) {
                    self.pixels = self.pixels | Mask::span(clock..tick);
                }
                clock = end.min(tick + 1);
                if tick < end {
                    lock = if circuit.locks_missile() { Some(clock) } else { lock };
                    let before = circuit;
                    circuit.tick(self.shape);
                    // An extra pulse comes half a clock early, ahead of the pixel latch.
                    let is_lit = match tick {
                        _ if tick < self.ticks.blank_end => circuit.is_lit(self.shape),
                        _ if self.ticks.merges(tick) => before.is_lit_merged(self.shape),
                        _ => before.is_lit(self.shape),
                    };
                    if is_lit {
                        self.pixels.set(tick);
                    }
                }
            }
            self.resume(circuit, clock);
        }
        if is_locked { self.coast_past_lock(clock, end).or(lock) } else { None }
    }

    /// The clock after the last tick between `clock` and `end` that takes a coasting player past its lock.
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

    /// Starts a line with no motion, after one that was `length` clocks long and that it was run through.
    #[inline(always)]
    pub fn next_line(&mut self, length: Clock) {
        let offset = if length == LINE { 0 } else { self.offset(length) };
        self.ticks = Ticks::UNMOVED;
        if self.is_restless() {
            self.pixels = Mask::NONE;
        } else if offset != 0 {
            self.place(isize::from(self.edge) + offset, 0);
        } else {
            // It rests through the blank in the state that it shows on the first pixel.
            self.pixels = self.picture | Mask::span(0..HBLANK) & Mask::all_if(self.picture.get(HBLANK));
        }
    }

    #[inline(always)]
    fn place(&mut self, edge: isize, clock: Clock) {
        self.edge = wrap(edge);
        self.window = self.orbit.window(self.edge);
        self.draw(clock);
    }

    #[inline(always)]
    fn draw(&mut self, clock: Clock) {
        self.picture = self.window & self.orbit.pattern(self.shape, self.edge);
        self.project(clock);
    }

    /// Replaces the pixels from `clock` on with what coasting gives.
    #[inline(always)]
    fn project(&mut self, clock: Clock) {
        let mut future = self.picture & Mask::from(self.ticks.blank_end);
        if clock < self.ticks.blank_end {
            future = future | self.pixels_in_blank(clock);
        }
        if self.ticks.has_merges() && self.shape.graphics != 0 {
            future = self.with_merges(future, clock);
        }
        self.pixels.splice(clock, future);
    }

    /// In the blank an object passes through the pixels just before the first that is shown, one a pulse.
    /// They cannot be seen, but they collide.
    #[inline(always)]
    fn pixels_in_blank(&self, mut clock: Clock) -> Mask {
        // The last 32 pixels of the picture, then the first 32.
        let rim = u64::from(self.picture.0[WORDS - 1]) | u64::from(self.picture.0[FIRST_VISIBLE_WORD]) << 32;
        let passed = rim & !(u64::MAX << (33 + self.ticks.blank_end - HBLANK));
        let (mut to_come, mut pixels) = (passed >> (32 + self.offset(clock)), Mask::NONE);
        let mut pulse = self.ticks.next(clock);
        while to_come != 0 {
            pixels = pixels | Mask::span(clock..pulse) & Mask::all_if(to_come & 1 != 0);
            (clock, to_come) = (pulse, to_come >> 1);
            pulse = self.ticks.next(pulse + 1).min(self.ticks.blank_end);
        }
        pixels
    }

    /// Corrects the pixels on which a pulse falls. Only those in or just before a copy can differ.
    #[cold]
    fn with_merges(&self, mut pixels: Mask, from: Clock) -> Mask {
        for clock in self.ticks.merges_from(from) {
            if self.window.get(clock) || self.window.get(clock + 1) {
                let is_lit = self.circuit(clock).is_lit_merged(self.shape);
                let here = Mask::span(clock..clock + 1);
                pixels = pixels & !here | here & Mask::all_if(is_lit);
            }
        }
        pixels
    }
}
