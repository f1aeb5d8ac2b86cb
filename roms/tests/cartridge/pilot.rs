//! A test player for the shaft. It knows only what is on screen, and touches only the joystick.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use vcs::{Controls, Input};

use crate::machine::{ENDLESS, Machine, SOLO, Way, constant};
use crate::shaft::{Cell, HERO, HERO_2, PICK_UP, ZOMBIE, next_cell};

const ROWS: usize = 11;

/// What things are worth, in steps.
const A_ROW_LOWER: i32 = 8;
const A_BROKEN_WALL: i32 = 45;
const BESIDE_A_MONSTER: i32 = 60;
const A_TOOL: i32 = 60;
const A_COIN: i32 = 30;

#[derive(PartialEq)]
struct View {
    hero: Cell,
    rows: [u8; ROWS],
    has_tools: bool,
    monsters: Vec<Cell>,
    prizes: Vec<(Cell, i32)>,
}

impl View {
    fn new(machine: &Machine, hero: usize) -> Self {
        let (monsters, prizes) = if machine.is("game", "GAME_ENDLESS") {
            let (column, pick) = (constant("ITEM_COLUMN"), constant("ITEM_PICK"));
            let items = machine.all::<ROWS>("items").into_iter().zip(0..).filter(|&(item, _)| item != 0);
            let prize = |(item, age): (u8, _)| {
                (((item & column).into(), age), if item >= pick { A_TOOL } else { A_COIN })
            };
            (1..=3, items.map(prize).collect())
        } else {
            (ZOMBIE..=ZOMBIE, machine.cell(PICK_UP).map(|cell| (cell, A_TOOL)).into_iter().collect())
        };
        Self {
            hero: machine.cell(hero).unwrap(),
            rows: machine.all("mazeRows"),
            has_tools: machine.at("tools", hero) > 0,
            monsters: monsters.filter_map(|actor| machine.cell(actor)).collect(),
            prizes,
        }
    }

    /// The first step of the cheapest way to the best cell.
    fn plan(&self) -> Option<Way> {
        let walls = self.rows.map(maze::screen_row);
        let mut seen = [[false; maze::WIDTH]; ROWS];
        let mut queue = BinaryHeap::from([Reverse((0, self.hero, None))]);
        let mut best = (i32::MAX, None);
        while let Some(Reverse((cost, cell, first))) = queue.pop() {
            let prize =
                self.prizes.iter().find(|(at, _)| *at == cell && cell.1 < 8).map_or(0, |prize| prize.1);
            best = best.min((cost + A_ROW_LOWER * cell.1 + self.danger(cell) - prize, first));
            for way in Way::ALL {
                let next @ (column, age) = next_cell(cell, way);
                if !(2..18).contains(&column) || !(0..ROWS as i32).contains(&age) {
                    continue;
                }
                let is_wall = walls[age as usize][column as usize];
                if (self.has_tools || !is_wall)
                    && !std::mem::replace(&mut seen[age as usize][column as usize], true)
                {
                    let cost = cost + 1 + A_BROKEN_WALL * i32::from(is_wall) + self.danger(next);
                    queue.push(Reverse((cost, next, first.or(Some(way as u8)))));
                }
            }
        }
        best.1.map(Way::of)
    }

    fn danger(&self, (column, age): Cell) -> i32 {
        let nearness = |monster: &Cell| (3 - (monster.0 - column).abs() - (monster.1 - age).abs()).max(0);
        BESIDE_A_MONSTER * self.monsters.iter().map(nearness).sum::<i32>()
    }
}

/// Plays one frame after another, and thinks again only when what it sees has changed.
#[derive(Default)]
pub struct Pilot([Option<(View, Option<Way>)>; 2]);

impl Pilot {
    pub fn play(&mut self, machine: &mut Machine, frames: usize) {
        for _ in 0..frames {
            let mut input = Input::default();
            input.players[HERO] = self.controls(machine, HERO);
            if machine.is("game", "GAME_DUEL") {
                input.players[HERO_2] = self.controls(machine, HERO_2);
            }
            machine.frame(&input);
        }
    }

    fn controls(&mut self, machine: &Machine, hero: usize) -> Controls {
        let view = View::new(machine, hero);
        let (cell, plan) = (view.hero, self.0[hero].take().filter(|(seen, _)| *seen == view));
        let way = plan.map_or_else(|| view.plan(), |(_, way)| way);
        self.0[hero] = Some((view, way));
        let Some(way) = way else { return Controls::default() };
        let faces_wall =
            machine.is_wall(next_cell(cell, way)) && machine.at("actorFacing", hero) == way as u8;
        let fire =
            faces_wall && !machine.console.input().players[hero].fire && machine.get("toolWanted") == 0;
        let [up, right, down, left] = Way::ALL.map(|each| each == way);
        Controls { up, right, down, left, fire, ..Controls::default() }
    }
}

/// Whether the test player gets to the next depth before the game is over.
fn goes_deeper(game: u8, seed: u16) -> bool {
    let (mut machine, mut pilot) = (Machine::playing(game, seed), Pilot::default());
    while machine.get("depth") == 0 && !machine.is_over() {
        pilot.play(&mut machine, 8);
    }
    !machine.is_over()
}

#[test]
fn the_test_player_clears_a_maze_of_game_1() {
    assert!(goes_deeper(SOLO, 0x3C6E));
}

#[test]
fn the_test_player_earns_a_faster_maze_in_game_3() {
    assert!(goes_deeper(ENDLESS, 0x8FEF));
}
