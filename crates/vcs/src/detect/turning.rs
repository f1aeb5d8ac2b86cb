//! Tells the controllers that turn from a joystick and from one another, by trying them.
//!
//! They all share a joystick's four pins, so a joystick can play each one's code, a step at a time. A game that
//! is given the code it expects moves something steadily one way, and the other way when the code is played
//! backwards. Any other code only shakes it.

use super::Verdict;
use crate::{Console, Controller, Controls, Input};

/// The levels of pins 1 to 4, for four steps to the right and for four to the left. Each ends at rest.
type Code = [[u8; 4]; 2];

const DRIVING: Code = [[0b1101, 0b1100, 0b1110, 0b1111], [0b1110, 0b1100, 0b1101, 0b1111]];
const ROLLING: [(Controller, Code); 3] = [
    (Controller::TrakBall, [[0b1101, 0b1111, 0b1101, 0b1111], [0b1100, 0b1110, 0b1100, 0b1110]]),
    (Controller::AtariMouse, DRIVING),
    (Controller::AmigaMouse, [[0b1101, 0b0101, 0b0111, 0b1111], [0b0111, 0b0101, 0b1101, 0b1111]]),
];

/// Pins 3 and 4, left and right, which a driving controller does not have.
const SIDEWAYS: Code = [[0b0111; 4], [0b1011; 4]];

const EVIDENCE: &str = "it follows the code of one, in both directions";

pub(super) fn driving(console: &Console) -> Option<Verdict<Controller>> {
    // Games look at each player's wheel on alternate frames.
    let ignores_sideways = || differences(console, 0, SIDEWAYS, 1).is_some_and(|steps| steps[3] == [0; 128]);
    (ignores_sideways() && follows(console, 0, DRIVING, 2))
        .then(|| Verdict::new(Controller::Driving, EVIDENCE))
}

pub(super) fn rolling(console: &Console) -> [Option<Verdict<Controller>>; 2] {
    let mut found = [None, None];
    let mut trials = (0..2).flat_map(|jack| ROLLING.map(|kind| (jack, kind)));
    if let Some((jack, (controller, _))) = trials.find(|&(jack, (_, code))| follows(console, jack, code, 1)) {
        found[jack] = Some(Verdict::new(controller, EVIDENCE));
    }
    found
}

/// Whether some byte of RAM differs by more after each step. Headings wrap at 16, so that counts too.
fn follows(console: &Console, jack: usize, code: Code, frames: usize) -> bool {
    differences(console, jack, code, frames).is_some_and(|steps| {
        (0..128).any(|byte| {
            let [first, second, third, fourth] = steps.map(|step| step[byte]);
            let stride = second.wrapping_sub(first);
            let is_even = |mask: u8| {
                stride.wrapping_mul(2) & mask != 0
                    && (third.wrapping_sub(second) ^ stride | fourth.wrapping_sub(third) ^ stride) & mask == 0
            };
            is_even(0xFF) || is_even(0x0F)
        })
    })
}

/// After each step, RAM with the code played one way less RAM with it played the other.
fn differences(console: &Console, jack: usize, code: Code, frames: usize) -> Option<[[u8; 128]; 4]> {
    let mut consoles = [console.clone(), console.clone()];
    let mut steps = [[0; 128]; 4];
    for (step, difference) in steps.iter_mut().enumerate() {
        for (console, levels) in consoles.iter_mut().zip(code) {
            let [up, down, left, right] = [1, 2, 4, 8].map(|pin| levels[step] & pin == 0);
            let mut input = Input::default();
            input.players[jack] = Controls { up, down, left, right, ..Controls::default() };
            console.set_input(&input);
            for _ in 0..frames {
                console.run_frame().ok()?;
            }
        }
        *difference =
            std::array::from_fn(|byte| consoles[0].ram()[byte].wrapping_sub(consoles[1].ram()[byte]));
    }
    Some(steps)
}
