//! Setting up and reading the shaft of games 1 to 3, and what those games share.

use maze::Generator;

use crate::machine::{DUEL, ENDLESS, Machine, SOLO, Way, constant, seeds};

pub const HERO: usize = 0;
pub const HERO_2: usize = 1;
pub const ZOMBIE: usize = 2;
pub const PICK_UP: usize = 3;

/// A column, 0 to 19 across the screen, and the age of a row, 0 for the lowest.
pub type Cell = (i32, i32);

pub fn next_cell((column, age): Cell, way: Way) -> Cell {
    (column + way.step().0, age - way.step().1)
}

impl Machine {
    /// A game whose maze is empty and stands still.
    pub fn in_hall(game: u8) -> Self {
        let mut machine = Self::playing(game, 0x1234);
        match game {
            ENDLESS => machine.pin("scrollPart", 0, 0),
            _ => machine.pin("scrollWait", 0, 2),
        }
        machine.wait(1);
        machine
    }

    pub fn is_wall(&self, (column, age): Cell) -> bool {
        maze::screen_row(self.at("mazeRows", age as usize))[column as usize]
    }

    /// Builds walls, and so their mirror images.
    pub fn build(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for (column, age) in cells {
            let bit = 0x80 >> (column.min(19 - column) - 2);
            self.set_at("mazeRows", age as usize, self.at("mazeRows", age as usize) | bit);
        }
    }

    pub fn place(&mut self, actor: usize, (column, age): Cell) {
        self.set_at("actorX", actor, 8 * column as u8);
        self.set_at("actorY", actor, 240 - 16 * age as u8);
    }

    /// In pixels and lines.
    pub fn position(&self, actor: usize) -> (i32, i32) {
        (self.at("actorX", actor).into(), self.at("actorY", actor).into())
    }

    /// The cell under the actor's middle, if it is there at all.
    pub fn cell(&self, actor: usize) -> Option<Cell> {
        let (x, y) = self.position(actor);
        (y != 0).then_some(((x + 4) / 8, 15 - (y + 8) / 16))
    }

    /// How far the actor goes while these controls are held.
    pub fn travel(&mut self, actor: usize, words: &str, frames: usize) -> (i32, i32) {
        let (x, y) = self.position(actor);
        self.hold(words, frames);
        (self.position(actor).0 - x, self.position(actor).1 - y)
    }

    /// Keeps the first hero out of harm's way, so that the maze can run on.
    pub fn shelter(&mut self) {
        self.pin("actorX", HERO, 8);
        self.pin("actorY", HERO, 160);
    }

    /// Runs until a row is made, or the maze is cleared, and gives the frames that it took.
    pub fn await_row(&mut self) -> usize {
        self.wait_until(|now| now.get("scroll") != 0) + self.wait_until(|now| now.get("scroll") == 0)
    }

    pub fn is_dying(&self) -> bool {
        self.get("pauseFrames") != 0
    }
}

#[test]
fn a_seed_means_the_same_maze_in_every_game_whatever_else_happens() {
    for (game, seed) in [SOLO, DUEL, ENDLESS].into_iter().zip(seeds(4).skip(1)) {
        let mut machine = Machine::playing(game, seed);
        machine.shelter();
        machine.pin("pauseFrames", 0, 0);
        machine.set("depth", 13);
        if game == DUEL {
            machine.pin("actorX", HERO_2, 0);
            machine.pin("actorY", HERO_2, 160);
        }
        for (index, row) in Generator::new(seed).take(40).enumerate() {
            machine.await_row();
            assert_eq!(machine.get("mazeRows"), row, "game {game}, row {index}");
        }
    }
}

#[test]
fn the_rock_changes_hue_with_depth() {
    let mut machine = Machine::in_hall(SOLO);
    for (depth, hue) in [(0, 0x10), (1, 0x30), (2, 0x50), (7, 0xF0), (8, 0x10)] {
        machine.set("depth", depth);
        machine.wait(1);
        assert_eq!(machine.lines().nth(120).unwrap()[12] & 0xF0, hue);
    }
}

#[test]
fn a_hero_is_drawn_where_he_stands_at_every_pixel_and_scroll() {
    let mut machine = Machine::in_hall(ENDLESS);
    let first_line = usize::from(constant("SHAFT_TOP_LINE"));
    let mut offsets = Vec::new();
    for x in 16..=136 {
        let (y, scroll) = (128 + x / 8 * 2, x % 16);
        machine.set("actorX", x);
        machine.set("actorY", y);
        machine.set("scroll", scroll);
        machine.wait(1);
        let lit = |line: &[u8]| line[16..144].iter().position(|&pixel| pixel != 0);
        let figure: Vec<_> = machine.lines().skip(first_line).map(lit).collect();
        assert_eq!(figure.iter().flatten().count(), usize::from(constant("FIGURE_LINES")), "at pixel {x}");
        assert_eq!(figure.iter().flatten().min(), Some(&usize::from(x - 16 + 1)), "at pixel {x}");
        let top = figure.iter().position(Option::is_some).unwrap();
        offsets.push(i32::from(y - scroll) - top as i32);
    }
    offsets.dedup();
    assert_eq!(offsets.len(), 1, "{offsets:?}");
}

#[test]
fn figures_cut_by_the_bottom_edge_leave_no_mark_on_the_next_frame() {
    let status = |machine: &Machine| {
        machine.lines().take(constant("SHAFT_TOP_LINE").into()).collect::<Vec<_>>().concat()
    };
    let mut machine = Machine::in_hall(DUEL);
    let clean = status(&machine);
    machine.place(HERO, (4, 0));
    machine.place(HERO_2, (12, 0));
    for scroll in 0..16 {
        machine.set("scroll", scroll);
        machine.wait(2);
        assert!(status(&machine) == clean, "at scroll {scroll}");
    }
}
