//! The zombies of games 1 and 2.

use std::collections::HashSet;

use crate::machine::{Machine, SOLO, Way, constant, seeds};
use crate::shaft::{HERO, ZOMBIE};

fn hall_with(kind: &str, way: Way) -> Machine {
    let mut machine = Machine::in_hall(SOLO);
    machine.shelter();
    machine.place(ZOMBIE, (6, 3));
    machine.set("zombieKind", constant(kind));
    machine.set_at("actorFacing", ZOMBIE, way as u8);
    machine
}

/// A game on the frame in which this row of a section was made.
fn at_row(seed: u16, row: u8) -> Machine {
    let mut machine = Machine::playing(SOLO, seed);
    machine.shelter();
    machine.set("sectionRow", row - 1);
    machine.set("scroll", 15);
    machine.await_row();
    machine
}

#[test]
fn one_is_placed_in_an_open_cell_of_row_7_and_is_still_until_row_8() {
    for seed in seeds(8).skip(1) {
        assert_eq!(at_row(seed, 6).cell(ZOMBIE), None);
        let mut machine = at_row(seed, 7);
        let Some(cell) = machine.cell(ZOMBIE) else {
            assert_eq!(machine.get("mazeRows"), 0xFF);
            continue;
        };
        assert!(cell.1 == 0 && !machine.is_wall(cell));
        assert_eq!(machine.travel(ZOMBIE, "", 63), (0, 0));
        machine.wait(1);
        assert!(!machine.is("zombieKind", "ZOMBIE_STILL"));
    }
}

#[test]
fn a_solid_row_gets_nothing_and_does_not_hang_the_game() {
    let solid = (0..).find(|&seed| maze::Generator::new(seed).next() == Some(0xFF)).unwrap();
    for row in [7, 12] {
        let machine = at_row(solid, row);
        assert_eq!((machine.get("mazeRows"), &machine.all::<4>("actorY")[ZOMBIE..]), (0xFF, &[0, 0][..]));
    }
}

#[test]
fn six_in_sixteen_turn_orange() {
    let orange = seeds(320).filter(|&seed| at_row(seed, 8).is("zombieKind", "ZOMBIE_ORANGE")).count();
    assert!((100..=140).contains(&orange), "{orange} of 320");
}

#[test]
fn it_is_blue_again_from_row_6() {
    let mut machine = at_row(1, 4);
    machine.set("zombieKind", constant("ZOMBIE_ORANGE"));
    for kind in ["ZOMBIE_ORANGE", "ZOMBIE_BLUE"] {
        machine.await_row();
        assert!(machine.is("zombieKind", kind));
    }
}

#[test]
fn a_blue_one_moves_a_pixel_every_second_frame_and_turns_at_a_wall() {
    let mut machine = hall_with("ZOMBIE_BLUE", Way::Right);
    machine.build([(8, 3)]);
    assert_eq!(machine.travel(ZOMBIE, "", 16), (8, 0));
    assert!([(-4, 0), (0, -4)].contains(&machine.travel(ZOMBIE, "", 10)));
}

#[test]
fn an_orange_one_moves_two_through_walls_never_down_and_turns_about_one_move_in_sixteen() {
    let mut machine = hall_with("ZOMBIE_ORANGE", Way::Right);
    machine.set_all("mazeRows", &[0xFF; 5]);
    let mut steps = Vec::new();
    for _ in 0..1600 {
        machine.place(ZOMBIE, (6, 3));
        steps.push(machine.travel(ZOMBIE, "", 2));
    }
    assert_eq!(HashSet::from_iter(steps.clone()), HashSet::from([(2, 0), (-2, 0), (0, -2)]));
    steps.dedup();
    assert!((75..=125).contains(&steps.len()), "{} turns", steps.len());
}

#[test]
fn the_outer_wall_holds_even_an_orange_one() {
    let mut machine = hall_with("ZOMBIE_ORANGE", Way::Left);
    machine.place(ZOMBIE, (2, 3));
    assert_eq!(machine.travel(ZOMBIE, "", 2), (0, 0));
}

#[test]
fn it_does_not_chase() {
    let [left, right] = [2, 17].map(|column| {
        let mut machine = hall_with("ZOMBIE_ORANGE", Way::Right);
        machine.pin("actorX", HERO, 8 * column);
        machine.pin("actorY", HERO, 224);
        (0..20).map(|_| machine.travel(ZOMBIE, "", 10)).collect::<Vec<_>>()
    });
    assert_eq!(left, right);
}

#[test]
fn it_cannot_be_killed_and_its_touch_costs_a_life() {
    let mut machine = Machine::in_hall(SOLO);
    machine.set("tools", 2);
    machine.place(ZOMBIE, (2, 6));
    (0..2).for_each(|_| machine.tap("fire"));
    assert_eq!((machine.cell(ZOMBIE), machine.get("lives")), (Some((2, 6)), 3));
    machine.hold("down", 10);
    assert_eq!((machine.is_dying(), machine.get("lives")), (true, 2));
}
