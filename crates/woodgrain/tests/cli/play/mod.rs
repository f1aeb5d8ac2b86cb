//! The window, driven from outside: keys in, pixels and sound out.

mod desk;
mod real_time;

use std::fs;
use std::io::Write;

use crate::Scratch;
use desk::{Desk, SAMPLE_RATE, Screen};

/// The colours of the overlays' badges and headings, and of their errors.
const ACCENT: [u8; 3] = [0xf0, 0xa8, 0x48];
const ALARM: [u8; 3] = [0xff, 0x70, 0x60];
const SHARP: &str = "phosphor = \"off\"\ncaptures = \"~/captures\"\n";

/// What `gauges.asm` shows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Gauges {
    sticks: u8,
    switches: u8,
    presses: u8,
    frames: u16,
    digest: u8,
    paddle: u8,
    mark: u8,
}

impl Gauges {
    /// From the pixels of a picture of 320 by 240.
    fn read(pixel: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let byte = |row| {
            (0..8).fold(0, |byte, bit| byte << 1 | u8::from(pixel(36 + 8 * bit, 36 + 24 * row)[0] > 200))
        };
        let [sticks, switches, presses, low, high, digest, paddle, mark] = std::array::from_fn(byte);
        Self { sticks, switches, presses, frames: u16::from_le_bytes([low, high]), digest, paddle, mark }
    }

    fn on(screen: &Screen) -> Self {
        Self::read(|x, y| screen.picture_pixel(x, y))
    }
}

impl Desk {
    fn with_gauges(settings: &str) -> Self {
        let desk = Self::new(1, settings);
        desk.files.write("gauges.asm", include_str!("gauges.asm"));
        desk.files.write("mark.h", "MARK = 1\n");
        desk
    }

    /// With joysticks, whatever detection makes of the program: on a paddle, Left moves no gauge.
    fn playing_gauges(options: &str) -> Self {
        let mut desk = Self::with_gauges(SHARP);
        desk.play(&format!("gauges.asm --controller joystick {options}"));
        desk.shows("the gauges", |now| now.mark == 1);
        desk
    }

    #[track_caller]
    fn shows(&self, what: &str, holds: impl Fn(Gauges) -> bool) -> Gauges {
        self.wait(what, || Some(Gauges::on(&self.screen())).filter(|&now| holds(now)))
    }

    /// Whether a badge says that the game is not simply running. It is the last of the badges.
    fn has_badge(&self, row: usize) -> bool {
        let screen = self.screen();
        (8 * row + 8..8 * row + 16).any(|y| (280..320).any(|x| screen.pixel(x, y) == ACCENT))
    }

    /// Pauses, and reads the gauges. `badges` are showing already.
    fn pause(&self, badges: usize) -> Gauges {
        self.until("no badge", || !self.has_badge(badges));
        self.tap("Return");
        self.until("the pause", || self.has_badge(badges));
        // The server answers only when it has drawn the rest of that picture.
        self.xdotool("getwindowname WINDOW");
        Gauges::on(&self.screen())
    }

    /// Holds a key until the gauges show something.
    #[track_caller]
    fn hold(&self, key: &str, until: impl Fn(Gauges) -> bool) {
        self.xdotool(&format!("keydown {key}"));
        self.shows(key, until);
        self.xdotool(&format!("keyup {key}"));
    }

    fn is_called(&self, title: &str) {
        self.until(title, || self.xdotool("getwindowname WINDOW") == title);
    }
}

#[test]
fn keys_work_the_controllers_and_the_switches() {
    let mut desk = Desk::playing_gauges("");
    desk.is_called("gauges - Woodgrain");
    for (key, sticks) in [("Left", 0x40), ("w", 0x10), ("j", 0x08)] {
        desk.hold(key, |now| now.sticks == sticks);
    }
    desk.hold("F2", |now| now.switches & 3 == 2);
    desk.tap("F4 F5");
    desk.shows("black and white, and difficulty A", |now| now.switches & 0xCB == 0x43);

    desk.tap(&["space"; 20].join(" "));
    desk.shows("every tap", |now| now.presses == 20);

    desk.xdotool("keydown Right");
    desk.shows("the stick", |now| now.sticks == 0x80);
    let root = desk.xdotool("search --maxdepth 0 --name .*");
    desk.xdotool(&format!("windowfocus {root}"));
    desk.shows("the stick to be let go with the focus", |now| now.sticks == 0);
    desk.xdotool("keyup Right windowfocus --sync WINDOW");

    desk.says("No sound device");
    assert_eq!(desk.text("log").lines().count(), 1);
    desk.tap("Escape");
    desk.ends();
}

