//! The two controller jacks and the console's switches, as levels on the pins of the RIOT and the TIA.

mod axis;
mod capacitor;
mod jack;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use capacitor::{Capacitor, Source};
use jack::Jack;

use crate::input::Input;

/// What is plugged into a jack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Controller {
    /// The CX40 joystick.
    #[default]
    Joystick,
    /// A pair of CX30 paddles.
    Paddles,
    /// The CX20 driving controller, which turns without end.
    Driving,
    /// The twelve-key keyboard controller, Video Touch Pad or Kid's Controller.
    Keypad,
    /// A Sega Genesis pad: a joystick with a second button.
    Genesis,
    /// The CBS Booster Grip: a joystick with two more buttons.
    BoosterGrip,
    /// The CX22 or CX80 Trak-Ball, in its own mode.
    TrakBall,
    /// An Atari ST mouse.
    AtariMouse,
    /// An Amiga mouse.
    AmigaMouse,
}

impl Controller {
    /// Every controller.
    pub const ALL: &[Self] = &[
        Self::Joystick,
        Self::Paddles,
        Self::Driving,
        Self::Keypad,
        Self::Genesis,
        Self::BoosterGrip,
        Self::TrakBall,
        Self::AtariMouse,
        Self::AmigaMouse,
    ];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its name, then others that people use.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Joystick => &["joystick"],
            Self::Paddles => &["paddles", "paddle"],
            Self::Driving => &["driving"],
            Self::Keypad => &["keypad", "keyboard"],
            Self::Genesis => &["genesis"],
            Self::BoosterGrip => &["booster-grip", "boostergrip", "booster"],
            Self::TrakBall => &["trak-ball", "trakball", "trackball"],
            Self::AtariMouse => &["atari-mouse", "atarimouse", "mouse"],
            Self::AmigaMouse => &["amiga-mouse", "amigamouse"],
        }
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a controller's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown controller `{0}`; the controllers are {names}", names = controller_names())]
pub struct UnknownController(String);

fn controller_names() -> String {
    Controller::ALL.iter().map(|controller| controller.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Controller {
    type Err = UnknownController;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named =
            |controller: &Self| controller.names().iter().any(|name| name.eq_ignore_ascii_case(text));
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| UnknownController(text.to_owned()))
    }
}

/// Both jacks and the console's switches.
#[derive(Clone, Debug)]
pub struct Ports {
    input: Input,
    jacks: [Jack; 2],
    capacitors: [Capacitor; 4],
    dumped: bool,
}

impl Ports {
    /// With nothing held.
    pub fn new(left: Controller, right: Controller) -> Self {
        let jacks = [left, right].map(Jack::new);
        let mut ports =
            Self { input: Input::default(), jacks, capacitors: Default::default(), dumped: false };
        ports.reconnect(0);
        ports
    }

    /// What is in the left and the right jack.
    pub fn controllers(&self) -> [Controller; 2] {
        self.jacks.map(|jack| jack.controller)
    }

    /// What is held now.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// Holds `input` from `cycle` on. Giving the same input again changes nothing.
    pub fn set_input(&mut self, input: &Input, cycle: u64) {
        if self.input != *input {
            self.input = *input;
            self.jacks.iter_mut().zip(input.players).for_each(|(jack, held)| jack.hold(held, cycle));
            self.reconnect(cycle);
        }
    }

    /// Takes the levels that the RIOT puts on port A, with 1 where it drives nothing.
    pub fn drive(&mut self, port_a: u8, cycle: u64) {
        (self.jacks[0].driven, self.jacks[1].driven) = (port_a >> 4, port_a & 0x0F);
        self.reconnect(cycle);
    }

    /// The levels that the controllers give port A.
    pub fn port_a(&self, cycle: u64) -> u8 {
        self.jacks[0].nibble(cycle) << 4 | self.jacks[1].nibble(cycle)
    }

    /// The levels on port B. Bits 2, 4 and 5 have no switch, and float high.
    pub fn switches(&self) -> u8 {
        let Input { reset, select, bw, left_a, right_a, .. } = self.input;
        let bit = |high: bool, number: u8| u8::from(high) << number;
        0b0011_0100 | bit(!reset, 0) | bit(!select, 1) | bit(!bw, 3) | bit(left_a, 6) | bit(right_a, 7)
    }

    /// Grounds the four paddle inputs, or lets them charge: bit 7 of VBLANK.
    pub fn dump(&mut self, grounded: bool, cycle: u64) {
        if std::mem::replace(&mut self.dumped, grounded) != grounded {
            self.reconnect(cycle);
        }
    }

    /// Whether paddle input 0 to 3 is above its threshold.
    #[inline]
    pub fn pot(&self, index: usize, cycle: u64) -> bool {
        self.capacitors[index].is_charged(cycle)
    }

    /// The level on trigger input 0 or 1.
    #[inline]
    pub fn trigger(&self, index: usize, _cycle: u64) -> bool {
        self.jacks[index].trigger()
    }

    fn reconnect(&mut self, cycle: u64) {
        for (index, capacitor) in self.capacitors.iter_mut().enumerate() {
            let source =
                if self.dumped { Source::Ground } else { self.jacks[index / 2].pot(index % 2, cycle) };
            capacitor.connect(source, cycle);
        }
    }
}
