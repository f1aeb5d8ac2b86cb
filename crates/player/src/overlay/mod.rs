//! Text over the picture.

mod help;
mod notices;

pub use help::help;
pub use notices::{Notices, log};

use crate::video::{Canvas, Rgb};

pub const PLAIN: Rgb = 0xe8e4dc;
pub const FAINT: Rgb = 0x948c80;
pub const ACCENT: Rgb = 0xf0a848;
pub const ALARM: Rgb = 0xff7060;

/// One line of text on a dark strip of its own.
pub fn label(canvas: &mut Canvas, column: usize, row: usize, text: &str, colour: Rgb) {
    canvas.dim(canvas.cells(column, row, text.chars().count() + 2, 1));
    canvas.text(column + 1, row, text, colour);
}

/// Labels down the right edge, from the top.
pub fn badges(canvas: &mut Canvas, texts: &[String]) {
    for (row, text) in (1..).zip(texts) {
        let column = canvas.grid().0.saturating_sub(text.chars().count() + 3);
        label(canvas, column, row, text, ACCENT);
    }
}

/// A heading and a text over the whole window, such as the assembler's errors.
pub fn report(canvas: &mut Canvas, heading: &str, text: &str) {
    canvas.dim(canvas.area());
    canvas.text(1, 1, heading, ACCENT);
    let (columns, rows) = canvas.grid();
    let text = text.replace('\t', "    ");
    let lines = textwrap::wrap(&text, columns.saturating_sub(2).max(1));
    let room = rows.saturating_sub(5);
    for (row, line) in (3..).zip(lines.iter().take(room)) {
        let is_alarm = line.contains("error") || line.contains('^');
        canvas.text(1, row, line, if is_alarm { ALARM } else { PLAIN });
    }
    if lines.len() > room {
        canvas.text(1, room + 3, "The rest is on the terminal.", FAINT);
    }
}
