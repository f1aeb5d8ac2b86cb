//! A television as a save state holds it.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live
//! ones. Lines are counted from the start of a field.

use serde::{Deserialize, Serialize};

use super::framing::{Framing, Shape};
use super::sync::{LONGEST, Separator, Start};
use super::{Picture, Standard, Television};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    /// What is on the screen, as colour register values.
    #[serde(with = "serde_bytes")]
    picture: Vec<u8>,
    /// The scanlines of the field that is being received.
    #[serde(with = "serde_bytes")]
    field: Vec<u8>,
    field_began_with: Cue,
    vblank_ended: Option<u16>,
    vblank_began: Option<u16>,
    /// The line on which this program usually ends VBLANK.
    back_porch: u16,
    /// The line at the top of the screen.
    top: i16,
    fields_seen: u32,
    /// The top line that the last fields asked for, and how many in a row did.
    wished_top: i16,
    wishes: u32,
    /// The length and the first lit line of the last field, and of the last that came twice in a row.
    last_shape: [i16; 2],
    steady_shape: [i16; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cue {
    Vsync,
    Vblank,
    Timeout,
}

impl Television {
    pub(crate) fn store(&self) -> Stored {
        let Self { separator, framing, picture } = self;
        let shape = |shape: Shape| [shape.lines as i16, shape.first_lit as i16];
        Stored {
            picture: picture.pixels().to_vec(),
            field: separator.pixels.clone(),
            field_began_with: match separator.start {
                Start::Vsync => Cue::Vsync,
                Start::Vblank => Cue::Vblank,
                Start::Timeout => Cue::Timeout,
            },
            vblank_ended: separator.vblank_ended.map(|line| line as u16),
            vblank_began: separator.vblank_began.map(|line| line as u16),
            back_porch: separator.back_porch as u16,
            top: framing.top as i16,
            fields_seen: framing.fields_seen,
            wished_top: framing.wish.0 as i16,
            wishes: framing.wish.1,
            last_shape: shape(framing.last),
            steady_shape: shape(framing.steady),
        }
    }

    pub(crate) fn restore(stored: Stored, standard: Standard) -> Result<Self, &'static str> {
        let (lines, rest) = stored.field.as_chunks::<{ Picture::WIDTH }>();
        let mut picture = Picture::black(standard);
        if stored.picture.len() != picture.pixels().len() || !rest.is_empty() || lines.len() > LONGEST {
            return Err("the television's picture is the wrong size");
        }
        picture.draw(&stored.picture, 0);
        let separator = Separator {
            standard,
            pixels: stored.field,
            start: match stored.field_began_with {
                Cue::Vsync => Start::Vsync,
                Cue::Vblank => Start::Vblank,
                Cue::Timeout => Start::Timeout,
            },
            vblank_ended: stored.vblank_ended.map(usize::from),
            vblank_began: stored.vblank_began.map(usize::from),
            back_porch: stored.back_porch.into(),
        };
        let shape = |[lines, first_lit]: [i16; 2]| Shape { lines: lines.into(), first_lit: first_lit.into() };
        let framing = Framing {
            standard,
            top: stored.top.into(),
            fields_seen: stored.fields_seen,
            wish: (stored.wished_top.into(), stored.wishes),
            last: shape(stored.last_shape),
            steady: shape(stored.steady_shape),
        };
        Ok(Self { separator, framing, picture })
    }
}
