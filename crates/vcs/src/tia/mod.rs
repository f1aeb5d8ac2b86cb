//! The Television Interface Adaptor: picture, sound, collisions and the analogue and fire inputs.
//!
//! The CPU can learn almost nothing from the TIA, so the TIA runs behind it. Writes are noted with their
//! cycles, and played back in a batch when a collision is read, sync changes or the list is full. This file
//! keeps that list and cuts the lines into frames; [`writes`] and [`sound`] say what each write does.

/// Keeps rarely needed work out of line, yet compiled for the vectors that `$simd` stands for.
macro_rules! apart {
    ($simd:expr, $work:expr) => {
        $crate::tia::call(
            $simd,
            #[inline(always)]
            || $work,
        )
    };
}

mod collision;
mod delay;
mod line;
mod mask;
mod motion;
mod object;
mod paint;
mod playfield;
mod sound;
pub(crate) mod stored;
#[cfg(test)]
mod tests;
mod video;
mod view;
mod writes;

use fearless_simd::{Level, Simd, dispatch};
use line::{CLOCKS_PER_CYCLE, CYCLES_PER_LINE, Clock, LINE};
pub use paint::DEBUG_COLOURS;
use sound::Sound;
use video::{ON, Video};
pub use view::{Beam, TiaView};

use crate::address::{self, *};
use crate::controller::Ports;
use crate::{Frame, Signal, SignalKind};

// The movable objects, in the order of their RESxx and HMxx registers, and then the playfield.
const P0: usize = 0;
const P1: usize = 1;
const M0: usize = 2;
const M1: usize = 3;
const BL: usize = 4;
const PF: usize = 5;
const OBJECTS: usize = 5;
const LAYERS: usize = 6;

/// The bits of VBLANK that act on the inputs.
const LATCH_TRIGGERS: u8 = 0x40;
const DUMP_POTS: u8 = 0x80;

/// The most writes that can wait.
const BATCH: usize = 512;

/// The call that [`apart!`] makes.
#[cold]
#[inline(never)]
fn call<R>(simd: impl Simd, work: impl FnOnce() -> R) -> R {
    simd.vectorize(work)
}

/// A write that is waiting. It keeps only the low bits of its cycle, which is at most a frame old.
#[derive(Clone, Copy, Debug, Default)]
struct Write {
    cycle: u16,
    register: u8,
    value: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Tia {
    video: Video,
    sound: Sound,
    waiting: [Write; BATCH + 1],
    waiting_count: usize,
    /// The cycles that had passed when the video's present line began.
    line_start: u64,
    /// The cycle that ends the first line whose end is known. The later ones follow every 76 cycles.
    line_end: u64,
    frame_start: u64,
    /// The cycle that ends the last line which the frame can hold.
    deadline: u64,
    /// The cycle that turned VSYNC on, if it is on.
    vsync_since: Option<u64>,
    /// Whether a frame has ended that the console has not been told of.
    frame_ended: bool,
    /// Whether each fire button has been down since VBLANK began latching them.
    trigger_latches: [bool; 2],
    drawing: Frame,
    finished: Frame,
    /// The widest vectors that this computer has.
    level: Level,
}

impl Tia {
    pub fn new() -> Self {
        let mut tia = Self {
            video: Video::new(),
            sound: Sound::default(),
            waiting: [Write::default(); _],
            waiting_count: 0,
            line_start: 0,
            line_end: 0,
            frame_start: 0,
            deadline: 0,
            vsync_since: None,
            frame_ended: false,
            trigger_latches: [false; 2],
            drawing: Frame::default(),
            finished: Frame::default(),
            level: Level::new(),
        };
        tia.schedule();
        tia
    }

    /// Fills the registers and positions from `random`. The TIA has no reset pin.
    pub fn scramble(&mut self, random: &mut impl FnMut() -> u8, ports: &mut Ports) {
        self.video.scramble(random);
        for register in [VBLANK].into_iter().chain(NUSIZ0..=PF2).chain(AUDC0..=RESMP1) {
            self.write(register, random(), ports, 0);
        }
    }

    /// The cycle at which a CPU that wrote to WSYNC on `cycle` is released: the last of that line.
    #[inline(always)]
    pub fn end_of_line(&self, cycle: u64) -> u64 {
        let since = (cycle + 2 * CYCLES_PER_LINE - 1 - self.line_end) as u16;
        cycle + u64::from(CYCLES_PER_LINE as u16 - 1 - since % CYCLES_PER_LINE as u16)
    }

