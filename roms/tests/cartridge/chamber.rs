//! Setting up and reading the chambers of games 4 to 6, and what those games share.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use maze::Generator;

use crate::machine::{BALLOON, MIRROR, Machine, STYX, Way, constant, seeds};
use crate::{balloon, mirror, styx};

pub const SIZE: usize = 6;
pub type Board = [u8; SIZE * SIZE];

pub const PRIZE: u8 = 0x01;
pub const PHANTOM: u8 = 0x02;
pub const WALL: u8 = 0x80;

/// The cell next to this one, with the edges wrapping.
pub fn wrapped(cell: usize, way: Way) -> usize {
    let wrap = |place: usize, step: i32| (place as i32 + step).rem_euclid(SIZE as i32) as usize;
    wrap(cell / SIZE, way.step().1) * SIZE + wrap(cell % SIZE, way.step().0)
}

/// The cell next to this one, unless that is over an edge.
pub fn beside(cell: usize, way: Way) -> Option<usize> {
    Some(wrapped(cell, way)).filter(|next| [1, SIZE].contains(&next.abs_diff(cell)))
}

pub fn reflection(cell: usize) -> usize {
    cell / SIZE * SIZE + SIZE - 1 - cell % SIZE
}

/// The fewest moves that lead from `start` to a goal.
pub fn solve<S: Copy + Eq + Hash>(
    start: S,
    play: impl Fn(S, Way) -> Option<S>,
    is_goal: impl Fn(S) -> bool,
) -> Option<Vec<Way>> {
    let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), HashSet::from([start]));
    while let Some((state, moves)) = queue.pop_front() {
        if is_goal(state) {
            return Some(moves);
        }
        for way in Way::ALL {
            if let Some(next) = play(state, way).filter(|&next| seen.insert(next)) {
                queue.push_back((next, [&moves[..], &[way]].concat()));
            }
        }
    }
    None
}

impl Machine {
    /// A game with its board replaced by a drawing of the top rows, in which `@` is the hero, `#` a wall, `*`
    /// a prize, `P` a phantom and `^>v<` currents.
    pub fn in_chamber(game: u8, drawing: &str) -> Self {
        let mut machine = Self::playing(game, 1);
        machine.set_all("board", &[0; SIZE * SIZE]);
        for (cell, sign) in drawing.split_whitespace().flat_map(str::chars).enumerate() {
            match sign {
                '@' => ["heroCell", "startCell"].into_iter().for_each(|name| machine.set(name, cell as u8)),
                '#' => machine.set_at("board", cell, WALL),
                '*' => machine.set_at("board", cell, PRIZE),
                'P' => machine.set_at("board", cell, PHANTOM),
                '.' => {}
                current => machine.set_at("board", cell, "^>v<".find(current).unwrap() as u8),
            }
        }
        machine
    }

    /// The top rows of a chamber with walls, drawn as for [`Self::in_chamber`].
    pub fn drawing(&self, rows: usize) -> String {
        let sign = |cell| match self.board()[cell] {
            _ if cell == self.hero() => '@',
            WALL => '#',
            PRIZE => '*',
            0 => '.',
            _ => 'P',
        };
        let row = |row| (row * SIZE..(row + 1) * SIZE).map(sign).collect::<String>();
        (0..rows).map(row).collect::<Vec<_>>().join(" ")
    }

    pub fn board(&self) -> Board {
        self.all("board")
    }

    pub fn hero(&self) -> usize {
        self.get("heroCell").into()
    }

    pub fn has_won(&self) -> bool {
        self.is("phase", "PHASE_WON")
    }

    /// Waits until the chamber wants a move or is won, and gives the frames that it took.
    pub fn settle(&mut self) -> usize {
        self.wait_until(|now| {
            (now.is("phase", "PHASE_AWAITING") && now.get("phaseWait") == 0) || now.has_won()
        })
    }

    pub fn turn(&mut self, word: &str) {
        self.tap(word);
        self.settle();
    }

