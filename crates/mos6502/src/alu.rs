//! What each operation does to the registers, apart from any bus activity.

use crate::cpu::{Cpu, flag};
use crate::opcode::Mnemonic::{self, *};

/// ANE and LXA mix A with a value that varies from chip to chip. This is the commonest.
const MAGIC: u8 = 0xEE;

impl Cpu {
    /// Runs an operation of [`Class::Read`](crate::Class::Read) on its operand.
    #[inline(always)]
    pub fn consume(&mut self, mnemonic: Mnemonic, value: u8) {
        match mnemonic {
            Lda => self.a = self.test(value),
            Ldx => self.x = self.test(value),
            Ldy => self.y = self.test(value),
            And => self.a = self.test(self.a & value),
            Ora => self.a = self.test(self.a | value),
            Eor => self.a = self.test(self.a ^ value),
            Adc => self.add(value),
            Sbc => self.subtract(value),
            Cmp => _ = self.compare(self.a, value),
            Cpx => _ = self.compare(self.x, value),
            Cpy => _ = self.compare(self.y, value),
            Bit => {
                self.test_apart(value, self.a & value);
                self.set(flag::V, value & flag::V != 0);
            }
            Lax => (self.a, self.x) = (value, self.test(value)),
            Las => {
                self.s = self.test(self.s & value);
                (self.a, self.x) = (self.s, self.s);
            }
            Lxa => {
                self.a = self.test((self.a | MAGIC) & value);
                self.x = self.a;
            }
            Ane => self.a = self.test((self.a | MAGIC) & self.x & value),
            Anc => {
                self.a = self.test(self.a & value);
                self.carry = self.negative();
            }
            Asr => self.a = self.shift_right(self.a & value, false),
            Arr => self.and_rotate(value),
            Sbx => self.x = self.compare(self.a & self.x, value),
            _ => debug_assert_eq!(mnemonic, Nop),
        }
    }

    /// Runs an operation of [`Class::Modify`](crate::Class::Modify) and returns what it writes back.
    #[inline(always)]
    pub(crate) fn modify(&mut self, mnemonic: Mnemonic, value: u8) -> u8 {
        let result = match mnemonic {
            Asl | Slo => self.shift_left(value, false),
            Rol | Rla => self.shift_left(value, self.carry),
            Lsr | Sre => self.shift_right(value, false),
            Ror | Rra => self.shift_right(value, self.carry),
            Inc | Isb => self.test(value.wrapping_add(1)),
            _ => self.test(value.wrapping_sub(1)),
        };
        // The unofficial ones also feed the result to the read operation in the same row of the table.
        match mnemonic {
            Slo => self.consume(Ora, result),
            Rla => self.consume(And, result),
            Sre => self.consume(Eor, result),
            Rra => self.consume(Adc, result),
            Isb => self.consume(Sbc, result),
            Dcp => self.consume(Cmp, result),
            _ => {}
        }
        result
    }

    /// Runs an operation of [`Class::Register`](crate::Class::Register).
    #[inline(always)]
    pub(crate) fn transfer(&mut self, mnemonic: Mnemonic) {
        match mnemonic {
            Clc | Sec => self.carry = mnemonic == Sec,
            Cld | Sed => self.set(flag::D, mnemonic == Sed),
            Cli | Sei => self.set(flag::I, mnemonic == Sei),
            Clv => self.set(flag::V, false),
            Dex => self.x = self.test(self.x.wrapping_sub(1)),
            Dey => self.y = self.test(self.y.wrapping_sub(1)),
            Inx => self.x = self.test(self.x.wrapping_add(1)),
            Iny => self.y = self.test(self.y.wrapping_add(1)),
            Tax => self.x = self.test(self.a),
            Tay => self.y = self.test(self.a),
            Tsx => self.x = self.test(self.s),
            Txa => self.a = self.test(self.x),
            Tya => self.a = self.test(self.y),
            _ => self.s = self.x,
        }
    }

