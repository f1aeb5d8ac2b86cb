//! Snapshots, and the golden files that they must match.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use files::{Error, Image};
use vcs::{Console, Television};

use super::{Check, Failure, Subject};

/// Pictures or sound from one frame, or from several in a row.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The scenario's name and the snapshot's own, as `game@title`.
    pub name: String,
    /// Where its golden is kept. The name is the one that insta gives a binary snapshot.
    pub golden: PathBuf,
    subject: Subject,
    line: usize,
    first_frame: u64,
    /// The frames' pictures, each below the one before, and the row at which each ends.
    image: Image,
    ends: Vec<usize>,
    /// A line for each frame of sound: its number and its hash.
    hashes: String,
}

/// How a snapshot differs from its golden, and the frame in which it first does.
struct Mismatch {
    frame: u64,
    message: String,
    /// The contents of the files that show it, by a word for each.
    evidence: Vec<(&'static str, Vec<u8>)>,
}

impl Snapshot {
    pub(super) fn new(scenario: &Path, label: &str, subject: Subject, check: &Check) -> Self {
        let name = format!("{}@{label}", scenario.file_stem().unwrap_or_default().to_string_lossy());
        Self {
            golden: scenario.with_file_name("snapshots").join(format!("{name}.snap.{}", subject.extension())),
            name,
            subject,
            line: check.line,
            first_frame: *check.frames.start(),
            image: Image::default(),
            ends: Vec::new(),
            hashes: String::new(),
        }
    }

    /// Adds the frame that has just ended. A snapshot of the picture must be given the television.
    pub(super) fn add(&mut self, console: &Console, television: Option<&Television>) -> Result<(), String> {
        let frame = console.frame();
        let image = match (self.subject, television) {
            (Subject::Sound, _) => {
                let written =
                    writeln!(self.hashes, "{} {:08x}", frame.number(), crate::trace::sound_hash(frame));
                return written.map_err(|cause| cause.to_string());
            }
            (Subject::Picture, Some(television)) => Image::of_picture(television.picture()),
            _ => Image::of_raster(frame.raster(), console.config().tv.palette()),
        };
        self.image.pixels.extend(image.pixels);
        (self.image.width, self.image.palette) = (image.width, image.palette);
        self.ends.push(self.image.height());
        if self.image.pixels.len() > Image::MAX_PIXELS {
            return Err(format!("one picture has room for only {} of these frames", self.ends.len() - 1));
        }
        Ok(())
    }

    /// What its golden should hold.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        match self.subject {
            Subject::Sound => Ok(self.hashes.clone().into_bytes()),
            Subject::Picture | Subject::Raster => self.png(&self.image),
        }
    }

    fn png(&self, image: &Image) -> Result<Vec<u8>, Error> {
        image.to_png().map_err(|cause| Error::Write(self.golden.clone(), cause))
    }

    fn compare(&self) -> Result<Option<Mismatch>, Error> {
        if !self.golden.exists() {
            let message = format!("{} is missing; --update makes it", self.golden.display());
            return Ok(Some(Mismatch { frame: self.first_frame, message, evidence: Vec::new() }));
        }
        if self.subject == Subject::Sound { self.compare_sound() } else { self.compare_image() }
    }

    fn compare_image(&self) -> Result<Option<Mismatch>, Error> {
        let expected = Image::open(&self.golden)?;
        let Some(difference) = expected.difference(&self.image) else { return Ok(None) };
        let (x, row) = difference.first;
        let index = self.ends.partition_point(|&end| end <= row).min(self.ends.len() - 1);
        let line = row - self.ends[..index].last().unwrap_or(&0);
        let mut message = format!(
            "{} pixels differ from {}, the first on line {line} at pixel {}",
            difference.count.div_ceil(Image::PIXEL_WIDTH),
            self.golden.display(),
            x / Image::PIXEL_WIDTH,
        );
        let [was, is] = [&expected, &self.image].map(|image| format!("{}x{}", image.width, image.height()));
        if was != is {
            message += &format!("; the picture is {is}, not {was}");
        }
        let evidence = vec![("expected", self.png(&expected)?), ("difference", self.png(&difference.image)?)];
        Ok(Some(Mismatch { frame: self.first_frame + index as u64, message, evidence }))
    }

    fn compare_sound(&self) -> Result<Option<Mismatch>, Error> {
        let golden = files::read_text(&self.golden)?.to_lowercase();
        let [expected, actual] =
            [&golden, &self.hashes].map(|text| text.split_whitespace().collect::<Vec<_>>());
        let same_frames = expected.chunks(2).zip(actual.chunks(2)).take_while(|(was, is)| was == is).count();
        Ok((expected != actual).then(|| Mismatch {
            frame: self.first_frame + same_frames as u64,
            message: format!("the sound differs from {}", self.golden.display()),
            evidence: vec![("expected", golden.clone().into_bytes())],
        }))
    }
}

impl Subject {
    fn extension(self) -> &'static str {
        if self == Self::Sound { "txt" } else { "png" }
    }
}

/// Judges the snapshots of one scenario against their goldens.
#[derive(Clone, Debug)]
pub struct Goldens {
    /// Replace a golden that is wrong or missing, and do not fail.
    pub update: bool,
    /// The folder for the expected, actual and difference files of a failure.
    pub evidence: PathBuf,
    /// The goldens that have been replaced.
    pub updated: Vec<PathBuf>,
}

impl Goldens {
    /// Compares a picture by its pixels, so a golden may be optimised or converted to another kind of PNG.
    pub fn judge(&mut self, snapshot: &Snapshot) -> Result<Option<Failure>, Error> {
        let extension = snapshot.subject.extension();
        let file = |word| self.evidence.join(format!("{}.{word}.{extension}", snapshot.name));
        // What an earlier failure left would mislead, and there is usually nothing to remove.
        _ = ["expected", "actual", "difference"].map(|word| fs::remove_file(file(word)));
        match snapshot.compare() {
            Ok(None) => Ok(None),
            _ if self.update => {
                write_with_folder(&snapshot.golden, &snapshot.to_bytes()?)?;
                self.updated.push(snapshot.golden.clone());
                Ok(None)
            }
            Ok(Some(Mismatch { frame, message, mut evidence })) => {
                evidence.insert(evidence.len().min(1), ("actual", snapshot.to_bytes()?));
                evidence.iter().try_for_each(|(word, bytes)| write_with_folder(&file(word), bytes))?;
                let files = evidence.iter().map(|(word, _)| file(word)).collect();
                Ok(Some(Failure { line: snapshot.line, frame, message, files }))
            }
            Err(error) => Err(error),
        }
    }
}

fn write_with_folder(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|cause| Error::Write(folder.to_owned(), cause))?;
    files::write(path, bytes)
}
