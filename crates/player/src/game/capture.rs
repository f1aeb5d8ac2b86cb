//! Screenshots, clips and recordings of the input.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use files::{Error, Image, Rom};
use vcs::{Picture, Standard};

use super::timeline::Timeline;
use crate::video::Rgb;

/// How many pictures may wait for the encoder before the game waits for it.
const BACKLOG: usize = 300;

/// The first of `Name-1.png`, `Name-2.png` and so on that is not in `folder` yet.
pub fn fresh_path(folder: &Path, rom: &Rom, extension: &str) -> Result<PathBuf, Error> {
    let paths = (1_u64..).map(|number| folder.join(format!("{}-{number}.{extension}", rom.name)));
    let path = paths.into_iter().find(|path| !path.exists()).unwrap_or_default();
    crate::create_folder_for(&path)?;
    Ok(path)
}

/// The picture with its flicker blended as it is on screen, in the shape that `run` gives it.
pub fn screenshot(picture: &Picture, blended: &[Rgb]) -> Image {
    let (mut palette, mut indexes) = (Vec::new(), HashMap::new());
    let pixels = blended.iter().map(|&colour| {
        let index = *indexes.entry(colour).or_insert_with(|| {
            let [_, red, green, blue] = colour.to_be_bytes();
            palette.push([red, green, blue]);
            palette.len() - 1
        });
        u8::try_from(index).ok().map(|index| [index; Image::PIXEL_WIDTH])
    });
    match pixels.collect::<Option<Vec<_>>>() {
        Some(widened) => {
            Image { width: Image::PIXEL_WIDTH * Picture::WIDTH, pixels: widened.into_flattened(), palette }
        }
        // Only a blend of two different scenes has this many colours.
        None => Image::of_picture(picture),
    }
}

/// A GIF that is being made. It is compressed on a thread of its own, so as not to hold up the sound.
pub struct Clip {
    path: PathBuf,
    pub standard: Standard,
    pictures: SyncSender<(Picture, f64)>,
    encoder: JoinHandle<Result<(), Error>>,
}

impl Clip {
    pub fn start(path: PathBuf, standard: Standard) -> Result<Self, Error> {
        let mut clip = files::Clip::create(&path, standard)?;
        let (pictures, waiting) = sync_channel(BACKLOG);
        let encoder = thread::spawn(move || {
            waiting.iter().try_for_each(|(picture, seconds)| clip.push(&picture, seconds))?;
            clip.finish()
        });
        Ok(Self { path, standard, pictures, encoder })
    }

    /// Says whether the encoder is still at work. If not, `finish` has the reason.
    pub fn push(&self, picture: &Picture, seconds: f64) -> bool {
        self.pictures.send((picture.clone(), seconds)).is_ok()
    }

    pub fn finish(self) -> Result<String, Error> {
        drop(self.pictures);
        self.encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(format!("Saved {}", self.path.display()))
    }
}

/// Where the input is recorded, and the ROM's name on the command line.
#[derive(Clone)]
pub struct Recorder {
    pub path: PathBuf,
    pub rom: Option<PathBuf>,
}

impl Recorder {
    /// Writes the input from power-on to now, under the command that replays it. While that input is
    /// not known, the file stays as it was.
    pub fn write(&self, timeline: &Timeline) -> Result<Option<String>, Error> {
        let Some(script) = timeline.history() else { return Ok(None) };
        let (console, frames) = (&timeline.now().console, timeline.now().frames());
        let vcs::Config { tv, left, right, power_on_seed } = console.config();
        let rom = self.rom.as_deref().map(|rom| format!(" {}", quoted(rom))).unwrap_or_default();
        let seed = power_on_seed.map(|seed| format!(" --power-on-seed {seed}")).unwrap_or_default();
        let (input, scheme) = (quoted(&self.path), console.cartridge().scheme());
        let command = format!(
            "woodgrain run{rom} --frames {frames} --input {input} --scheme {scheme} --tv {tv} --left {left} \
             --right {right}{seed}"
        );
        files::write(&self.path, format!("# {command}\n{script}"))?;
        Ok(Some(format!("Recorded {frames} frames in {}", self.path.display())))
    }
}

/// As a shell wants it, and on one line.
fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy().replace(char::is_control, "?");
    shlex::try_quote(&text).unwrap_or_default().into_owned()
}