    /// Whether an operation of [`Class::Branch`](crate::Class::Branch) would jump.
    #[inline(always)]
    pub fn takes_branch(&self, mnemonic: Mnemonic) -> bool {
        match mnemonic {
            Bcc => !self.carry,
            Bcs => self.carry,
            Bne => !self.zero(),
            Beq => self.zero(),
            Bpl => !self.negative(),
            Bmi => self.negative(),
            Bvc => !self.has(flag::V),
            Bvs => self.has(flag::V),
            _ => false,
        }
    }

    #[inline(always)]
    fn compare(&mut self, register: u8, value: u8) -> u8 {
        self.carry = register >= value;
        self.test(register.wrapping_sub(value))
    }

    #[inline(always)]
    fn shift_left(&mut self, value: u8, incoming: bool) -> u8 {
        self.carry = value & 0x80 != 0;
        self.test(value << 1 | u8::from(incoming))
    }

    #[inline(always)]
    fn shift_right(&mut self, value: u8, incoming: bool) -> u8 {
        self.carry = value & 0x01 != 0;
        self.test(value >> 1 | u8::from(incoming) << 7)
    }

    #[inline(always)]
    fn add_binary(&mut self, value: u8) {
        let [sum, carry] = (u16::from(self.a) + u16::from(value) + u16::from(self.carry)).to_le_bytes();
        self.set(flag::V, overflows(self.a, value, sum));
        self.carry = carry != 0;
        self.a = self.test(sum);
    }

    /// In decimal mode Z comes from the binary sum, and N and V from the sum with only its low digit adjusted.
    #[inline(always)]
    fn add(&mut self, value: u8) {
        let (a, carry) = (self.a, self.carry);
        self.add_binary(value);
        if self.has(flag::D) {
            let low = (a & 0x0F) + (value & 0x0F) + u8::from(carry);
            let low = if low > 9 { (low + 6) & 0x0F | 0x10 } else { low };
            let sum = u16::from(a & 0xF0) + u16::from(value & 0xF0) + u16::from(low);
            self.test_apart(sum as u8, self.a);
            self.set(flag::V, overflows(a, value, sum as u8));
            self.carry = sum > 0x9F;
            self.a = (if self.carry { sum + 0x60 } else { sum }) as u8;
        }
    }

    /// In decimal mode every flag comes from the binary difference.
    #[inline(always)]
    fn subtract(&mut self, value: u8) {
        let low_borrows = (self.a & 0x0F) < (value & 0x0F) + u8::from(!self.carry);
        self.add_binary(!value);
        if self.has(flag::D) {
            self.a =
                adjust_digits(self.a, if low_borrows { 0x0A } else { 0 }, if self.carry { 0 } else { 0xA0 });
        }
    }

    /// ARR is AND then ROR, with the adder's flags and decimal adjustment left switched on.
    #[inline(always)]
    fn and_rotate(&mut self, value: u8) {
        let and = self.a & value;
        self.a = self.shift_right(and, self.carry);
        self.set(flag::V, (self.a ^ and) & 0x40 != 0);
        self.carry = and & 0x80 != 0;
        if self.has(flag::D) {
            let too_big = |digit: u8| digit + (digit & 1) > 5;
            self.carry = too_big(and >> 4);
            self.a = adjust_digits(self.a, 0x06 * u8::from(too_big(and & 0x0F)), 0x60 * u8::from(self.carry));
        }
    }
}

/// Whether adding `a` and `b`, taken as signed, gave a `sum` of the wrong sign.
#[inline(always)]
fn overflows(a: u8, b: u8, sum: u8) -> bool {
    (a ^ sum) & (b ^ sum) & 0x80 != 0
}

/// Adds to each digit, with no carry from one to the other.
#[inline(always)]
fn adjust_digits(value: u8, low: u8, high: u8) -> u8 {
    value.wrapping_add(low) & 0x0F | value.wrapping_add(high) & 0xF0
}
