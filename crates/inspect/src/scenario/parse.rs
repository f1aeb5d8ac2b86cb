//! The text of a scenario.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use vcs::{Controller, Input};

use super::{Check, Expectation, Scenario, Subject};

/// The last frame that a scenario may name: 46 hours of play.
const LAST_FRAME: u64 = 10_000_000;
const SETTINGS: &str = "rom, input, scheme, tv, controller, left, right or power-on-seed";
const ACTIONS: &str = "hold, picture, raster, sound, ram or lines";

/// A line of a scenario that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Scenario {
    /// Reads the text of a scenario.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut parser = Parser::default();
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        for content in text.split(['\n', '\r']) {
            parser.line += 1;
            parser.take(without_comment(content)).map_err(|cause| ParseError { line: parser.line, cause })?;
        }
        parser.finish()
    }
}

#[derive(Default)]
struct Parser {
    scenario: Scenario,
    line: usize,
    controller: Option<Controller>,
    held: BTreeMap<u64, Input>,
    /// In lower case, because they become file names.
    labels: HashSet<String>,
}

impl Parser {
    fn take(&mut self, line: &str) -> Result<(), String> {
        match first_word(line) {
            ("", _) => return Ok(()),
            (frames, rest) if frames.starts_with(|first: char| first.is_ascii_digit()) => {
                let (action, rest) = first_word(rest);
                self.action(range(frames)?, &action.to_lowercase(), rest)?;
            }
            (key, value) => self.setting(&key.to_lowercase(), value)?,
        }
        if self.scenario.input.is_some() && !self.held.is_empty() {
            return Err("give the input either as a file or as `hold` lines, not both".into());
        }
        Ok(())
    }

    fn setting(&mut self, key: &str, value: &str) -> Result<(), String> {
        let Scenario { rom, input, setup, .. } = &mut self.scenario;
        let given_before = match key {
            "rom" => rom.replace(path(value)?).is_some(),
            "input" => input.replace(path(value)?).is_some(),
            "scheme" => setup.overrides.scheme.replace(parsed(value)?).is_some(),
            "tv" => setup.overrides.tv.replace(parsed(value)?).is_some(),
            "controller" => self.controller.replace(parsed(value)?).is_some(),
            "left" => setup.overrides.left.replace(parsed(value)?).is_some(),
            "right" => setup.overrides.right.replace(parsed(value)?).is_some(),
            "power-on-seed" => setup.power_on_seed.replace(whole_number(value)?).is_some(),
            _ => return Err(format!("expected a frame number or {SETTINGS}, found {}", quoted(key))),
        };
        if given_before { Err(format!("`{key}` is given twice")) } else { Ok(()) }
    }

    fn action(&mut self, frames: RangeInclusive<u64>, action: &str, rest: &str) -> Result<(), String> {
        if *frames.end() > LAST_FRAME {
            return Err(format!("a scenario ends by frame {LAST_FRAME}"));
        }
        let mut snapshot = |subject| {
            Ok::<_, String>(Expectation::Snapshot { subject, label: self.label(&frames, action, rest)? })
        };
        let expectation = match action {
            "picture" => snapshot(Subject::Picture)?,
            "raster" => snapshot(Subject::Raster)?,
            "sound" => snapshot(Subject::Sound)?,
            "lines" => Expectation::Lines(range(rest)?),
            "ram" => ram(rest)?,
            "hold" => return self.hold(frames, rest),
            _ => return Err(format!("expected {ACTIONS} after the frame, found {}", quoted(action))),
        };
        self.scenario.checks.push(Check { line: self.line, frames, expectation });
        Ok(())
    }

    fn hold(&mut self, frames: RangeInclusive<u64>, words: &str) -> Result<(), String> {
        let (first, last) = frames.into_inner();
        if first != last {
            return Err(format!("`hold` takes one frame and lasts until the next; add `{} hold`", last + 1));
        }
        match self.held.insert(first, parsed(words)?) {
            Some(_) => Err(format!("frame {first} has two `hold` lines; put all that is held on one")),
            None => Ok(()),
        }
    }

    fn label(&mut self, frames: &RangeInclusive<u64>, action: &str, given: &str) -> Result<String, String> {
        let label = match (given, frames.start(), frames.end()) {
            ("", first, last) if first == last => format!("{action}-{first}"),
            ("", first, last) => format!("{action}-{first}-{last}"),
            _ => given.to_owned(),
        };
        if !label.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)) {
            Err(format!("a snapshot's name has only letters, digits, - and _, unlike {}", quoted(&label)))
        } else if self.labels.insert(label.to_lowercase()) {
            Ok(label)
        } else {
            Err(format!("two snapshots are named {}", quoted(&label)))
        }
    }

    fn finish(self) -> Result<Scenario, ParseError> {
        let Self { mut scenario, controller, held, line, .. } = self;
        if scenario.checks.is_empty() {
            let cause = "the scenario checks nothing; add a line such as `60 picture`".into();
            return Err(ParseError { line, cause });
        }
        scenario.checks.sort_by_key(|check| *check.frames.start());
        held.into_iter().for_each(|(frame, input)| scenario.held.record(frame, input));
        let overrides = &mut scenario.setup.overrides;
        (overrides.left, overrides.right) = (overrides.left.or(controller), overrides.right.or(controller));
        Ok(scenario)
    }
}

/// `score 1 2`, or `score = 1, 2` as people are apt to write it.
fn ram(text: &str) -> Result<Expectation, String> {
    let words = text.split(|letter: char| letter.is_whitespace() || "=,".contains(letter));
    let mut words = words.filter(|word| !word.is_empty()).map(str::to_owned);
    match (words.next(), words.collect::<Vec<_>>()) {
        (Some(address), bytes) if !bytes.is_empty() => Ok(Expectation::Ram { address, bytes }),
        _ => Err("`ram` needs an address and the bytes there, as in `ram lives 3`".into()),
    }
}

/// A `#` between quotes is part of a file's name.
fn without_comment(line: &str) -> &str {
    let mut in_quotes = false;
    let starts_comment = |letter| {
        in_quotes ^= letter == '"';
        letter == '#' && !in_quotes
    };
    line.split(starts_comment).next().unwrap_or_default().trim()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// A scenario written on Windows must run elsewhere.
fn path(text: &str) -> Result<PathBuf, String> {
    match text.trim_matches('"') {
        "" => Err("a file's name is missing".into()),
        name => Ok(name.replace('\\', "/").into()),
    }
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|cause: T::Err| cause.to_string())
}

/// `7`, or `7-9` with both ends included.
fn range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(format!("expected a number or a rising range such as 10-20, found {}", quoted(text))),
    }
}

/// A number in decimal, or as `$1F`, `0x1F` or `%11111`.
pub(super) fn whole_number(text: &str) -> Result<u64, String> {
    let prefixes = [("$", 16), ("0x", 16), ("0X", 16), ("%", 2)];
    let prefixed = prefixes.into_iter().find_map(|(prefix, radix)| Some((text.strip_prefix(prefix)?, radix)));
    let (digits, radix) = prefixed.unwrap_or((text, 10));
    u64::from_str_radix(digits, radix).map_err(|_| format!("expected a number, found {}", quoted(text)))
}

/// Enough of a word to find it by, safe to print even if the file is not text.
pub(super) fn quoted(word: &str) -> String {
    match word {
        "" => "nothing".into(),
        _ => format!("`{}`", word.chars().take(40).flat_map(char::escape_debug).collect::<String>()),
    }
}
