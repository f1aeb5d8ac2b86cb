//! Draws a game, and the badges that say what state it is in.

use super::Game;
use crate::overlay::{self, PLAIN};
use crate::video::{self, Canvas, Image, PhosphorMode, Rgb};

impl Game {
    pub fn draw(&self, canvas: &mut Canvas, scanlines: bool) {
        Image::of_screen(self.blended(), self.console().config().tv).draw(canvas, canvas.area(), scanlines);
        if self.timeline.debug_colours() {
            self.draw_legend(canvas);
        }
        overlay::badges(canvas, &self.badges());
    }

    /// Debug colours are not blended, as a mix would look like another object.
    pub(super) fn blended(&self) -> Vec<Rgb> {
        self.phosphor.blend(if self.timeline.debug_colours() {
            PhosphorMode::Off
        } else {
            self.choices.phosphor
        })
    }

    fn badges(&self) -> Vec<String> {
        let seconds = (self.console().cycle() as f64 / self.console().config().tv.cpu_hz()) as u64;
        let is_recording = self.recorder.is_some() && self.timeline.has_history();
        let motion = if self.is_debugging() {
            Some("In the debugger: see the terminal".into())
        } else if self.rewinding > 0 {
            Some(format!("<< {}:{:02}", seconds / 60, seconds % 60))
        } else if self.paused {
            Some(format!("Paused at frame {}", self.timeline.now().frames().saturating_sub(1)))
        } else {
            self.hurrying.then(|| format!(">> {}:{:02}", seconds / 60, seconds % 60))
        };
        let making = [is_recording.then(|| "Recording".into()), self.clip.as_ref().map(|_| "GIF".into())];
        making.into_iter().chain([motion]).flatten().collect()
    }

    fn draw_legend(&self, canvas: &mut Canvas) {
        let (frame, tv) = (self.console().frame(), self.console().config().tv);
        let rate = 1.0 / self.timeline.now().seconds().max(0.001);
        overlay::label(canvas, 1, 1, &format!("{} lines, {rate:.2} Hz", frame.lines()), PLAIN);
        for (row, (name, value)) in (2..).zip(vcs::DEBUG_COLOURS) {
            overlay::label(canvas, 1, row, &format!("   {name}"), PLAIN);
            canvas.fill(canvas.cells(2, row, 2, 1), video::pack(tv.palette().rgb(value)));
        }
    }
}
