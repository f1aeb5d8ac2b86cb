//! Gathers everything that is held into the console's input for one frame.

use std::collections::HashMap;

use vcs::{Controller, Controls, Input};

use super::analogue::{Analogue, mouse_player};
use super::{Action, Command, Control, Edge, Latch, Player};

/// What is plugged in, and who holds what.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wiring {
    /// The controllers in the left and the right jack.
    pub jacks: [Controller; 2],
    /// The first player has the right jack.
    pub swap_ports: bool,
    /// The first player has the second paddle of the pair.
    pub swap_paddles: bool,
}

impl Wiring {
    /// Each player's controller.
    pub fn controllers(self) -> [Controller; 2] {
        self.swapped(self.jacks)
    }

    /// What the mouse's first or second button does.
    pub fn mouse_button(self, second: bool) -> Command {
        let player = [Player::One, Player::Two][mouse_player(self.controllers())];
        Command::Control(player, if second { Control::Fire2 } else { Control::Fire })
    }

    fn swapped<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.swap_ports { [second, first] } else { [first, second] }
    }
}

#[derive(Default)]
pub struct Panel {
    /// Each command's button, and the count of presses when it was last pressed.
    buttons: HashMap<Command, (Latch, u64)>,
    presses: u64,
    pub analogue: Analogue,
    /// The switches that stay where they are put. The rest of it is not used.
    pub switches: Input,
}

impl Panel {
    pub fn apply(&mut self, edge: Edge) {
        match edge {
            Edge::Press(command) => {
                self.presses += 1;
                let (latch, when) = self.buttons.entry(command).or_default();
                latch.press();
                *when = self.presses;
            }
            Edge::Release(command) => self.buttons.entry(command).or_default().0.release(),
        }
    }

    /// Whether a command counts as held in this tick. Ask once a tick.
    pub fn take(&mut self, command: Command) -> bool {
        self.buttons.get_mut(&command).is_some_and(|(latch, _)| latch.next_frame())
    }

    /// The input for the next frame.
    pub fn next_frame(&mut self, wiring: Wiring) -> Input {
        let controllers = wiring.controllers();
        let mut players = [Player::One, Player::Two].map(|one| self.controls(one, controllers[one as usize]));
        self.analogue.apply(&mut players, controllers);
        for (controls, controller) in players.iter_mut().zip(controllers) {
            if wiring.swap_paddles && controller == Controller::Paddles {
                let Controls { up, down, left, right, fire, fire2, paddles: [a, b], .. } = *controls;
                (controls.up, controls.down, controls.left, controls.right) = (left, right, up, down);
                (controls.fire, controls.fire2, controls.paddles) = (fire2, fire, [b, a]);
            }
        }
        Input {
            players: wiring.swapped(players),
            reset: self.take(Command::Action(Action::Reset)),
            select: self.take(Command::Action(Action::Select)),
            ..self.switches
        }
    }

    /// Forgets what was done to the console while it stood still, except what is still held.
    pub fn stand_still(&mut self) {
        self.analogue.forget_movement();
        for (command, (latch, _)) in &mut self.buttons {
            if matches!(command, Command::Control(..) | Command::Action(Action::Reset | Action::Select)) {
                latch.forget_taps();
            }
        }
    }

    /// Only what `controller` has, so that a recording says no more than matters.
    fn controls(&mut self, player: Player, controller: Controller) -> Controls {
        let mut take = |control| self.take(Command::Control(player, control));
        if controller == Controller::Keypad {
            return Controls {
                keys: std::array::from_fn(|key| take(Control::Keypad(key as u8))),
                ..Controls::default()
            };
        }
        let [fire, fire2, fire3] = [Control::Fire, Control::Fire2, Control::Fire3].map(take);
        let [up, down] = self.axis(player, [Control::Up, Control::Down]);
        let [left, right] = self.axis(player, [Control::Left, Control::Right]);
        Controls { up, down, left, right, fire, fire2, fire3, ..Controls::default() }
    }

    /// A stick cannot point two opposite ways, and some games go wrong if it does. The later press wins.
    fn axis(&mut self, player: Player, ends: [Control; 2]) -> [bool; 2] {
        let [first, second] = ends.map(|control| {
            let (latch, when) = self.buttons.entry(Command::Control(player, control)).or_default();
            latch.next_frame().then_some(*when)
        });
        [first > second, second > first]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(wiring: Wiring, pressed: &[(Player, Control)]) -> String {
        let mut panel = Panel::default();
        for &(player, control) in pressed {
            panel.apply(Edge::Press(Command::Control(player, control)));
        }
        panel.next_frame(wiring).to_string()
    }

    #[test]
    fn the_later_of_two_opposite_directions_wins() {
        let pressed = [Control::Right, Control::Up, Control::Left].map(|control| (Player::One, control));
        assert_eq!(words(Wiring::default(), &pressed), "up left");
    }

    #[test]
    fn a_key_that_is_on_both_the_stick_and_the_keypad_works_what_is_plugged_in() {
        let pressed = [(Player::One, Control::Up), (Player::One, Control::Keypad(4))];
        assert_eq!(words(Wiring::default(), &pressed), "up");
        assert_eq!(words(Wiring { jacks: [Controller::Keypad; 2], ..Wiring::default() }, &pressed), "key-5");
    }

    #[test]
    fn the_first_player_can_take_any_of_the_four_paddles() {
        let pressed = [(Player::One, Control::Right), (Player::One, Control::Fire)];
        let words = |swap_ports, swap_paddles| {
            words(Wiring { jacks: [Controller::Paddles; 2], swap_ports, swap_paddles }, &pressed)
        };
        assert_eq!([words(false, false), words(false, true)], ["right fire", "down fire2"]);
        assert_eq!([words(true, false), words(true, true)], ["p2-right p2-fire", "p2-down p2-fire2"]);
    }
}
