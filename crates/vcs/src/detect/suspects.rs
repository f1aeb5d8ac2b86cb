//! The boards that an image could be for, judged by its size and its bytes, the likeliest first.

use super::listing::{JMP, LDA, Listing};
use crate::Scheme;
use crate::cartridge::{dump, tape};

const K: usize = 1024;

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
            TigervisionPlus, TigervisionRam, E0, F8Sc, F8, Tigervision, E7, Fe, Ua, Econobanking, Fotomania,
            ParkerBrazil, Wd, Fc, Wf8,
        ]),
        10 => (Dpc, &[Dpc]),
        12 => (Fa, &[Fa, E7]),
        9..=16 => (F6, &[TigervisionPlus, TigervisionRam, Mdm, E7, F6Sc, F6, Jane, Fc, Tigervision]),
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

/// The boards for an image. A dumper that reads too far repeats the ROM or pads it, so if the image may have
/// been made that way, the boards for its first part are among them.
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

    let (front, back) = rom.split_at(rom.len().next_power_of_two() / 2);
    let is_odd = !size.is_power_of_two() && !matches!(commonest, Scheme::Dpc | Scheme::Fa);
    let (place, remark) = match back {
        _ if front.len() < 2 * K => return found,
        _ if back == front => (0, ", repeated"),
        [first, rest @ ..] if is_odd || rest.iter().all(|byte| byte == first) => {
            (found.iter().take_while(|suspect| suspect.clue.is_some()).count(), " and padding")
        }
        _ => return found,
    };
    let mut shorter = suspects(front);
    for suspect in shorter.iter_mut().filter(|suspect| !suspect.extent.ends_with(remark)) {
        suspect.extent += remark;
    }
    found.splice(place..place, shorter);
    found.sort_by_key(|suspect| !suspect.is_likely);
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
        Fa => names(0x1FF8, 0x1FFA, 3),
        E0 => names(0x1FE0, 0x1FF7, 5),
        E7 => names(0x1FE0, 0x1FEB, 4).filter(|_| listing.named(0x1FE4..=0x1FE7) >= 2),
        Fe => (listing.origin(0) == Some(0xF0) && listing.origin(1) == Some(0xD0))
            .then(|| "the first bank runs at $F000 and the second at $D000".to_owned()),
        Tigervision => stores(0x3F),
        TigervisionRam => stores(0x3F).and(stores(0x3E)),
        TigervisionPlus => signed("TJ3E"),
        Mdm => signed("MDMC"),
        Cv => (listing.stores(0x13FF) + listing.stores(0x1400) >= 2).then(|| "code stores to $1400".into()),
        Ua => names_both(0x0220, 0x0240).or_else(|| names_both(0x02A0, 0x02C0)),
        Econobanking => names_both(0x0800, 0x0840),
        Fotomania => names_both(0x0FA0, 0x0FC0),
        ParkerBrazil => names(0x03B0, 0x03E7, 8),
        X07 => names_both(0x080D, 0x081D),
        F0 => (listing.loads(0x1FF0) + listing.stores(0x1FF0) >= 8).then(|| "code names $1FF0".into()),
        Wf8 => (listing.stores(0x1FF8) > 0 && listing.named([0x1FF9]) == 0)
            .then(|| "code names only $1FF8".into()),
        Wd => (0x30..0x40)
            .find(|&spot| listing.count(&[LDA, spot, JMP]) > 0)
            .map(|spot| format!("code reads ${spot:02X} and jumps")),
        Jane => names_both(0x1FF0, 0x1FF1),
        Fc => names_both(0x1FF8, 0x1FFC).filter(|_| listing.stores(0x1FF8) > 0),
        _ => None,
    }
}
