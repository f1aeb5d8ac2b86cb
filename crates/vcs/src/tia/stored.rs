//! The TIA as a save state holds it.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live ones.
//!
//! The picture is stored as it is [`LEAD`] clocks after the end of the last cycle. By then every write has
//! acted, and the next one cannot have, so there is nothing in flight but HMOVE's pulses.

use serde::{Deserialize, Serialize};

use super::collision::Collisions;
use super::line::{CLOCKS_PER_CYCLE, Clock, LINE};
use super::mask::Mask;
use super::motion::{Motion, ROUND, Ticks};
use super::object::{Circuit, Counter, IDLE, Object, POSITIONS, Scan};
use super::sound::Channel;
use super::video::{ON, REGISTERS};
use super::writes::REFLECT_PLAYFIELD;
use super::{OBJECTS, Tia};
use crate::address::{AUDC0, AUDF0, AUDV0, CTRLPF, VBLANK};
use crate::frame::WIDTH;
use crate::{Frame, Level, Signal, SignalKind};

const LEAD: Clock = 2;
/// More cycles than any frame has.
const LONGEST_FRAME: u64 = 1 << 16;
const SIGNALS: [SignalKind; 4] =
    [SignalKind::VsyncOn, SignalKind::VsyncOff, SignalKind::VblankOn, SignalKind::VblankOff];

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    /// The last value written to each register, by address.
    #[serde(with = "serde_bytes")]
    registers: [u8; REGISTERS],
    /// The old copies of GRP0, GRP1 and ENABL.
    delayed: [u8; 3],
    /// D7 and D6 of each collision register, two bits each, CXM0P lowest.
    collisions: u16,
    trigger_latches: [bool; 2],
    /// The cycle that turned VSYNC on, if it is on.
    vsync_since: Option<u64>,
    /// The cycles that have passed on this line, and that it has in all. RSYNC can make that less than 76.
    line_cycle: u8,
    line_cycles: u8,
    #[serde(with = "serde_bytes")]
    line: [u8; WIDTH],
    /// The forty playfield cells of this line as they were or will be sampled, leftmost lowest.
    playfield_cells: u64,
    playfield_reflected: bool,
    /// P0, P1, M0, M1 and the ball.
    objects: [StoredObject; OBJECTS],
    /// The four-clock slot of this line in which HMOVE's counter started, or -16 if it is long over.
    motion_started: i8,
    /// Whether HMOVE lengthens this line's blank, and the next one's.
    combs: [bool; 2],
    channels: [StoredChannel; 2],
    drawing: StoredFrame,
    finished: StoredFrame,
}

#[derive(Serialize, Deserialize)]
struct StoredObject {
    /// The count times four, plus the clock's phase.
    position: u8,
    resetting: bool,
    /// START as the next Φ2 will leave it, as it is, and as it was four ticks ago.
    start: [bool; 3],
    /// A player's bit of graphics (8 for none), whether the next tick steps it, and the phase of its steps.
    scan: (u8, bool, u8),
    /// A bit for each four-clock slot of this line in which its motion latch is, or is due to be, set.
    pulses: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredChannel {
    divider: u8,
    /// Whether the divider matched, as sampled in Φ1 and as passed on in Φ2.
    matched: [bool; 2],
    /// New bits enter at bit 0.
    poly5: u8,
    poly4: u8,
    poly5_input: bool,
    poly4_steps: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredFrame {
    number: u64,
    cycles: u32,
    #[serde(with = "serde_bytes")]
    raster: Vec<u8>,
    /// The kind (VSYNC on, VSYNC off, VBLANK on, VBLANK off), the line and the clock.
    signals: Vec<(u8, u16, u8)>,
    /// The colour clock and both channels' levels.
    sound: Vec<(u32, [u8; 2])>,
}

impl Tia {
    pub(crate) fn store(&self, cycle: u64) -> Stored {
        let mut tia = self.caught_up(cycle, LEAD);
        tia.sound.run_all_to(cycle * CLOCKS_PER_CYCLE, &mut tia.drawing.sound);
        tia.drawing.cycles = (cycle - tia.frame_start) as u32;
        let (video, clock) = (&tia.video, ((cycle - tia.line_start) * CLOCKS_PER_CYCLE) as Clock + LEAD);
        Stored {
            registers: video.registers,
            delayed: video.delayed,
            collisions: video.collisions.0,
            trigger_latches: tia.trigger_latches,
            vsync_since: tia.vsync_since,
            line_cycle: (cycle - tia.line_start) as u8,
            line_cycles: (video.length as u64 / CLOCKS_PER_CYCLE) as u8,
            line: video.line,
            playfield_cells: video.playfield.cells(),
            playfield_reflected: video.playfield.reflected,
            objects: video
                .objects
                .each_ref()
                .map(|object| StoredObject::new(object.circuit(clock), object.ticks().pulses)),
            motion_started: video.motion.started,
            combs: video.motion.combs,
            channels: tia.sound.channels.map(StoredChannel::new),
            drawing: StoredFrame::new(&tia.drawing),
            finished: StoredFrame::new(&tia.finished),
        }
    }

    pub(crate) fn restore(stored: Stored, cycle: u64) -> Result<Self, &'static str> {
        let register = |address: u8| stored.registers[usize::from(address)];
        let [clock, length] =
            [stored.line_cycle, stored.line_cycles].map(|at| usize::from(at) * CLOCKS_PER_CYCLE as usize);
        if clock >= length || length > LINE || stored.vsync_since.is_some_and(|since| since > cycle) {
            return Err("the beam");
        }
        if !(-ROUND..=(LINE / 4) as i8 + 2).contains(&stored.motion_started) {
            return Err("the motion counter");
        }

        let mut tia = Self::new();
        (tia.drawing, tia.finished) = (stored.drawing.restore()?, stored.finished.restore()?);
        tia.line_start = cycle.checked_sub(stored.line_cycle.into()).ok_or("the beam")?;
        tia.frame_start =
            cycle.checked_sub(std::mem::take(&mut tia.drawing.cycles).into()).ok_or("the frame")?;
        (tia.vsync_since, tia.trigger_latches) = (stored.vsync_since, stored.trigger_latches);
        for (index, channel) in (0..).zip(&stored.channels) {
            tia.sound.channels[usize::from(index)] =
                channel.restore([AUDC0, AUDF0, AUDV0].map(|first| register(first + index)));
        }

        let video = &mut tia.video;
        (video.registers, video.delayed, video.line) = (stored.registers, stored.delayed, stored.line);
        (video.run_from, video.painted, video.collided) = (clock + LEAD, clock + LEAD, clock + LEAD);
        video.length = length;
        video.collisions = Collisions::from_bits(stored.collisions);
        video.vblank = Mask::all_if(register(VBLANK) & ON != 0);
        let (playfield, reflects) = (video.playfield_registers(), register(CTRLPF) & REFLECT_PLAYFIELD != 0);
        fearless_simd::dispatch!(tia.level, simd => video.playfield.set_reflects(simd, playfield, reflects, 0));
        video.playfield.set_cells(stored.playfield_cells);
        video.playfield.reflected = stored.playfield_reflected;
        video.motion = Motion { started: stored.motion_started, combs: stored.combs, is_active: true };
        for (index, object) in stored.objects.iter().enumerate() {
            let ticks = Ticks::new(object.pulses, video.motion.blank_end());
            video.objects[index] = Object::new(video.shape(index), object.restore()?, ticks);
        }
        tia.schedule();
        Ok(tia)
    }
}

impl StoredObject {
    fn new(Circuit { counter, scan }: Circuit, pulses: u64) -> Self {
        let Counter { position, resetting, armed, start, tail } = counter;
        Self {
            position,
            resetting,
            start: [armed, start, tail],
            scan: (scan.bit, scan.steps, scan.phase),
            pulses,
        }
    }

