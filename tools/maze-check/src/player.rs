//! Someone to play the game: starts it, then wanders downwards and breaks walls.

use fastrand::Rng;
use vcs::{Controls, Input, Script};

/// The frames after which a game that has made no row is taken to be over, or to hang.
pub(crate) const PATIENCE: u64 = 300;

/// The frames between two changes of mind.
const RESOLVE: u64 = 12;

pub(crate) struct Player<'a> {
    start: &'a Script,
    /// The start script's last line is put off by this many frames, because games seed themselves from it.
    hesitation: u64,
    random: Rng,
    held: Controls,
}

impl<'a> Player<'a> {
    /// Each game number gives a different game, and always the same one.
    pub fn new(start: &'a Script, game: u64) -> Self {
        let mut random = Rng::with_seed(game);
        Self { start, hesitation: random.u64(..64), random, held: Controls::default() }
    }

    /// The frame from which the game is running.
    pub fn starts_at(&self) -> u64 {
        self.last_line().saturating_add(self.hesitation)
    }

    fn last_line(&self) -> u64 {
        self.start.changes().last().map_or(0, |&(frame, _)| frame)
    }

    /// Must be asked for each frame in turn.
    pub fn input(&mut self, frame: u64) -> Input {
        let Some(playing) = frame.checked_sub(self.starts_at()) else {
            return self.start.at(frame.min(self.last_line().saturating_sub(1)));
        };
        if playing % RESOLVE == RESOLVE - 1 {
            let (way, fire) = (self.random.u8(..4), self.random.u8(..32) == 0);
            self.held =
                Controls { left: way == 0, right: way == 1, down: way > 1, fire, ..Controls::default() };
        }
        Input { players: [self.held, Controls::default()], ..self.start.at(frame) }
    }
}
