//! Playing the game, and comparing each row as it is made.
//!
//! The state and the history are taken from RAM anew for each row, because the player edits the history by
//! breaking walls, and a game may draw other random numbers from the same stream.

use mos6502::Jam;
use vcs::{Console, Observer};

use crate::divergence::{Position, explain};
use crate::memory::Ram;
use crate::player::{PATIENCE, Player};
use crate::{Check, Error, Progress, Report, Stop, in_parallel, screen};

/// A row of play takes about as long as this many calls of the routine.
pub(crate) const WORK_PER_ROW: u64 = 2000;

const ROWS_PER_JOB: u64 = 50;

pub(crate) fn check(check: &Check, rows: u64, report: &mut Report, progress: Progress) -> Result<(), Stop> {
    let firsts: Vec<_> = (0..rows).step_by(ROWS_PER_JOB as usize).collect();
    in_parallel(&firsts, report, |&first, report| {
        let share = ROWS_PER_JOB.min(rows - first);
        while report.live.rows < share {
            let game = Game { check, seed: None, rows: 0, started: None, made: Vec::new() };
            game.play(first + report.games, share, report)?;
        }
        progress(share * WORK_PER_ROW);
        Ok(())
    })
}

struct Game<'a> {
    check: &'a Check,
    /// The state at the first row.
    seed: Option<u16>,
    rows: usize,
    /// The console at the start of the row that is being made.
    started: Option<Console>,
    /// For each row of this frame, the console at its start and the RAM at its end.
    made: Vec<(Console, Ram)>,
}

impl Game<'_> {
    /// From power-on until the game makes no more rows, or `report` has `enough`.
    fn play(mut self, number: u64, enough: u64, report: &mut Report) -> Result<(), Stop> {
        let layout = &self.check.layout;
        let mut console = self.check.power_on.clone();
        let mut player = Player::new(&layout.start, number);
        let (mut frame, mut deadline) = (0, player.starts_at() + PATIENCE);
        let mut has_new_row = false;
        report.games += 1;
        while frame < deadline && (has_new_row || report.live.rows < enough) {
            console.set_input(&player.input(frame));
            if let Some(window) = layout.screen.filter(|_| has_new_row) {
                screen::check(self.check, window, console.clone(), self.position("pixels", frame), report)?;
            }
            self.run_frame(&mut console)?;
            has_new_row = false;
            for (start, end) in
                std::mem::take(&mut self.made).into_iter().take((enough - report.live.rows) as usize)
            {
                self.compare(start, &end, frame, report)?;
                (has_new_row, deadline) = (true, frame + PATIENCE);
            }
            frame += 1;
        }
        if self.rows == 0 {
            let missed = if self.started.is_some() {
                Error::Endless(layout.row.done.address)
            } else {
                Error::NoRow(layout.row.start.address)
            };
            return Err(missed.into());
        }
        Ok(())
    }

    /// Watching a frame takes three times as long as running it, and few frames make a row. So once the game is
    /// under way, a frame is run first, and watched only if it turns out to change the generator's variables.
    fn run_frame(&mut self, console: &mut Console) -> Result<(), Jam> {
        if self.rows > 0 && self.started.is_none() {
            let (variables, before) = (self.check.layout.variables, console.clone());
            console.run_frame()?;
            if variables.are_equal(before.ram(), console.ram()) {
                return Ok(());
            }
            *console = before;
        }
        console.run_frame_with(self).map(drop)
    }

    fn compare(&mut self, start: Console, end: &Ram, frame: u64, report: &mut Report) -> Result<(), Stop> {
        let (variables, stretch) = (self.check.layout.variables, self.check.layout.row);
        let before = variables.generator(start.ram());
        self.seed.get_or_insert(before.state);
        self.rows += 1;
        let mut native = before;
        let step = native.step();
        if (variables.row(end, 0), variables.state(end)) != (step.row, native.state) {
            let earlier = variables.history(start.ram()).into_iter().rev().collect();
            return Err(explain(self.check, start, stretch, before, self.position("live", frame), earlier));
        }
        report.live.count(&step);
        Ok(())
    }

    fn position(&self, check: &'static str, frame: u64) -> Position {
        Position {
            check,
            seed: self.seed.unwrap_or_default(),
            row: self.rows,
            frame: Some(frame),
            scanline: None,
        }
    }
}

impl Observer for Game<'_> {
    #[inline]
    fn before(&mut self, console: &Console) {
        let row = &self.check.layout.row;
        if row.start.is_next(console) {
            self.started = Some(console.clone());
        } else if row.done.is_next(console) {
            self.made.extend(self.started.take().map(|start| (start, *console.ram())));
        }
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}
