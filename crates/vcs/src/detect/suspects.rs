//! The boards that an image could be for, judged by its size and its bytes, the likeliest first.

use super::listing::{JMP, LDA, Listing, STA};
use crate::Scheme;
use crate::cartridge::{dump, tape};

const K: usize = 1024;

/// Any program touches these boards' hot spots, so they can seem to work where another board really does.
const WATCH_THE_ZERO_PAGE: [Scheme; 5] =
    [Scheme::Tigervision, Scheme::TigervisionRam, Scheme::TigervisionPlus, Scheme::Wd, Scheme::Fe];

/// How an MDM menu starts a game: `lda $0800`, patched in RAM, and `jmp ($FFFC)`.
const MENU_EXIT: [[u8; 3]; 2] = [[0xAD, 0x00, 0x08], [0x6C, 0xFC, 0xFF]];

/// A board that is worth trying.
pub(super) struct Suspect {
    pub scheme: Scheme,
    /// How much of the image is its ROM, in words.
    pub extent: String,
    /// What in the bytes points to it, if anything does.
    pub clue: Option<String>,
    /// There is a clue, or it is the commonest board of its size.
    pub is_likely: bool,
}

/// The board that most images of a size are for, and then all that could be, the most distinctive first.
#[rustfmt::skip]
fn of_size(kilobytes: usize) -> (Scheme, &'static [Scheme]) {
    use Scheme::*;
    match kilobytes {
        0..=2 => (Plain2K, &[Cv, Plain2K]),
        3..=4 => (Plain4K, &[Cv, Plain4KSc, Plain4K]),
        5..=8 => (F8, &[
            TigervisionPlus, TigervisionRam, E0, F8Sc, F8, Tigervision, E7, Fe, Ua, UaSwapped, Econobanking, Fotomania,
            ParkerBrazil, Wd, Fc, Wf8,
        ]),
        10..=11 => (Dpc, &[Dpc]),
        12..=13 => (Fa, &[Dpc, Fa, E7]),
        9..=16 => (F6, &[TigervisionPlus, TigervisionRam, Mdm, E7, Dpc, Fa, F6Sc, F6, Jane, Fc, Tigervision]),
        17..=32 => (F4, &[TigervisionPlus, TigervisionRam, Mdm, F4Sc, F4, Fc, Tigervision]),
        33..=64 => (Ef, &[TigervisionPlus, TigervisionRam, Mdm, EfSc, Ef, X07, Tigervision, F0, Sb]),
        65..=128 => (Sb, &[Mdm, DfSc, Df, TigervisionRam, Tigervision, Sb]),
        129..=256 => (Sb, &[Mdm, BfSc, Bf, TigervisionRam, Tigervision, Sb]),
        _ => (Tigervision, &[Mdm, TigervisionRam, Tigervision]),
    }
}

/// The board that only ever comes in this length, if there is one.
pub(super) fn by_length(length: usize) -> Option<(Scheme, &'static str)> {
    match length {
        _ if length.is_multiple_of(tape::LOAD_SIZE) => Some((Scheme::Supercharger, "whole tape loads")),
        tape::BARE_SIZE => Some((Scheme::Supercharger, "the size of its RAM")),
        dump::SWAPPED_WD_SIZE => Some((Scheme::Wd, "the size of its first dump")),
        _ => None,
    }
}

/// The boards to try when the likely ones fail. The last are for the image's first part alone, as it may be a
/// dump with rubbish after it, or a multicart.
pub(super) fn long_shots(mut unlikely: Vec<Suspect>, image: &[u8]) -> Vec<Suspect> {
    // Whatever runs on F8 runs on DPC too.
    unlikely.retain(|suspect| suspect.scheme != Scheme::Dpc);
    unlikely.sort_by_key(|suspect| WATCH_THE_ZERO_PAGE.contains(&suspect.scheme));
    for kilobytes in [2, 4, 8, 16, 32]
        .into_iter()
        .rev()
        .filter(|kilobytes| kilobytes * K < dump::chip_size(image.len()).min(image.len()))
    {
        let scheme = suspects(&image[..kilobytes * K])[0].scheme;
        unlikely.push(Suspect {
            scheme,
            extent: format!("its first {kilobytes}K"),
            clue: None,
            is_likely: false,
        });
    }
    unlikely
}

/// The boards for an image, the likeliest first. A dumper that reads too far repeats the ROM or pads it, so if
/// the image may have been made that way, the boards for its first part are among them.
pub(super) fn suspects(image: &[u8]) -> Vec<Suspect> {
    let size = dump::chip_size(image.len());
    let rom = &image[..size.min(image.len())];
    let (commonest, schemes) = of_size(size / K);
    let listing = Listing::new(rom);
    let extent = if size < K { format!("{size} bytes") } else { format!("{}K", size / K) };
    let suspect = |&scheme: &Scheme| {
        let clue = clue(scheme, &listing);
        Suspect { scheme, extent: extent.clone(), is_likely: clue.is_some() || scheme == commonest, clue }
    };
    let mut found: Vec<_> = schemes.iter().map(suspect).collect();
    found.sort_by_key(|suspect| (!suspect.is_likely, suspect.clue.is_none()));

    let (front, back) = match image.split_at(image.len() / 2) {
        halves if halves.0 == halves.1 => halves,
        _ => rom.split_at(rom.len().next_power_of_two() / 2),
    };
    let is_odd = !size.is_power_of_two() && !matches!(commonest, Scheme::Dpc | Scheme::Fa);
    let remark = match back {
        _ if front.len() < 2 * K => return found,
        _ if back == front => ", repeated",
        _ if is_odd || dump::is_blank(back) => " and padding",
        _ => return found,
    };
    // Blank banks have clues of their own, such as room for RAM.
    found.iter_mut().for_each(|whole| whole.is_likely = whole.clue.is_some() && (is_odd || back == front));
    let mut shorter = suspects(front);
    for suspect in shorter.iter_mut().filter(|suspect| !suspect.extent.ends_with(remark)) {
        suspect.extent += remark;
    }
    let place = found.iter().take_while(|whole| whole.is_likely && back != front).count();
    found.splice(place..place, shorter);
    found
}