    /// The test player's next move.
    pub fn best_move(&self) -> Way {
        let moves = match self.get("game") + 1 {
            STYX => styx::route(self),
            MIRROR => mirror::route(self),
            _ => balloon::route(self),
        };
        moves.expect("the chamber can be won")[0]
    }
}

#[test]
fn a_seed_always_deals_the_same_chamber_and_seeds_differ() {
    for game in [STYX, MIRROR, BALLOON] {
        let mut later = Machine::playing(game, 99);
        let mut boards = HashSet::new();
        for seed in seeds(10) {
            later.turn("up");
            later.start(game, seed, "");
            assert_eq!(later.board(), Machine::playing(game, seed).board());
            boards.insert(later.board());
        }
        assert_eq!(boards.len(), 10);
    }
}

#[test]
fn a_chamber_is_cut_from_the_seeds_maze() {
    for (game, seed) in [STYX, MIRROR, BALLOON].into_iter().cycle().zip(seeds(12)) {
        let machine = Machine::playing(game, seed);
        let mut rows: [u8; SIZE] = machine.all("mazeRows");
        rows.reverse();
        assert!(Generator::new(seed).take(2000).collect::<Vec<_>>().windows(SIZE).any(|dug| dug == rows));

        // In Styx a wall of the maze is a current that runs up or down.
        let board = machine.board();
        let is_wall =
            |cell: usize| if game == STYX { board[cell].is_multiple_of(2) } else { board[cell] == WALL };
        let is_cut_at = |skip: usize| {
            (0..board.len()).all(|cell| {
                let source = if game == STYX { cell } else { cell.min(reflection(cell)) };
                is_wall(cell) == (rows[cell / SIZE] << skip << (source % SIZE) >= 0x80)
            })
        };
        assert!((0..SIZE).any(is_cut_at), "game {game}, seed {seed:04X}");
    }
}

#[test]
fn nothing_moves_until_the_player_does() {
    for game in [STYX, MIRROR, BALLOON] {
        let mut machine = Machine::playing(game, 5);
        let before = (machine.board(), machine.hero(), machine.get("wind"));
        machine.wait(300);
        assert_eq!((machine.board(), machine.hero(), machine.get("wind")), before);
    }
}

#[test]
fn a_push_is_one_turn_however_long_and_one_made_during_a_turn_is_kept() {
    let mut machine = Machine::in_chamber(BALLOON, "@");
    machine.hold("right", 100);
    assert_eq!(machine.number("score"), 1);
    machine.tap("down");
    machine.tap("down");
    machine.wait(100);
    assert_eq!(machine.number("score"), 3);
}

#[test]
fn the_bar_shows_the_progress() {
    let mut machine = Machine::playing(STYX, 1);
    for progress in 0..=10 {
        machine.set("progress", progress);
        machine.wait(1);
        let rule = machine.lines().rposition(|line| line.contains(&constant("RULE_COLOUR"))).unwrap();
        let fill = machine.lines().nth(rule - 2).unwrap();
        let lit: Vec<_> = (0..160).filter(|&x| fill[x as usize] != 0).collect();
        assert_eq!(lit, (40..40 + 8 * progress).collect::<Vec<_>>());
    }
}

#[test]
fn a_won_chamber_stays_a_moment_and_then_gives_way_to_the_result() {
    let mut machine = Machine::in_chamber(STYX, "^^^^@^");
    machine.turn("right");
    assert!(machine.wait_until(Machine::is_over) > 30);
    assert_eq!(machine.number("score"), 1);
}

#[test]
#[ignore = "takes minutes"]
fn two_thousand_seeds_deal_chambers_that_can_be_won() {
    for game in [STYX, MIRROR, BALLOON] {
        let (mut machine, mut frames) = (Machine::at_title(), Vec::new());
        for seed in seeds(2000) {
            let before = machine.console.frame_number();
            machine.start(game, seed, "");
            frames.push(machine.console.frame_number() - before);
            machine.best_move();
        }
        frames.sort_unstable();
        println!(
            "game {game}: dealing takes {} frames at the median, {} at most",
            frames[1000], frames[1999]
        );
    }
}