    /// Notes a write for later, unless it must be given to [`write`](Self::write).
    #[inline(always)]
    pub fn defer(&mut self, register: u8, value: u8, cycle: u64) -> bool {
        let can_wait = register > RSYNC && self.waiting_count < BATCH;
        if can_wait {
            self.waiting[self.waiting_count] = Write { cycle: cycle as u16, register, value };
            self.waiting_count += 1;
        }
        can_wait
    }

    /// A write to any register but WSYNC. Says whether it has ended the frame or moved its deadline.
    pub fn write(&mut self, register: u8, value: u8, ports: &mut Ports, cycle: u64) -> bool {
        if self.defer(register, value, cycle) {
            return false;
        }
        let clock = self.catch_up(cycle);
        let changes = self.video.register(register) ^ value;
        self.waiting[0] = Write { cycle: cycle as u16, register, value };
        self.waiting_count = 1;
        self.catch_up(cycle);

        let is_on = value & ON != 0;
        if changes & ON != 0 && register <= VBLANK {
            use SignalKind::*;
            let kind =
                [[VsyncOff, VsyncOn], [VblankOff, VblankOn]][usize::from(register)][usize::from(is_on)];
            self.drawing.signals.push(Signal { kind, line: self.drawing.lines() as u16, clock: clock as u8 });
        }
        match register {
            VSYNC if is_on => self.vsync_since = self.vsync_since.or(Some(cycle)),
            VSYNC if self.vsync_since.take().is_some_and(|since| cycle - since >= CYCLES_PER_LINE) => {
                self.end_frame(cycle);
                return true;
            }
            VBLANK => {
                if changes & DUMP_POTS != 0 {
                    ports.dump(value & DUMP_POTS != 0, cycle);
                }
                self.watch_triggers(ports, cycle);
            }
            RSYNC => {
                self.schedule();
                self.align_sound(cycle);
                return true;
            }
            _ => {}
        }
        false
    }

    /// The bits that the TIA drives for a read on `cycle`.
    pub fn read(&mut self, address: u16, ports: &Ports, cycle: u64) -> u8 {
        if address::tia_read(address) <= CXPPMM {
            let clock = self.catch_up(cycle);
            dispatch!(self.level, simd => self.video.collide_to(simd, clock));
        }
        self.output(address, ports, cycle)
    }

    pub fn peek(&self, address: u16, ports: &Ports, cycle: u64) -> u8 {
        match address::tia_read(address) {
            ..=CXPPMM => self.caught_up(cycle, 0).output(address, ports, cycle),
            _ => self.output(address, ports, cycle),
        }
    }

    fn output(&self, address: u16, ports: &Ports, cycle: u64) -> u8 {
        let level = match address::tia_read(address) {
            register @ ..=CXPPMM => return self.video.collisions.read(register),
            register @ INPT0..=INPT3 => ports.pot(usize::from(register - INPT0), cycle),
            register @ (INPT4 | INPT5) => {
                let index = usize::from(register - INPT4);
                ports.trigger(index, cycle) && !self.trigger_latches[index]
            }
            _ => false,
        };
        u8::from(level) << 7
    }

    /// Shows the fire latches their pins, which may have changed.
    pub fn watch_triggers(&mut self, ports: &Ports, cycle: u64) {
        let is_latching = self.video.register(VBLANK) & LATCH_TRIGGERS != 0;
        for (index, latch) in self.trigger_latches.iter_mut().enumerate() {
            *latch = is_latching && (*latch || !ports.trigger(index, cycle));
        }
    }

    /// Plays the waiting writes and finishes the lines up to the end of `cycle`. Gives its clock in its line.
    #[inline(never)]
    fn catch_up(&mut self, cycle: u64) -> Clock {
        dispatch!(self.level, simd => self.play_back(simd, cycle))
    }

