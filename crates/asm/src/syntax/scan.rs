//! The work done on raw lines: comments, quotes and macro parameters.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::Encoding;
use memchr::{memchr, memchr_iter, memmem};

use crate::fault::Fault;
use crate::limits;

/// Source is bytes, so that a string assembles to whatever the editor saved. Only a byte-order mark
/// says that it is something else.
pub(super) fn decode(contents: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(contents) {
        Some((encoding, _)) => Cow::Owned(encoding.decode(contents).0.into_owned().into_bytes()),
        None => Cow::Borrowed(contents),
    }
}

/// Each line, without its ending.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let ending = if memchr(b'\n', text).is_some() { b'\n' } else { b'\r' };
    let unfinished = text.last().is_some_and(|&last| last != ending).then_some(text.len());
    let mut next = 0;
    memchr_iter(ending, text).chain(unfinished).map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        start..end - usize::from(end > start && text[end - 1] == b'\r')
    })
}

pub(crate) fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

/// Where the token at `at` ends, taking a string or a `'c` as one token.
fn skip(line: &[u8], at: usize) -> usize {
    match line[at] {
        b'"' => memchr(b'"', &line[at + 1..]).map_or(line.len(), |length| at + length + 2),
        b'\'' => line.len().min(at + 2),
        _ => at + 1,
    }
}

/// Each token's range. See [`skip`].
fn tokens(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let token = |start| (start < line.len()).then(|| start..skip(line, start));
    std::iter::successors(token(0), move |last| token(last.end))
}

/// Where the word that starts at `at` ends: at a blank outside quotes, or at one of `stops`.
pub(super) fn word_end(line: &[u8], mut at: usize, stops: &[u8]) -> usize {
    while line.get(at).is_some_and(|byte| !is_blank(*byte) && !stops.iter().any(|stop| stop == byte)) {
        at = skip(line, at);
    }
    at
}

/// What one look along a line finds.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    /// The length of the line without its comment and the blanks before that.
    pub code: usize,
    /// Where the scan stopped.
    pub comment: usize,
    pub has_parameters: bool,
    pub opens_comment: bool,
}

pub(super) fn extent(line: &[u8]) -> Extent {
    let mut extent = Extent::default();
    let mut at = 0;
    while let Some(&byte) = line.get(at) {
        match byte {
            b' ' | b'\t' => {
                at += 1;
                continue;
            }
            b';' | b'\r' | 0 => break,
            b'/' if line.get(at + 1) == Some(&b'*') => {
                extent.opens_comment = true;
                break;
            }
            b'{' => extent.has_parameters = true,
            _ => {}
        }
        at = skip(line, at);
        extent.code = at;
    }
    Extent { comment: at, ..extent }
}

/// The line without its `/* */` comments, and whether one is open at its end.
pub(super) fn remove_block_comments(mut line: &[u8], mut open: bool) -> (Vec<u8>, bool) {
    let mut kept = Vec::new();
    loop {
        if open {
            let Some(end) = memmem::find(line, b"*/") else { return (kept, true) };
            line = &line[end + 2..];
        }
        let extent = extent(line);
        if !extent.opens_comment {
            kept.extend_from_slice(line);
            return (kept, false);
        }
        kept.extend_from_slice(&line[..extent.comment]);
        (line, open) = (&line[extent.comment + 2..], true);
    }
}

/// Appends `text` with each run of blanks outside quotes as one space.
pub(crate) fn squeeze(text: &[u8], into: &mut Vec<u8>) {
    for token in tokens(text) {
        match text[token.clone()] {
            [byte] if is_blank(byte) => {
                if !text.get(token.end).copied().is_some_and(is_blank) {
                    into.push(b' ');
                }
            }
            ref other => into.extend_from_slice(other),
        }
    }
}

/// The parts of `text` between the commas that are outside quotes.
pub(crate) fn pieces(text: &[u8]) -> Vec<Range<usize>> {
    let commas = tokens(text).map(|token| token.start).filter(|&at| text[at] == b',');
    let mut next = 0;
    commas.chain([text.len()]).map(|end| std::mem::replace(&mut next, end + 1)..end).collect()
}

/// What a macro was called with.
#[derive(Default)]
pub(crate) struct Arguments(Vec<u8>);

impl Arguments {
    pub fn new(operand: &[u8]) -> Self {
        let mut text = Vec::with_capacity(operand.len());
        squeeze(operand, &mut text);
        Self(text)
    }

    /// `{0}` is all of them. DASM splits them at every comma, even one in a string.
    fn get(&self, number: usize) -> Option<&[u8]> {
        let Some(index) = number.checked_sub(1) else { return Some(&self.0) };
        let argument = self.0.split_inclusive(|&byte| byte == b',').nth(index)?;
        Some(argument.strip_suffix(b",").unwrap_or(argument).trim_ascii_start())
    }

    /// Appends `line` with an argument in place of each `{n}` that is outside quotes and comments.
    pub(super) fn substitute(&self, line: &[u8], into: &mut Vec<u8>) -> Result<(), Fault> {
        let code = extent(line).code;
        let mut at = 0;
        while at < code {
            if line[at] != b'{' {
                let end = skip(line, at);
                into.extend_from_slice(&line[at..end]);
                at = end;
                continue;
            }
            let length = memchr(b'}', &line[at..code]).ok_or(Fault::Unclosed('{'))?;
            let digits = line[at + 1..].trim_ascii_start().iter().take_while(|byte| byte.is_ascii_digit());
            let number =
                digits.fold(0u16, |n, digit| n.saturating_mul(10).saturating_add(u16::from(digit - b'0')));
            into.extend_from_slice(self.get(number.into()).ok_or(Fault::MissingArgument(number))?);
            if into.len() > limits::EXPANDED_LINE {
                return Err(Fault::LineTooLong);
            }
            at += length + 1;
        }
        into.extend_from_slice(&line[code..]);
        Ok(())
    }
}
