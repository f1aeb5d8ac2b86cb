//! Input scripts: text that says what is held from which frame on.

use std::fmt;
use std::str::FromStr;

use crate::input::{Controls, Input};

/// What is held on every frame. It parses from text, and prints as text that parses to the same script.
///
/// ```
/// let script = vcs::Script::parse("60 reset\n70  # nothing held\n150 up left p2-fire\n")?;
/// assert!(script.at(65).reset);
/// assert!(script.at(1000).players[1].fire);
/// assert_eq!(script.to_string(), "60 reset\n70\n150 up left p2-fire\n");
/// # Ok::<(), vcs::ScriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// In order of frame, with no frame twice.
    changes: Vec<(u64, Input)>,
}

/// A line of a script that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// The line, counting from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: InputError,
}

/// What is wrong with a line of a script, or with the words for an [`Input`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl Script {
    /// Reads a script.
    ///
    /// # Errors
    /// At the first line with an unknown word, a bad number, or a frame that is not after the one before.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            script.parse_line(content).map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(script)
    }

    fn parse_line(&mut self, line: &str) -> Result<(), InputError> {
        let line = line.split_once('#').map_or(line, |(before, _)| before).trim();
        if line.is_empty() {
            return Ok(());
        }
        let (number, words) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let frame = number
            .parse()
            .map_err(|_| InputError(format!("expected a frame number, found `{}`", excerpt(number))))?;
        if let Some((last, _)) = self.changes.last().filter(|(last, _)| frame <= *last) {
            return Err(InputError(format!(
                "frame {frame} is not after frame {last}; give each frame one line, in order"
            )));
        }
        self.changes.push((frame, words.parse()?));
        Ok(())
    }

    /// What is held during a frame.
    pub fn at(&self, frame: u64) -> Input {
        self.changes[..self.changes.partition_point(|&(from, _)| from <= frame)]
            .last()
            .map_or_else(Input::default, |&(_, input)| input)
    }

    /// Holds `input` from `frame` on. Whatever the script said from that frame on is dropped, so a recording
    /// follows a rewind.
    pub fn record(&mut self, frame: u64, input: Input) {
        self.changes.truncate(self.changes.partition_point(|&(from, _)| from < frame));
        if self.at(frame) != input {
            self.changes.push((frame, input));
        }
    }

    /// Each line's frame, and what is held from there on.
    pub fn changes(&self) -> &[(u64, Input)] {
        &self.changes
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changes
            .iter()
            .try_for_each(|(frame, input)| writeln!(f, "{}", format!("{frame} {input}").trim_end()))
    }
}

/// The part of an [`Input`] that a word sets.
enum Field<'a> {
    Button(&'a mut bool),
    Paddle(&'a mut Option<u16>),
    Motion(&'a mut i8),
}

const PLAYER_PREFIXES: [&str; 2] = ["", "p2-"];
const KEYS: [&str; 12] = [
    "key-1", "key-2", "key-3", "key-4", "key-5", "key-6", "key-7", "key-8", "key-9", "key-star", "key-0",
    "key-hash",
];

/// Every word, as its prefix and name, with what it sets. Reading and writing both go by this list.
fn fields(input: &mut Input) -> impl Iterator<Item = (&'static str, &'static str, Field<'_>)> {
    let Input { players, reset, select, bw, left_a, right_a } = input;
    let switches =
        [("reset", reset), ("select", select), ("bw", bw), ("left-a", left_a), ("right-a", right_a)];
    let players = PLAYER_PREFIXES.into_iter().zip(players).flat_map(|(prefix, controls)| {
        let Controls { up, down, left, right, fire, fire2, fire3, paddles: [a, b], keys, motion: [x, y] } =
            controls;
        let directions = [("up", up), ("down", down), ("left", left), ("right", right)];
        let fires = [("fire", fire), ("fire2", fire2), ("fire3", fire3)];
        let buttons = directions.into_iter().chain(fires).chain(KEYS.into_iter().zip(keys));
        let amounts = [
            ("paddle-a", Field::Paddle(a)),
            ("paddle-b", Field::Paddle(b)),
            ("move-x", Field::Motion(x)),
            ("move-y", Field::Motion(y)),
        ];
        let all = buttons.map(|(name, held)| (name, Field::Button(held))).chain(amounts);
        all.map(move |(name, field)| (prefix, name, field))
    });
    players.chain(switches.map(|(name, held)| ("", name, Field::Button(held))))
}

/// The words of one line of a script, such as `up p2-fire paddle-a=500`.
impl FromStr for Input {
    type Err = InputError;

    fn from_str(words: &str) -> Result<Self, Self::Err> {
        let mut input = Self::default();
        for word in words.to_ascii_lowercase().split_whitespace() {
            let (word, value) =
                word.split_once('=').map_or((word, None), |(word, value)| (word, Some(value)));
            let (.., field) = fields(&mut input)
                .find(|(prefix, name, _)| word.strip_prefix(prefix) == Some(name))
                .ok_or_else(|| unknown(word))?;
            match field {
                Field::Button(_) if value.is_some() => {
                    return Err(InputError(format!("`{word}` takes no value")));
                }
                Field::Button(held) => *held = true,
                Field::Paddle(position) => *position = Some(amount(word, value, 0, Controls::PADDLE_MAX)?),
                Field::Motion(steps) => *steps = amount(word, value, i8::MIN, i8::MAX)?,
            }
        }
        Ok(input)
    }
}

/// The words for what is held, or nothing if nothing is.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = fields(&mut { *self })
            .filter_map(|(prefix, name, field)| match field {
                Field::Button(held) => held.then(|| format!("{prefix}{name}")),
                Field::Paddle(held) => {
                    held.map(|at| format!("{prefix}{name}={}", at.min(Controls::PADDLE_MAX)))
                }
                Field::Motion(steps) => (*steps != 0).then(|| format!("{prefix}{name}={steps}")),
            })
            .collect();
        f.pad(&words.join(" "))
    }
}

