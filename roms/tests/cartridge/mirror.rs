//! Game 5, Mirror.

use std::collections::BTreeSet;

use crate::chamber::{PHANTOM, PRIZE, SIZE, WALL, beside, reflection, solve};
use crate::machine::{MIRROR, Machine, Way, constant, seeds};

/// The way to the nearest crystal, or its reflection. Walking into a phantom deals with it, but others may
/// keep swapping him meanwhile, so now and then he turns on those.
pub fn route(machine: &Machine) -> Option<Vec<Way>> {
    let board = machine.board();
    let walk = |from, way| beside(from, way).filter(|&to| board[to] != WALL && to != reflection(from));
    let route = solve(machine.hero(), walk, |cell| (board[cell] | board[reflection(cell)]) & PRIZE != 0)?;
    let is_haunted = |&way: &Way| walk(machine.hero(), way).is_some_and(|cell| board[cell] & PHANTOM != 0);
    let pest = Way::ALL.into_iter().filter(is_haunted).find(|&way| way != route[0]);
    Some(pest.filter(|_| machine.number("score").is_multiple_of(3)).map_or(route, |way| vec![way]))
}

/// Every way in which a move can turn out, over many states of the cartridge's luck.
fn outcomes(before: &str, word: &str) -> BTreeSet<String> {
    let chamber = Machine::in_chamber(MIRROR, before);
    let play = |luck: u16| {
        let mut machine = chamber.clone();
        machine.set_all("luck", &(luck | 1).to_le_bytes());
        machine.turn(word);
        machine.drawing(before.split(' ').count())
    };
    seeds(12).map(play).collect()
}

#[track_caller]
fn assert_turn(before: &str, word: &str, after: &[&str]) {
    assert_eq!(outcomes(before, word), after.iter().map(|&drawing| drawing.to_owned()).collect());
}

#[test]
fn the_mirror_walls_and_edges_stop_him() {
    assert_turn("..@...", "right", &["..@..."]);
    assert_turn("...@..", "left", &["...@.."]);
    assert_turn("@#..#. P.....", "right", &["@#..#. P....."]);
    assert_turn("@.....", "left", &["@....."]);
}

#[test]
fn he_has_an_image_across_the_mirror() {
    let mut machine = Machine::in_chamber(MIRROR, "@");
    machine.turn("right");
    assert_eq!(machine.at("tiles", 4), constant("TILE_HERO_IMAGE"));
}

#[test]
fn phantoms_on_his_side_act_once_and_those_on_the_other_stand_still() {
    assert_turn("@..... ...... ...... .P...P P.....", "right", &[".@.... ...... .P.... P....P ......"]);
    assert_turn("P....@ ...... ...P..", "fire", &["P....@ ...P.. ......"]);
}

#[test]
fn a_phantom_goes_round_a_wall_but_not_onto_another() {
    assert_turn("@..... .#..#. .P....", "fire", &["@..... .#..#. P....."]);
    assert_turn("@..... #....# P..... P.....", "fire", &["@..... #....# P..... P....."]);
}

#[test]
fn a_struck_phantom_goes_to_its_mirror_cell_and_may_raise_another_at_the_mirror() {
    assert_turn("@..... P.....", "down", &["@..... .....P", "@..... ..P..P"]);
    assert_turn(".....P .....@", "up", &["P..... .....@", "P..P.. .....@"]);
}

#[test]
fn it_replaces_one_that_is_there() {
    assert_turn("@..... P.##.P", "down", &["@..... ..##.P"]);
}

#[test]
fn none_is_raised_under_the_hero() {
    assert_turn(".P@...", "left", &["..@.P."]);
}

#[test]
fn his_image_removes_a_phantoms_image_by_striking_it() {
    assert_turn("@...P.", "right", &["@....."]);
}

#[test]
fn a_phantoms_hit_swaps_him_with_his_image_and_so_the_phantoms_swap_roles() {
    let mut machine = Machine::in_chamber(MIRROR, "@..... P..... ...... .....P");
    machine.turn("fire");
    assert_eq!(machine.drawing(4), ".....@ P..... ...... .....P");
    machine.turn("fire");
    assert_eq!(machine.drawing(4), ".....@ P..... .....P ......");
}

#[test]
fn hero_or_image_collects_a_crystal_by_covering_it() {
    let mut machine = Machine::in_chamber(MIRROR, "@*.*..");
    for (drawing, progress) in [(".@.*..", 2), ("..@...", 4)] {
        machine.turn("right");
        assert_eq!((machine.drawing(1).as_str(), machine.get("progress")), (drawing, progress));
    }
}

#[test]
fn a_phantom_leaves_the_crystal_that_it_crosses() {
    let mut machine = Machine::in_chamber(MIRROR, "@..... ...... *..... P.....");
    (0..2).for_each(|_| machine.turn("fire"));
    assert_eq!(machine.drawing(4), "@..... P..... *..... ......");
}

#[test]
fn a_chamber_full_of_phantoms_keeps_the_frame() {
    let mut machine = Machine::in_chamber(MIRROR, "@PPPPP");
    machine.set_all("board", &[PRIZE | PHANTOM; SIZE * SIZE]);
    machine.set("board", 0);
    machine.turn("right");
    assert_eq!(machine.number("score"), 1);
}

#[test]
fn the_test_player_collects_every_crystal_on_50_seeds() {
    for seed in seeds(50) {
        let mut machine = Machine::playing(MIRROR, seed);
        let count =
            |machine: &Machine, thing| machine.board().iter().filter(|&cell| cell & thing != 0).count();
        assert_eq!([count(&machine, PRIZE), count(&machine, PHANTOM)], [5, 4]);
        while count(&machine, PRIZE) > 0 {
            assert!(!machine.has_won() && machine.number("score") < 200, "seed {seed:04X}");
            machine.turn(machine.best_move().word());
        }
        assert!(machine.has_won(), "seed {seed:04X}");
    }
}
