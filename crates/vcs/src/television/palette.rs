//! Colours, computed from the signal that the console puts out.
//!
//! Bits 1 to 3 of a colour register drive a resistor ladder, which makes the luminance. Bits 4 to 7
//! pick a tap on a delay line that carries the colour subcarrier, and the television reads that delay
//! as an angle in the U-V plane. The amplitude is the same for every hue.

use std::sync::LazyLock;

// Consoles and sets differ, and both have knobs. These values give the colours that players know from a
// well-adjusted set; they are not measured from one console.

/// The luminance of the greys, where 1 is the television's peak white. The ladder's upper steps are smaller.
const GREY: Ladder = Ladder { darkest: 0.0, brightest: 0.93, curve: 0.62 };
/// The subcarrier is mixed in through the same ladder, which lifts the darkest level and lowers the brightest.
const COLOURED: Ladder = Ladder { darkest: 0.15, brightest: 0.8, curve: 0.88 };
/// The subcarrier's amplitude in the U-V plane.
const SATURATION: f64 = 0.23;
/// The NTSC hue 1 is the colour burst itself (180°), which sets tuned for skin tones show as gold.
const NTSC_FIRST_HUE: f64 = 172.0;
/// The delay of one tap, with the console's colour control set so that hue 15 nearly meets hue 2.
const NTSC_STEP: f64 = 26.7;

struct Ladder {
    darkest: f64,
    brightest: f64,
    curve: f64,
}

impl Ladder {
    fn luminance(&self, step: usize) -> f64 {
        self.darkest + (self.brightest - self.darkest) * (step as f64 / 7.0).powf(self.curve)
    }
}

/// The 128 colours of a standard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([[u8; 3]; 128]);

impl Palette {
    /// Red, green and blue for a value of a colour register, whose bit 0 does not count.
    pub fn rgb(&self, colour: u8) -> [u8; 3] {
        self.0[usize::from(colour >> 1)]
    }

    /// Every colour, indexed by the register's value shifted right by one.
    pub fn colours(&self) -> &[[u8; 3]; 128] {
        &self.0
    }

    pub(super) fn ntsc() -> &'static Self {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
            Palette::from_hues(|hue| (hue > 0).then(|| NTSC_FIRST_HUE - NTSC_STEP * f64::from(hue - 1)))
        });
        &PALETTE
    }

    pub(super) fn pal() -> &'static Self {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
            Palette::from_hues(|hue| match hue {
                0 | 1 | 14 | 15 => None,
                _ if hue % 2 == 0 => Some(150.0 - 13.0 * f64::from(hue - 2)),
                _ => Some(195.0 + 16.0 * f64::from(hue - 3)),
            })
        });
        &PALETTE
    }

    /// A SECAM console ignores the hue, and wires the three luminance bits to blue, red and green.
    pub(super) fn secam() -> &'static Self {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
            Palette(std::array::from_fn(|index| [2, 4, 1].map(|bit| if index & bit == 0 { 0 } else { 255 })))
        });
        &PALETTE
    }

    /// `angle` gives each hue's direction in the U-V plane in degrees, or nothing for a grey.
    fn from_hues(angle: impl Fn(u8) -> Option<f64>) -> Self {
        Self(std::array::from_fn(|index| match angle(index as u8 / 8) {
            None => rgb(GREY.luminance(index % 8), 0.0, 0.0),
            Some(degrees) => {
                let (v, u) = degrees.to_radians().sin_cos();
                rgb(COLOURED.luminance(index % 8), u * SATURATION, v * SATURATION)
            }
        }))
    }
}

/// The decoding matrix of ITU-R BT.470.
fn rgb(y: f64, u: f64, v: f64) -> [u8; 3] {
    [y + 1.140 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u].map(|level| (level * 255.0).round() as u8)
}
