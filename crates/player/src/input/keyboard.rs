//! Turns the window's key events into presses and releases of commands.
//!
//! minifb's own key state misses short taps and keeps keys that were released in another window,
//! and its events repeat while a key is held. So the state is kept here.

use minifb::Key;

use super::{Bindings, Chord, Command, Edge, Modifiers};

pub struct Keyboard {
    bindings: Bindings<Chord>,
    /// The keys that are down, with what each meant when it was pressed.
    down: Vec<(Key, Vec<Command>)>,
}

impl Keyboard {
    pub fn new(bindings: Bindings<Chord>) -> Self {
        Self { bindings, down: Vec::new() }
    }

    pub fn modifiers(&self) -> Modifiers {
        Modifiers::among(self.down.iter().map(|&(key, _)| key))
    }

    pub fn key(&mut self, key: Key, is_down: bool) -> Vec<Edge> {
        match (self.down.iter().position(|&(held, _)| held == key), is_down) {
            (None, true) => {
                let commands = self.meaning(key);
                self.down.push((key, commands.clone()));
                commands.into_iter().map(Edge::Press).collect()
            }
            (Some(index), false) => self.down.swap_remove(index).1.into_iter().map(Edge::Release).collect(),
            _ => Vec::new(),
        }
    }

    /// Lets go of everything, for when the window loses the focus and will hear of no release.
    pub fn release_all(&mut self) -> Vec<Edge> {
        self.down.drain(..).flat_map(|(_, commands)| commands).map(Edge::Release).collect()
    }

    /// Ctrl and Shift are fire buttons too, so they leave a key's meaning alone unless a chord
    /// says otherwise. Alt does not: Alt+Tab and Alt+F4 belong to the desktop.
    fn meaning(&self, key: Key) -> Vec<Command> {
        let held = self.modifiers();
        [held, Modifiers { ctrl: false, ..held }, Modifiers { ctrl: false, shift: false, ..held }]
            .into_iter()
            .map(|modifiers| self.bindings.commands(Chord { modifiers, key }))
            .find(|commands| !commands.is_empty())
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Action, Control, Player};
    use super::*;

    const LEFT: Command = Command::Control(Player::One, Control::Left);

    fn keyboard() -> Keyboard {
        Keyboard::new(Bindings::new(|entry| entry.keys, &[]))
    }

    #[test]
    fn a_repeating_key_is_pressed_once() {
        let mut keyboard = keyboard();
        assert_eq!(keyboard.key(Key::Left, true), [Edge::Press(LEFT)]);
        assert_eq!(keyboard.key(Key::Left, true), []);
        assert_eq!(keyboard.key(Key::Left, false), [Edge::Release(LEFT)]);
        assert_eq!(keyboard.key(Key::Left, false), []);
    }

    #[test]
    fn a_chord_ends_with_its_key_whatever_the_modifier_did() {
        let mut keyboard = keyboard();
        let rewind = Command::Action(Action::Rewind);
        keyboard.key(Key::LeftAlt, true);
        assert_eq!(keyboard.key(Key::Left, true), [Edge::Press(rewind)]);
        keyboard.key(Key::LeftAlt, false);
        assert_eq!(keyboard.key(Key::Left, false), [Edge::Release(rewind)]);
    }

    #[test]
    fn firing_with_ctrl_leaves_the_stick_working() {
        let mut keyboard = keyboard();
        keyboard.key(Key::LeftCtrl, true);
        assert_eq!(keyboard.key(Key::Left, true), [Edge::Press(LEFT)]);
        assert_eq!(keyboard.key(Key::F, true), [Edge::Press(Command::Control(Player::Two, Control::Fire))]);
    }

    #[test]
    fn alt_tab_is_left_to_the_desktop_and_leaves_nothing_stuck() {
        let mut keyboard = keyboard();
        keyboard.key(Key::Left, true);
        keyboard.key(Key::LeftAlt, true);
        assert_eq!(keyboard.key(Key::Tab, true), []);
        assert_eq!(keyboard.release_all(), [Edge::Release(LEFT)]);
        assert_eq!(keyboard.key(Key::Left, true), [Edge::Press(LEFT)]);
    }
}
