//! Running a console and writing down what it does.

use std::path::{Path, PathBuf};

use files::{Clip, Error, Image, Output, Recording, Rom};
use mos6502::Jam;
use vcs::{Console, Picture, Script, Speaker, State};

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
    /// A save state, as things stand at the end.
    pub state: Option<PathBuf>,
    /// Frames before this one are run, and not written.
    pub from: u64,
}

impl Outputs {
    /// Every file that is named.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let Self { trace, instructions, raster, screenshot, gif, wav, state, from: _ } = self;
        [trace, instructions, raster, screenshot, gif, wav, state].into_iter().filter_map(Option::as_deref)
    }
}

/// Writes [`Outputs`] as the console runs, in constant memory. What no output needs is not computed.
pub struct Recorder {
    from: u64,
    trace: Option<Output>,
    instructions: Option<InstructionTrace<Output>>,
    raster: Option<Output>,
    screenshot: Option<Output>,
    clip: Option<Clip>,
    sound: Option<(Speaker, Recording)>,
    state: Option<Output>,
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
            screenshot: create(&outputs.screenshot)?,
            clip: outputs.gif.as_ref().map(|path| Clip::create(path, standard)).transpose()?,
            sound: recording.map(|recording| (Speaker::new(standard, SAMPLE_RATE), recording)),
            state: create(&outputs.state)?,
        })
    }

    /// Runs so many frames, and puts the files in their places. If the CPU jams, they hold what came before.
    pub fn record(mut self, state: &mut State, script: &Script, frames: u64) -> Result<Option<Jam>, Error> {
        // Whoever goes on from a save state may listen, so its sound's counters must have been running.
        state.console.set_sound(self.sound.is_some() || self.state.is_some());
        let mut jam = None;
        for _ in 0..frames {
            jam = self.run_frame(state, script)?;
            if jam.is_some() {
                break;
            }
            self.add_frame(state)?;
        }
        self.finish(state)?;
        Ok(jam)
    }

    fn run_frame(&mut self, state: &mut State, script: &Script) -> Result<Option<Jam>, Error> {
        let State { console, history, .. } = state;
        let input = script.at(console.frame_number());
        console.set_input(&input);
        if let Some(history) = history.as_mut().filter(|_| self.state.is_some()) {
            history.record(console.frame_number(), input);
        }
        let Some(trace) = self.instructions.as_mut().filter(|_| console.frame_number() >= self.from) else {
            return Ok(console.run_frame().err());
        };
        let jam = console.run_frame_with(trace).err();
        trace.check().map_err(|cause| trace.out().error(cause))?;
        Ok(jam)
    }

    fn add_frame(&mut self, State { console, television, .. }: &mut State) -> Result<(), Error> {
        let frame = console.frame();
        if self.screenshot.is_some() || self.clip.is_some() || self.state.is_some() {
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
        if let Some(clip) = &mut self.clip {
            clip.push(television.picture(), f64::from(frame.cycles()) / console.config().tv.cpu_hz())?;
        }
        Ok(())
    }

    fn finish(self, state: &State) -> Result<(), Error> {
        if let Some(file) = self.raster {
            let frame = state.console.frame();
            let header = format!("P5\n{} {}\n255\n", Picture::WIDTH, frame.lines());
            file.finish_with(&[header.as_bytes(), frame.raster()].concat())?;
        }
        self.screenshot.map_or(Ok(()), |file| Image::of_picture(state.television.picture()).save_to(file))?;
        self.state.map_or(Ok(()), |file| file.finish_with(&state.to_bytes()))?;
        self.trace.map_or(Ok(()), Output::finish)?;
        self.instructions.map_or(Ok(()), |trace| trace.into_out().finish())?;
        self.clip.map_or(Ok(()), Clip::finish)?;
        self.sound.map_or(Ok(()), |(_, recording)| recording.finish())
    }
}
