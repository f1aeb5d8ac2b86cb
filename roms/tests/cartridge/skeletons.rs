//! The skeletons of game 3: how they look, listen and hunt.

use std::collections::HashSet;

use crate::machine::{ENDLESS, Machine, Way, constant, seeds};
use crate::shaft::{Cell, HERO};

const SKELETON: usize = 1;
const LAIR: Cell = (6, 6);

impl Machine {
    fn add_sleeper(&mut self, actor: usize, cell: Cell, facing: Way) {
        self.place(actor, cell);
        self.set_at("actorFacing", actor, facing as u8);
        self.set_at("skeletonState", actor, 0);
    }

    fn is_awake(&self, actor: usize) -> bool {
        self.at("skeletonState", actor) & constant("SKELETON_AWAKE") != 0
    }

    /// Whether the skeleton wakes in the time of a noise's spreading and a look.
    fn wakes(mut self) -> bool {
        self.wait(30);
        self.is_awake(SKELETON)
    }

    fn with_walls(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.build(cells);
        self
    }

    fn in_ambush(mut self) -> Self {
        self.set_at("skeletonState", SKELETON, constant("SKELETON_AMBUSHER"));
        self
    }

    /// The hero breaks a wall below him.
    fn after_a_blow(mut self) -> Self {
        let (column, age) = self.cell(HERO).unwrap();
        self.build([(column, age - 1)]);
        self.tap("fire");
        assert_eq!(self.get("tools"), 2);
        self
    }
}

fn lair(facing: Way, hero: Cell) -> Machine {
    let mut machine = Machine::in_hall(ENDLESS);
    machine.place(HERO, hero);
    machine.add_sleeper(SKELETON, LAIR, facing);
    machine
}

#[test]
fn they_start_asleep_and_some_in_ambush() {
    let mut states = HashSet::new();
    for seed in seeds(200) {
        let mut machine = Machine::playing(ENDLESS, seed);
        machine.set("scroll", 15);
        machine.await_row();
        states.extend(machine.cell(3).map(|_| machine.at("skeletonState", 3)));
    }
    assert_eq!(states, HashSet::from([0, constant("SKELETON_AMBUSHER")]));
}

#[test]
fn each_looks_every_ten_frames() {
    for actor in 1..=3 {
        let mut machine = Machine::in_hall(ENDLESS);
        machine.place(HERO, (12, 6));
        let mut waits = Vec::new();
        for _ in 0..4 {
            machine.add_sleeper(actor, LAIR, Way::Right);
            waits.push(machine.wait_until(|now| now.is_awake(actor)));
        }
        assert_eq!(waits[1..], [10; 3]);
    }
}

#[test]
fn one_sees_the_half_plane_that_it_faces() {
    for facing in Way::ALL {
        for (right, down) in [(3, 1), (1, 3), (-1, 4), (-4, 2), (-3, -3), (2, -4), (9, -1)] {
            let ahead = right * facing.step().0 + down * facing.step().1 > 0;
            let hero = (LAIR.0 + right, LAIR.1 - down);
            assert_eq!(lair(facing, hero).wakes(), ahead, "facing {facing:?}, hero at {hero:?}");
        }
    }
}

#[test]
fn a_wall_in_the_way_hides_him() {
    assert!(!lair(Way::Down, (6, 2)).with_walls([(6, 4)]).wakes());
    assert!(lair(Way::Down, (6, 2)).with_walls([(5, 4), (7, 4)]).wakes());
    assert!(!lair(Way::Left, (2, 8)).with_walls([(4, 7)]).wakes());
    assert!(!lair(Way::Left, (4, 8)).with_walls([(5, 6), (6, 7)]).wakes(), "through a diagonal chink");
}

#[test]
fn one_notices_him_within_one_cell_even_from_behind() {
    for (hero, noticed) in [((5, 6), true), ((5, 7), true), ((5, 5), true), ((4, 6), false), ((5, 8), false)]
    {
        assert_eq!(lair(Way::Right, hero).wakes(), noticed, "{hero:?}");
    }
}

/// A wall across the maze between the lair and a hero at the bottom, with a gap in one column or none.
fn behind_a_wall(gap: Option<i32>) -> Machine {
    lair(Way::Up, (8, 2)).with_walls((2..10).filter(|&column| Some(column) != gap).map(|column| (column, 4)))
}

#[test]
fn noise_floods_round_corners_and_stops_at_walls() {
    assert!(!behind_a_wall(Some(2)).wakes());
    assert!(behind_a_wall(Some(2)).after_a_blow().wakes());
    assert!(!behind_a_wall(None).after_a_blow().wakes());
}

#[test]
fn noise_crosses_to_the_other_half_only_through_the_centre() {
    let divided = |rows| lair(Way::Left, (13, 3)).with_walls((0..rows).map(|age| (9, age))).after_a_blow();
    assert!(!divided(13).wakes());
    assert!(divided(10).wakes());
}

#[test]
fn noise_follows_a_winding_passage_up_and_down() {
    let walls = (0..10).map(|age| (3, age)).chain((1..13).map(|age| (5, age)));
    assert!(lair(Way::Right, (2, 2)).with_walls(walls).after_a_blow().wakes());
}

#[test]
fn an_ambusher_does_not_wake_at_noise_but_then_sees_all_round() {
    let mut heard = behind_a_wall(Some(2)).in_ambush().after_a_blow();
    let mut deaf = behind_a_wall(None).in_ambush().after_a_blow();
    for machine in [&mut heard, &mut deaf] {
        machine.wait(60);
        assert!(!machine.is_awake(SKELETON));
        machine.place(HERO, (2, 5));
    }
    assert!(heard.wakes() && !deaf.wakes());
    assert!(lair(Way::Down, (6, 2)).in_ambush().wakes(), "it sees ahead like any other");
}

#[test]
fn each_wakes_with_one_of_several_cries() {
    let mut machine = lair(Way::Right, (12, 6));
    let mut cries = HashSet::new();
    for _ in 0..30 {
        machine.add_sleeper(SKELETON, LAIR, Way::Right);
        machine.wait_until(|now| now.is_awake(SKELETON));
        cries.insert(machine.get("soundWanted"));
    }
    let all = ["SOUND_GROAN", "SOUND_SHRIEK", "SOUND_CACKLE", "SOUND_HOWL"];
    assert_eq!(cries, HashSet::from(all.map(constant)));
}

#[test]
fn it_chases_through_the_maze_and_its_touch_ends_the_run() {
    let mut machine = behind_a_wall(Some(3)).after_a_blow();
    machine.wait_until(|now| {
        assert!(!now.is_wall(now.cell(SKELETON).unwrap()));
        now.is_dying()
    });
    let [(x, y), (hero_x, hero_y)] = [SKELETON, HERO].map(|actor| machine.position(actor));
    assert!((x - hero_x).abs() < 8 && (y - hero_y).abs() < 16);
    machine.wait_until(Machine::is_over);
}

#[test]
fn in_a_nightmare_they_are_twice_as_fast() {
    for actor in 1..=3 {
        for (switch, pixels) in [("", 20), ("left-a", 40)] {
            let mut machine = Machine::in_hall(ENDLESS);
            machine.place(HERO, (17, 6));
            machine.add_sleeper(actor, LAIR, Way::Right);
            machine.wait_until(|now| now.is_awake(actor));
            assert_eq!(machine.travel(actor, switch, 60), (pixels, 0));
        }
    }
}
