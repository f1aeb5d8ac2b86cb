//! Gamepads: turns their events into presses and releases, and keeps their sticks' positions.
//!
//! It knows the hardware only as [`PadEvent`]s, so it is tested without a pad.

use std::str::FromStr;

use strum::VariantArray;
use vcs::Controller;

use super::analogue::is_analogue;
use super::{Bindings, Command, Control, Edge, Player};

/// A stick must go this far to count as a direction, and come back to `LET_GO` to stop. The gap
/// keeps a stick that rests on the threshold from chattering.
const PUSH: f32 = 0.45;
const LET_GO: f32 = 0.35;

/// A button of a gamepad, named for its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Mode,
}

impl FromStr for Button {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::VARIANTS.iter().find(|button| button.to_string().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| format!("no button is called `{name}`; there are {:?}", Self::VARIANTS))
    }
}

/// An axis of the left stick, from -1 to 1: rightwards or downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// What one gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Disconnected,
    Button(Button, bool),
    Stick(Axis, f32),
}

#[derive(Default)]
struct Pad {
    id: usize,
    buttons: Vec<Button>,
    /// The direction that each axis is pushed in.
    pushed: [Option<Control>; 2],
    stick: [f32; 2],
}

/// The connected pads. Each keeps its seat until it is unplugged, and a new one takes the first
/// that is free.
pub struct Pads {
    bindings: Bindings<Button>,
    seats: [Option<Pad>; 4],
}

impl Pads {
    pub fn new(bindings: Bindings<Button>) -> Self {
        Self { bindings, seats: Default::default() }
    }

    /// The seat of the pad that the system calls `id`, from 0.
    pub fn seat(&self, id: usize) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|pad| pad.id == id))
    }

    /// Where each seat's stick points.
    pub fn sticks(&self) -> [[f32; 2]; 4] {
        self.seats.each_ref().map(|seat| seat.as_ref().map_or([0.0; 2], |pad| pad.stick))
    }

    /// `controllers` are the first and the second player's.
    pub fn event(&mut self, id: usize, event: PadEvent, controllers: [Controller; 2]) -> Vec<Edge> {
        let Some(seat) = self.seat(id).or_else(|| self.seats.iter().position(Option::is_none)) else {
            return Vec::new();
        };
        let pad = self.seats[seat].get_or_insert_with(|| Pad { id, ..Pad::default() });
        let before = pad.commands(&self.bindings);
        let (player, second_paddle) = role(seat, controllers);
        pad.apply(event, is_analogue(controllers[player as usize]));
        let after = pad.commands(&self.bindings);
        if event == PadEvent::Disconnected {
            self.seats[seat] = None;
        }
        let released = before.iter().filter(|command| !after.contains(command));
        let pressed = after.iter().filter(|command| !before.contains(command));
        let seated = |command: &Command| reassign(*command, player, second_paddle);
        released.map(seated).map(Edge::Release).chain(pressed.map(seated).map(Edge::Press)).collect()
    }
}

impl Pad {
    /// An `analogue` stick gives a position or a speed, and no directions.
    fn apply(&mut self, event: PadEvent, analogue: bool) {
        match event {
            PadEvent::Connected => {}
            PadEvent::Disconnected => *self = Self::default(),
            PadEvent::Button(button, is_down) => {
                self.buttons.retain(|&held| held != button);
                self.buttons.extend(is_down.then_some(button));
            }
            PadEvent::Stick(axis, value) => {
                let directions = [[Control::Left, Control::Right], [Control::Up, Control::Down]];
                let direction = directions[axis as usize][usize::from(value > 0.0)];
                let pushed = &mut self.pushed[axis as usize];
                let threshold = if *pushed == Some(direction) { LET_GO } else { PUSH };
                *pushed = (value.abs() > threshold && !analogue).then_some(direction);
                self.stick[axis as usize] = value;
            }
        }
    }

