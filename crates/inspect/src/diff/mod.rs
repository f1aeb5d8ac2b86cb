//! Finds where two runs first differ, and which instruction made the difference.
//!
//! Each side is a trace or a ROM. They are compared a frame at a time, at full speed. A ROM is then run again
//! under an observer, up to the frame that differs.

mod explain;
mod ignore;
mod report;
mod side;
mod writes;

use std::cmp::Ordering;

use files::Error;
use vcs::Script;

pub use ignore::Ignore;
pub use report::{Cause, Comparison, Divergence, Pixel, Write};
use side::Next;
pub use side::Side;

/// Two ROMs never end, so they are compared for a minute unless told otherwise.
const DEFAULT_FRAMES: u64 = 3600;

/// What to compare.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many frames, from frame 0. The default is the whole of a trace.
    pub frames: Option<u64>,
    /// The input that a ROM is given.
    pub script: Script,
    /// What does not count as a difference.
    pub ignore: Vec<Ignore>,
}

/// Compares two runs. If two ROMs first differ in something unseen, it goes on to where their pictures do.
pub fn compare(mut sides: [Side; 2], options: &Options) -> Result<Comparison, Error> {
    let names = sides.each_ref().map(|side| side.name().to_owned());
    let mut found = Comparison { names, same_frames: 0, first: None, first_visible: None, image: None };
    let roms = sides.iter().filter(|side| side.console().is_some()).count();
    let end = options.frames.unwrap_or(if roms == 2 { DEFAULT_FRAMES } else { u64::MAX });
    loop {
        let mut rows = match next_in_common(&mut sides, end, &options.script)? {
            [Next::Row(a), Next::Row(b)] => [a, b],
            // A ROM runs for as long as its trace does.
            [Next::End, _] | [_, Next::End] if roms == 1 && options.frames.is_none() => break,
            stopped => {
                found.first = found.first.or(explain::stop(&stopped));
                break;
            }
        };
        options.ignore.iter().for_each(|ignore| ignore.open(&mut rows[0]));
        let is_visible = explain::differing(&rows, |row| row.picture).is_some();
        match found.first {
            None if rows[0].matches(&rows[1]) => found.same_frames += 1,
            Some(_) if !is_visible => {}
            _ => {
                let slot = if found.first.is_none() { &mut found.first } else { &mut found.first_visible };
                *slot = Some(explain::frame(&sides, &rows, &options.script));
                found.image = explain::pictures(&sides);
                if is_visible || roms < 2 {
                    break;
                }
            }
        }
    }
    if found.same_frames == 0 && found.first.is_none() {
        return Err(Error::invalid(
            &found.names[0],
            format!("it has no frame in common with {}", found.names[1]),
        ));
    }
    Ok(found)
}

/// Passes over the frames that only one side has, which a reference leaves open.
fn next_in_common(sides: &mut [Side; 2], end: u64, script: &Script) -> Result<[Next; 2], Error> {
    let mut next = [sides[0].next(end, script)?, sides[1].next(end, script)?];
    while let [Next::Row(a), Next::Row(b)] = &next {
        let behind = match a.frame.cmp(&b.frame) {
            Ordering::Less => 0,
            Ordering::Greater => 1,
            Ordering::Equal => break,
        };
        next[behind] = sides[behind].next(end, script)?;
    }
    Ok(next)
}
