//! Which byte of the image each value in a register or in RAM came from.
//!
//! That is how a byte is known to be graphics, or half of an address.

use mos6502::{Class, Mnemonic, Mode, Opcode};
use vcs::address::{self, Chip, GRP0, GRP1, PF0, PF1, PF2};

const RAM_SIZE: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    pub offset: u32,
    pub form: Form,
    pub change: Change,
}

/// What has been done to a byte since it was read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    None,
    /// Something has been added or taken away.
    Sum,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Immediate,
    /// Read by itself, or through a pointer.
    Single,
    /// Read with an index, from the table that starts at this offset.
    Table(u32),
}

impl Source {
    pub fn new(offset: usize, form: Form) -> Self {
        Self { offset: offset as u32, form, change: Change::None }
    }
}

/// What an instruction reads or writes.
#[derive(Clone, Copy)]
pub(super) enum Operand {
    Image(Source),
    /// Anything else on the bus. For a push or a pull, its place in the stack.
    Address(u16),
    Unknown,
}

pub(super) struct Provenance {
    a: Option<Source>,
    x: Option<Source>,
    y: Option<Source>,
    ram: [Option<Source>; RAM_SIZE],
}

fn changed(source: Option<Source>, change: Change) -> Option<Source> {
    source.map(|source| Source { change: source.change.max(change), ..source })
}

impl Provenance {
    pub const NONE: Self = Self { a: None, x: None, y: None, ram: [None; RAM_SIZE] };

    pub fn at(&self, address: u16) -> Option<Source> {
        self.ram[usize::from(address) % RAM_SIZE].filter(|_| Chip::at(address) == Chip::Ram)
    }

    pub fn set(&mut self, address: u16, source: Option<Source>) {
        if Chip::at(address) == Chip::Ram {
            self.ram[usize::from(address) % RAM_SIZE] = source;
        }
    }

    /// Follows one instruction. If that draws a byte of data, says which.
    #[inline]
    pub fn step(&mut self, opcode: Opcode, operand: Operand) -> Option<Source> {
        use Mnemonic::*;
        let loaded = match operand {
            Operand::Image(source) => Some(source),
            Operand::Address(address) => self.at(address),
            Operand::Unknown => None,
        };
        let is_data = |source: &Source| source.form != Form::Immediate;
        match opcode.mnemonic {
            Lda | Pla => self.a = loaded,
            Ldx => self.x = loaded,
            Ldy => self.y = loaded,
            Lax | Lxa => (self.a, self.x) = (loaded, loaded),
            Tax => self.x = self.a,
            Tay => self.y = self.a,
            Txa => self.a = self.x,
            Tya => self.a = self.y,
            Tsx | Sbx => self.x = None,
            Inx | Dex => self.x = changed(self.x, Change::Sum),
            Iny | Dey => self.y = changed(self.y, Change::Sum),
            // An index that has been shifted is added to its table's address.
            Adc => self.a = changed(self.a.filter(|a| a.change != Change::Other).or(loaded), Change::Sum),
            Sbc => self.a = changed(self.a, Change::Sum),
            Inc | Dec => _ = self.store(operand, changed(loaded, Change::Sum)),
            // A mask is applied to a shape more often than a shape to a mask.
            And | Ora | Eor => self.a = changed(self.a.filter(is_data).or(loaded), Change::Other),
            Asl | Lsr | Rol | Ror if opcode.mode == Mode::Accumulator => {
                self.a = changed(self.a, Change::Other)
            }
            Anc | Ane | Arr | Asr | Las => self.a = None,
            Sta | Pha | Sax => return self.store(operand, self.a).filter(is_data),
            Stx => return self.store(operand, self.x).filter(is_data),
            Sty => return self.store(operand, self.y).filter(is_data),
            Php => _ = self.store(operand, None),
            other if other.class() == Class::Modify => {
                _ = self.store(operand, changed(loaded, Change::Other))
            }
            _ => {}
        }
        None
    }

    /// Gives `source` back if it went to one of the TIA's pattern registers.
    fn store(&mut self, operand: Operand, source: Option<Source>) -> Option<Source> {
        let Operand::Address(at) = operand else { return None };
        self.set(at, source);
        source.filter(|_| {
            Chip::at(at) == Chip::Tia && matches!(address::tia_write(at), GRP0 | GRP1 | PF0 | PF1 | PF2)
        })
    }
}
