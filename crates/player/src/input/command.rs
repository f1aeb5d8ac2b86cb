//! Everything a key or a button can be bound to, with its name in the settings and its defaults.

use std::str::FromStr;

/// One of the two people at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    One,
    Two,
}

/// A part of a controller. What it does depends on what is plugged in: `Left` also turns a paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Fire2,
    Fire3,
    /// A key of the keypad, counted row by row from 0.
    Keypad(u8),
}

impl Control {
    /// The first paddle of a pair is turned by left and right, and the second by up and down.
    pub fn on_the_other_paddle(self) -> Self {
        match self {
            Self::Left => Self::Up,
            Self::Up => Self::Left,
            Self::Right => Self::Down,
            Self::Down => Self::Right,
            Self::Fire => Self::Fire2,
            Self::Fire2 => Self::Fire,
            other => other,
        }
    }
}

/// Something done to the console or to the player itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Select,
    Reset,
    Colour,
    BlackAndWhite,
    LeftA,
    LeftB,
    RightA,
    RightB,
    PowerCycle,
    Pause,
    FrameAdvance,
    Rewind,
    FastForward,
    Turbo,
    SaveState,
    LoadState,
    NextSlot,
    PreviousSlot,
    Screenshot,
    Clip,
    Phosphor,
    Scanlines,
    Mute,
    VolumeDown,
    VolumeUp,
    NextTv,
    NextLeft,
    NextRight,
    SwapPorts,
    SwapPaddles,
    DebugColours,
    Debugger,
    Help,
    Back,
    Quit,
}

/// What a key or a button is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Control(Player, Control),
    Action(Action),
}

/// A command as the settings and the help overlay know it.
pub struct Entry {
    pub command: Command,
    pub name: String,
    /// What the help overlay calls an action.
    pub caption: &'static str,
    /// The default keys, separated by spaces.
    pub keys: &'static str,
    /// The default gamepad buttons, separated by spaces.
    pub buttons: &'static str,
}

/// Name, the first player's keys, the second player's keys, gamepad buttons.
const STICK: [(Control, &str, [&str; 2], &str); 7] = [
    (Control::Up, "up", ["Up W NumPad8", "Y"], "Up"),
    (Control::Down, "down", ["Down S NumPad2", "H"], "Down"),
    (Control::Left, "left", ["Left A NumPad4", "G"], "Left"),
    (Control::Right, "right", ["Right D NumPad6", "J"], "Right"),
    (Control::Fire, "fire", ["Space LeftCtrl NumPad5", "F"], "South"),
    (Control::Fire2, "fire2", ["4 RightShift NumPad9", "6"], "East"),
    (Control::Fire3, "fire3", ["5 RightCtrl NumPad3", "7"], "West"),
];

const KEYPAD_NAMES: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "hash"];
const KEYPAD_KEYS: [[&str; 12]; 2] = [
    ["1", "2", "3", "Q", "W", "E", "A", "S", "D", "Z", "X", "C"],
    ["8", "9", "0", "I", "O", "P", "K", "L", ";", ",", ".", "/"],
];

