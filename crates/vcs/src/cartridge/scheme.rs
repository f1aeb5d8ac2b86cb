//! The boards by name, and the table that says how each is wired.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::CartridgeError;
use super::board::Board;
use super::hot_spots::HotSpots;
use super::memory::RamPorts;
use super::sliced::Sliced;
use super::whole::Whole;

pub(super) const K: usize = 1024;

macro_rules! schemes {
    ($($variant:ident $name:literal $extension:literal $about:literal,)*) => {
        /// A kind of cartridge board. It parses from and prints as Stella's name for it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Scheme {
            $(#[doc = $about] $variant,)*
        }

        impl Scheme {
            /// Every board that is emulated.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            const LABELS: &[[&str; 3]] = &[$([$name, $extension, $about],)*];
        }
    };
}

schemes! {
    Plain2K "2K" "2K" "2K or less, mirrored",
    Plain4K "4K" "4K" "4K, no bank switching",
    Plain4KSc "4KSC" "4KS" "4K with a Superchip",
    F8 "F8" "F8" "Atari 8K",
    F8Sc "F8SC" "F8S" "Atari 8K with a Superchip",
    F6 "F6" "F6" "Atari 16K",
    F6Sc "F6SC" "F6S" "Atari 16K with a Superchip",
    F4 "F4" "F4" "Atari 32K",
    F4Sc "F4SC" "F4S" "Atari 32K with a Superchip",
    Ef "EF" "EF" "Homebrew 64K",
    EfSc "EFSC" "EFS" "Homebrew 64K with a Superchip",
    Df "DF" "DF" "Homebrew 128K",
    DfSc "DFSC" "DFS" "Homebrew 128K with a Superchip",
    Bf "BF" "BF" "Homebrew 256K",
    BfSc "BFSC" "BFS" "Homebrew 256K with a Superchip",
    Fa "FA" "FA" "CBS RAM Plus",
    Fe "FE" "FE" "Activision 8K",
    E0 "E0" "E0" "Parker Brothers 8K",
    E7 "E7" "E7" "M Network",
    Tigervision "3F" "3F" "Tigervision",
    TigervisionRam "3E" "3E" "Tigervision with RAM",
    TigervisionPlus "3E+" "3EP" "Tigervision with RAM, in four segments",
    Dpc "DPC" "DPC" "Pitfall II's Display Processor Chip",
    Supercharger "AR" "AR" "Starpath Supercharger",
    Cv "CV" "CV" "CommaVid",
    Ua "UA" "UA" "UA Limited 8K",
    F0 "F0" "F0" "Dynacom Megaboy",
    Sb "SB" "SB" "SuperBanking",
    Econobanking "0840" "084" "EconoBanking",
    X07 "X07" "X07" "AtariAge 64K",
    ParkerBrazil "03E0" "03E" "Brazilian Parker Brothers 8K",
    Fotomania "0FA0" "0FA" "Fotomania 8K",
    Jane "JANE" "JAN" "Coleco's Tarzan prototype",
    Wf8 "WF8" "WF8" "Coleco 8K",
    Mdm "MDM" "MDM" "Menu Driven Megacart",
    Fc "FC" "FC" "Amiga Power Play Arcade",
    Wd "WD" "WD" "Wickstead Design",
    UaSwapped "UASW" "UASW" "Digivision 8K",
}

/// Stella's names and extensions for boards that are not emulated.
const UNSUPPORTED: &[(&str, &[&str])] = &[
    ("DPC+", &["DPP"]),
    ("CDF", &["CDFJ", "CDFJ+"]),
    ("BUS", &[]),
    ("ELF", &[]),
    ("FA2", &[]),
    ("4A50", &["4A5"]),
    ("3EX", &[]),
    ("CM", &[]),
    ("CTY", &[]),
    ("GL", &[]),
    ("MVC", &[]),
    ("TVBOY", &["TVB"]),
    ("2IN1", &["2N1"]),
    ("4IN1", &["4N1"]),
    ("8IN1", &["8N1"]),
    ("16IN1", &["16N", "16N1"]),
    ("32IN1", &["32N", "32N1"]),
    ("64IN1", &["64N", "64N1"]),
    ("128IN1", &["128", "128N1"]),
];