fn amount<T>(word: &str, value: Option<&str>, least: T, most: T) -> Result<T, InputError>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    value.and_then(|value| value.parse().ok()).filter(|value| (&least..=&most).contains(&value)).ok_or_else(
        || InputError(format!("`{word}` needs a number from {least} to {most}, as in `{word}=10`")),
    )
}

fn unknown(word: &str) -> InputError {
    let word = excerpt(word);
    let nearest = fields(&mut Input::default())
        .map(|(prefix, name, _)| format!("{prefix}{name}"))
        .map(|known| (strsim::damerau_levenshtein(&word, &known), known))
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance <= 2);
    InputError(match nearest {
        Some((_, known)) => format!("unknown word `{word}`; did you mean `{known}`?"),
        None => format!("unknown word `{word}`"),
    })
}

/// Enough of a word to find it by, safe to print even if the file is not text.
fn excerpt(word: &str) -> String {
    word.chars().take(24).flat_map(char::escape_debug).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_holds_until_the_next() {
        let script = Script::parse("5 fire\n9 p2-up bw").unwrap();
        assert_eq!(
            [4, 5, 8, 9, 99].map(|frame| script.at(frame).to_string()),
            ["", "fire", "fire", "p2-up bw", "p2-up bw"]
        );
    }

    #[test]
    fn a_script_as_people_type_it_is_the_same_script() {
        let typed = "\u{FEFF}# title\r\n\r\n  060\tRESET # go\r70\r\n150  Up\u{A0}P2-Fire  paddle-a=+5 \r\n";
        assert_eq!(Script::parse(typed), Script::parse("60 reset\n70\n150 up p2-fire paddle-a=5"));
    }

    #[test]
    fn every_word_prints_as_it_is_read() {
        for (prefix, name, field) in fields(&mut Input::default()) {
            let word =
                format!("{prefix}{name}{}", if matches!(field, Field::Button(_)) { "" } else { "=12" });
            assert_eq!(word.parse::<Input>().unwrap().to_string(), word);
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, message) in [
            ("1 up\n2 fier", "line 2: unknown word `fier`; did you mean `fire`?"),
            ("fire", "line 1: expected a frame number, found `fire`"),
            ("5\n\n5 up", "line 3: frame 5 is not after frame 5; give each frame one line, in order"),
            ("0 fire=1", "line 1: `fire` takes no value"),
            ("0 paddle-a=1001", "line 1: `paddle-a` needs a number from 0 to 1000, as in `paddle-a=10`"),
        ] {
            assert_eq!(Script::parse(text).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn recording_keeps_only_changes_and_follows_a_rewind() {
        let mut script = Script::default();
        for (frame, words) in [(0, ""), (1, "up"), (2, "up"), (3, "fire"), (4, ""), (3, "up"), (4, "left")] {
            script.record(frame, words.parse().unwrap());
        }
        assert_eq!(script.to_string(), "1 up\n4 left\n");
    }
}