/// Name, caption, keys, gamepad buttons.
///
/// The keys are Stella's wherever it has the same function, except that Alt stands in for Ctrl
/// before a key that a joystick uses: Ctrl is a fire button, so Ctrl+F is both players firing.
const ACTIONS: [(Action, &str, &str, &str, &str); 35] = [
    (Action::Select, "select", "Game Select", "F1", "Select"),
    (Action::Reset, "reset", "Game Reset", "F2", "Start"),
    (Action::Colour, "colour", "Colour", "F3", ""),
    (Action::BlackAndWhite, "bw", "Black and white", "F4", ""),
    (Action::LeftA, "left-a", "Left difficulty A", "F5", ""),
    (Action::LeftB, "left-b", "Left difficulty B", "F6", ""),
    (Action::RightA, "right-a", "Right difficulty A", "F7", ""),
    (Action::RightB, "right-b", "Right difficulty B", "F8", ""),
    (Action::PowerCycle, "power-cycle", "Power off and on", "Ctrl+R", ""),
    (Action::Pause, "pause", "Pause", "Pause Enter", "North"),
    (Action::FrameAdvance, "frame-advance", "Next frame", "\\ Alt+Right", ""),
    (Action::Rewind, "rewind", "Rewind (hold)", "Backspace Alt+Left", "LeftShoulder"),
    (Action::FastForward, "fast-forward", "Fast forward (hold)", "=", "RightShoulder"),
    (Action::Turbo, "turbo", "Turbo", "Ctrl+T", ""),
    (Action::SaveState, "save-state", "Save state", "F9", ""),
    (Action::LoadState, "load-state", "Load state", "F11", ""),
    (Action::NextSlot, "next-slot", "Next slot", "F10", ""),
    (Action::PreviousSlot, "previous-slot", "Previous slot", "Shift+F10", ""),
    (Action::Screenshot, "screenshot", "Screenshot", "F12", ""),
    (Action::Clip, "gif-clip", "Start or end a GIF", "Shift+F12", ""),
    (Action::Phosphor, "phosphor", "Phosphor", "Alt+P", ""),
    (Action::Scanlines, "scanlines", "Scanlines", "Alt+5", ""),
    (Action::Mute, "mute", "Mute", "Ctrl+]", ""),
    (Action::VolumeDown, "volume-down", "Quieter", "Alt+[", ""),
    (Action::VolumeUp, "volume-up", "Louder", "Alt+]", ""),
    (Action::NextTv, "next-tv", "TV standard", "Alt+F", ""),
    (Action::NextLeft, "next-left", "Left controller", "Ctrl+2", ""),
    (Action::NextRight, "next-right", "Right controller", "Ctrl+3", ""),
    (Action::SwapPorts, "swap-ports", "Swap ports", "Alt+4", ""),
    (Action::SwapPaddles, "swap-paddles", "Swap paddles", "Alt+6", ""),
    (Action::DebugColours, "debug-colours", "Debug colours", "Alt+.", ""),
    (Action::Debugger, "debugger", "Debugger", "`", ""),
    (Action::Help, "help", "This help", "Tab", ""),
    (Action::Back, "back", "Leave the game", "Escape", "Mode"),
    (Action::Quit, "quit", "Quit", "Ctrl+Q", ""),
];

/// Every command, in the order that the help overlay lists them.
pub fn entries() -> Vec<Entry> {
    let mut all = Vec::new();
    for (player, prefix) in [(Player::One, ""), (Player::Two, "p2-")] {
        let mut add = |control, name: &str, keys, buttons| {
            // A gamepad is bound as the first player's; the second pad plays the second's part.
            let buttons = if player == Player::One { buttons } else { "" };
            let command = Command::Control(player, control);
            all.push(Entry { command, name: format!("{prefix}{name}"), caption: "", keys, buttons });
        };
        for (control, name, keys, buttons) in STICK {
            add(control, name, keys[player as usize], buttons);
        }
        for (index, (name, key)) in (0..).zip(KEYPAD_NAMES.iter().zip(KEYPAD_KEYS[player as usize])) {
            add(Control::Keypad(index), &format!("keypad-{name}"), key, "");
        }
    }
    all.extend(ACTIONS.map(|(action, name, caption, keys, buttons)| Entry {
        command: Command::Action(action),
        name: name.to_owned(),
        caption,
        keys,
        buttons,
    }));
    all
}

impl Command {
    /// A port holds a keypad or a stick, never both, so one key can serve one of each.
    pub fn can_share_a_key_with(self, other: Self) -> bool {
        let (Self::Control(a, first), Self::Control(b, second)) = (self, other) else { return false };
        a == b && matches!(first, Control::Keypad(_)) != matches!(second, Control::Keypad(_))
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let wanted = name.to_ascii_lowercase().replace("color", "colour");
        let distance = |entry: &Entry| strsim::damerau_levenshtein(&entry.name, &wanted);
        match entries().into_iter().min_by_key(distance) {
            Some(entry) if entry.name == wanted => Ok(entry.command),
            Some(entry) if distance(&entry) <= 2 => {
                Err(format!("no command is called `{name}`; did you mean `{}`?", entry.name))
            }
            _ => Err(format!("no command is called `{name}`")),
        }
    }
}
