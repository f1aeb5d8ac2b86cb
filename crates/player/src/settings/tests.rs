use std::fs;

use minifb::Key;

use super::*;
use crate::input::{Action, Control, Player};

const TYPED: &str = "\
# My settings
volume = 40 # the baby is asleep
phosphor = \"Off\"

[keys]
fire = \"z\"
save-state = [\"ctrl + s\", \"F9\"]

[buttons]
rewind = []

[rom.0123456789ABCDEF0123456789ABCDEF]
tv = \"PAL\"
left = \"paddles\"
";

#[test]
fn a_file_is_read_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my settings.toml");
    let utf16 = format!("\u{feff}{TYPED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", TYPED.replace('\n', "\r\n").replace(" = ", "\t=\t"));
    for bytes in [TYPED.into(), windows.into_bytes(), utf16, [b"# caf\xe9\n", TYPED.as_bytes()].concat()] {
        fs::write(&path, bytes).unwrap();
        let settings = Settings::open(Some(path.clone())).unwrap();
        assert_eq!((settings.volume, settings.zoom), (40, 3));
        assert_eq!(settings.keys().commands(Key::Z.into())[0], Command::Control(Player::One, Control::Fire));
        assert_eq!(settings.keys().names(Command::Action(Action::SaveState)), ["Ctrl+S", "F9"]);
        assert_eq!(settings.buttons().commands(Button::LeftShoulder), []);
    }
}

#[test]
fn the_command_line_counts_for_more_than_a_roms_choices() {
    let given = Overrides { tv: Some(Standard::Secam), ..Overrides::default() };
    let choices = Settings::parse(TYPED).unwrap().choices("0123456789abcdef0123456789abcdef", given);
    assert_eq!(choices.overrides, Overrides { left: Some(Controller::Paddles), ..given });
    assert_eq!(choices.phosphor, PhosphorMode::Off);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, expected) in [
        ("\nzoom = 0", "line 2: expected a whole number from 1 to 12"),
        ("scanline = true", "line 1: unknown field `scanline`"),
        ("[keys]\nup = \"I\"\nfier = \"Z\"", "line 3: no command is called `fier`; did you mean `fire`?"),
        ("[keys]\nfire = [\"Z\", \"Spcae\"]", "line 2: no key is called `Spcae`"),
        ("[keys]\nfire = 1", "line 2: invalid type: integer `1`, expected a name in quotes"),
        ("[rom.abc]\ntv = \"hd\"", "line 2: unknown television standard `hd`"),
    ] {
        let error = Settings::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn keeping_a_choice_leaves_the_rest_of_the_file_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, TYPED).unwrap();
    let (mut settings, rom) =
        (Settings::open(Some(path.clone())).unwrap(), files::Rom::of_image("\"A\"", vec![]));
    settings.keep("volume", 50).unwrap();
    settings.keep_for(&rom, "swap-ports", true).unwrap();
    let added = "\n[rom.d41d8cd98f00b204e9800998ecf8427e]\nname = '\"A\"'\nswap-ports = true\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), TYPED.replace("40", "50") + added);
    assert!(settings.choices(&vcs::md5(&rom.image), Overrides::default()).swap_ports);

    fs::write(&path, "half = [typed").unwrap();
    assert!(settings.keep("volume", 60).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "half = [typed");
}

#[test]
fn the_manual_names_every_action_and_its_example_is_valid() {
    let manual =
        files::read_text(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/playing.md")).unwrap();
    Settings::parse(manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap()).unwrap();
    for entry in crate::input::entries().iter().filter(|entry| !entry.caption.is_empty()) {
        let row =
            manual.lines().find(|row| row.contains(&format!("| `{}` |", entry.name))).expect(&entry.name);
        assert!(entry.keys.split(' ').chain([entry.buttons]).all(|name| row.contains(name)), "{row}");
    }
}