    /// All that this pad holds, each once, as if it were the first player's.
    fn commands(&self, bindings: &Bindings<Button>) -> Vec<Command> {
        let pushed = self.pushed.iter().flatten().map(|&control| Command::Control(Player::One, control));
        let mut all = Vec::new();
        for command in self.buttons.iter().flat_map(|&button| bindings.commands(button)).chain(pushed) {
            if !all.contains(&command) {
                all.push(command);
            }
        }
        all
    }
}

/// Whose controller the pad in `seat` works, and whether it has the second paddle of a pair. With
/// paddles, each pad takes one of them.
pub(super) fn role(seat: usize, controllers: [Controller; 2]) -> (Player, bool) {
    let roles = [Player::One, Player::Two].into_iter().zip(controllers).flat_map(|(player, controller)| {
        let pads = if controller == Controller::Paddles { 2 } else { 1 };
        [(player, false), (player, true)].into_iter().take(pads)
    });
    roles.cycle().nth(seat).unwrap_or((Player::One, false))
}

/// What the first pad's `command` means from another pad.
fn reassign(command: Command, player: Player, second_paddle: bool) -> Command {
    let Command::Control(Player::One, control) = command else { return command };
    Command::Control(player, if second_paddle { control.on_the_other_paddle() } else { control })
}

#[cfg(test)]
mod tests {
    use super::super::Action;
    use super::*;

    fn pads(ids: &[usize]) -> Pads {
        let mut pads = Pads::new(Bindings::new(|entry| entry.buttons, &[]));
        for &id in ids {
            pads.event(id, PadEvent::Connected, STICKS);
        }
        pads
    }

    fn press(player: Player, control: Control) -> Edge {
        Edge::Press(Command::Control(player, control))
    }

    fn release(player: Player, control: Control) -> Edge {
        Edge::Release(Command::Control(player, control))
    }

    const STICKS: [Controller; 2] = [Controller::Joystick; 2];
    const PADDLES: [Controller; 2] = [Controller::Paddles; 2];
    const SOUTH: PadEvent = PadEvent::Button(Button::South, true);

    #[test]
    fn two_pads_are_two_players_and_share_the_switches() {
        let mut pads = pads(&[7, 3]);
        assert_eq!(pads.event(7, SOUTH, STICKS), [press(Player::One, Control::Fire)]);
        assert_eq!(pads.event(3, SOUTH, STICKS), [press(Player::Two, Control::Fire)]);
        let start = PadEvent::Button(Button::Start, true);
        assert_eq!(pads.event(3, start, STICKS), [Edge::Press(Command::Action(Action::Reset))]);
    }

    #[test]
    fn unplugging_lets_go_and_frees_the_seat() {
        let mut pads = pads(&[0, 1]);
        pads.event(0, SOUTH, STICKS);
        assert_eq!(pads.event(0, PadEvent::Disconnected, STICKS), [release(Player::One, Control::Fire)]);
        assert_eq!(pads.event(1, SOUTH, STICKS), [press(Player::Two, Control::Fire)]);
        assert_eq!(pads.event(2, SOUTH, STICKS), [press(Player::One, Control::Fire)]);
    }

    #[test]
    fn a_stick_on_the_threshold_does_not_chatter() {
        let mut pads = pads(&[0]);
        let mut tilt = |x| pads.event(0, PadEvent::Stick(Axis::X, x), STICKS);
        assert_eq!(tilt(0.4), []);
        assert_eq!(tilt(0.5), [press(Player::One, Control::Right)]);
        assert_eq!(tilt(0.4), []);
        assert_eq!(tilt(-1.0), [release(Player::One, Control::Right), press(Player::One, Control::Left)]);
    }

    #[test]
    fn four_pads_hold_four_paddles() {
        let mut pads = pads(&[0, 1, 2, 3]);
        assert_eq!(pads.event(1, SOUTH, PADDLES), [press(Player::One, Control::Fire2)]);
        assert_eq!(pads.event(2, SOUTH, PADDLES), [press(Player::Two, Control::Fire)]);
        assert_eq!(pads.event(3, PadEvent::Stick(Axis::X, -0.8), PADDLES), []);
        assert_eq!(pads.sticks()[3], [-0.8, 0.0]);
        assert_eq!(pads.event(4, SOUTH, PADDLES), []);
    }
}
