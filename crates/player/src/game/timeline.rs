//! A console and its past.
//!
//! The past is the input of every frame, and copies of the console now and then. Any frame is reached
//! by playing on from the copy before it. The copies thin out with age, and going back makes new
//! ones on the way, so a long past costs little memory and rewinding through it little time.

use vcs::{Console, Input, Jam, Script, State, Television};

/// The frames between copies in the recent and in the distant past.
const CLOSEST: u64 = 8;
const WIDEST: u64 = 512;
/// How many copies are kept at one spacing before every other one is dropped.
const PER_SPACING: u64 = 4;
/// Enough for eleven minutes.
const MOST_COPIES: usize = 96;
/// How many loads and restarts can be undone.
const MOST_ERAS: usize = 8;
/// Fewer are kept if their scripts have more lines than this between them: an hour of moving a paddle.
const MOST_LINES: usize = 200_000;

/// A console with its television.
#[derive(Clone)]
pub struct Machine {
    pub console: Console,
    pub television: Television,
}

impl Machine {
    pub fn new(console: Console) -> Self {
        Self { television: Television::new(console.config().tv), console }
    }

    /// How many frames have been played.
    pub fn frames(&self) -> u64 {
        self.console.frame_number()
    }

    /// How long the last frame took on a real console.
    pub fn seconds(&self) -> f64 {
        self.console.frame().cycles() as f64 / self.console.config().tv.cpu_hz()
    }

    pub fn play(&mut self, input: &Input) -> Result<(), Jam> {
        self.console.set_input(input);
        self.television.show(self.console.run_frame()?);
        Ok(())
    }
}

/// A stretch of play with no jump in it, such as loading a state makes.
struct Era {
    script: Script,
    /// Whether the script goes back to power-on, and not only to the start of the era.
    is_whole: bool,
    /// Oldest first, and never none.
    copies: Vec<Machine>,
    /// How many frames had been played when the next era began.
    end: u64,
}

pub struct Timeline {
    now: Machine,
    era: Era,
    /// Oldest first.
    earlier: Vec<Era>,
    debug_colours: bool,
}

impl Timeline {
    pub fn new(state: State) -> Self {
        let now = Machine { console: state.console, television: state.television };
        let (is_whole, script) = (state.history.is_some(), state.history.unwrap_or_default());
        let era = Era { script, is_whole, copies: vec![now.clone()], end: 0 };
        let mut timeline = Self { now, era, earlier: Vec::new(), debug_colours: false };
        timeline.configure_console();
        timeline
    }

    pub fn now(&self) -> &Machine {
        &self.now
    }

    pub fn has_history(&self) -> bool {
        self.era.is_whole
    }

    /// The input of every frame from power-on to now, if it is known.
    pub fn history(&self) -> Option<Script> {
        let mut script = self.era.is_whole.then(|| self.era.script.clone())?;
        // Cuts off the future that was rewound.
        let frames = self.now.frames();
        script.record(frames, frames.checked_sub(1).map_or_else(Input::default, |last| script.at(last)));
        Some(script)
    }

    pub fn state(&self) -> State {
        let Machine { console, television } = self.now.clone();
        State { console, television, history: self.history() }
    }

    pub fn play(&mut self, input: &Input) -> Result<(), Jam> {
        self.era.script.record(self.now.frames(), *input);
        self.advance(input)
    }

    /// Goes on from another state. Rewinding past this point comes back to the present one.
    pub fn jump(&mut self, state: State) {
        let Self { now, era, .. } = Self::new(state);
        self.era.end = std::mem::replace(&mut self.now, now).frames();
        self.earlier.push(std::mem::replace(&mut self.era, era));
        let lines = |eras: &[Era]| eras.iter().map(|era| era.script.changes().len()).sum::<usize>();
        while self.earlier.len() > MOST_ERAS || (self.earlier.len() > 1 && lines(&self.earlier) > MOST_LINES)
        {
            self.earlier.remove(0);
        }
        self.configure_console();
        self.thin();
    }

    /// Goes back by up to this many frames, and says whether it could at all.
    pub fn rewind(&mut self, frames: u64) -> bool {
        // A console that was just switched on has no picture to show.
        let first = self.era.copies[0].frames().max(1);
        if self.now.frames() > first {
            self.seek(self.now.frames().saturating_sub(frames).max(first));
        } else if let Some(era) = self.earlier.pop() {
            self.era = era;
            self.seek(self.era.end);
        } else {
            return false;
        }
        true
    }

    pub fn debug_colours(&self) -> bool {
        self.debug_colours
    }

    /// Takes effect on the present picture too, for someone who has paused on it.
    pub fn set_debug_colours(&mut self, on: bool) {
        self.debug_colours = on;
        self.seek(self.now.frames());
    }

    /// Plays at least the last frame again if it can, so that it is drawn in the present colours.
    fn seek(&mut self, frames: u64) {
        let before = self.era.copies.partition_point(|copy| copy.frames() < frames);
        self.era.copies.truncate(before.max(1));
        self.now.clone_from(&self.era.copies[self.era.copies.len() - 1]);
        self.configure_console();
        while self.now.frames() < frames && self.advance(&self.era.script.at(self.now.frames())).is_ok() {}
    }

    fn configure_console(&mut self) {
        self.now.console.set_sound(true);
        self.now.console.set_debug_colours(self.debug_colours);
    }

    fn advance(&mut self, input: &Input) -> Result<(), Jam> {
        self.now.play(input)?;
        if self.now.frames().is_multiple_of(CLOSEST) {
            self.era.copies.push(self.now.clone());
            self.thin();
        }
        Ok(())
    }

    fn thin(&mut self) {
        let (now, first) = (self.now.frames(), self.era.copies[0].frames());
        self.era.copies.retain(|copy| {
            let spacing = 1 << (copy.frames() | WIDEST).trailing_zeros();
            copy.frames() == first || spacing == WIDEST || now - copy.frames() < PER_SPACING * spacing
        });
        while self.earlier.iter().chain([&self.era]).map(|era| era.copies.len()).sum::<usize>() > MOST_COPIES
        {
            self.earlier.first_mut().unwrap_or(&mut self.era).copies.remove(0);
            self.earlier.retain(|era| !era.copies.is_empty());
        }
    }
}
