//! The title, the console's switches, and the screen after a game.

use std::collections::HashSet;

use crate::machine::{Machine, SOLO, STYX, address, constant};

#[test]
fn power_on_shows_the_title_with_game_1_and_waits() {
    let mut machine = Machine::at_title();
    machine.wait(1000);
    assert!(machine.is("scene", "SCENE_TITLE") && machine.is("game", "GAME_SOLO"));
}

#[test]
fn each_press_of_select_steps_to_the_next_game() {
    let mut machine = Machine::at_title();
    for game in [1, 2, 3, 4, 5, 0] {
        machine.hold("select", 40);
        machine.wait(1);
        assert_eq!(machine.get("game"), game);
        assert!(machine.is("scene", "SCENE_TITLE"));
    }
}

#[test]
fn select_leaves_a_game_for_the_title() {
    let mut machine = Machine::playing(STYX, 1);
    machine.tap("select");
    assert!(machine.is("scene", "SCENE_TITLE") && machine.is("game", "GAME_MIRROR"));
}

#[test]
fn reset_or_fire_starts_each_game() {
    for (game, button) in (0..6).flat_map(|game| [(game, "reset"), (game, "fire")]) {
        let mut machine = Machine::at_title();
        (0..game).for_each(|_| machine.tap("select"));
        machine.hold(button, 60);
        assert!(machine.is("scene", "SCENE_PLAY"));
        assert_eq!(machine.get("game"), game);
        assert!(machine.number("score") <= 1, "the press that starts a game does nothing in it");
    }
}

#[test]
fn reset_starts_afresh_at_any_time_with_a_new_seed() {
    let mut machine = Machine::playing(SOLO, 7);
    machine.wait_until(Machine::is_dying);
    machine.tap("reset");
    assert_eq!((machine.get("lives"), machine.number("score"), machine.is_dying()), (3, 0, false));
    assert_ne!(machine.all("seed"), [7, 0]);
}

fn lost(seed: u16) -> Machine {
    let mut machine = Machine::playing(SOLO, seed);
    machine.set("lives", 1);
    machine.wait_until(Machine::is_over);
    machine
}

#[test]
fn the_game_over_screen_shows_the_seed() {
    let mut machine = lost(0xB7E2);
    machine.wait(1);
    let (ink, left) = (constant("CYAN") + 12, usize::from(constant("TEXT_X")) + 8);
    let lines: Vec<_> = machine.lines().filter(|line| line[left..left + 32].contains(&ink)).collect();
    let glyphs = usize::from(address("Glyphs"));
    let glyphs = &unearthed::IMAGE[(glyphs >> 13 << 12) + glyphs % 4096..];
    for (place, digit) in [0xB, 7, 0xE, 2].into_iter().enumerate() {
        let byte = |line: &&[u8]| {
            line[left + 8 * place..][..8].iter().fold(0, |byte, &pixel| byte << 1 | u8::from(pixel == ink))
        };
        assert_eq!(lines.iter().map(byte).collect::<Vec<_>>(), glyphs[8 * digit..][..8]);
    }
}

#[test]
fn fire_plays_again_but_not_before_the_score_has_been_seen() {
    let mut machine = lost(1);
    machine.tap("fire");
    assert!(machine.is_over());
    machine.wait(30);
    machine.tap("fire");
    assert!(machine.is("scene", "SCENE_PLAY"));
}

/// The loudest that each voice gets in the next frames.
fn loudness(machine: &mut Machine, frames: usize) -> [u8; 2] {
    machine.console.set_sound(true);
    machine.film = Some(Vec::new());
    machine.wait(frames);
    let film = machine.film.take().unwrap();
    [0, 1].map(|voice| {
        film.iter().flat_map(|frame| frame.sound()).map(|level| level.channels[voice]).max().unwrap()
    })
}

#[test]
fn the_title_has_a_tune_in_two_voices_that_comes_round_again() {
    let mut machine = Machine::at_title();
    let mut notes = HashSet::new();
    for bar in 0..12 {
        assert!(loudness(&mut machine, 96).iter().all(|&volume| volume > 0), "bar {bar}");
        notes.insert(machine.get("noteLow"));
    }
    assert!(notes.len() >= 8);
}

#[test]
fn a_game_is_silent_until_something_happens() {
    let mut machine = Machine::in_hall(SOLO);
    machine.wait(60);
    assert_eq!(loudness(&mut machine, 30), [0, 0]);
    machine.hold("fire", 1);
    assert!(loudness(&mut machine, 10)[0] > 0);
}