    fn restore(&self) -> Result<Circuit, &'static str> {
        let Self { position, resetting, start: [armed, start, tail], scan: (bit, steps, phase), .. } = *self;
        if position >= POSITIONS || bit > IDLE || phase > 3 {
            return Err("an object's counters");
        }
        Ok(Circuit {
            counter: Counter { position, resetting, armed, start, tail },
            scan: Scan { bit, steps, phase },
        })
    }
}

impl StoredChannel {
    fn new(channel: Channel) -> Self {
        let Channel { divider, matched, wrapped, poly5, poly4, poly5_input, poly4_steps, .. } = channel;
        Self { divider, matched: [matched, wrapped], poly5, poly4, poly5_input, poly4_steps }
    }

    fn restore(&self, [audc, audf, audv]: [u8; 3]) -> Channel {
        Channel {
            audc: audc & 0x0F,
            audf: audf & 0x1F,
            audv: audv & 0x0F,
            divider: self.divider & 0x1F,
            matched: self.matched[0],
            wrapped: self.matched[1],
            poly5: self.poly5 & 0x1F,
            poly4: self.poly4 & 0x0F,
            poly5_input: self.poly5_input,
            poly4_steps: self.poly4_steps,
        }
    }
}

impl StoredFrame {
    fn new(frame: &Frame) -> Self {
        let number_of = |kind| SIGNALS.iter().take_while(|&&other| other != kind).count() as u8;
        Self {
            number: frame.number,
            cycles: frame.cycles,
            raster: frame.raster().to_vec(),
            signals: frame
                .signals
                .iter()
                .map(|signal| (number_of(signal.kind), signal.line, signal.clock))
                .collect(),
            sound: frame.sound.iter().map(|level| (level.clock, level.channels)).collect(),
        }
    }

    fn restore(&self) -> Result<Frame, &'static str> {
        let (lines, rest) = self.raster.as_chunks();
        let is_too_long = lines.len() > 2 * Frame::MAX_LINES || u64::from(self.cycles) > LONGEST_FRAME;
        if !rest.is_empty() || is_too_long || self.number > u64::MAX / 2 {
            return Err("the frame");
        }
        let signal = |&(kind, line, clock): &(u8, u16, u8)| {
            let is_inside = usize::from(line) <= lines.len() && usize::from(clock) < LINE;
            SIGNALS.get(usize::from(kind)).filter(|_| is_inside).map(|&kind| Signal { kind, line, clock })
        };
        let level = |&(clock, channels): &(u32, [u8; 2])| Level {
            clock,
            channels: channels.map(|level| level & 0x0F),
        };
        Ok(Frame {
            number: self.number,
            cycles: self.cycles,
            lines: lines.to_vec(),
            signals: self.signals.iter().map(signal).collect::<Option<_>>().ok_or("the frame's sync")?,
            sound: self.sound.iter().map(level).collect(),
        })
    }
}
