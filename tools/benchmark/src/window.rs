//! What the window does, timed without one.

use anyhow::Result;
use files::{Rom, Setup};
use player::video::{self, Canvas, Image};
use vcs::State;

use crate::{Case, timed};

/// The window at its usual size of three times the picture's.
const WINDOW: (f64, f64) = (824.0, 720.0);

pub fn cases(rom: &Rom) -> Result<Vec<Case>> {
    let mut state = State::of(rom.console(&Setup::default())?);
    for _ in 0..120 {
        state.television.show(state.console.run_frame()?);
    }
    let (image, shown) = (rom.image.clone(), state.clone());

    let save = Case::new("save and restore", move |scale| {
        timed(|| {
            (0..scale).map(|_| Ok(State::from_bytes(&state.to_bytes(), &image)?)).collect::<Result<Vec<_>>>()
        })
    });
    let scale = Case::new("scaling a frame to 824 × 720", move |scale| {
        let side = |length: f64| (length * (scale as f64).sqrt()) as usize;
        let mut canvas = Canvas::new(side(WINDOW.0), side(WINDOW.1));
        let mut draw = || {
            let picture =
                Image::of_screen(video::colours(shown.television.picture()), shown.console.config().tv);
            let room = canvas.area();
            picture.draw(&mut canvas, room, false);
            Ok(())
        };
        // The first drawing pays for the memory, which a window does only once.
        draw()?;
        timed(draw)
    });
    Ok(vec![save, scale])
}
