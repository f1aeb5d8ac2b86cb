//! The address decoder that every bank-switching board has.

/// Evenly spaced addresses that a board watches, as seen through the address lines it has wired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HotSpots {
    pub lines: u16,
    pub first: u16,
    pub step: u16,
    pub count: u16,
}

impl HotSpots {
    pub const NONE: Self = Self::run(0, 0);

    /// Consecutive addresses, with all 13 lines decoded.
    pub const fn run(first: u16, count: u16) -> Self {
        Self { lines: 0x1FFF, first, step: 1, count }
    }

    /// The same, ignoring every address line but `lines`.
    pub const fn decoding(self, lines: u16) -> Self {
        Self { lines, ..self }
    }

    /// The same, `step` apart.
    pub const fn spaced(self, step: u16) -> Self {
        Self { step, ..self }
    }

    /// Which of the hot spots this address is, counting from 0.
    #[inline]
    pub fn index(&self, address: u16) -> Option<usize> {
        let distance = (address & self.lines).wrapping_sub(self.first);
        (distance < self.count * self.step && distance.is_multiple_of(self.step))
            .then(|| usize::from(distance / self.step))
    }
}
