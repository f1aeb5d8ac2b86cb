//! The television standards that consoles were built for.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Palette;

/// CPU cycles in a scanline, on every standard.
const CYCLES_PER_LINE: f64 = 76.0;

/// The kind of console and television. It sets the clock and the colours; the number of scanlines
/// in a frame is up to the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standard {
    /// The Americas and Japan: 262 lines, 60 frames a second.
    #[default]
    Ntsc,
    /// Most of Europe: 312 lines, 50 frames a second.
    Pal,
    /// A PAL console running a program that makes 262 lines.
    Pal60,
    /// France: 312 lines, and eight colours chosen by the luminance bits alone.
    Secam,
}

impl Standard {
    /// Every standard.
    pub const ALL: [Self; 4] = [Self::Ntsc, Self::Pal, Self::Pal60, Self::Secam];

    /// CPU cycles in a second: a third of the console's crystal.
    pub fn cpu_hz(self) -> f64 {
        let crystal = match self {
            Self::Ntsc => 3_579_545.0,
            Self::Pal | Self::Pal60 => 3_546_894.0,
            Self::Secam => 3_562_500.0,
        };
        crystal / 3.0
    }

    /// The scanlines in a frame that follows the standard.
    pub fn lines(self) -> usize {
        match self {
            Self::Ntsc | Self::Pal60 => 262,
            Self::Pal | Self::Secam => 312,
        }
    }

    /// The scanlines that a television has room for.
    pub fn visible_lines(self) -> usize {
        match self {
            Self::Ntsc | Self::Pal60 => 240,
            Self::Pal | Self::Secam => 288,
        }
    }

    /// Where the Stella Programmer's Guide puts the picture, in lines after the end of VSYNC.
    pub(super) fn picture_lines(self) -> Range<usize> {
        match self {
            Self::Ntsc | Self::Pal60 => 37..37 + 192,
            Self::Pal | Self::Secam => 45..45 + 228,
        }
    }

    /// Frames in a second, when each has [`lines`](Self::lines) scanlines.
    pub fn frame_hz(self) -> f64 {
        self.cpu_hz() / (CYCLES_PER_LINE * self.lines() as f64)
    }

    /// The colour that each value of a colour register gives.
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Ntsc => Palette::ntsc(),
            Self::Pal | Self::Pal60 => Palette::pal(),
            Self::Secam => Palette::secam(),
        }
    }

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ntsc => "ntsc",
            Self::Pal => "pal",
            Self::Pal60 => "pal60",
            Self::Secam => "secam",
        }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not one of the television standards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown television standard `{0}`: use ntsc, pal, pal60 or secam")]
pub struct UnknownStandard(String);

impl FromStr for Standard {
    type Err = UnknownStandard;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|standard| standard.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownStandard(name.to_owned()))
    }
}