#[test]
fn the_built_in_game_is_the_default_and_the_help_covers_it() {
    let mut desk = Desk::new(1, "");
    desk.play("");
    desk.is_called("Unearthed - Woodgrain");
    desk.tap("Tab");
    desk.until("the help", || desk.screen().has(ACCENT));
    desk.tap("Escape");
    desk.until("the game", || !desk.screen().has(ACCENT));
    desk.tap("ctrl+q");
    desk.ends();
}

#[test]
fn the_sound_has_the_right_pitch_and_the_game_outlasts_its_device() {
    let mut desk = Desk::with_gauges(SHARP);
    desk.plug_in_sound();
    desk.play("gauges.asm");
    // 49 waves at 981.2 Hz. A busy machine may leave gaps, so any one stretch of them will do.
    let expected = 49.0 * f64::from(SAMPLE_RATE) / (3_579_545.0 / 114.0 / 32.0);
    let hears_the_tone = |desk: &Desk| {
        let heard = desk.heard();
        let rises: Vec<_> =
            (1..heard.len()).filter(|&at| heard[at - 1] < 1000 && heard[at] >= 1000).collect();
        rises.windows(50).any(|waves| ((waves[49] - waves[0]) as f64 - expected).abs() < 1.5)
    };
    desk.until("the tone", || hears_the_tone(&desk));

    desk.sound.clear();
    desk.says("No sound device");
    desk.hold("Left", |now| now.sticks == 0x40);
    desk.plug_in_sound();
    desk.says("Sound is back");
    desk.until("the tone again", || hears_the_tone(&desk));
}

#[test]
fn time_stops_steps_and_runs_backwards() {
    let desk = Desk::playing_gauges("");
    let start = desk.pause(0);
    desk.tap("backslash");
    desk.shows("one more frame", |now| now.frames == start.frames + 1);
    desk.tap("Return space");
    desk.hold("equal", |now| now.frames > start.frames + 200);
    desk.tap("space");
    let end = desk.shows("a press", |now| now.presses > 0);
    desk.tap("Return");
    desk.hold("BackSpace", |now| now.frames < end.frames - 100 && now.presses < end.presses);
}

