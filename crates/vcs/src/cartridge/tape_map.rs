//! Where the bytes of a Supercharger image end up, for tools that read an image without running it.

use std::ops::Range;

use super::tape;

/// One load of a Supercharger image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TapeLoad {
    /// Where its program starts.
    pub start: u16,
    /// The control byte that it starts with, which chooses the banks.
    pub control: u8,
    /// Each page's bytes in the image, and the offset in the cartridge's RAM that they are loaded to.
    pub pages: Vec<(Range<usize>, usize)>,
}

impl TapeLoad {
    /// The loads in an image, in the order of the tape.
    pub fn all(image: &[u8]) -> Vec<Self> {
        let place = |page: &[u8]| {
            let start = page.as_ptr().addr() - image.as_ptr().addr();
            start..start + page.len()
        };
        let describe = |load: tape::Load| {
            let [low, high, control] = load.start_and_control();
            let pages = load.pages().map(|(ram, page)| (place(page), ram)).collect();
            Self { start: u16::from_le_bytes([low, high]), control, pages }
        };
        tape::loads(image).into_iter().map(describe).collect()
    }
}
