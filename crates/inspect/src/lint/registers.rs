//! How doubt flows through the CPU's registers, one instruction at a time.

use mos6502::Mnemonic::{self, *};
use mos6502::{Class, Cpu, Mode, Opcode, flag};

use super::bits::{Bits, Cause, Doubt};

/// An instruction that has run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Executed {
    /// The registers before it.
    pub cpu: Cpu,
    pub opcode: Opcode,
    /// Its immediate operand, the byte it loaded, or the first that it pulled.
    pub operand: Bits,
    /// The doubt about the indirect or return address that it read.
    pub pointer: Doubt,
}

/// What leaves the CPU in an instruction.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outputs {
    /// The doubt about the last byte that it wrote.
    pub written: Doubt,
    /// The doubt about where it wrote or where the program goes on.
    pub decision: Doubt,
}

/// The doubt about each register. For a flag, any unknown bit stands for the flag.
#[derive(Clone, Debug)]
pub(super) struct Registers {
    a: Doubt,
    x: Doubt,
    y: Doubt,
    s: Doubt,
    negative: Doubt,
    overflow: Doubt,
    pub decimal: Doubt,
    zero: Doubt,
    carry: Doubt,
}

impl Registers {
    /// A reset sets nothing but the program counter and the interrupt flag.
    pub fn at_power_on() -> Self {
        let [a, x, y, s, negative, overflow, zero, carry] =
            b"AXYSNVZC".map(|name| Doubt::new(Cause::Register, name.into()));
        Self { a, x, y, s, negative, overflow, decimal: Doubt::new(Cause::DecimalFlag, 0), zero, carry }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn follow(&mut self, executed: Executed) -> Outputs {
        let Executed { ref cpu, opcode: Opcode { mnemonic, mode, .. }, mut operand, pointer } = executed;
        let address = match mode {
            Mode::ZeroPageX | Mode::AbsoluteX | Mode::IndirectX => self.x.and(pointer),
            Mode::ZeroPageY | Mode::AbsoluteY | Mode::IndirectY => self.y.and(pointer),
            _ => pointer,
        };
        let mut outputs = Outputs::default();
        match mnemonic.class() {
            // A load from an unknown address does no harm until the byte is used.
            Class::Read => {
                operand.doubt = address.spread().and(operand.doubt);
                self.consume(cpu, mnemonic, operand);
            }
            Class::Modify if mode == Mode::Accumulator => {
                self.a = self.modify(cpu, mnemonic, self.a(cpu)).doubt
            }
            Class::Modify => {
                outputs = Outputs { written: self.modify(cpu, mnemonic, operand).doubt, decision: address }
            }
            Class::Write => outputs = Outputs { written: self.stored(cpu, mnemonic), decision: address },
            Class::Register => self.transfer(cpu, mnemonic),
            Class::Branch => outputs.decision = self.tested(mnemonic),
            Class::Control => outputs = self.control(mnemonic, operand, pointer),
        }
        outputs
    }

    fn a(&self, cpu: &Cpu) -> Bits {
        Bits { value: cpu.a, doubt: self.a }
    }

    fn x(&self, cpu: &Cpu) -> Bits {
        Bits { value: cpu.x, doubt: self.x }
    }

    fn y(&self, cpu: &Cpu) -> Bits {
        Bits { value: cpu.y, doubt: self.y }
    }

    fn carry(&self, cpu: &Cpu) -> Bits {
        Bits { value: cpu.status() & flag::C, doubt: self.carry.spread().within(1) }
    }

    /// Sets N and Z from a result.
    fn test(&mut self, result: Bits) -> Doubt {
        (self.negative, self.zero) = (result.doubt.within(0x80), result.zero());
        result.doubt
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn consume(&mut self, cpu: &Cpu, mnemonic: Mnemonic, operand: Bits) {
        let (a, x) = (self.a(cpu), self.x(cpu));
        match mnemonic {
            Lda => self.a = self.test(operand),
            Ldx => self.x = self.test(operand),
            Ldy => self.y = self.test(operand),
            Lax | Las => (self.a, self.x) = (operand.doubt, self.test(operand)),
            And => self.a = self.test(a.and(operand)),
            Ora => self.a = self.test(a.or(operand)),
            Eor => self.a = self.test(a.xor(operand)),
            Adc => self.add(cpu, operand),
            Sbc => self.add(cpu, operand.not()),
            Cmp => _ = self.compare(a, operand),
            Cpx => _ = self.compare(x, operand),
            Cpy => _ = self.compare(self.y(cpu), operand),
            Sbx => self.x = self.compare(a.and(x), operand),
            Bit => {
                (self.negative, self.overflow) = (operand.doubt.within(0x80), operand.doubt.within(0x40));
                self.zero = a.and(operand).zero();
            }
            Lxa | Anc => {
                self.a = self.test(a.and(operand));
                if mnemonic == Lxa { self.x = self.a } else { self.carry = self.negative }
            }
            Ane => self.a = self.test(a.and(x).and(operand)),
            Asr => self.a = self.modify(cpu, Lsr, a.and(operand)).doubt,
            Arr => {
                self.a = self.modify(cpu, Ror, a.and(operand)).doubt;
                (self.carry, self.overflow) = (self.a.within(0x40), self.a.within(0x60));
            }
            _ => {}
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, cpu: &Cpu, operand: Bits) {
        let mut sum = self.a(cpu).add(operand, self.carry(cpu));
        if self.decimal.exists() || cpu.status() & flag::D != 0 {
            sum.carry = self.decimal.and(sum.bits.doubt).spread();
            sum.bits.doubt = sum.carry;
        }
        self.a = self.test(sum.bits);
        (self.carry, self.overflow) = (sum.carry, self.negative);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn compare(&mut self, register: Bits, operand: Bits) -> Doubt {
        let difference = register.add(operand.not(), Bits::known(1));
        self.test(difference.bits);
        (self.zero, self.carry) = (register.xor(operand).zero(), difference.carry);
        difference.bits.doubt
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn modify(&mut self, cpu: &Cpu, mnemonic: Mnemonic, operand: Bits) -> Bits {
        let incoming =
            if matches!(mnemonic, Rol | Rla | Ror | Rra) { self.carry(cpu) } else { Bits::known(0) };
        let (result, carry) = match mnemonic {
            Asl | Slo | Rol | Rla => (operand.shift_left(incoming), operand.doubt.within(0x80)),
            Lsr | Sre | Ror | Rra => (operand.shift_right(incoming), operand.doubt.within(0x01)),
            Inc | Isb => (plus(operand, 1), self.carry),
            _ => (plus(operand, 0xFF), self.carry),
        };
        self.carry = carry;
        self.test(result);
        let second = match mnemonic {
            Slo => Ora,
            Rla => And,
            Sre => Eor,
            Rra => Adc,
            Isb => Sbc,
            Dcp => Cmp,
            _ => return result,
        };
        self.consume(cpu, second, result);
        result
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stored(&self, cpu: &Cpu, mnemonic: Mnemonic) -> Doubt {
        match mnemonic {
            Sta => self.a,
            Stx | Shx => self.x,
            Sty | Shy => self.y,
            _ => self.a(cpu).and(self.x(cpu)).doubt,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn transfer(&mut self, cpu: &Cpu, mnemonic: Mnemonic) {
        match mnemonic {
            Clc | Sec => self.carry = Doubt::default(),
            Cld | Sed => self.decimal = Doubt::default(),
            Clv => self.overflow = Doubt::default(),
            Dex => self.x = self.test(plus(self.x(cpu), 0xFF)),
            Dey => self.y = self.test(plus(self.y(cpu), 0xFF)),
            Inx => self.x = self.test(plus(self.x(cpu), 1)),
            Iny => self.y = self.test(plus(self.y(cpu), 1)),
            Tax => self.x = self.test(self.a(cpu)),
            Tay => self.y = self.test(self.a(cpu)),
            Tsx => self.x = self.test(Bits { value: cpu.s, doubt: self.s }),
            Txa => self.a = self.test(self.x(cpu)),
            Tya => self.a = self.test(self.y(cpu)),
            Txs => self.s = self.x,
            _ => {}
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tested(&self, branch: Mnemonic) -> Doubt {
        match branch {
            Bcc | Bcs => self.carry,
            Bne | Beq => self.zero,
            Bpl | Bmi => self.negative,
            _ => self.overflow,
        }
    }

    /// Only a call needs a known stack pointer: some clear loops push 256 times from wherever it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn control(&mut self, mnemonic: Mnemonic, pulled: Bits, pointer: Doubt) -> Outputs {
        let mut outputs = Outputs { decision: pointer, ..Outputs::default() };
        match mnemonic {
            Pha => outputs.written = self.a,
            Php | Brk => {
                outputs.written = self
                    .flags()
                    .into_iter()
                    .fold(Doubt::default(), |all, (bit, doubt)| all.and(doubt.spread().within(bit)))
            }
            Pla => self.a = self.test(pulled),
            Plp | Rti => self.flags().into_iter().for_each(|(bit, doubt)| *doubt = pulled.doubt.within(bit)),
            Rts => outputs.decision = pulled.doubt.and(pointer),
            Jsr => outputs.decision = self.s,
            _ => {}
        }
        outputs
    }

    fn flags(&mut self) -> [(u8, &mut Doubt); 5] {
        let Self { zero, carry, negative, overflow, decimal, .. } = self;
        [(flag::Z, zero), (flag::C, carry), (flag::N, negative), (flag::V, overflow), (flag::D, decimal)]
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn plus(bits: Bits, amount: u8) -> Bits {
    bits.add(Bits::known(amount), Bits::known(0)).bits
}
