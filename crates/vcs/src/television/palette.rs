//! Colours, computed from the signal that the console puts out.
//!
//! Bits 1 to 3 of a colour register drive a resistor ladder, which makes the luminance. Bits 4 to 7
//! pick a tap on a delay line that carries the colour subcarrier, and the television reads that delay
//! as an angle in the U-V plane. The amplitude is the same for every hue.

use std::sync::LazyLock;

/// The luminance of the darkest and the brightest grey, where 1 is the television's peak white.
const LUMINANCE: (f64, f64) = (0.0, 0.93);
/// The subcarrier's amplitude in the U-V plane.
const SATURATION: f64 = 0.2;
/// The NTSC hue 1 is the colour burst itself (180°), which sets tuned for skin tones show as gold.
const NTSC_FIRST_HUE: f64 = 170.0;
/// The delay of one tap, with the console's colour control set so that hue 15 nearly meets hue 1.
const NTSC_STEP: f64 = 26.0;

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
        Self(std::array::from_fn(|index| {
            let y = LUMINANCE.0 + (LUMINANCE.1 - LUMINANCE.0) * (index % 8) as f64 / 7.0;
            let (v, u) = angle(index as u8 / 8).map_or((0.0, 0.0), |degrees| degrees.to_radians().sin_cos());
            rgb(y, u * SATURATION, v * SATURATION)
        }))
    }
}

/// The decoding matrix of ITU-R BT.470.
fn rgb(y: f64, u: f64, v: f64) -> [u8; 3] {
    [y + 1.140 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u].map(|level| (level * 255.0).round() as u8)
}
