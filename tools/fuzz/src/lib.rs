//! What the fuzz targets share.

use std::path::{Path, PathBuf};

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use vcs::{Cartridge, Config, Console, Controller, Scheme, Standard};

/// A few bytes, repeated to fill a cartridge. A fuzzer would seldom find the sizes that boards have.
pub fn image_of(bytes: &[u8], size: usize) -> Vec<u8> {
    let mut image = bytes.repeat(size.div_ceil(bytes.len().max(1)));
    image.resize(size, 0);
    image
}

/// One of the sizes that dumps have.
pub fn dump_size(choices: &mut Unstructured) -> Result<usize> {
    let kibibytes = [1, 2, 4, 6, 8, 10, 12, 16, 24, 32, 64, 128].map(|size| size << 10);
    let odd = [1, 100, 8195, 8448, 2 * 8448, 10_495];
    choices.choose(&[&kibibytes[..], &odd].concat()).copied()
}

/// A console of any kind that runs `program`, which fills the cartridge. Nothing if the size does not suit the board.
pub fn console(choices: &mut Unstructured, program: &[u8]) -> Result<Option<Console>> {
    let cartridge = Cartridge::new(&image_of(program, dump_size(choices)?), *choices.choose(Scheme::ALL)?);
    let config = Config {
        tv: *choices.choose(&Standard::ALL)?,
        left: *choices.choose(Controller::ALL)?,
        right: *choices.choose(Controller::ALL)?,
        power_on_seed: choices.arbitrary::<Option<u8>>()?.map(u64::from),
    };
    Ok(cartridge.ok().map(|cartridge| Console::new(cartridge, config)))
}

/// Runs two frames through a television and a speaker, as a front end does.
pub fn play(state: &mut vcs::State) {
    let mut speaker = vcs::Speaker::new(state.console.config().tv, 8000);
    state.console.set_sound(true);
    for _ in 0..2 {
        let Ok(frame) = state.console.run_frame() else { return };
        assert!(frame.lines() <= vcs::Frame::MAX_LINES);
        state.television.show(frame);
        speaker.play(frame);
    }
}

/// The folder of `ticker.asm`, a small program with symbols, a picture, a sound and an input.
pub fn ticker_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/woodgrain/tests/cli")
}
