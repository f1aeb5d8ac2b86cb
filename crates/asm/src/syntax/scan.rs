//! The work done on raw lines: comments, quotes and macro parameters.

use std::ops::Range;

use encoding_rs::Encoding;
use memchr::{memchr, memmem};

use crate::fault::Fault;
use crate::limits;

/// Source is bytes, so that a string assembles to whatever the editor saved. Only a byte-order mark
/// says that it is something else.
pub(super) fn decode(contents: &[u8]) -> Option<Vec<u8>> {
    let (encoding, _) = Encoding::for_bom(contents)?;
    Some(encoding.decode(contents).0.into_owned().into_bytes())
}

/// The byte that ends the lines of `text`.
pub(super) fn line_ending(text: &[u8]) -> u8 {
    if memchr(b'\n', text).is_some() { b'\n' } else { b'\r' }
}

/// The length of the first line, without its ending and with it.
pub(super) fn first_line(text: &[u8], ending: u8) -> (usize, usize) {
    let end = memchr(ending, text).unwrap_or(text.len());
    (end - usize::from(text[..end].ends_with(b"\r")), text.len().min(end + 1))
}

/// Each line, without its ending.
pub(crate) fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ending = line_ending(text);
    std::iter::from_fn(move || {
        let (length, taken) = first_line(text, ending);
        text.split_off(..taken).filter(|line| !line.is_empty()).map(|line| &line[..length])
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

/// The bytes that [`extent`] has to look at.
const NOTABLE: [bool; 256] = {
    let (mut table, bytes, mut index) = ([false; 256], b";\r\0/{\"'", 0);
    while index < bytes.len() {
        table[bytes[index] as usize] = true;
        index += 1;
    }
    table
};

pub(super) fn extent(line: &[u8]) -> Extent {
    let mut extent = Extent::default();
    let (mut at, mut quoted) = (0, 0);
    loop {
        at += line[at..].iter().position(|&byte| NOTABLE[usize::from(byte)]).unwrap_or(line.len() - at);
        match line[at..] {
            [] | [b';' | b'\r' | 0, ..] => break,
            [b'/', b'*', ..] => {
                extent.opens_comment = true;
                break;
            }
            [first, ..] => extent.has_parameters |= first == b'{',
        }
        at = skip(line, at);
        quoted = at;
    }
    let code = quoted + line[quoted..at].iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1);
    Extent { code, comment: at, ..extent }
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
pub(super) fn squeeze(text: &[u8], into: &mut Vec<u8>) {
    let mut at = 0;
    while at < text.len() {
        let end = word_end(text, at, b"");
        into.extend_from_slice(&text[at..end]);
        into.extend((end < text.len()).then_some(b' '));
        at = end + text[end..].iter().take_while(|&&byte| is_blank(byte)).count();
    }
}

/// The parts of `text` between the commas that are outside quotes.
pub(crate) fn pieces(text: &[u8]) -> Vec<Range<usize>> {
    let commas = tokens(text).map(|token| token.start).filter(|&at| text[at] == b',');
    let mut next = 0;
    commas.chain([text.len()]).map(|end| std::mem::replace(&mut next, end + 1)..end).collect()
}

/// One of a macro's arguments, or for 0 all of them. DASM splits them at every comma, even one in a string.
fn argument(arguments: &[u8], number: u16) -> Option<&[u8]> {
    let Some(index) = number.checked_sub(1) else { return Some(arguments) };
    let argument = arguments.split_inclusive(|&byte| byte == b',').nth(index.into())?;
    Some(argument.strip_suffix(b",").unwrap_or(argument).trim_ascii_start())
}

/// Appends `line` with one of the `arguments` in place of each `{n}` that is outside quotes and comments.
pub(super) fn substitute(line: &[u8], arguments: &[u8], into: &mut Vec<u8>) -> Result<(), Fault> {
    let mut copied = 0;
    let code = tokens(line).map(|token| token.start).take_while(|&at| line[at] != b';');
    for at in code.filter(|&at| line[at] == b'{') {
        let length = memchr(b'}', &line[at..]).filter(|_| at >= copied).ok_or(Fault::Unclosed('{'))?;
        let digits = line[at + 1..].trim_ascii_start().iter().take_while(|byte| byte.is_ascii_digit());
        let number =
            digits.fold(0u16, |n, digit| n.saturating_mul(10).saturating_add(u16::from(digit - b'0')));
        into.extend_from_slice(&line[copied..at]);
        into.extend_from_slice(argument(arguments, number).ok_or(Fault::MissingArgument(number))?);
        if into.len() > limits::EXPANDED_LINE {
            return Err(Fault::LineTooLong);
        }
        copied = at + length + 1;
    }
    into.extend_from_slice(&line[copied..]);
    Ok(())
}
