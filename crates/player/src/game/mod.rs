//! One cartridge being played.

mod actions;
mod capture;
mod debugging;
mod slots;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

use files::{Error, Rom, Setup};
use vcs::{Console, State};

pub use actions::flip;
pub use capture::Recorder;
pub use debugging::Debugger;
pub use timeline::Machine;

use crate::input::{Action, Command, Edge, Panel, Repeat, Wiring};
use crate::settings::Choices;
use crate::video::Phosphor;
use crate::{Host, IDLE_TICK};
use capture::Clip;
use debugging::Debugging;
use slots::Slots;
use timeline::Timeline;

/// A tick plays frames until they have lasted this long, in seconds. That is one frame, unless the
/// program makes very short ones.
const SHORTEST_TICK: f64 = 0.008;
/// From which tick of a rewind on it goes back by how many frames a tick. The numbers share no factor
/// with those that flickering objects take turns over, so all of the objects stay in sight.
const REWIND_SPEEDS: [(u32, u64); 4] = [(0, 1), (45, 5), (165, 13), (345, 31)];

pub struct Game {
    pub rom: Rom,
    choices: Choices,
    power_on_seed: Option<u64>,
    timeline: Timeline,
    pub panel: Panel,
    phosphor: Phosphor,
    slots: Slots,
    paused: bool,
    turbo: bool,
    /// Whether the last tick was faster than life.
    hurrying: bool,
    /// For how many ticks the game has been going backwards.
    rewinding: u32,
    stepping: Repeat,
    clip: Option<Clip>,
    recorder: Option<Recorder>,
    debugging: Option<Debugging>,
}

impl Game {
    /// Switches on, or goes on from `state`.
    pub fn new(
        rom: Rom,
        choices: Choices,
        power_on_seed: Option<u64>,
        state: Option<State>,
        recorder: Option<Recorder>,
    ) -> Result<Self, Error> {
        let state = state.map_or_else(|| power_on(&rom, choices, power_on_seed), Ok)?;
        let mut game = Self {
            slots: Slots::of(&rom),
            rom,
            choices,
            power_on_seed,
            timeline: Timeline::new(state),
            panel: Panel::default(),
            phosphor: Phosphor::default(),
            paused: false,
            turbo: false,
            hurrying: false,
            rewinding: 0,
            stepping: Repeat::default(),
            clip: None,
            recorder,
            debugging: None,
        };
        game.catch_up_with_console();
        Ok(game)
    }

    /// Changes the cartridge for a new build of it. The switches and choices stay.
    pub fn replace(&mut self, rom: Rom) -> Result<(), Error> {
        let debug_colours = self.timeline.debug_colours();
        self.timeline = Timeline::new(power_on(&rom, self.choices, self.power_on_seed)?);
        self.timeline.set_debug_colours(debug_colours);
        (self.slots, self.rom, self.paused) = (Slots::of(&rom), rom, false);
        Ok(())
    }

    fn console(&self) -> &Console {
        &self.timeline.now().console
    }

    pub fn wiring(&self) -> Wiring {
        let (config, Choices { swap_ports, swap_paddles, .. }) = (self.console().config(), self.choices);
        Wiring { jacks: [config.left, config.right], swap_ports, swap_paddles }
    }

    pub fn is_debugging(&self) -> bool {
        self.debugging.is_some()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_debugging()
    }

    pub fn edge(&mut self, edge: Edge, host: &mut Host) {
        self.panel.apply(edge);
        if let Edge::Press(Command::Action(action)) = edge
            && !self.is_debugging()
        {
            self.act(action, host);
        }
    }