#[test]
fn five_minutes_of_rewind_leave_the_whole_player_under_64_mb() {
    let mut desk = Desk::with_gauges(&format!("{SHARP}turbo = 100\n"));
    desk.play("gauges.asm");
    desk.shows("the gauges", |now| now.mark == 1);
    desk.hold("equal", |now| now.frames > 5 * 60 * 60);
    let end = desk.pause(0);
    desk.hold("BackSpace", |now| now.frames < end.frames - 100);
    let status =
        fs::read_to_string(format!("/proc/{}/status", desk.player.as_ref().unwrap().0.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    println!("{peak} KiB at most");
    assert!(peak.parse::<u32>().unwrap() * 1024 < 64_000_000);
}

#[test]
fn states_are_saved_loaded_and_refused() {
    let mut desk = Desk::playing_gauges("");
    desk.tap("space F5");
    desk.shows("a press", |now| now.presses == 1);
    let saved = desk.pause(0);
    desk.tap("F10 F9 Return F6");
    desk.hold("space", |now| now.presses == 2);
    desk.pause(0);
    desk.tap("F11");
    desk.shows("the saved picture, while paused", |now| now == saved);
    desk.tap("Return");
    desk.shows("the saved switches", |now| now.frames > saved.frames + 2 && now.switches == saved.switches);

    let folder =
        fs::read_dir(desk.files.path("data/woodgrain/states")).unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(folder.join("1.state")).unwrap();
    fs::write(folder.join("2.state"), &bytes[..bytes.len() / 2]).unwrap();
    fs::write(folder.join("3.state"), include_bytes!("../../../../vcs/src/state/version-1.state")).unwrap();
    desk.tap("F10 F11 F10 F11");
    desk.says("2.state: the save state is damaged");
    desk.says("3.state: the save state is from another ROM");
    desk.hold("space", |now| now.presses == 2);
    desk.tap("Escape");
    desk.ends();

    let load = format!("gauges.asm --load-state '{}'", folder.join("1.state").display());
    desk.files.run(&format!("run {load} --frames 3 --screenshot later.png"), 0);
    let later: Vec<_> = files::Image::open(desk.files.path("later.png")).unwrap().colours().collect();
    assert_eq!(Gauges::read(|x, y| later[320 * y + x]).frames, saved.frames + 3);
    assert!(
        desk.files.run(&format!("debug {load} -e 'print [presses]'"), 0).stdout.contains("[presses] = $01")
    );
    desk.play(&load);
    desk.shows("the state in a new window", |now| now.presses == 1 && now.frames > saved.frames);
}

#[test]
fn a_recording_replays_to_the_same_picture_after_a_rewind_and_a_load() {
    let mut desk = Desk::playing_gauges("--record 'my game.txt' --power-on-seed 7");
    desk.hold("Left", |now| now.sticks == 0x40);
    desk.tap("F9");
    desk.hold("Up", |now| now.sticks == 0x10);
    desk.tap("F11 space");
    desk.hold("Down", |now| now.sticks == 0x20);
    let turn = desk.shows("the stick at rest", |now| now.sticks == 0);
    desk.hold("BackSpace", |now| now.sticks != 0 || now.frames < turn.frames);
    desk.hold("g", |now| now.sticks == 0x04);
    let last = desk.pause(1);
    desk.tap("F12 Escape");
    desk.ends();

    let script = desk.text("my game.txt");
    let command = script.lines().next().unwrap().strip_prefix("# woodgrain ").unwrap();
    desk.files.run(&format!("{command} --screenshot replay.png"), 0);
    let [played, replayed] = ["captures/gauges-1.png", "replay.png"]
        .map(|name| files::Image::open(desk.files.path(name)).unwrap().colours().collect::<Vec<_>>());
    assert!(played == replayed, "{script}");
    assert_eq!(Gauges::read(|x, y| replayed[320 * y + x]), last);
}

#[test]
fn being_told_to_stop_loses_neither_the_recording_nor_the_clip() {
    let mut desk = Desk::playing_gauges("--record input.txt");
    desk.tap("shift+F12");
    desk.hold("Left", |now| now.sticks == 0x40);
    let id = desk.player.as_ref().unwrap().0.id().to_string();
    std::process::Command::new("sh").args(["-c", "kill $0", &id]).status().unwrap();
    desk.ends();
    assert!(desk.text("input.txt").contains(" left\n"));
    let clip = desk.files.read("captures/gauges-1.gif");
    assert!(clip.starts_with(b"GIF89a") && clip.ends_with(b"\0;") && clip.len() > 1000);
}

#[test]
fn the_picker_searches_previews_and_starts() {
    let mut desk = Desk::with_gauges(SHARP);
    for (mark, name) in [(2, "roms/Alpha.bin"), (3, "roms/more/Beta One.A26"), (4, "roms/more/Beta Two.bin")]
    {
        desk.files.write("mark.h", format!("MARK = {mark}\n"));
        desk.files.run("asm gauges.asm -f3 -ogauges.bin", 0);
        desk.files.write(name, desk.files.read("gauges.bin"));
    }
    desk.files.write("roms/Broken.bin", "");
    desk.play("roms");
    desk.is_called("roms - Woodgrain");
    let background = vcs::Standard::Ntsc.palette().rgb(0x92);
    desk.until("the preview", || desk.screen().has(background));
    desk.tap("Down");
    desk.until("the reason", || desk.screen().has(ALARM) && !desk.screen().has(background));

    desk.tap("e t a Down Return");
    desk.is_called("Beta Two - Woodgrain");
    desk.shows("the game", |now| now.mark == 4 && now.frames > 5);
    desk.tap("Escape Escape Return");
    desk.shows("the first game", |now| now.mark == 2);
    desk.tap("Escape Escape");
    desk.ends();
}

#[test]
fn a_watched_source_is_assembled_on_each_save_and_its_errors_are_shown() {
    let mut desk = Desk::with_gauges(SHARP);
    desk.files.write("mark.h", "MARK = unheard_of\n");
    desk.play("gauges.asm --watch");
    desk.says("unheard_of");
    desk.until("the errors", || desk.screen().has(ALARM));
    for (mark, line) in [(5, "MARK = 5\n"), (77, "MARK = 77\n")] {
        desk.files.write("mark.h", line);
        desk.shows("the new build", |now| now.mark == mark);
    }
    desk.files.write("gauges.asm", include_str!("gauges.asm").replace("rts", "rtz"));
    desk.says("rtz");
    desk.until("the errors", || desk.screen().has(ALARM));
    desk.files.write("gauges.asm", include_str!("gauges.asm").replace("#MARK", "#MARK+1"));
    desk.shows("the mended build", |now| now.mark == 78);
}

#[test]
fn keys_are_rebound_and_choices_are_kept_for_the_rom() {
    let mut desk = Desk::with_gauges(&format!("{SHARP}[keys]\nleft = \"N\"\n"));
    desk.play("gauges.asm");
    desk.hold("n", |now| now.sticks == 0x40);
    desk.tap("ctrl+2 Escape");
    desk.ends();
    assert!(desk.text("config/woodgrain/settings.toml").contains("name = \"gauges\"\nleft = \"paddles\"\n"));

    desk.play("gauges.asm");
    desk.hold("space", |now| now.mark == 1 && now.sticks == 0x80);
}

#[test]
fn the_mouse_works_a_paddle() {
    let mut desk = Desk::with_gauges(SHARP);
    desk.files.write("mark.h", "MARK = 1\nPADDLE = 1\n");
    desk.play("gauges.asm");
    desk.shows("the paddle at rest", |now| (80..110).contains(&now.paddle));
    desk.xdotool("mousemove 300 100");
    desk.shows("the paddle turned right", |now| now.paddle < 25);
    desk.xdotool("mousemove 40 100 mousedown 1");
    desk.shows("the paddle turned left, and its button", |now| now.paddle > 140 && now.sticks == 0x80);
}

#[test]
fn flicker_is_noticed_and_blended() {
    let mut desk = Desk::with_gauges("");
    desk.play("gauges.asm");
    // The lowest bit of the count of frames is lit on every other frame.
    desk.until("a blend", || (130..190).contains(&desk.screen().picture_pixel(92, 108)[0]));
}

#[test]
fn the_debugger_takes_the_console_and_gives_it_back() {
    let mut desk = Desk::playing_gauges("");
    desk.tap("grave");
    desk.until("the badge", || desk.has_badge(0));
    let terminal = desk.player.as_mut().unwrap().0.stdin.as_mut().unwrap();
    terminal.write_all(b"poke mark 99\nquit\n").unwrap();
    desk.shows("the changed byte", |now| now.mark == 99);
    desk.hold("Left", |now| now.sticks == 0x40);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let scratch = Scratch::new();
    scratch.write("game.bin", files::Rom::unearthed().unwrap().image);
    scratch.write("bad.toml", "[keys]\nfire = \"Spcae\"\n");
    scratch.write("empty/notes.txt", "");
    scratch.write(
        "ntsc.state",
        files::Rom::unearthed().unwrap().power_on(&Default::default()).unwrap().to_bytes(),
    );
    for (arguments, reason) in [
        ("game.bin", "no display; `woodgrain run`"),
        ("missing.bin", "cannot read missing.bin"),
        ("empty", "there is no ROM in it"),
        ("empty --watch", "need one ROM"),
        ("game.bin --record game.bin", "it is an input"),
        ("game.bin --record nowhere/input.txt", "cannot write nowhere/input.txt"),
        ("game.bin --load-state game.bin", "game.bin: it is not a Woodgrain save state"),
        ("game.bin --load-state ntsc.state --tv pal", "ntsc.state: it was saved on another console"),
        ("--settings bad.toml", "bad.toml: line 2: no key is called `Spcae`"),
    ] {
        let mut command = scratch.command(arguments);
        command
            .env_clear()
            .env("HOME", scratch.path(""))
            .env("ALSA_CONFIG_PATH", scratch.path("empty/notes.txt"));
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(reason), "{arguments}: {said}");
        assert_eq!(said.lines().count(), 1, "{said}");
    }
}
