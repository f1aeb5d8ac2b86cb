//! From a frame that differs to the writes that made it differ.

use std::cmp::Reverse;

use files::Image;
use vcs::address::{HMOVE, VBLANK, WSYNC};
use vcs::{Console, Picture, Script};

use super::side::{Next, Side};
use super::writes::{BLANK, COLOURS, Moment, SOUND, Writes};
use super::{Cause, Divergence, Pixel};
use crate::trace::Row;

/// Both values, if both rows give one and they are not the same.
pub(super) fn differing<T: PartialEq>(rows: &[Row; 2], cell: impl Fn(&Row) -> Option<T>) -> Option<[T; 2]> {
    Some([cell(&rows[0])?, cell(&rows[1])?]).filter(|[a, b]| a != b)
}

/// A side that ends before the other differs from it, and one that jams differs from anything.
pub(super) fn stop(next: &[Next; 2]) -> Option<Divergence> {
    let stopped = next.each_ref().map(|next| match next {
        Next::End => Some("the trace has ended".to_owned()),
        Next::Jam(_, message) => Some(message.clone()),
        Next::Row(_) | Next::Limit => None,
    });
    let frames = next.iter().filter_map(|next| match next {
        Next::Row(Row { frame, .. }) | Next::Jam(frame, _) => Some(*frame),
        Next::End | Next::Limit => None,
    });
    let frame = frames.min().filter(|_| stopped != [None, None])?;
    Some(Divergence { frame, stopped, ..Divergence::default() })
}

/// Explains rows that do not match. Where a side is a ROM, its console has just finished that frame.
pub(super) fn frame(sides: &[Side; 2], rows: &[Row; 2], script: &Script) -> Divergence {
    let (frame, picture) = (rows[0].frame, differing(rows, |row| row.picture));
    let mut pixel = picture.and(consoles(sides)).and_then(first_pixel);
    let (line, clock) = pixel.as_ref().map_or((usize::MAX, 0), |pixel| (pixel.line, BLANK + pixel.x));
    let moment = Moment { frame, line, clock };
    let writes = sides.each_ref().map(|side| side.writes(script, moment));

    let byte = |address: u8| Some((address, differing(rows, |row| row.ram[usize::from(address & 0x7F)])?));
    let mut bytes: Vec<_> = (0x80..=0xFF).filter_map(byte).collect();
    // One wrong byte soon makes others, so the one that was written first is the one to look at.
    bytes.sort_by_key(|&(address, _)| latest(&writes, address));
    let ram = bytes.into_iter().map(|(address, values)| cause(&writes, address, values)).collect();
    if let (Some(pixel), [Some(a), Some(b)]) = (&mut pixel, &writes) {
        pixel.registers = registers(&writes, suspects([a, b], pixel, moment));
    }
    let sound = differing(rows, |row| row.sound).and(writes[0].as_ref().zip(writes[1].as_ref()));
    let sound =
        sound.map(|(a, b)| registers(&writes, SOUND.filter(|&at| a.effect(at) != b.effect(at)).collect()));
    let (cycles, lines) = (differing(rows, |row| row.cycles), differing(rows, |row| row.lines));
    let picture = picture.map(|crcs| crcs.map(|crc| format!("{crc:08x}")));
    Divergence { frame, stopped: [None, None], cycles, lines, ram, picture, pixel, sound }
}

/// The two frames and their difference, side by side.
pub(super) fn pictures(sides: &[Side; 2]) -> Option<Image> {
    let image = |console: &Console| Image::of_raster(console.frame().raster(), console.config().tv.palette());
    let mut images: Vec<_> = sides.iter().filter_map(Side::console).map(image).collect();
    if let [a, b] = &images[..] {
        images.extend(a.difference(b).map(|difference| difference.image));
    }
    Image::side_by_side(&images).ok().filter(|image| image.height() > 0)
}

fn consoles(sides: &[Side; 2]) -> Option<[&Console; 2]> {
    Some([sides[0].console()?, sides[1].console()?])
}

/// Nothing if the rasters differ only in length.
fn first_pixel(consoles: [&Console; 2]) -> Option<Pixel> {
    let [a, b] = consoles.map(|console| console.frame().raster());
    let mut wrong = (0..a.len().min(b.len())).filter(|&index| a[index] != b[index]);
    let first = wrong.next()?;
    let (line, x) = (first / Picture::WIDTH, first % Picture::WIDTH);
    Some(Pixel { line, x, colours: [a[first], b[first]], count: 1 + wrong.count(), registers: Vec::new() })
}

/// The TIA registers that may account for a pixel. If one colour register holds its colour on both sides,
/// that is the whole answer. Otherwise another object is showing, and colours are beside the point.
fn suspects(writes: [&Writes; 2], pixel: &Pixel, moment: Moment) -> Vec<u8> {
    let effects = |register| writes.map(|writes| writes.effect(register));
    if let Some(colour) =
        COLOURS.into_iter().find(|&register| effects(register) == pixel.colours.map(i32::from))
    {
        return vec![colour];
    }
    let drawing = || (VBLANK..=HMOVE).filter(|register| *register != WSYNC && !SOUND.contains(register));
    let is_set_apart =
        |register: &u8| !COLOURS.contains(register) && effects(*register)[0] != effects(*register)[1];
    let is_timed_apart = |&register: &u8| {
        let moments = writes.map(|writes| writes.to(register).map(|seen| seen.moment));
        moments[0] != moments[1] && moments.iter().flatten().any(|at| *at >= Moment { clock: 0, ..moment })
    };
    let set_apart: Vec<_> = drawing().filter(is_set_apart).collect();
    if set_apart.is_empty() { drawing().filter(is_timed_apart).collect() } else { set_apart }
}

/// The register that was written last comes first.
fn registers(writes: &[Option<Writes>; 2], mut registers: Vec<u8>) -> Vec<Cause> {
    registers.sort_by_key(|&register| Reverse(latest(writes, register)));
    let values = |register| {
        writes.each_ref().map(|side| side.as_ref().and_then(|w| w.to(register)).map_or(0, |seen| seen.value))
    };
    registers.into_iter().map(|register| cause(writes, register, values(register))).collect()
}

fn latest(writes: &[Option<Writes>; 2], address: u8) -> Option<Moment> {
    writes.iter().flatten().filter_map(|writes| Some(writes.to(address)?.moment)).max()
}

fn cause(writes: &[Option<Writes>; 2], address: u8, values: [u8; 2]) -> Cause {
    let name = writes.iter().flatten().find_map(|writes| writes.names.name(address.into(), true));
    let describe = |writes: &Writes| Some(writes.describe(writes.to(address)?));
    Cause { address, name, values, writes: writes.each_ref().map(|side| side.as_ref().and_then(describe)) }
}
