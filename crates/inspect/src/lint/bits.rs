//! Bytes of which some bits would be different on another console.
//!
//! Each operation works out which bits of its result are unknown, as exactly as is cheap: masking an
//! unknown bit away, or comparing numbers whose known bits already decide the matter, leaves no doubt.

use std::num::NonZeroU16;

use super::log::SpotNumber;

/// Why some bits are unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// RAM that nothing has written.
    Ram,
    /// A register or flag of the CPU that nothing has set.
    Register,
    DecimalFlag,
    /// A register of the TIA that nothing has written.
    Tia,
    /// Data lines that the TIA does not drive.
    Undriven,
    /// Cartridge RAM whose write port a dummy read has touched.
    Destroyed,
    /// RAM that the stack has been through.
    Stack,
}

/// Which bits of a byte are unknown, and their origin, which is meaningless while none is.
///
/// Every instruction moves several of these, so it is packed into one word. From the lowest bit up: 8 bits of
/// [`unknown`](Self::unknown), 8 of [`cause`](Self::cause), 16 of [`subject`](Self::subject) and 16 of
/// [`taken_by`](Self::taken_by).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doubt(u64);

impl Doubt {
    /// All eight bits.
    pub fn new(cause: Cause, subject: u16) -> Self {
        Self(0xFF | (cause as u64) << 8 | u64::from(subject) << 16)
    }

    pub fn unknown(self) -> u8 {
        self.0 as u8
    }

    pub fn cause(self) -> Cause {
        use Cause::*;
        // In the order of their declaration.
        [Ram, Register, DecimalFlag, Tia, Undriven, Destroyed, Stack][usize::from((self.0 >> 8) as u8)]
    }

    /// The address that the bits came from, or the letter of the register.
    pub fn subject(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// The first instruction that took them up.
    pub fn taken_by(self) -> SpotNumber {
        NonZeroU16::new((self.0 >> 32) as u16)
    }

    pub fn set_taken_by(&mut self, number: SpotNumber) {
        self.0 = self.0 & 0xFFFF_FFFF | u64::from(number.map_or(0, NonZeroU16::get)) << 32;
    }

    pub fn exists(self) -> bool {
        self.unknown() != 0
    }

    /// The same origin, for other bits.
    pub fn over(self, unknown: u8) -> Self {
        Self(self.0 & !0xFF | u64::from(unknown))
    }

    /// Only the doubt about the bits of `mask`.
    pub fn within(self, mask: u8) -> Self {
        Self(self.0 & (!0xFF | u64::from(mask)))
    }

    /// Every bit, if any.
    pub fn spread(self) -> Self {
        self.over(if self.exists() { 0xFF } else { 0 })
    }

    /// Both doubts. The first one's origin is kept.
    pub fn and(self, other: Self) -> Self {
        if self.exists() { self.over(self.unknown() | other.unknown()) } else { other }
    }
}

/// A byte as it is on this console, and what is unknown about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bits {
    pub value: u8,
    pub doubt: Doubt,
}

/// The result of an addition.
pub(super) struct Sum {
    pub bits: Bits,
    pub carry: Doubt,
}

impl Bits {
    pub fn known(value: u8) -> Self {
        Self { value, doubt: Doubt::default() }
    }

    fn least(self) -> u8 {
        self.value & !self.doubt.unknown()
    }

    fn most(self) -> u8 {
        self.value | self.doubt.unknown()
    }

    pub fn not(self) -> Self {
        Self { value: !self.value, ..self }
    }

    pub fn and(self, other: Self) -> Self {
        let doubt = self.doubt.within(other.most()).and(other.doubt.within(self.most()));
        Self { value: self.value & other.value, doubt }
    }

    pub fn or(self, other: Self) -> Self {
        self.not().and(other.not()).not()
    }

    pub fn xor(self, other: Self) -> Self {
        Self { value: self.value ^ other.value, doubt: self.doubt.and(other.doubt) }
    }

    /// `carry` is 0 or 1. A bit of the sum is known if the operands' bits there are, and the carry into
    /// it is the same for the least and the greatest values that they could have.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add(self, other: Self, carry: Self) -> Sum {
        let value = self.value.wrapping_add(other.value).wrapping_add(carry.value);
        if self.doubt.unknown() | other.doubt.unknown() | carry.doubt.unknown() == 0 {
            return Sum { bits: Self::known(value), carry: Doubt::default() };
        }
        let total = |bound: fn(Self) -> u8| {
            u16::from(bound(self)) + u16::from(bound(other)) + u16::from(bound(carry))
        };
        let [differs, carry_differs] = (total(Self::least) ^ total(Self::most)).to_le_bytes();
        let any = self.doubt.and(other.doubt).and(carry.doubt);
        Sum { bits: Self { value, doubt: any.over(any.unknown() | differs) }, carry: any.over(carry_differs) }
    }

    /// Shifts `incoming`, which is 0 or 1, into bit 0.
    pub fn shift_left(self, incoming: Self) -> Self {
        let doubt = self.doubt.over(self.doubt.unknown() << 1).and(incoming.doubt);
        Self { value: self.value << 1 | incoming.value, doubt }
    }

    /// Shifts `incoming`, which is 0 or 1, into bit 7.
    pub fn shift_right(self, incoming: Self) -> Self {
        let top = incoming.doubt.over(incoming.doubt.unknown() << 7);
        Self {
            value: self.value >> 1 | incoming.value << 7,
            doubt: self.doubt.over(self.doubt.unknown() >> 1).and(top),
        }
    }

    /// The doubt about whether this is zero. One known 1 settles it.
    pub fn zero(self) -> Doubt {
        self.doubt.over(if self.least() == 0 { self.doubt.unknown() } else { 0 })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(4000) })]

        #[test]
        fn a_bit_called_known_is_the_same_whatever_the_unknown_bits_hold(
            values: [u8; 3], masks: [[u8; 2]; 3], noise: [u8; 3],
        ) {
            let results = |noise: [u8; 3]| {
                let [a, b, carry] = [0, 1, 2].map(|i| {
                    let width = if i == 2 { 1 } else { 0xFF };
                    let unknown = masks[i][0] & masks[i][1] & width;
                    Bits { value: (values[i] ^ noise[i] & unknown) & width, doubt: Doubt::default().over(unknown) }
                });
                let sum = a.add(b, carry);
                let carries = u16::from(a.value) + u16::from(b.value) + u16::from(carry.value) > 0xFF;
                let flags = [(carries, sum.carry), (a.value == 0, a.zero())];
                let [c, z] = flags.map(|(on, doubt)| Bits { value: on.into(), doubt: doubt.spread() });
                [a.and(b), a.or(b), a.xor(b), a.shift_left(carry), a.shift_right(carry), sum.bits, c, z]
            };
            for (here, elsewhere) in results([0; 3]).iter().zip(results(noise)) {
                prop_assert_eq!((here.value ^ elsewhere.value) & !here.doubt.unknown(), 0);
            }
        }
    }
}