const SUPERCHIP: RamPorts = RamPorts { write: 0x1000, read: 0x1080, size: 128 };
const RAM_PLUS: RamPorts = RamPorts { write: 0x1000, read: 0x1100, size: 256 };
const COMMAVID: RamPorts = RamPorts { read: 0x1000, write: 0x1400, size: K };

/// How a board is built.
pub(super) struct Wiring {
    /// The logic, as it is at power-on.
    pub board: Board,
    pub hot_spots: HotSpots,
    /// The sizes of ROM that it takes.
    pub sizes: RangeInclusive<usize>,
    pub bank_size: usize,
    pub start_bank: usize,
    /// RAM that is always in the window.
    pub ram: Option<RamPorts>,
}

impl Wiring {
    /// A board that swaps the whole window.
    fn whole(rule: Whole, hot_spots: HotSpots, banks: RangeInclusive<usize>, start_bank: usize) -> Self {
        let sizes = banks.start() * 4 * K..=banks.end() * 4 * K;
        Self { board: Board::Whole(rule), hot_spots, sizes, bank_size: 4 * K, start_bank, ram: None }
    }

    /// The commonest kind: hot spot n selects bank n.
    fn numbered(hot_spots: HotSpots, start_bank: usize) -> Self {
        let banks = usize::from(hot_spots.count);
        Self::whole(Whole::Numbered, hot_spots, banks / 2 + 1..=banks, start_bank)
    }

    fn other(board: Board, hot_spots: HotSpots, sizes: RangeInclusive<usize>, bank_size: usize) -> Self {
        Self { board, hot_spots, sizes, bank_size, start_bank: 0, ram: None }
    }

    fn sliced(rule: Sliced, hot_spots: HotSpots, kilobytes: RangeInclusive<usize>, bank_size: usize) -> Self {
        Self::other(Board::Sliced(rule), hot_spots, kilobytes.start() * K..=kilobytes.end() * K, bank_size)
    }

    fn with(self, ram: RamPorts) -> Self {
        Self { ram: Some(ram), ..self }
    }
}

