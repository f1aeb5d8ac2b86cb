//! Games 1 and 2: heroes, lives, make-breaks, sections and the score.

use crate::machine::{DUEL, Machine, SOLO, Way, constant};
use crate::shaft::{HERO, HERO_2, PICK_UP, ZOMBIE, next_cell};

fn hall_at(cell: (i32, i32)) -> Machine {
    let mut machine = Machine::in_hall(SOLO);
    machine.place(HERO, cell);
    machine
}

#[test]
fn heroes_start_at_the_walls_of_an_empty_hall_with_three_lives_and_a_make_break() {
    let duel = Machine::playing(DUEL, 1);
    assert_eq!([duel.cell(HERO), duel.cell(HERO_2)], [Some((2, 7)), Some((17, 7))]);
    assert_eq!((duel.all("lives"), duel.all("tools"), duel.all("mazeRows")), ([3, 3], [1, 1], [0; 12]));
    assert_eq!(Machine::playing(SOLO, 1).cell(HERO_2), None);
}

#[test]
fn a_hero_moves_two_pixels_or_lines_every_second_frame() {
    for way in Way::ALL {
        let mut machine = hall_at((9, 6));
        let steps: Vec<_> = (0..4).map(|_| machine.travel(HERO, way.word(), 1)).collect();
        let step = (2 * way.step().0, 2 * way.step().1);
        assert!(steps == [step, (0, 0), step, (0, 0)] || steps == [(0, 0), step, (0, 0), step], "{steps:?}");
    }
}

#[test]
fn at_top_speed_he_moves_three_lines_down() {
    let mut machine = hall_at((9, 6));
    machine.set("depth", 3);
    assert_eq!(machine.travel(HERO, "down", 8), (0, 12));
    assert_eq!(machine.travel(HERO, "up", 8), (0, -8));
}

#[test]
fn a_diagonal_carries_on_the_way_he_is_going_or_stands_still() {
    let mut machine = hall_at((9, 6));
    machine.hold("right", 2);
    assert_eq!(machine.travel(HERO, "right up", 8), (8, 0));
    assert_eq!(machine.travel(HERO, "left up", 8), (0, 0));
}

#[test]
fn walls_stop_him() {
    for way in Way::ALL {
        let mut machine = hall_at((5, 6));
        machine.build([next_cell(next_cell((5, 6), way), way)]);
        assert_eq!(machine.travel(HERO, way.word(), 40), (8 * way.step().0, 16 * way.step().1));
    }
    assert_eq!(hall_at((3, 6)).travel(HERO, "left", 40), (-8, 0));
    assert_eq!(hall_at((16, 6)).travel(HERO, "right", 40), (8, 0));
}

#[test]
fn he_is_eased_into_a_passage_that_he_has_nearly_hit() {
    let mut machine = hall_at((5, 6));
    machine.build([(4, 5), (6, 5)]);
    machine.set("actorX", 5 * 8 + 3);
    assert_eq!(machine.travel(HERO, "down", 30).0, -3);
    assert!(machine.cell(HERO).unwrap().1 < 5);
}

#[test]
fn the_bottom_edge_blocks() {
    let mut machine = hall_at((9, 3));
    machine.hold("down", 100);
    assert_eq!(machine.cell(HERO), Some((9, 1)));
    assert!(!machine.is_dying());
}

#[test]
fn the_maze_carries_him_to_the_top_edge_which_costs_a_life() {
    let mut machine = Machine::playing(SOLO, 1);
    machine.await_row();
    assert_eq!(machine.cell(HERO), Some((2, 8)));
    machine.wait_until(Machine::is_dying);
    assert_eq!((machine.cell(HERO), machine.get("lives")), (Some((2, 11)), 2));
}

#[test]
fn after_127_frames_a_fresh_maze_keeps_the_depth_the_make_breaks_and_the_score() {
    let mut machine = Machine::playing(SOLO, 1);
    machine.set("depth", 2);
    machine.set("tools", 5);
    machine.wait_until(Machine::is_dying);
    // The frame of the death is the first of them.
    assert_eq!(1 + machine.wait_until(|now| !now.is_dying()), 127);
    assert_eq!((machine.all("mazeRows"), machine.cell(HERO)), ([0; 12], Some((2, 7))));
    assert_eq!((machine.get("depth"), machine.get("tools"), machine.number("score")), (2, 5, 1));
}

#[test]
fn the_third_death_ends_the_game_and_each_life_has_scored_a_point() {
    let mut machine = Machine::playing(SOLO, 1);
    machine.wait_until(Machine::is_over);
    assert_eq!((machine.get("lives"), machine.number("score")), (0, 3));
}

#[test]
fn lives_are_shown_as_dots() {
    let mut machine = Machine::in_hall(DUEL);
    for lives in [[3, 1], [2, 3]] {
        machine.set_all("lives", &lives);
        machine.wait(1);
        let dots = [constant("PURPLE") + 10, constant("YELLOW") + 14].map(|colour| {
            let line = machine.lines().find(|line| line.contains(&colour)).unwrap();
            line.windows(2).filter(|pair| *pair == [0, colour]).count() as u8
        });
        assert_eq!(dots, lives);
    }
}