    #[inline(always)]
    fn play_back(&mut self, simd: impl Simd, until: u64) -> Clock {
        // A write that does nothing closes the list.
        let count = std::mem::take(&mut self.waiting_count);
        self.waiting[count] = Write { cycle: until as u16, register: WSYNC, value: 0 };
        let mut clock = 0;
        for &Write { cycle, register, value } in &self.waiting[..=count] {
            clock = usize::from(cycle.wrapping_sub(self.line_start as u16)) * CLOCKS_PER_CYCLE as usize;
            while clock >= self.video.length {
                clock -= self.video.length;
                self.line_start += u64::from(self.video.length as u8 / CLOCKS_PER_CYCLE as u8);
                self.video.next_line(simd, &mut self.drawing.lines);
            }
            if self.video.is_changed_by(register, value) {
                self.video.write(simd, register, value, clock, || {
                    let now = self.line_start * CLOCKS_PER_CYCLE + clock as u64;
                    self.sound.write(register, value, now, &mut self.drawing.sound);
                });
            }
        }
        clock
    }

    /// Paints and finds collisions up to `lead` clocks after the end of `cycle`.
    fn draw_to(&mut self, cycle: u64, lead: Clock) {
        let clock = self.catch_up(cycle) + lead;
        dispatch!(self.level, simd => {
            self.video.collide_to(simd, clock);
            self.video.paint_to(simd, clock);
        });
    }

    /// A copy that is drawn that far.
    fn caught_up(&self, cycle: u64, lead: Clock) -> Self {
        let mut tia = self.clone();
        tia.draw_to(cycle, lead);
        tia
    }

    /// Works out when lines and the frame will end. The video must be up to date.
    fn schedule(&mut self) {
        self.line_end = self.line_start + self.video.length as u64 / CLOCKS_PER_CYCLE;
        // RSYNC can come in the very instruction that completes the last line, and must not put the end off.
        let later_lines = Frame::MAX_LINES.checked_sub(self.drawing.lines() + 1);
        self.deadline =
            later_lines.map_or(self.line_start, |lines| self.line_end + lines as u64 * CYCLES_PER_LINE);
    }

    /// The cycle by which [`take_frame_end`](Self::take_frame_end) must be called.
    #[inline]
    pub fn deadline(&self) -> u64 {
        self.deadline
    }

    /// Says whether the instruction that ended with `cycle` has ended a frame.
    #[inline]
    pub fn has_frame_ended(&self, cycle: u64) -> bool {
        self.frame_ended || cycle >= self.deadline
    }

    /// Says the same, and finishes that frame.
    #[inline]
    pub fn take_frame_end(&mut self, cycle: u64) -> bool {
        if cycle >= self.deadline {
            self.catch_up(cycle);
            self.end_frame(cycle);
        }
        std::mem::take(&mut self.frame_ended)
    }

    fn end_frame(&mut self, cycle: u64) {
        let now = cycle * CLOCKS_PER_CYCLE;
        self.sound.run_to(now, &mut self.drawing.sound);
        self.drawing.cycles = (cycle - self.frame_start) as u32;
        std::mem::swap(&mut self.drawing, &mut self.finished);
        self.drawing.begin(self.finished.number + 1);
        // With RSYNC, one instruction can complete two lines.
        let last = self.finished.lines().min(Frame::MAX_LINES);
        self.drawing.lines.extend(self.finished.lines.drain(last..));
        self.sound.begin(now, now, &mut self.drawing.sound);
        (self.frame_start, self.frame_ended) = (cycle, true);
        self.schedule();
    }

    pub fn finished(&self) -> &Frame {
        &self.finished
    }

    pub fn frame_number(&self) -> u64 {
        self.drawing.number
    }

    pub fn set_sound(&mut self, on: bool, cycle: u64) {
        if on != self.sound.is_on {
            self.catch_up(cycle);
            self.align_sound(cycle);
            self.sound.is_on = on;
            self.sound.begin(
                self.frame_start * CLOCKS_PER_CYCLE,
                cycle * CLOCKS_PER_CYCLE,
                &mut self.drawing.sound,
            );
        }
    }

    /// Runs the sound up to `cycle`, and from there keeps it in step with the present line.
    fn align_sound(&mut self, cycle: u64) {
        let now = cycle * CLOCKS_PER_CYCLE;
        self.sound.run_all_to(now, &mut self.drawing.sound);
        let line_start = if self.video.length == LINE { self.line_start } else { self.line_end };
        self.sound.align(line_start * CLOCKS_PER_CYCLE, now);
    }

    pub fn set_debug_colours(&mut self, on: bool, cycle: u64) {
        self.catch_up(cycle);
        self.video.debug_colours = on;
    }
}
