//! One controller jack, and how each controller drives its pins.
//!
//! Pins 1 to 4 go to a nibble of the RIOT's port A, pin 1 lowest. Pin 6 goes to a trigger input of the TIA,
//! and two more pins go to its paddle inputs.

use super::Controller;
use super::axis::{Axis, STEP};
use super::capacitor::Source;
use crate::input::Controls;

/// Where paddles are at power-on: near the middle of the screen in most games, which use only the low end of
/// the resistance.
const PADDLE_REST: i64 = 750;
const OHMS_PER_PADDLE_STEP: u32 = 1_000;
const KEYPAD_PULL_UP_OHMS: u32 = 4_700;

// How far a held direction moves each controller in a frame.
const PADDLE_RATE: i64 = 8 * STEP;
const DRIVING_RATE: i64 = STEP / 4;
const ROLLING_RATE: i64 = 3 * STEP;

#[derive(Clone, Copy, Debug)]
pub(super) struct Jack {
    pub controller: Controller,
    held: Controls,
    /// The two paddles, or movement to the right and down.
    pub axes: [Axis; 2],
    /// The levels that the RIOT puts on pins 1 to 4.
    pub driven: u8,
}

impl Jack {
    pub fn new(controller: Controller) -> Self {
        let rest = if controller == Controller::Paddles { PADDLE_REST } else { 0 };
        Self { controller, held: Controls::default(), axes: [Axis::resting_at(rest); 2], driven: 0x0F }
    }

    pub fn hold(&mut self, held: Controls, cycle: u64) {
        let across = i64::from(held.right) - i64::from(held.left);
        let down = i64::from(held.down) - i64::from(held.up);
        for (index, direction) in [across, down].into_iter().enumerate() {
            let motion = i64::from(held.motion[index]) * STEP;
            let rate = match self.controller {
                Controller::Paddles => {
                    let position = held.paddles[index].map_or(self.paddle(index, cycle), i64::from);
                    self.axes[index] = Axis::resting_at(position);
                    if held.paddles[index].is_some() { 0 } else { direction * PADDLE_RATE }
                }
                Controller::Driving => direction * DRIVING_RATE + motion,
                _ => direction * ROLLING_RATE + motion,
            };
            self.axes[index].set_rate(rate, cycle);
        }
        self.held = held;
    }

    fn paddle(&self, index: usize, cycle: u64) -> i64 {
        self.axes[index].steps(cycle).clamp(0, Controls::PADDLE_MAX.into())
    }

    /// The levels that the controller gives pins 1 to 4.
    pub fn nibble(&self, cycle: u64) -> u8 {
        let (held, [x, y]) = (&self.held, &self.axes);
        let pins = match self.controller {
            Controller::Joystick | Controller::Genesis | Controller::BoosterGrip => {
                [!held.up, !held.down, !held.left, !held.right]
            }
            Controller::Paddles => [true, true, !held.fire2, !held.fire],
            Controller::Keypad => [true; 4],
            Controller::Driving => {
                let [leading, trailing] = x.quadrature(cycle);
                [!trailing, !leading, true, true]
            }
            Controller::TrakBall => {
                [!x.backwards, x.steps(cycle) & 1 == 1, !y.backwards, y.steps(cycle) & 1 == 1]
            }
            Controller::AmigaMouse | Controller::AtariMouse => {
                let ([h, hq], [v, vq]) = (x.quadrature(cycle), y.quadrature(cycle));
                // The two mice differ only in that pins 1 and 4 are exchanged.
                if self.controller == Controller::AmigaMouse { [v, h, vq, hq] } else { [hq, h, vq, v] }
            }
        };
        pins.into_iter().rev().fold(0, |nibble, high| nibble << 1 | u8::from(high))
    }

    /// The level on pin 6.
    pub fn trigger(&self) -> bool {
        match self.controller {
            Controller::Paddles => true,
            Controller::Keypad => !self.column_is_low(2),
            _ => !self.held.fire,
        }
    }

    /// What the first or second paddle input is connected to.
    pub fn pot(&self, index: usize, cycle: u64) -> Source {
        match self.controller {
            Controller::Paddles => {
                let steps = i64::from(Controls::PADDLE_MAX) - self.paddle(index, cycle);
                Source::Supply(steps as u32 * OHMS_PER_PADDLE_STEP)
            }
            Controller::Keypad if self.column_is_low(index) => Source::Ground,
            Controller::Keypad => Source::Supply(KEYPAD_PULL_UP_OHMS),
            Controller::Genesis if index == 1 && self.held.fire2 => Source::Ground,
            Controller::Genesis => Source::Supply(0),
            Controller::BoosterGrip if [self.held.fire3, self.held.fire2][index] => Source::Supply(0),
            _ => Source::Open,
        }
    }

    /// A key joins its column to its row, and the program pulls rows low through pins 1 to 4.
    fn column_is_low(&self, column: usize) -> bool {
        (0..4).any(|row| self.driven >> row & 1 == 0 && self.held.keys[row * 3 + column])
    }
}