impl Scheme {
    /// Stella's name for the board, such as `F8SC`.
    pub fn name(self) -> &'static str {
        Self::LABELS[self as usize][0]
    }

    /// A few words on whose board it is.
    pub fn description(self) -> &'static str {
        Self::LABELS[self as usize][2]
    }

    /// The board that a file extension such as `F8S` names, if it names one.
    ///
    /// # Errors
    /// If it names a board that is not emulated.
    pub fn from_extension(extension: &str) -> Result<Option<Self>, CartridgeError> {
        match extension.parse() {
            Err(CartridgeError::UnknownScheme(_)) => Ok(None),
            known => known.map(Some),
        }
    }

    pub(crate) fn has_hot_spots(self) -> bool {
        self.wiring().hot_spots.count > 0
    }

    pub(super) fn wiring(self) -> Wiring {
        let run = HotSpots::run;
        match self {
            Self::Plain2K => Wiring::other(Board::Fixed, HotSpots::NONE, 1..=2 * K, 2 * K),
            Self::Plain4K => Wiring::other(Board::Fixed, HotSpots::NONE, 1..=4 * K, 4 * K),
            Self::Cv => Wiring::other(Board::Fixed, HotSpots::NONE, 1..=4 * K, 2 * K).with(COMMAVID),

            Self::F8 => Wiring::numbered(run(0x1FF8, 2), 1),
            Self::F6 => Wiring::numbered(run(0x1FF6, 4), 0),
            Self::F4 => Wiring::numbered(run(0x1FF4, 8), 0),
            Self::Ef => Wiring::numbered(run(0x1FE0, 16), 1),
            Self::Df => Wiring::numbered(run(0x1FC0, 32), 15),
            Self::Bf => Wiring::numbered(run(0x1F80, 64), 1),
            Self::Ua => Wiring::numbered(run(0x0220, 2).spaced(0x20).decoding(0x1260), 0),
            Self::UaSwapped => Wiring { board: Board::Whole(Whole::Reversed), ..Self::Ua.wiring() },
            Self::Fotomania => Wiring::numbered(run(0x06A0, 2).spaced(0x20).decoding(0x16E0), 1),
            Self::Econobanking => Wiring::numbered(run(0x0800, 2).spaced(0x40).decoding(0x1840), 0),
            Self::Sb => Wiring::whole(Whole::Numbered, run(0x0800, 64).decoding(0x183F), 2..=64, 63),

            Self::Plain4KSc => Self::Plain4K.wiring().with(SUPERCHIP),
            Self::F8Sc => Self::F8.wiring().with(SUPERCHIP),
            Self::F6Sc => Self::F6.wiring().with(SUPERCHIP),
            Self::F4Sc => Self::F4.wiring().with(SUPERCHIP),
            Self::EfSc => Self::Ef.wiring().with(SUPERCHIP),
            Self::DfSc => Self::Df.wiring().with(SUPERCHIP),
            Self::BfSc => Self::Bf.wiring().with(SUPERCHIP),

            Self::Fa => Wiring::whole(Whole::GatedByD0, run(0x1FF8, 3), 3..=3, 2).with(RAM_PLUS),
            Self::Jane => Wiring::whole(Whole::Jane, run(0x1FF0, 2).decoding(0x1FF7), 4..=4, 1),
            Self::F0 => Wiring::whole(Whole::Stepped, run(0x1FF0, 1), 16..=16, 15),
            Self::Wf8 => Wiring::whole(Whole::ByD2, run(0x1FF8, 1), 2..=2, 1),
            Self::Fc => Wiring::whole(Whole::Staged { target: 0 }, run(0x1FF8, 5), 1..=8, 0),
            Self::Mdm => {
                Wiring::whole(Whole::Menu { locked: false }, run(0x0800, 256).decoding(0x1CFF), 2..=128, 0)
            }
            Self::X07 => Wiring::whole(Whole::X07, run(0x080D, 16).spaced(0x10).decoding(0x18FF), 16..=16, 0),
            Self::Fe => {
                Wiring::other(Board::Activision(Default::default()), run(0x01FE, 1), 8 * K..=8 * K, 4 * K)
            }

            Self::E0 => Wiring::sliced(Sliced::Parker, run(0x1FE0, 24), 8..=8, K),
            Self::ParkerBrazil => Wiring::sliced(Sliced::ParkerBrazil, run(0x0380, 128), 8..=8, K),
            Self::E7 => Wiring::sliced(Sliced::MNetwork, run(0x1FE0, 12), 8..=16, 2 * K),
            Self::TigervisionRam => Wiring::sliced(Sliced::TigervisionRam, run(0x003E, 2), 4..=512, 2 * K),
            Self::TigervisionPlus => Wiring::sliced(Sliced::TigervisionPlus, run(0x003E, 2), 1..=64, K),
            Self::Tigervision => {
                let board = Board::Tigervision(Default::default());
                Wiring::other(board, run(0, 1).decoding(0x10C0), 4 * K..=512 * K, 2 * K)
            }
            Self::Wd => {
                Wiring::other(Board::Wickstead(Default::default()), run(0x0030, 16), 8 * K..=8 * K, K)
                    .with(super::wickstead::RAM)
            }

            Self::Dpc => {
                Wiring { board: Board::Dpc(Default::default()), sizes: 10 * K..=10 * K, ..Self::F8.wiring() }
            }
            Self::Supercharger => {
                let board = Board::Supercharger(Default::default());
                Wiring::other(board, run(0x1FF8, 1), 6 * K..=super::MAX_IMAGE_SIZE, 2 * K)
            }
        }
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Scheme {
    type Err = CartridgeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &&str| name.eq_ignore_ascii_case(text);
        if let Some(index) = Self::LABELS.iter().position(|labels| labels[..2].iter().any(is)) {
            return Ok(Self::ALL[index]);
        }
        match UNSUPPORTED.iter().find(|(name, others)| is(name) || others.iter().any(is)) {
            Some((name, _)) => Err(CartridgeError::Unsupported(name)),
            None => Err(CartridgeError::UnknownScheme(text.to_owned())),
        }
    }
}
