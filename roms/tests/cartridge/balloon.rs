//! Game 6, Balloon.

use std::collections::HashSet;

use crate::chamber::{Board, PRIZE, SIZE, WALL, solve, wrapped};
use crate::machine::{BALLOON, Machine, Way, constant, seeds};

/// The rules, written apart from the cartridge's.
fn fly(board: &Board, from: usize, wind: Way, stick: Way) -> usize {
    [wind, stick].into_iter().fold(from, |cell, way| {
        let tries = [way, way.turned(2)].map(|way| wrapped(cell, way));
        tries.into_iter().find(|&next| board[next] != WALL).unwrap_or(cell)
    })
}

fn beacons(board: &Board) -> Vec<usize> {
    (0..board.len()).filter(|&cell| board[cell] == PRIZE).collect()
}

/// The shortest flight that stops on every beacon.
pub fn route(machine: &Machine) -> Option<Vec<Way>> {
    let board = machine.board();
    let dark = beacons(&board).iter().fold(0_u64, |dark, cell| dark | 1 << cell);
    let play = |(cell, wind, dark): (usize, Way, u64), stick| {
        let cell = fly(&board, cell, wind, stick);
        Some((cell, wind.turned(1), dark & !(1 << cell)))
    };
    solve((machine.hero(), Way::of(machine.get("wind")), dark), play, |(_, _, dark)| dark == 0)
}

fn after(before: &str, wind: Way, stick: Way) -> String {
    let mut machine = Machine::in_chamber(BALLOON, before);
    machine.set("wind", wind as u8);
    machine.turn(stick.word());
    machine.drawing(before.split(' ').count())
}

#[test]
fn the_hero_is_an_arrow_that_shows_the_wind_which_veers_each_turn() {
    let mut machine = Machine::in_chamber(BALLOON, "@");
    for wind in Way::ALL.into_iter().chain([Way::Up]) {
        machine.wait(1);
        assert_eq!(Way::of(machine.get("wind")), wind);
        assert_eq!(machine.at("tiles", machine.hero()), constant("TILE_WIND") + wind as u8);
        machine.turn("left");
    }
}

#[test]
fn a_turn_moves_one_cell_with_the_wind_and_then_one_with_the_stick() {
    // The other order would meet the wall.
    assert_eq!(after("@..... #.....", Way::Right, Way::Down), "...... #@....");
}

#[test]
fn a_move_into_a_wall_bounces_one_cell_back() {
    assert_eq!(after(".@#... ......", Way::Right, Way::Down), "..#... @.....");
    assert_eq!(after(".@.... ..#...", Way::Down, Way::Right), "...... @.#...");
    assert_eq!(after("#@#... ......", Way::Right, Way::Down), "#.#... .@....");
}

#[test]
fn the_edges_wrap() {
    assert_eq!(after("@.....", Way::Left, Way::Left), "....@.");
    assert_eq!(after(".....@", Way::Right, Way::Right), ".@....");
    assert_eq!(after(".@....", Way::Up, Way::Down), ".@....");
    assert_eq!(after("@#....", Way::Right, Way::Left), ".#..@.", "even in a bounce");
}

#[test]
fn only_a_beacon_that_he_stops_on_counts() {
    assert_eq!(after("@**...", Way::Right, Way::Right), ".*@...");
}

#[test]
fn fire_leads_back_to_the_start_and_the_first_wind_and_keeps_the_beacons_won() {
    let mut machine = Machine::in_chamber(BALLOON, "...*.. ..@...");
    machine.turn("right");
    machine.turn("fire");
    assert_eq!((machine.drawing(2).as_str(), machine.get("progress")), ("...... ..@...", 2));
    assert!(machine.is("wind", "FIRST_WIND"));
}

#[test]
fn the_test_player_stops_on_five_beacons_in_five_regions_on_50_seeds() {
    for seed in seeds(50) {
        let mut machine = Machine::playing(BALLOON, seed);
        let beacons = beacons(&machine.board());
        let regions: HashSet<_> = beacons.iter().map(|cell| (cell % SIZE / 3, cell / SIZE / 2)).collect();
        assert_eq!((beacons.len(), regions.len()), (5, 5));
        for way in route(&machine).unwrap() {
            let expected = fly(&machine.board(), machine.hero(), Way::of(machine.get("wind")), way);
            assert!(!machine.has_won());
            machine.turn(way.word());
            assert_eq!(machine.hero(), expected);
        }
        assert!(machine.has_won(), "seed {seed:04X}");
    }
}
