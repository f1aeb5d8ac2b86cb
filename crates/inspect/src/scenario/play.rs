//! Running a scenario.

use std::ops::RangeInclusive;
use std::path::Path;

use files::Error;
use vcs::address::Chip;
use vcs::{Console, Television};

use super::parse::{quoted, whole_number};
use super::{Check, Expectation, Failure, ParseError, Scenario, Shelf, Snapshot, Subject};
use crate::Names;

/// A check whose names have been looked up.
enum Watch {
    Lines(RangeInclusive<u64>),
    Ram(Vec<(u16, u8)>),
    Snapshot(Snapshot),
}

impl Scenario {
    /// Runs the scenario as the file at `path`, from which its own file names are reckoned. Each snapshot
    /// goes to `judge` as soon as it is complete.
    pub fn play(
        &self,
        path: &Path,
        shelf: &Shelf,
        mut judge: impl FnMut(&Snapshot) -> Result<Option<Failure>, Error>,
    ) -> Result<Vec<Failure>, Error> {
        let rom = self.rom.as_ref().map(|rom| path.with_file_name(rom));
        let (mut console, names) = shelf.console(rom.as_deref(), &self.setup)?;
        let script =
            self.input.as_ref().map(|input| files::read_script(path.with_file_name(input))).transpose()?;
        let script = script.as_ref().unwrap_or(&self.held);
        let invalid = |check: &Check, cause| Error::invalid(path, ParseError { line: check.line, cause });

        let watch = |check| Watch::new(check, path, &names, &console).map_err(|cause| invalid(check, cause));
        let watches: Vec<_> = self.checks.iter().map(watch).collect::<Result<_, _>>()?;
        let mut waiting = self.checks.iter().zip(watches).peekable();
        let (mut active, mut failures) = (Vec::new(), Vec::new());
        let mut television = self.snaps(Subject::Picture).then(|| Television::new(console.config().tv));
        console.set_sound(self.snaps(Subject::Sound));

        while let Some(line) = active.first().or(waiting.peek()).map(|(check, _)| check.line) {
            let frame = console.frame_number();
            let failure = |line, message| Failure { line, frame, message, files: Vec::new() };
            if let Err(jam) = crate::play_frame(&mut console, script) {
                failures.push(failure(line, names.place(console.cartridge(), jam.address).jammed(jam)));
                break;
            }
            television.iter_mut().for_each(|television| television.show(console.frame()));
            active
                .extend(std::iter::from_fn(|| waiting.next_if(|(check, _)| *check.frames.start() == frame)));
            for (check, mut watch) in std::mem::take(&mut active) {
                if let Watch::Snapshot(snapshot) = &mut watch {
                    snapshot.add(&console, television.as_ref()).map_err(|cause| invalid(check, cause))?;
                }
                match (watch.fault(&console, &names), &watch) {
                    (Some(message), _) => failures.push(failure(check.line, message)),
                    _ if frame < *check.frames.end() => active.push((check, watch)),
                    (_, Watch::Snapshot(snapshot)) => failures.extend(judge(snapshot)?),
                    _ => {}
                }
            }
        }
        Ok(failures)
    }

    fn snaps(&self, wanted: Subject) -> bool {
        let is_wanted = |check: &Check| matches!(check.expectation, Expectation::Snapshot { subject, .. } if subject == wanted);
        self.checks.iter().any(is_wanted)
    }
}

impl Watch {
    fn new(check: &Check, path: &Path, names: &Names, console: &Console) -> Result<Self, String> {
        Ok(match &check.expectation {
            Expectation::Lines(lines) => Self::Lines(lines.clone()),
            Expectation::Snapshot { subject, label } => {
                Self::Snapshot(Snapshot::new(path, label, *subject, check))
            }
            Expectation::Ram { address, bytes } => {
                let first = ram_address(address, names, console)?;
                let byte = |(index, text): (usize, &String)| {
                    let value = u8::try_from(evaluate(text, names)?).ok();
                    let at = u16::try_from(usize::from(first) + index).ok().filter(|&at| is_ram(at, console));
                    let at = at.ok_or("there are more bytes than there is RAM")?;
                    Ok((at, value.ok_or_else(|| format!("{} does not fit in a byte", quoted(text)))?))
                };
                Self::Ram(bytes.iter().enumerate().map(byte).collect::<Result<_, String>>()?)
            }
        })
    }

    /// What is wrong with the frame that has just ended.
    fn fault(&self, console: &Console, names: &Names) -> Option<String> {
        match self {
            Self::Lines(wanted) => {
                let (lines, least, most) = (console.frame().lines() as u64, wanted.start(), wanted.end());
                let span = || if least == most { least.to_string() } else { format!("{least} to {most}") };
                (!wanted.contains(&lines)).then(|| format!("there are {lines} lines, not {}", span()))
            }
            Self::Ram(bytes) => {
                let found = bytes.iter().map(|&(address, wanted)| (address, wanted, console.peek(address)));
                let wrong =
                    found.filter(|(_, wanted, found)| wanted != found).map(|(address, wanted, found)| {
                        let name = names.describe(address, false);
                        format!("{name} holds {found} (${found:02X}), not {wanted} (${wanted:02X})")
                    });
                wrong.reduce(|all, next| all + "; " + &next)
            }
            Self::Snapshot(_) => None,
        }
    }
}

fn ram_address(text: &str, names: &Names, console: &Console) -> Result<u16, String> {
    let value = evaluate(text, names)?;
    let address = u16::try_from(value).ok().filter(|&address| is_ram(address, console));
    address.ok_or_else(|| format!("{} is ${value:02X}, which is not RAM ($80 to $FF)", quoted(text)))
}

/// A cartridge may switch its RAM in later, so any of its addresses will do if it has some.
fn is_ram(address: u16, console: &Console) -> bool {
    match Chip::at(address) {
        Chip::Ram => true,
        Chip::Cartridge => !console.cartridge().ram().is_empty(),
        Chip::Tia | Chip::Riot => false,
    }
}

/// A sum of numbers and symbols, such as `score+2`.
fn evaluate(text: &str, names: &Names) -> Result<i64, String> {
    let term = |term: &str| match whole_number(term) {
        Ok(number) => Ok(i64::try_from(number).unwrap_or(i64::MAX)),
        Err(cause) if !term.starts_with(|first: char| first.is_alphabetic() || first == '_') => Err(cause),
        Err(_) => names.value(term).ok_or_else(|| {
            format!("the ROM has no symbol {}; names come from its source, or a .sym beside it", quoted(term))
        }),
    };
    text.split('+').try_fold(0, |sum: i64, text| Ok(sum.saturating_add(term(text)?)))
}
