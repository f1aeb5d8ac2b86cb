//! What a comparison found. Each pair of values is A's and then B's.

use std::fmt::{self, Display, Formatter};

use files::Image;
use serde::Serialize;

use crate::Place;

/// The most bytes or registers that are spelt out in text. JSON has them all.
const SHOWN: usize = 4;
const SIDES: [&str; 2] = ["A", "B"];

/// The result of [`compare`](super::compare).
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// What the two sides are called.
    pub names: [String; 2],
    /// How many frames were compared and found the same, before any that differs.
    pub same_frames: u64,
    /// The first frame that differs.
    pub first: Option<Divergence>,
    /// The first frame whose picture differs, if that is a later one.
    pub first_visible: Option<Divergence>,
    /// The last of those frames as each ROM drew it, and the difference.
    #[serde(skip)]
    pub image: Option<Image>,
}

/// All that differs in one frame.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Divergence {
    /// The frame's number.
    pub frame: u64,
    /// Why a side does not have this frame.
    pub stopped: [Option<String>; 2],
    /// The CPU cycles in it.
    pub cycles: Option<[u64; 2]>,
    /// The scanlines in it.
    pub lines: Option<[u64; 2]>,
    /// The bytes of RAM at its end, in the order that they were written.
    pub ram: Vec<Cause>,
    /// The rasters' checksums.
    pub picture: Option<[String; 2]>,
    /// Where the rasters differ, if both sides are ROMs.
    pub pixel: Option<Pixel>,
    /// If the sound differs, those of its registers that do.
    pub sound: Option<Vec<Cause>>,
}

/// The first pixel that differs.
#[derive(Clone, Debug, Serialize)]
pub struct Pixel {
    /// Its scanline, from 0 at the end of VSYNC.
    pub line: usize,
    /// Its place in the line, from 0 to 159.
    pub x: usize,
    /// Its colour register values.
    pub colours: [u8; 2],
    /// How many pixels differ in the whole frame.
    pub count: usize,
    /// The TIA registers that differed as it was drawn, the last written first.
    pub registers: Vec<Cause>,
}

/// A byte of RAM or a register that differs.
#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    /// Its address in page 0.
    pub address: u8,
    /// Its symbol, or the register's name.
    pub name: Option<String>,
    /// What it holds.
    pub values: [u8; 2],
    /// What wrote that, on a side that is a ROM.
    pub writes: [Option<Write>; 2],
}

/// An instruction's write.
#[derive(Clone, Debug, Serialize)]
pub struct Write {
    /// The byte.
    pub value: u8,
    /// The frame in which the instruction ended.
    pub frame: u64,
    /// The scanline on which it did.
    pub line: usize,
    /// The colour clock at which it did, from 0 to 227.
    pub clock: usize,
    /// The instruction, as text.
    pub instruction: String,
    /// Where that is.
    pub place: Place,
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b] = &self.names;
        let Some(first) = &self.first else {
            return write!(f, "{a} and {b} are the same for {} frames", self.same_frames);
        };
        write!(f, "A is {a}, B is {b}\n\nThey first differ in frame {}:{first}", first.frame)?;
        let visible = self.first_visible.iter();
        visible.into_iter().try_for_each(|later| {
            write!(f, "\n\nTheir pictures first differ in frame {}:{later}", later.frame)
        })
    }
}

/// Every line begins with its line break.
impl Display for Divergence {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (side, reason) in SIDES.iter().zip(&self.stopped) {
            reason.iter().try_for_each(|reason| write!(f, "\n  {side}: {reason}"))?;
        }
        for (what, counts) in [("lines", self.lines), ("cycles", self.cycles)] {
            counts.iter().try_for_each(|[a, b]| write!(f, "\n  {what}: {a} in A, {b} in B"))?;
        }
        if let Some(Pixel { line, x, colours: [a, b], count, registers }) = &self.pixel {
            write!(
                f,
                "\n  picture: {count} pixels, from scanline {line}, pixel {x}: ${a:02X} in A, ${b:02X} in B"
            )?;
            write_causes(f, registers)?;
        } else if let Some([a, b]) = &self.picture {
            write!(f, "\n  picture: {a} in A, {b} in B")?;
        }
        if let Some(registers) = &self.sound {
            write!(f, "\n  sound")?;
            write_causes(f, registers)?;
        }
        match self.ram.len() {
            0 => return Ok(()),
            1 => write!(f, "\n  RAM: 1 byte")?,
            count => write!(f, "\n  RAM: {count} bytes")?,
        }
        write_causes(f, &self.ram)
    }
}

fn write_causes(f: &mut Formatter<'_>, causes: &[Cause]) -> fmt::Result {
    for cause @ Cause { values: [a, b], writes, .. } in causes.iter().take(SHOWN) {
        write!(f, "\n    {}: ${a:02X} in A, ${b:02X} in B", cause.title())?;
        for (side, write) in SIDES.iter().zip(writes) {
            write.iter().try_for_each(|Write { frame, line, clock, instruction, place, .. }| {
                write!(
                    f,
                    "\n      {side}: {instruction} at {place}, frame {frame}, scanline {line}, clock {clock}"
                )
            })?;
        }
    }
    let others: Vec<_> = causes.iter().skip(SHOWN).map(Cause::title).collect();
    if others.is_empty() { Ok(()) } else { write!(f, "\n    and {}", others.join(", ")) }
}

impl Cause {
    fn title(&self) -> String {
        crate::names::with_number(self.name.as_deref(), self.address.into())
    }
}
