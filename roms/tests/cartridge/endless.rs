//! Game 3: coins, picks, and how its hero moves.

use crate::machine::{ENDLESS, Machine, Way, constant};
use crate::shaft::{HERO, next_cell};

fn hall() -> Machine {
    let mut machine = Machine::in_hall(ENDLESS);
    machine.place(HERO, (5, 6));
    machine
}

/// Puts an item under the hero's feet.
fn give(machine: &mut Machine, kind: &str) {
    let (column, age) = machine.cell(HERO).unwrap();
    machine.set_at("items", age as usize, constant(kind) + column as u8);
    machine.wait(1);
}

#[test]
fn a_coin_is_collected_by_walking_onto_it() {
    let mut machine = hall();
    machine.set_at("items", 6, constant("ITEM_COIN") + 7);
    machine.wait(10);
    assert_eq!(machine.number("score"), 0);
    machine.hold("right", 40);
    assert_eq!((machine.number("score"), machine.at("items", 6)), (1, 0));
}

#[test]
fn every_tenth_coin_speeds_up_the_scroll() {
    let mut machine = Machine::playing(ENDLESS, 1);
    machine.shelter();
    machine.wait(1);
    let mut times = Vec::new();
    for coins in 0..30 {
        assert_eq!(machine.get("depth"), coins / 10);
        if coins % 10 == 9 {
            let mut watched = machine.clone();
            watched.await_row();
            times.push(watched.await_row());
        }
        give(&mut machine, "ITEM_COIN");
    }
    assert!(times[0] > times[1] && times[1] > times[2], "{times:?}");
}

#[test]
fn coins_picks_and_skeletons_rise_in_open_cells() {
    let mut machine = Machine::playing(ENDLESS, 0x1234);
    machine.shelter();
    machine.set("depth", 13);
    let mut counts = [0; 3];
    for _ in 0..100 {
        machine.await_row();
        let item = machine.get("items");
        if item != 0 {
            assert!(!machine.is_wall(((item & constant("ITEM_COLUMN")).into(), 0)));
            counts[usize::from(item >= constant("ITEM_PICK"))] += 1;
        }
        for skeleton in 1..=3 {
            if let Some(cell) = machine.cell(skeleton) {
                assert!(!machine.is_wall(cell));
                machine.set_at("actorY", skeleton, 0);
                counts[2] += 1;
            }
        }
    }
    assert!(counts[0] > 40 && counts[1] > 3 && counts[2] > 6, "{counts:?}");
}

#[test]
fn a_pick_gives_three_uses() {
    let mut machine = hall();
    machine.set("tools", 0);
    give(&mut machine, "ITEM_PICK");
    for breaks in [true, true, true, false] {
        machine.build([(5, 5)]);
        machine.tap("fire");
        assert_eq!(machine.is_wall((5, 5)), !breaks);
    }
}

#[test]
fn fire_breaks_the_wall_ahead_and_never_builds_one() {
    for way in Way::ALL {
        let mut machine = hall();
        machine.build(Way::ALL.map(|way| next_cell((5, 6), way)));
        machine.hold(way.word(), 4);
        machine.hold(&format!("{} fire", way.word()), 2);
        assert_eq!(
            Way::ALL.map(|way| machine.is_wall(next_cell((5, 6), way))),
            Way::ALL.map(|each| each != way)
        );
        assert_eq!(machine.get("tools"), 2);
    }
    let mut machine = hall();
    machine.tap("fire");
    assert_eq!((machine.all("mazeRows"), machine.get("tools")), ([0; 12], 3));
}

#[test]
fn being_carried_off_the_top_ends_the_run_and_fire_restarts_it_with_the_best_score_kept() {
    let mut machine = Machine::playing(ENDLESS, 1);
    for (coins, best) in [(0x0012_u16, 12), (0x0105, 105), (0x0099, 105)] {
        machine.set_all("score", &coins.to_le_bytes());
        machine.wait_until(Machine::is_dying);
        assert_eq!(machine.cell(HERO).unwrap().1, 11);
        machine.wait_until(Machine::is_over);
        machine.wait(30);
        machine.tap("fire");
        assert_eq!((machine.is_over(), machine.number("score"), machine.number("best")), (false, 0, best));
    }
}

#[test]
fn he_slides_briefly_to_a_stop() {
    for way in Way::ALL {
        let mut machine = hall();
        machine.hold(way.word(), 12);
        let (x, y) = machine.travel(HERO, "", 6);
        assert_eq!((x.signum(), y.signum()), way.step());
        assert_eq!(machine.travel(HERO, "", 30), (0, 0));
    }
}

#[test]
fn opposite_directions_cancel() {
    let mut machine = hall();
    assert_eq!(machine.travel(HERO, "left right up down", 20), (0, 0));
    let (x, y) = machine.travel(HERO, "left right up", 20);
    assert!(x == 0 && y < 0);
}

#[test]
fn he_faces_the_way_he_moves_with_vertical_winning_and_down_at_rest() {
    for (words, way) in [
        ("up", Way::Up),
        ("right", Way::Right),
        ("left", Way::Left),
        ("up left", Way::Up),
        ("down right", Way::Down),
    ] {
        let mut machine = hall();
        let (x, y) = machine.travel(HERO, words, 8);
        assert_eq!(x != 0 && y != 0, words.contains(' '));
        assert_eq!(Way::of(machine.get("heroHead")), way, "{words}");
        machine.wait(10);
        assert!(machine.is("heroHead", "DOWN") && machine.is("heroLegs", "LEGS_STILL"));
    }
}

#[test]
fn the_head_keeps_facing_a_swing_while_the_legs_walk_on() {
    let mut machine = hall();
    machine.hold("up", 4);
    machine.hold("up fire", 2);
    let mut legs = Vec::new();
    for _ in 0..12 {
        machine.hold("right", 1);
        assert_eq!(machine.get("heroHead"), constant("HEAD_SWINGING") + Way::Up as u8);
        legs.push(machine.get("heroLegs") - constant("LEGS_SIDEWAYS"));
    }
    assert!(legs.contains(&0) && legs.contains(&1));
    machine.hold("right", 6);
    assert!(machine.is("heroHead", "RIGHT"));
}
