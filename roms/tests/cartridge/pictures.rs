//! Frame snapshots, which are also the manual's pictures, and the film in the README.

use std::path::Path;

use files::{Clip, Image};
use vcs::{Standard, Television};

use crate::builds::pal60;
use crate::machine::{BALLOON, DUEL, ENDLESS, MIRROR, Machine, SOLO, STYX};
use crate::pilot::Pilot;
use crate::shaft::ZOMBIE;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");

/// The lines of a frame that the cartridge draws on, and a few more.
const PICTURE: std::ops::Range<usize> = 28..236;

fn assert_picture_in(standard: Standard, name: &str, machine: &Machine) {
    let lines: Vec<_> = machine.lines().collect();
    let image = Image::of_raster(&lines[PICTURE].concat(), standard.palette());
    // insta compares bytes, and a newer PNG encoder may pack the same pixels differently.
    let golden = Path::new(FOLDER).join(format!("{name}.snap.png"));
    let is_same = Image::open(&golden).is_ok_and(|golden| golden.difference(&image).is_none());
    let bytes = if is_same { files::read(&golden).unwrap() } else { image.to_png().unwrap() };
    insta::with_settings!({snapshot_path => FOLDER, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_binary_snapshot!(&format!("{name}.png"), bytes);
    });
}

fn assert_picture(name: &str, machine: &Machine) {
    assert_picture_in(Standard::Ntsc, name, machine);
}

/// A game in the shaft, after the test player has had it for a while.
fn flown(game: u8, seed: u16, depth: u8, frames: usize) -> (Machine, Pilot) {
    let (mut machine, mut pilot) = (Machine::playing(game, seed), Pilot::default());
    machine.set("depth", depth);
    pilot.play(&mut machine, frames);
    (machine, pilot)
}

/// Whether a monster is well in view and not inside a wall, and any coins are face on.
fn is_photogenic(machine: &Machine) -> bool {
    let monsters = if machine.is("game", "GAME_ENDLESS") { 1..=3 } else { ZOMBIE..=ZOMBIE };
    let mut cells = monsters.filter_map(|actor| machine.cell(actor));
    let is_in_view = |cell @ (_, age)| {
        (4..9).contains(&age) && !machine.is_wall(cell) && !machine.is_wall((cell.0, age + 1))
    };
    machine.get("frame") % 32 == 1 && cells.any(is_in_view)
}

fn play_turns(machine: &mut Machine, turns: usize) {
    for _ in 0..turns {
        if !machine.has_won() {
            machine.wait(20);
            machine.turn(machine.best_move().word());
        }
    }
}

#[test]
fn title() {
    let mut machine = Machine::at_title();
    machine.wait(90);
    assert_picture("title", &machine);
    let mut machine = Machine::new(&pal60(), None);
    machine.wait(90);
    assert_picture_in(Standard::Pal60, "title-pal60", &machine);
}

#[test]
fn shaft_games() {
    for (name, game, seed, depth, frames) in
        [("solo", SOLO, 0x1234, 0, 900), ("duel", DUEL, 0x0BAD, 1, 700), ("endless", ENDLESS, 0x8FEF, 4, 500)]
    {
        let (mut machine, mut pilot) = flown(game, seed, depth, frames);
        while !is_photogenic(&machine) {
            assert!(!machine.is_over());
            pilot.play(&mut machine, 1);
        }
        assert_picture(name, &machine);
        machine.hold_until("up", Machine::is_over);
        machine.wait(1);
        assert_picture(&format!("{name}-over"), &machine);
    }
}

#[test]
fn chamber_games() {
    for (name, game, seed) in
        [("styx", STYX, 0x1234), ("mirror", MIRROR, 0x1234), ("balloon", BALLOON, 0x1234)]
    {
        let mut machine = Machine::playing(game, seed);
        machine.wait(1);
        assert_picture(&format!("{name}-dealt"), &machine);
        play_turns(&mut machine, 3);
        machine.wait_until(|now| now.get("frame") % 64 == 1 && now.get("sparkFrames") == 0);
        assert_picture(name, &machine);
        play_turns(&mut machine, 100);
        machine.wait_until(Machine::is_over);
        machine.wait(1);
        assert_picture(&format!("{name}-won"), &machine);
    }
}

#[test]
#[ignore = "makes target/tmp/unearthed.gif, for docs/images"]
fn film() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("unearthed.gif");
    let (mut clip, mut television) =
        (Clip::create(path, Standard::Ntsc).unwrap(), Television::new(Standard::Ntsc));
    let mut shoot = |mut machine: Machine, action: &mut dyn FnMut(&mut Machine)| {
        machine.film = Some(Vec::new());
        action(&mut machine);
        for frame in machine.film.unwrap() {
            television.show(&frame);
            clip.push(television.picture(), 1.0 / Standard::Ntsc.frame_hz()).unwrap();
        }
    };
    let mut title = Machine::at_title();
    title.wait(40);
    shoot(title, &mut |machine| machine.wait(150));
    for (game, seed, depth, frames) in [(DUEL, 0x0BAD, 1, 560), (ENDLESS, 0x8FEF, 4, 450)] {
        let (machine, mut pilot) = flown(game, seed, depth, frames);
        shoot(machine, &mut |machine| pilot.play(machine, 270));
    }
    for game in [STYX, MIRROR, BALLOON] {
        shoot(Machine::playing(game, 0x1234), &mut |machine| play_turns(machine, 6));
    }
    clip.finish().unwrap();
}
