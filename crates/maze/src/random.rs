//! The 16-bit random generator.

/// Which step takes one random state to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Random {
    /// What the cartridge does: `5s + 1` with a misplaced carry.
    #[default]
    Original,
    /// What it was meant to do: `5s + 1`, modulo 65,536.
    Intended,
}

impl Random {
    /// The state after `state`.
    #[inline]
    pub fn step(self, state: u16) -> u16 {
        match self {
            Self::Intended => state.wrapping_mul(5).wrapping_add(1),
            Self::Original => {
                // The high byte should take the carry of the "+ 1". It takes the overflow of its
                // own addition instead.
                let [sum_high, sum_low] = (state << 2).wrapping_add(state & 0xFF).to_be_bytes();
                let (high, overflow) = sum_high.overflowing_add(high_byte(state));
                u16::from_be_bytes([high.wrapping_add(overflow.into()), sum_low.wrapping_add(1)])
            }
        }
    }
}

pub(crate) fn high_byte(state: u16) -> u8 {
    state.to_be_bytes()[0]
}
