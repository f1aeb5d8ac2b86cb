//! The controllers as a save state holds them.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live ones.

use serde::{Deserialize, Serialize};

use super::Ports;
use super::axis::Axis;
use super::capacitor::{Capacitor, Source};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    /// What is held, in the words of an input script.
    held: String,
    jacks: [Jack; 2],
    /// Bit 7 of VBLANK.
    dumped: bool,
    pots: [Pot; 4],
}

#[derive(Serialize, Deserialize)]
struct Jack {
    controller: String,
    /// The levels that the RIOT puts on pins 1 to 4.
    driven: u8,
    axes: [Motion; 2],
}

#[derive(Serialize, Deserialize)]
struct Motion {
    /// At cycle `since`, in 79,648ths of a step.
    position: i64,
    since: u64,
    /// In those units, each cycle.
    rate: i16,
    backwards: bool,
}

#[derive(Serialize, Deserialize)]
struct Pot {
    /// At cycle `since`. The input reads 1 at 2^32.
    charge: u64,
    since: u64,
    /// Between the pin and +5 V, if anything is.
    ohms: Option<u32>,
}

impl Ports {
    pub(crate) fn store(&self) -> Stored {
        Stored {
            held: self.input.to_string(),
            jacks: self.jacks.map(|jack| Jack {
                controller: jack.controller.name().to_owned(),
                driven: jack.driven,
                axes: jack.axes.map(|Axis { position, since, rate, backwards }| Motion {
                    position,
                    since,
                    rate: rate as i16,
                    backwards,
                }),
            }),
            dumped: self.dumped,
            pots: self.capacitors.map(|Capacitor { charge, since, source, .. }| Pot {
                charge,
                since,
                ohms: if let Source::Supply(ohms) = source { Some(ohms) } else { None },
            }),
        }
    }

    /// `cycle` is the console's, which nothing in the controllers can be ahead of.
    pub(crate) fn restore(stored: Stored, cycle: u64) -> Result<Self, &'static str> {
        let moved = stored.jacks.iter().flat_map(|jack| &jack.axes).map(|axis| axis.since);
        if moved.chain(stored.pots.iter().map(|pot| pot.since)).any(|since| since > cycle) {
            return Err("a controller is ahead of the console's clock");
        }
        let controller = |index: usize| stored.jacks[index].controller.parse();
        let (Ok(left), Ok(right)) = (controller(0), controller(1)) else {
            return Err("a controller is not known");
        };
        let mut ports = Self::new(left, right);
        ports.set_input(&stored.held.parse().map_err(|_| "what is held is not understood")?, 0);
        ports.dumped = stored.dumped;
        for (jack, stored) in ports.jacks.iter_mut().zip(stored.jacks) {
            jack.driven = stored.driven & 0x0F;
            jack.axes = stored.axes.map(|Motion { position, since, rate, backwards }| Axis {
                position,
                since,
                rate: rate.into(),
                backwards,
            });
        }
        ports.capacitors = stored
            .pots
            .map(|pot| Capacitor::new(pot.ohms.map_or(Source::Open, Source::Supply), pot.charge, pot.since));
        Ok(ports)
    }
}
