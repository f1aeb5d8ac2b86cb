//! Running a console and writing down what it does.

use std::io::Write;
use std::path::{Path, PathBuf};

use files::{Clip, Error, Image, Output, Recording, Rom};
use mos6502::Jam;
use vcs::{Console, Picture, Script, Speaker, Television};

use crate::Names;
use crate::trace::{self, InstructionTrace};

const SAMPLE_RATE: u32 = 48_000;

/// The files to write. `-` is standard output.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    /// A row for each frame.
    pub trace: Option<PathBuf>,
    /// A line of JSON for each instruction.
    pub instructions: Option<PathBuf>,
    /// The last frame's raster, as PGM.
    pub raster: Option<PathBuf>,
    /// The television's last picture, as PNG.
    pub screenshot: Option<PathBuf>,
    /// The television's pictures.
    pub gif: Option<PathBuf>,
    /// The sound.
    pub wav: Option<PathBuf>,
    /// Frames before this one are run, and not written.
    pub from: u64,
}

impl Outputs {
    /// Every file that is named.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let all = [&self.trace, &self.instructions, &self.raster, &self.screenshot, &self.gif, &self.wav];
        all.into_iter().filter_map(Option::as_deref)
    }
}

/// Writes [`Outputs`] as the console runs, in constant memory. What no output needs is not computed.
pub struct Recorder {
    from: u64,
    trace: Option<Output>,
    instructions: Option<InstructionTrace<Output>>,
    raster: Option<Output>,
    television: Option<Television>,
    screenshot: Option<Output>,
    clip: Option<Clip>,
    sound: Option<(Speaker, Recording)>,
}

impl Recorder {
    /// Starts every file, so that a bad name is found before the run and not after it.
    pub fn create(outputs: &Outputs, rom: &Rom, console: &Console) -> Result<Self, Error> {
        let standard = console.config().tv;
        let create = |path: &Option<PathBuf>| path.as_ref().map(Output::create).transpose();
        let recording = outputs.wav.as_ref().map(|path| Recording::create(path, SAMPLE_RATE)).transpose()?;
        let mut trace = create(&outputs.trace)?;
        if let Some(file) = &mut trace {
            trace::write_header(file).map_err(|cause| file.error(cause))?;
        }
        Ok(Self {
            from: outputs.from,
            trace,
            instructions: create(&outputs.instructions)?
                .map(|file| InstructionTrace::new(file, Names::new(rom))),
            raster: create(&outputs.raster)?,
            television: outputs
                .screenshot
                .as_ref()
                .or(outputs.gif.as_ref())
                .map(|_| Television::new(standard)),
            screenshot: create(&outputs.screenshot)?,
            clip: outputs.gif.as_ref().map(|path| Clip::create(path, standard)).transpose()?,
            sound: recording.map(|recording| (Speaker::new(standard, SAMPLE_RATE), recording)),
        })
    }

    /// Runs so many frames, and puts the files in their places. If the CPU jams, they hold what came before.
    pub fn record(
        mut self,
        console: &mut Console,
        script: &Script,
        frames: u64,
    ) -> Result<Option<Jam>, Error> {
        console.set_sound(self.sound.is_some());
        let mut jam = None;
        for _ in 0..frames {
            jam = self.run_frame(console, script)?;
            if jam.is_some() {
                break;
            }
            self.add_frame(console)?;
        }
        self.finish(console)?;
        Ok(jam)
    }

    fn run_frame(&mut self, console: &mut Console, script: &Script) -> Result<Option<Jam>, Error> {
        console.set_input(&script.at(console.frame_number()));
        let Some(trace) = self.instructions.as_mut().filter(|_| console.frame_number() >= self.from) else {
            return Ok(console.run_frame().err());
        };
        let jam = console.run_frame_with(trace).err();
        trace.check().map_err(|cause| trace.out().error(cause))?;
        Ok(jam)
    }

    fn add_frame(&mut self, console: &Console) -> Result<(), Error> {
        let frame = console.frame();
        if let Some(television) = &mut self.television {
            television.show(frame);
        }
        let sound = self.sound.as_mut().map(|(speaker, recording)| (speaker.play(frame), recording));
        if frame.number() < self.from {
            return Ok(());
        }
        if let Some((samples, recording)) = sound {
            recording.push(samples)?;
        }
        if let Some(file) = &mut self.trace {
            trace::write_row(file, console).map_err(|cause| file.error(cause))?;
        }
        if let Some((clip, television)) = self.clip.as_mut().zip(self.television.as_ref()) {
            clip.push(television.picture(), f64::from(frame.cycles()) / console.config().tv.cpu_hz())?;
        }
        Ok(())
    }

    fn finish(self, console: &Console) -> Result<(), Error> {
        if let Some(mut file) = self.raster {
            let frame = console.frame();
            let header = format!("P5\n{} {}\n255\n", Picture::WIDTH, frame.lines());
            file.write_all(&[header.as_bytes(), frame.raster()].concat())
                .map_err(|cause| file.error(cause))?;
            file.finish()?;
        }
        if let Some((file, television)) = self.screenshot.zip(self.television) {
            Image::of_picture(television.picture()).save_to(file)?;
        }
        self.trace.map_or(Ok(()), Output::finish)?;
        self.instructions.map_or(Ok(()), |trace| trace.into_out().finish())?;
        self.clip.map_or(Ok(()), Clip::finish)?;
        self.sound.map_or(Ok(()), |(_, recording)| recording.finish())
    }
}
