//! A key with its modifiers, as written in the settings: `Shift+F10`.

use std::fmt;
use std::str::FromStr;

use minifb::Key;

/// Which modifiers are held, whichever side of the keyboard they are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Modifiers {
    /// The modifiers among `keys`. The Command key of a Mac counts as Alt, as it does in Stella.
    pub fn among(keys: impl IntoIterator<Item = Key>) -> Self {
        let mut held = Self::default();
        for key in keys {
            match key {
                Key::LeftCtrl | Key::RightCtrl => held.ctrl = true,
                Key::LeftAlt | Key::RightAlt | Key::LeftSuper | Key::RightSuper => held.alt = true,
                Key::LeftShift | Key::RightShift => held.shift = true,
                _ => {}
            }
        }
        held
    }
}

/// A key, and the modifiers that must be down when it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub modifiers: Modifiers,
    pub key: Key,
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self { modifiers: Modifiers::default(), key }
    }
}

#[rustfmt::skip]
const KEYS: [Key; 106] = { use Key::*; [
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, Down, Left, Right, Up,
    Apostrophe, Backquote, Backslash, Comma, Equal, LeftBracket, Minus, Period, RightBracket, Semicolon, Slash,
    Backspace, Delete, End, Enter, Escape, Home, Insert, Menu, PageDown, PageUp, Pause, Space, Tab,
    NumLock, CapsLock, ScrollLock, LeftShift, RightShift, LeftCtrl, RightCtrl,
    NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
    NumPadDot, NumPadSlash, NumPadAsterisk, NumPadMinus, NumPadPlus, NumPadEnter,
    LeftAlt, RightAlt, LeftSuper, RightSuper,
] };

/// The name printed on the key, or minifb's name for it.
fn label(key: Key) -> String {
    let sign = match key {
        Key::Apostrophe => "'",
        Key::Backquote => "`",
        Key::Backslash => "\\",
        Key::Comma => ",",
        Key::Equal => "=",
        Key::LeftBracket => "[",
        Key::Minus => "-",
        Key::Period => ".",
        Key::RightBracket => "]",
        Key::Semicolon => ";",
        Key::Slash => "/",
        _ => return format!("{key:?}").trim_start_matches("Key").to_owned(),
    };
    sign.to_owned()
}

fn key_named(name: &str) -> Option<Key> {
    let name = name.to_ascii_lowercase().replace(' ', "").replace("control", "ctrl");
    let name = match name.as_str() {
        "esc" => "escape",
        "return" => "enter",
        other => other,
    };
    KEYS.into_iter()
        .find(|&key| label(key).eq_ignore_ascii_case(name) || format!("{key:?}").eq_ignore_ascii_case(name))
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.rsplit('+').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let key = key_named(name).ok_or_else(|| {
            format!("no key is called `{name}`; keys are named like A, 7, F1, Space, LeftCtrl and NumPad4")
        })?;
        let mut modifiers = Modifiers::default();
        for part in parts {
            match part.to_ascii_lowercase().as_str() {
                "ctrl" | "control" => modifiers.ctrl = true,
                "alt" | "cmd" => modifiers.alt = true,
                "shift" => modifiers.shift = true,
                _ => return Err(format!("`{part}` is not one of the modifiers Ctrl, Alt and Shift")),
            }
        }
        Ok(Self { modifiers, key })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Modifiers { ctrl, alt, shift } = self.modifiers;
        for (held, name) in [(ctrl, "Ctrl+"), (alt, "Alt+"), (shift, "Shift+")] {
            if held {
                f.write_str(name)?;
            }
        }
        f.write_str(&label(self.key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_can_be_named() {
        for (number, key) in KEYS.into_iter().enumerate() {
            assert_eq!(key as usize, number);
            let chord = Chord { modifiers: Modifiers { ctrl: true, alt: false, shift: true }, key };
            assert_eq!(chord.to_string().parse(), Ok(chord));
        }
        assert_eq!(KEYS.len(), Key::Unknown as usize);
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("shift + control + f10", "Ctrl+Shift+F10"),
            ("Left Control", "LeftCtrl"),
            ("ESC", "Escape"),
            ("alt+period", "Alt+."),
        ] {
            assert_eq!(typed.parse::<Chord>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn unknown_names_are_quoted() {
        assert!("Spcae".parse::<Chord>().unwrap_err().contains("`Spcae`"));
        assert!("Hyper+A".parse::<Chord>().unwrap_err().contains("`Hyper`"));
    }
}