#[test]
fn fire_inverts_the_cell_that_he_last_moved_towards_and_its_mirror_cell() {
    for way in Way::ALL {
        let mut machine = hall_at((5, 6));
        machine.set("tools", 2);
        machine.hold(way.word(), 2);
        let (column, age) = next_cell((5, 6), way);
        for is_wall in [true, false] {
            machine.tap("fire");
            assert_eq!([machine.is_wall((column, age)), machine.is_wall((19 - column, age))], [is_wall; 2]);
        }
        machine.tap("fire");
        assert_eq!((machine.get("tools"), machine.all("mazeRows")), (0, [0; 12]));
    }
}

#[test]
fn a_press_spends_one_make_break_however_long_it_is_held() {
    let mut machine = hall_at((5, 6));
    machine.set("tools", 0x10);
    machine.hold("fire", 60);
    assert_eq!(machine.get("tools"), 9);
}

#[test]
fn the_outer_wall_cannot_be_opened() {
    let mut machine = hall_at((2, 6));
    machine.hold("left", 2);
    machine.tap("fire");
    assert_eq!((machine.travel(HERO, "left", 10), machine.get("tools")), ((0, 0), 1));
}

#[test]
fn a_wall_built_on_a_hero_pushes_him_out() {
    let mut machine = hall_at((9, 6));
    machine.set("actorFacing", Way::Right as u8);
    machine.tap("fire");
    assert!(machine.is_wall((9, 6)));
    assert_eq!(machine.cell(HERO), Some((8, 6)));
}

#[test]
fn a_pick_up_gives_three_or_on_right_difficulty_a_two_as_set_at_the_start() {
    for (at_start, later, worth) in [("", "right-a", 3), ("right-a", "", 2), ("left-a bw", "", 3)] {
        let mut machine = Machine::at_title();
        machine.start(DUEL, 1, at_start);
        for hero in [HERO, HERO_2] {
            machine.place(PICK_UP, machine.cell(hero).unwrap());
            machine.hold(later, 2);
            assert_eq!((machine.at("tools", hero), machine.cell(PICK_UP)), (1 + worth, None));
        }
    }
}

#[test]
fn the_pick_up_slides_between_walls() {
    let mut machine = hall_at((2, 9));
    machine.build([(3, 4), (7, 4)]);
    machine.place(PICK_UP, (5, 4));
    machine.set_at("actorFacing", PICK_UP, Way::Right as u8);
    for x in [6 * 8, 4 * 8, 6 * 8] {
        assert!(machine.wait_until(|now| now.position(PICK_UP) == (x, 176)) < 40);
    }
}

#[test]
fn a_maze_is_five_sections_of_twelve_rows_each_with_a_point_and_all_but_the_first_with_a_pick_up() {
    let mut machine = Machine::playing(SOLO, 0x1234);
    machine.shelter();
    for row in 1..60 {
        machine.await_row();
        assert_eq!([machine.get("section"), machine.get("sectionRow")], [row / 12, row % 12]);
        assert_eq!(machine.number("score"), u32::from(row).div_ceil(12));
        let new = machine.cell(PICK_UP).filter(|&(_, age)| age == 0);
        assert_eq!(new.map(|cell| machine.is_wall(cell)), (row % 12 == 0).then_some(false), "row {row}");
    }
    machine.await_row();
    assert_eq!((machine.get("depth"), machine.get("section"), machine.all("mazeRows")), (1, 0, [0; 12]));
}

#[test]
fn the_point_comes_half_a_row_in() {
    let mut machine = Machine::playing(SOLO, 1);
    machine.wait_until(|now| now.number("score") == 1);
    assert_eq!(machine.get("scroll"), 8);
}

#[test]
fn each_maze_is_faster_up_to_the_fourth() {
    for (depth, frames) in [(0, 64), (1, 48), (2, 32), (3, 16), (4, 16), (200, 16)] {
        let mut machine = Machine::playing(SOLO, 1);
        machine.set("depth", depth);
        machine.await_row();
        assert_eq!(machine.await_row(), frames);
    }
}

#[test]
fn two_players_have_their_own_sticks_and_make_breaks_and_no_score() {
    let mut machine = Machine::playing(DUEL, 1);
    machine.hold("right p2-down", 16);
    assert_eq!([machine.cell(HERO), machine.cell(HERO_2)], [Some((4, 7)), Some((17, 6))]);
    machine.tap("p2-fire");
    assert_eq!((machine.all("tools"), machine.is_wall((17, 5))), ([1, 0], true));
    machine.await_row();
    assert_eq!(machine.number("score"), 0);
}

#[test]
fn both_may_fire_at_once() {
    let mut machine = Machine::in_hall(DUEL);
    machine.place(HERO, (5, 7));
    machine.tap("fire p2-fire");
    assert!(machine.is_wall((5, 6)) && machine.is_wall((17, 6)));
}

#[test]
fn either_death_restarts_the_maze_for_both_until_one_has_no_lives() {
    let mut machine = Machine::in_hall(DUEL);
    for lives in [2, 1, 0] {
        assert_eq!((machine.cell(HERO), machine.is_over()), (Some((2, 7)), false));
        machine.place(HERO, (6, 3));
        machine.place(ZOMBIE, machine.cell(HERO_2).unwrap());
        machine.wait(130);
        assert_eq!(machine.all("lives"), [3, lives]);
    }
    assert!(machine.is_over());
}
