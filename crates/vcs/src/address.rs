//! The memory map: which chip answers at an address, and the names of the chips' registers.
//!
//! The board decodes only A12, A9 and A7, and each chip only its lowest lines, so everything has many mirrors.

/// The 6507 has pins for only thirteen address lines.
pub const ADDRESS_LINES: u16 = 0x1FFF;

/// A chip on the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    /// A12 and A7 low.
    Tia,
    /// The RIOT's 128 bytes: A12 low, A7 high, A9 low.
    Ram,
    /// The RIOT's ports and timer: A12 low, A7 and A9 high.
    Riot,
    /// A12 high.
    Cartridge,
}

impl Chip {
    /// The chip that `address` selects.
    #[inline(always)]
    pub const fn at(address: u16) -> Self {
        if address & 0x1000 != 0 {
            Self::Cartridge
        } else if address & 0x0080 == 0 {
            Self::Tia
        } else if address & 0x0200 == 0 {
            Self::Ram
        } else {
            Self::Riot
        }
    }
}

macro_rules! registers {
    ($table:ident: $type:ty = $first:literal.., $($name:ident)*) => {
        /// The names, in the order of their addresses.
        pub const $table: &[&str] = &[$(stringify!($name)),*];
        registers!(@from $type, $first, $($name)*);
    };
    (@from $type:ty, $address:expr, $name:ident $($rest:ident)*) => {
        #[doc = concat!("The address of ", stringify!($name), ".")]
        pub const $name: $type = $address;
        registers!(@from $type, $name + 1, $($rest)*);
    };
    (@from $type:ty, $address:expr,) => {};
}

registers! { TIA_WRITES: u8 = 0x00..,
    VSYNC  VBLANK WSYNC  RSYNC  NUSIZ0 NUSIZ1 COLUP0 COLUP1 COLUPF COLUBK CTRLPF REFP0  REFP1  PF0   PF1   PF2
    RESP0  RESP1  RESM0  RESM1  RESBL  AUDC0  AUDC1  AUDF0  AUDF1  AUDV0  AUDV1  GRP0   GRP1   ENAM0 ENAM1 ENABL
    HMP0   HMP1   HMM0   HMM1   HMBL   VDELP0 VDELP1 VDELBL RESMP0 RESMP1 HMOVE  HMCLR  CXCLR
}
registers! { TIA_READS: u8 = 0x00..,
    CXM0P CXM1P CXP0FB CXP1FB CXM0FB CXM1FB CXBLPF CXPPMM INPT0 INPT1 INPT2 INPT3 INPT4 INPT5
}
registers! { RIOT_REGISTERS: u16 = 0x280.., SWCHA SWACNT SWCHB SWBCNT INTIM TIMINT }
registers! { RIOT_TIMERS: u16 = 0x294.., TIM1T TIM8T TIM64T T1024T }

/// The TIA register that a write to `address` reaches.
#[inline(always)]
pub const fn tia_write(address: u16) -> u8 {
    address as u8 & 0x3F
}

/// The TIA register that a read of `address` reaches.
#[inline(always)]
pub const fn tia_read(address: u16) -> u8 {
    address as u8 & 0x0F
}

/// The data lines that the TIA drives when `address` is read. The others keep what the bus last held.
pub const fn tia_driven_bits(address: u16) -> u8 {
    match tia_read(address) {
        CXBLPF | INPT0..=INPT5 => 0x80,
        CXM0P..=CXPPMM => 0xC0,
        _ => 0,
    }
}

/// The RIOT register that an access to `address` reaches. A write to INTIM or TIMINT chooses PA7's edge.
#[inline(always)]
pub const fn riot_register(address: u16, is_write: bool) -> u16 {
    if address & 0x04 == 0 {
        SWCHA | address & 3
    } else if is_write && address & 0x10 != 0 {
        TIM1T | address & 3
    } else {
        INTIM | address & 1
    }
}

/// The name of the register that an access reaches, through any mirror.
///
/// ```
/// assert_eq!(vcs::address::name(0x42, true), Some("WSYNC"));
/// assert_eq!(vcs::address::name(0x42, false), Some("CXP0FB"));
/// assert_eq!(vcs::address::name(0x80, false), None);
/// ```
pub fn name(address: u16, is_write: bool) -> Option<&'static str> {
    let name = match (Chip::at(address), riot_register(address, is_write)) {
        (Chip::Tia, _) if is_write => TIA_WRITES.get(usize::from(tia_write(address))),
        (Chip::Tia, _) => TIA_READS.get(usize::from(tia_read(address))),
        (Chip::Riot, timer @ TIM1T..) => RIOT_TIMERS.get(usize::from(timer - TIM1T)),
        (Chip::Riot, register) => RIOT_REGISTERS.get(usize::from(register - SWCHA)),
        (Chip::Ram | Chip::Cartridge, _) => None,
    };
    name.copied()
}
