//! Which keys or buttons give which commands: the defaults, with the user's changes on top.

use std::fmt::Display;
use std::str::FromStr;

use super::command::{Command, Entry, entries};

/// Commands by trigger, which is a [`Chord`](super::Chord) or a gamepad's [`Button`](super::Button).
#[derive(Clone, Debug)]
pub struct Bindings<T>(Vec<(T, Command)>);

impl<T: Copy + PartialEq + FromStr + Display> Bindings<T> {
    /// Each of `changes` replaces a command's defaults, and takes its triggers away from the
    /// commands that had them by default.
    pub fn new(defaults: fn(&Entry) -> &'static str, changes: &[(Command, Vec<T>)]) -> Self {
        let chosen: Vec<_> =
            changes.iter().flat_map(|(command, all)| all.iter().map(|&one| (one, *command))).collect();
        let mut bound = chosen.clone();
        for entry in entries() {
            if changes.iter().any(|(command, _)| *command == entry.command) {
                continue;
            }
            let is_free = |trigger: &T| {
                chosen.iter().all(|(taken, by)| taken != trigger || by.can_share_a_key_with(entry.command))
            };
            let triggers = defaults(&entry).split_whitespace().filter_map(|name| name.parse().ok());
            bound.extend(triggers.filter(is_free).map(|trigger| (trigger, entry.command)));
        }
        Self(bound)
    }

    pub fn commands(&self, trigger: T) -> Vec<Command> {
        self.0.iter().filter(|(bound, _)| *bound == trigger).map(|&(_, command)| command).collect()
    }

    /// The names of the triggers that give `command`.
    pub fn names(&self, command: Command) -> Vec<String> {
        self.0.iter().filter(|(_, bound)| *bound == command).map(|(trigger, _)| trigger.to_string()).collect()
    }
}

#[cfg(test)]
mod tests {
    use minifb::Key;

    use super::super::{Action, Button, Chord, Control, Player};
    use super::*;

    const FIRE: Command = Command::Control(Player::One, Control::Fire);

    #[test]
    fn every_default_is_a_real_key_or_button() {
        let keys = Bindings::<Chord>::new(|entry| entry.keys, &[]);
        let buttons = Bindings::<Button>::new(|entry| entry.buttons, &[]);
        for entry in entries() {
            assert_eq!(keys.names(entry.command).join(" "), entry.keys);
            assert_eq!(buttons.names(entry.command).join(" "), entry.buttons);
        }
    }

    #[test]
    fn no_default_key_does_two_things_at_once() {
        let Bindings(all) = Bindings::<Chord>::new(|entry| entry.keys, &[]);
        for (key, first) in &all {
            for (_, second) in all.iter().filter(|(other, second)| other == key && second != first) {
                assert!(first.can_share_a_key_with(*second), "{key} is {first:?} and {second:?}");
            }
        }
    }

    #[test]
    fn a_change_replaces_the_defaults_and_takes_the_key() {
        let keys = Bindings::new(|entry| entry.keys, &[(FIRE, vec![Chord::from(Key::Enter), Key::Z.into()])]);
        assert_eq!(keys.commands(Key::Space.into()), []);
        assert_eq!(keys.commands(Key::Enter.into()), [FIRE]);
        assert_eq!(keys.names(Command::Action(Action::Pause)), ["Pause"]);
        assert_eq!(keys.commands(Key::Z.into()), [FIRE, Command::Control(Player::One, Control::Keypad(9))]);
    }
}