    /// Does what is due now, and returns the seconds until the next call.
    pub fn tick(&mut self, host: &mut Host) -> f64 {
        let [rewind, step, hurry] = [Action::Rewind, Action::FrameAdvance, Action::FastForward]
            .map(|action| self.panel.take(Command::Action(action)));
        let step = self.stepping.tick(step);
        self.rewinding = if rewind { self.rewinding + 1 } else { 0 };
        self.hurrying = (hurry || self.turbo) && !self.paused;
        if self.is_debugging() {
            self.follow_debugger(host);
        } else if rewind {
            self.rewind(host);
        } else if !self.paused {
            return self.run(host);
        } else if step {
            self.frame(host);
        }
        self.panel.stand_still();
        IDLE_TICK
    }

    fn run(&mut self, host: &mut Host) -> f64 {
        let mut seconds = 0.0;
        while seconds < SHORTEST_TICK {
            // Of the frames that share a frame's time, the last is heard, so the pitch stays.
            let count = if self.hurrying { host.settings.turbo } else { 1 };
            if !(0..count).all(|_| self.frame(host)) {
                return IDLE_TICK;
            }
            host.sound.play(self.console().frame(), self.console().config().tv);
            seconds += self.timeline.now().seconds();
        }
        seconds * host.sound.stretch()
    }

    /// Plays one frame, and says whether the console could.
    fn frame(&mut self, host: &mut Host) -> bool {
        let input = self.panel.next_frame(self.wiring());
        if let Err(jam) = self.timeline.play(&input) {
            host.notices.warn(format!("Paused: {jam}"));
            self.paused = true;
            return false;
        }
        let now = self.timeline.now();
        self.phosphor.show(now.television.picture());
        let goes_on = |clip: &Clip| {
            clip.standard == now.console.config().tv && clip.push(now.television.picture(), now.seconds())
        };
        if let Some(clip) = self.clip.take_if(|clip| !goes_on(clip)) {
            host.notices.report(clip.finish());
        }
        true
    }

    fn rewind(&mut self, host: &mut Host) {
        let speed = REWIND_SPEEDS.into_iter().rfind(|&(from, _)| from <= self.rewinding);
        if self.timeline.rewind(speed.map_or(1, |(_, frames)| frames)) {
            self.phosphor.show(self.timeline.now().television.picture());
            self.panel.switches = *self.console().input();
        } else {
            host.notices.confirm("Cannot rewind further");
        }
    }

    /// Goes on from another state, in a way that rewinding undoes.
    fn jump(&mut self, state: State, host: &mut Host) {
        if state.history.is_none() && self.write_recording(host) {
            host.notices
                .warn("The recording ends here, as no input leads to this state. Rewind to go on with it");
        }
        self.timeline.jump(state);
        self.catch_up_with_console();
    }

    /// Sets the picture and the switches to the console's, after a jump in time.
    fn catch_up_with_console(&mut self) {
        self.phosphor.forget_frames();
        self.phosphor.show(self.timeline.now().television.picture());
        self.panel.switches = *self.console().input();
    }

    /// Says whether there was a recording to write.
    fn write_recording(&self, host: &mut Host) -> bool {
        let outcome = self.recorder.as_ref().and_then(|recorder| recorder.write(&self.timeline).transpose());
        outcome.map(|outcome| host.notices.report(outcome)).is_some()
    }

    /// Finishes the files that are being made.
    pub fn close(self, host: &mut Host) -> Result<(), Error> {
        let recorded = self.recorder.map_or(Ok(None), |recorder| recorder.write(&self.timeline));
        let clip = self.clip.map(Clip::finish).transpose();
        for text in [&recorded, &clip].into_iter().flatten().flatten() {
            host.notices.announce(text);
        }
        if let Some(debugging) = self.debugging {
            // Ending the process under it would leave the terminal without its echo.
            host.notices.announce("The window is closed; `quit` leaves the debugger");
            drop(debugging.finish());
        }
        recorded.and(clip).map(drop)
    }
}

fn power_on(rom: &Rom, choices: Choices, power_on_seed: Option<u64>) -> Result<State, Error> {
    rom.power_on(&Setup { overrides: choices.overrides, power_on_seed })
}
