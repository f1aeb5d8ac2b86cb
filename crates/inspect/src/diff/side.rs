//! One of the two runs.

use std::path::Path;

use files::{Error, Rom, Setup};
use vcs::{Console, Script};

use super::writes::{Moment, Writes};
use crate::Names;
use crate::trace::{Reader, Row};

/// A trace to read, or a ROM to run.
pub struct Side {
    name: String,
    source: Source,
}

enum Source {
    Trace(Reader),
    Rom(Box<Machine>),
}

struct Machine {
    at_power_on: Console,
    console: Console,
    names: Names,
}

/// What a side has after the frames so far.
#[expect(clippy::large_enum_variant, reason = "it is a row on every frame but the last")]
pub(super) enum Next {
    Row(Row),
    /// The trace has no more rows.
    End,
    /// The CPU jammed in this frame, with this message.
    Jam(u64, String),
    /// Enough frames have been compared.
    Limit,
}

impl Side {
    /// A trace file.
    pub fn trace(path: &Path) -> Result<Self, Error> {
        Ok(Self { name: path.display().to_string(), source: Source::Trace(Reader::open(path)?) })
    }

    /// A ROM, which reports will call `name`.
    pub fn rom(name: String, rom: &Rom, setup: &Setup) -> Result<Self, Error> {
        let mut console = rom.console(setup)?;
        console.set_sound(true);
        let machine = Machine { at_power_on: console.clone(), console, names: Names::new(rom) };
        Ok(Self { name, source: Source::Rom(machine.into()) })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn machine(&self) -> Option<&Machine> {
        if let Source::Rom(machine) = &self.source { Some(machine) } else { None }
    }

    pub(super) fn console(&self) -> Option<&Console> {
        self.machine().map(|machine| &machine.console)
    }

    pub(super) fn next(&mut self, end: u64, script: &Script) -> Result<Next, Error> {
        Ok(match &mut self.source {
            Source::Trace(reader) => match reader.next_row()? {
                Some(row) if row.frame < end => Next::Row(row),
                None if reader.last_frame().is_none_or(|last| last + 1 < end) => Next::End,
                _ => Next::Limit,
            },
            Source::Rom(machine) if machine.console.frame_number() >= end => Next::Limit,
            Source::Rom(machine) => {
                let Machine { console, names, .. } = &mut **machine;
                match crate::play_frame(console, script) {
                    Ok(()) => Next::Row(Row::of(console)),
                    Err(jam) => Next::Jam(
                        console.frame_number(),
                        names.place(console.cartridge(), jam.address).jammed(jam),
                    ),
                }
            }
        })
    }

    /// Runs a ROM again to the end of the frame of `pixel`, to see what wrote to RAM, and to the TIA before then.
    pub(super) fn writes(&self, script: &Script, pixel: Moment) -> Option<Writes<'_>> {
        let Machine { at_power_on, names, .. } = self.machine()?;
        Writes::gather(at_power_on.clone(), script, pixel, names).ok()
    }
}
