//! The last rows made, and the two rules that break up long passages.

/// How many rows the cartridge remembers.
const DEPTH: usize = 15;

/// The last 15 rows. A maze starts with all of them open.
///
/// They are the bytes of one integer, newest lowest, so that a rule tests all its rows at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct History(u128);

/// `byte` in each of the newest `rows` places.
const fn each(rows: u32, byte: u8) -> u128 {
    (u128::MAX >> (128 - 8 * rows)) / 0xFF * byte as u128
}

impl History {
    /// How many of the newest rows can affect the next one.
    pub const REACH: usize = 10;

    /// A history of these rows, newest first. Missing rows are open; more than 15 are dropped.
    pub fn new(newest_first: &[u8]) -> Self {
        Self(newest_first.iter().take(DEPTH).rev().fold(0, |all, &row| all << 8 | u128::from(row)))
    }

    /// The rows, newest first.
    pub fn rows(self) -> [u8; DEPTH] {
        std::array::from_fn(|age| self.row(age))
    }

    pub(crate) fn row(self, age: usize) -> u8 {
        self.0.to_le_bytes()[age]
    }

    pub(crate) fn push(&mut self, row: u8) {
        self.0 = (self.0 << 8 | u128::from(row)) & const { each(DEPTH as u32, 0xFF) };
    }

    /// Rule 1: after 11 rows that are open beside the outer wall, yet have a wall in their outer
    /// half, the newest is cleared. Says whether it was.
    #[inline]
    pub(crate) fn apply_rule_1(&mut self) -> bool {
        let applies = self.0 & each(11, 0x80) == 0 && all_have_a_wall(self.0 >> 4, 11);
        if applies {
            self.0 &= !0xFF;
        }
        applies
    }

    /// Rule 2: after 7 rows that have a wall in their inner half and the same centre cell as the
    /// ninth newest, the inner half of the newest is cleared. Says whether it was.
    #[inline]
    pub(crate) fn apply_rule_2(&mut self) -> bool {
        let centre = each(7, 1) * u128::from(self.row(8) & 1);
        let applies = self.0 & each(7, 1) == centre && all_have_a_wall(self.0, 7);
        if applies {
            self.0 &= !0x0F;
        }
        applies
    }
}

/// Whether the low nibble of each of the newest `rows` bytes is non-zero, and so carries when
/// 15 is added to it.
#[inline]
fn all_have_a_wall(bytes: u128, rows: u32) -> bool {
    ((bytes & each(rows, 0x0F)) + each(rows, 0x0F)) & each(rows, 0x10) == each(rows, 0x10)
}
