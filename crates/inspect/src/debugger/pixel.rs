//! Which object drew a pixel, and which instructions set it up.
//!
//! The frame is drawn again with each object in a colour of its own, which tells the object. The last writes to
//! that object's registers before the beam came by tell the instructions.

use serde_json::json;
use vcs::address::*;
use vcs::{DEBUG_COLOURS, Frame};

use super::arguments::Arguments;
use super::timeline::{Event, Machine, Moment};
use super::views::table;
use super::writers::{Write, Writers};
use super::{Debugger, Error, Reply};

const CENTRE: i16 = 80;
/// The pixels that show one bit of the playfield.
const PLAYFIELD_BIT: i16 = 4;

pub(super) fn explain(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let pixel: u8 = arguments.number(debugger, "a pixel")?;
    let line = arguments.number(debugger, "a scanline")?;
    arguments.end()?;
    if usize::from(pixel) >= Frame::WIDTH {
        return Err(Error::usage("a pixel is from 0 to 159"));
    }
    let target = debugger.latest_at(line, pixel.into())?;
    let is_early = |copy: &Machine| Moment::after(&copy.console).is_before(target, -PLAYFIELD_BIT - 2);
    let start = debugger
        .timeline
        .copy(is_early)
        .ok_or_else(|| Error::usage("that pixel was drawn before the debugger began"))?;
    let colour = colour_at(start.clone(), target);
    let mut tinted = start.clone();
    tinted.console.set_debug_colours(true);
    let tint = colour_at(tinted, target);
    let object = DEBUG_COLOURS.iter().find(|&&(_, own)| own == tint).map(|&(name, _)| name);

    let past = Past { start, target };
    let (what, writes) = past.causes(object);
    let line = |(role, register, write): (&str, u8, Option<Write>)| {
        let name = TIA_WRITES[usize::from(register)];
        let Some(Write { value, by, at }) = write else {
            return (
                format!("  {role:9}{name:7}has not been written"),
                json!({ "role": role, "register": name }),
            );
        };
        let place = debugger.names.place_of(by);
        let shown =
            if matches!(register, RESP0..=RESBL | HMOVE) { "   ".into() } else { format!("${value:02X}") };
        let text = format!(
            "  {role:9}{name:7}{shown}  by {place}, in frame {} line {} cycle {}",
            at.frame, at.line, at.cycle
        );
        (text, json!({ "role": role, "register": name, "value": value, "by": place, "at": at }))
    };
    let Reply { text, data } = table("writes", writes.into_iter().map(line));
    let heading = format!(
        "pixel {pixel} of line {} in frame {} is {what}, colour ${colour:02X}",
        target.line, target.frame
    );
    Ok(Reply::new(
        format!("{heading}\n{text}"),
        json!({ "frame": target.frame, "object": what, "colour": colour, "writes": data["writes"] }),
    ))
}

impl Debugger {
    /// The last time that the beam passed a place: in this frame, or else in the one before.
    fn latest_at(&self, line: u16, pixel: i16) -> Result<Moment, Error> {
        let now = Moment::of(self.console());
        let frame = match now.frame.checked_sub(1) {
            _ if (line, pixel) < (now.line, now.pixel) => now.frame,
            Some(last) if usize::from(line) < self.console().frame().lines() => last,
            _ => return Err(Error::usage(format!("pixel {pixel} of line {line} has not been drawn"))),
        };
        Ok(Moment { frame, line, pixel, cycle: 0 })
    }
}

fn colour_at(machine: Machine, target: Moment) -> u8 {
    let index = usize::from(target.line) * Frame::WIDTH + target.pixel as usize;
    machine.raster_at(target).get(index).copied().unwrap_or_default()
}

/// The time before a pixel was drawn.
struct Past {
    start: Machine,
    target: Moment,
}

type Cause = (&'static str, u8, Option<Write>);

impl Past {
    /// The writes that came at least `delay` colour clocks before the pixel.
    fn writers(&self, delay: i16) -> Writers {
        let (mut machine, mut event) = (self.start.clone(), Event::blank());
        let mut writers = machine.writers.clone();
        while machine.step(&mut event).is_ok()
            && Moment::after(&machine.console).is_before(self.target, 1 - delay)
        {
            if event.accesses.iter().any(|access| access.is_write) {
                writers = machine.writers.clone();
            }
        }
        writers
    }

    /// What an object is called, and the writes that gave it its shape, colour and place.
    fn causes(&self, object: Option<&str>) -> (&'static str, Vec<Cause>) {
        // A colour acts at once, graphics a clock later, and a playfield bit is taken two before it starts.
        let (colours, graphics) = (self.writers(0), self.writers(1));
        let value = |register| graphics.latest(register).map_or(0, |write| write.value);
        let colour = |register| ("colour", register, colours.latest(register));
        let movable = |shape: u8, delay: Option<u8>, tint: u8, reset: u8| {
            let is_delayed = delay.is_some_and(|delay| value(delay) & 0x01 != 0);
            let write = if is_delayed { graphics.delayed(shape) } else { graphics.latest(shape) };
            vec![("shape", shape, write), colour(tint), ("position", reset, graphics.latest(reset))]
        };
        match object {
            Some("P0") => ("player 0", movable(GRP0, Some(VDELP0), COLUP0, RESP0)),
            Some("P1") => ("player 1", movable(GRP1, Some(VDELP1), COLUP1, RESP1)),
            Some("M0") => ("missile 0", movable(ENAM0, None, COLUP0, RESM0)),
            Some("M1") => ("missile 1", movable(ENAM1, None, COLUP1, RESM1)),
            Some("BL") => ("the ball", movable(ENABL, Some(VDELBL), COLUPF, RESBL)),
            Some("PF") => {
                let (register, tint) = playfield_registers(self.target.pixel, value(CTRLPF));
                let write = self.writers(2 + self.target.pixel % PLAYFIELD_BIT).latest(register);
                ("the playfield", vec![("shape", register, write), colour(tint)])
            }
            Some(_) => ("the background", vec![colour(COLUBK)]),
            None if value(VBLANK) & 0x02 != 0 => {
                ("blanked", vec![("blank", VBLANK, graphics.latest(VBLANK))])
            }
            None => ("the HMOVE bar", vec![("blank", HMOVE, graphics.latest(HMOVE))]),
        }
    }
}

/// The registers that give the playfield its bit and its colour at a pixel.
fn playfield_registers(pixel: i16, ctrlpf: u8) -> (u8, u8) {
    let (is_reflected, is_score) = (ctrlpf & 0x01 != 0, ctrlpf & 0x06 == 0x02);
    let bit =
        if pixel >= CENTRE && is_reflected { 2 * CENTRE - 1 - pixel } else { pixel % CENTRE } / PLAYFIELD_BIT;
    let shape = match bit {
        0..4 => PF0,
        4..12 => PF1,
        _ => PF2,
    };
    (shape, if is_score { COLUP0 + u8::from(pixel >= CENTRE) } else { COLUPF })
}
