//! Game 4, Styx.

use crate::chamber::{Board, beside, solve};
use crate::machine::{Machine, STYX, Way, seeds};

const BOTTOM_LEFT: usize = 30;
const TOP_RIGHT: usize = 5;

/// The rules, written apart from the cartridge's.
fn wade(board: &Board, from: usize, way: Way) -> Option<usize> {
    let runs = |cell: usize, way| Way::of(board[cell]) == way;
    let mut cell = beside(from, way).filter(|&cell| !runs(cell, way.turned(2)))?;
    while let Some(next) = beside(cell, way).filter(|&next| runs(cell, way) && runs(next, way)) {
        cell = next;
    }
    Some(cell)
}

pub fn route(machine: &Machine) -> Option<Vec<Way>> {
    let board = machine.board();
    solve(machine.hero(), |cell, way| wade(&board, cell, way), |cell| cell == TOP_RIGHT)
}

/// Where a step to the right ends in the second row, and the turns that it costs.
fn step_right(row: &str) -> (usize, u32) {
    let mut machine = Machine::in_chamber(STYX, &format!("^^^^^^ {row}"));
    machine.turn("right");
    (machine.hero() - 6, machine.number("score"))
}

#[test]
fn a_step_against_the_destinations_current_fails() {
    assert_eq!(step_right("@<>>>>"), (0, 0));
}

#[test]
fn a_step_across_it_moves_one_cell() {
    assert_eq!(step_right("@^>>>>"), (1, 1));
    assert_eq!(step_right("@vvvvv"), (1, 1));
}

#[test]
fn a_step_with_it_carries_on_for_as_long_as_the_current_does() {
    assert_eq!(step_right("@>>>^>"), (3, 1));
    assert_eq!(step_right("@>><>>"), (2, 1));
    assert_eq!(step_right("@>>>>> >>>>>>"), (5, 1));
}

#[test]
fn the_banks_do_not_wrap() {
    assert_eq!(step_right(">>>>>@ >>>>>>"), (5, 0));
}

#[test]
fn fire_leads_back_to_the_start_for_a_turn() {
    let mut machine = Machine::playing(STYX, 1);
    machine.turn(machine.best_move().word());
    assert!(machine.get("progress") > 0);
    machine.turn("fire");
    assert_eq!((machine.hero(), machine.get("progress"), machine.number("score")), (BOTTOM_LEFT, 0, 2));
}

#[test]
fn each_cell_shows_its_current() {
    let mut machine = Machine::playing(STYX, 1);
    machine.pin("frame", 0, 32);
    machine.wait(2);
    let (tiles, board): (Board, _) = (machine.all("tiles"), machine.board());
    assert!((0..board.len()).all(|cell| (tiles[cell] == board[cell]) == (cell != BOTTOM_LEFT)));
}

#[test]
fn the_test_player_crosses_from_bottom_left_to_top_right_on_50_seeds() {
    for seed in seeds(50) {
        let mut machine = Machine::playing(STYX, seed);
        assert_eq!(machine.hero(), BOTTOM_LEFT);
        let route = route(&machine).unwrap();
        assert!(route.len() >= 10, "seed {seed:04X} is too easy");
        for way in route {
            let expected = wade(&machine.board(), machine.hero(), way);
            assert!(!machine.has_won());
            machine.turn(way.word());
            assert_eq!(Some(machine.hero()), expected);
        }
        assert!(machine.has_won(), "seed {seed:04X}");
    }
}