/// What in the bytes points to a board. The thresholds are above what tables of graphics reach by chance.
fn clue(scheme: Scheme, listing: &Listing) -> Option<String> {
    use Scheme::*;
    let names = |first: u16, last: u16, least: usize| {
        let count = listing.named(first..=last);
        (count >= least).then(|| format!("code names {count} of ${first:04X}-${last:04X}"))
    };
    let names_both = |low: u16, high: u16| {
        (listing.named([low, high]) == 2).then(|| format!("code names ${low:04X} and ${high:04X}"))
    };
    let stores = |address: u16| {
        let count = listing.stores(address);
        (count >= 2 && count > listing.loads(address)).then(|| format!("code stores to ${address:02X}"))
    };
    let signed = |text: &str| (listing.count(text.as_bytes()) > 0).then(|| format!("it is signed {text}"));
    let is_padded = |kilobytes: usize| {
        dump::is_blank(listing.image.get(kilobytes * K + dump::LONGEST_TRAILER..).unwrap_or_default())
    };
    let hole = || listing.has_hole(128).then(|| "each bank leaves room for RAM".to_owned());
    match scheme {
        F8 => names(0x1FF8, 0x1FF9, 2),
        F6 => names(0x1FF6, 0x1FF9, 3),
        F4 => names(0x1FF4, 0x1FFB, 5),
        Ef => signed("EFEF").or_else(|| names(0x1FE0, 0x1FEF, 10)),
        Df => signed("DFDF").or_else(|| names(0x1FC0, 0x1FDF, 24)),
        Bf => signed("BFBF").or_else(|| names(0x1F80, 0x1FBF, 48)),
        Plain4KSc => hole().filter(|_| listing.image.get(0xFFA..0xFFC) == Some(b"SC")),
        F8Sc | F6Sc | F4Sc => hole(),
        EfSc => signed("EFSC").or_else(hole),
        DfSc => signed("DFSC"),
        BfSc => signed("BFSC"),
        Fa => names(0x1FF8, 0x1FFA, 3).filter(|_| is_padded(12)),
        Dpc => names(0x1008, 0x105F, 12).filter(|_| is_padded(10) && !listing.has_hole(128)),
        E0 => names(0x1FE0, 0x1FF7, 5),
        E7 => names(0x1FE0, 0x1FEB, 4).filter(|_| listing.named(0x1FE4..=0x1FE7) >= 2),
        Fe => (listing.origin(0) == Some(0xF0) && listing.origin(1) == Some(0xD0))
            .then(|| "the first bank runs at $F000 and the second at $D000".to_owned()),
        Tigervision => stores(0x3F),
        TigervisionRam => stores(0x3F).and(stores(0x3E)),
        TigervisionPlus => signed("TJ3E"),
        Mdm => signed("MDMC").or_else(|| {
            let is_menu = MENU_EXIT.iter().all(|bytes| listing.first_bank_has(bytes));
            is_menu.then(|| "a menu reads $0800 and restarts".into())
        }),
        Cv => (listing.stores(0x13FF) + listing.stores(0x1400) > 0).then(|| "code stores to $1400".into()),
        Ua => names_both(0x0220, 0x0240).or_else(|| names_both(0x02A0, 0x02C0)),
        Econobanking => names_both(0x0800, 0x0840),
        Fotomania => names_both(0x0FA0, 0x0FC0),
        ParkerBrazil => names(0x03B0, 0x03E7, 8),
        X07 => names_both(0x080D, 0x081D),
        F0 => (listing.loads(0x1FF0) + listing.stores(0x1FF0) >= 8).then(|| "code names $1FF0".into()),
        Wf8 => {
            // An F8 program can reach both of its hot spots from this address, but only by an index.
            let plain_stores = listing.count(&[STA, 0xF8, 0xFF]);
            let is_alone = listing.named(0x1FF6..=0x1FF9) == 1 && plain_stores == listing.stores(0x1FF8);
            (plain_stores >= 2 && is_alone).then(|| "code stores to $1FF8 alone".into())
        }
        Wd => (0x30..0x40)
            .find(|&spot| listing.count(&[LDA, spot, JMP]) > 0)
            .map(|spot| format!("code reads ${spot:02X} and jumps")),
        Jane => names_both(0x1FF0, 0x1FF1),
        Fc => names_both(0x1FF8, 0x1FFC).filter(|_| listing.stores(0x1FF8) > 0),
        _ => None,
    }
}
