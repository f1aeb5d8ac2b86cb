//! The boards that an image could be for, judged by its size and its bytes, the likeliest first.

use super::Verdict;
use super::listing::Listing;
use crate::cartridge::{dump, tape};
use crate::{CartridgeError, Scheme};

const K: usize = 1024;

/// Boards in the order in which they are believed, when the bytes point to several.
fn of_size(kilobytes: usize) -> &'static [Scheme] {
    use Scheme::*;
    match kilobytes {
        0..=2 => &[Cv, Plain2K],
        3..=4 => &[Cv, Plain4K, Fc],
        5..=8 => &[
            TigervisionPlus,
            TigervisionRam,
            E0,
            F8,
            Tigervision,
            E7,
            Fe,
            Ua,
            Econobanking,
            Fotomania,
            ParkerBrazil,
            Wd,
            Fc,
            Wf8,
        ],
        10 => &[Dpc],
        12 => &[Fa, E7],
        9..=16 => &[TigervisionPlus, TigervisionRam, E7, F6, Jane, Fc, Tigervision, Mdm],
        17..=32 => &[TigervisionPlus, TigervisionRam, Mdm, F4, Fc, Tigervision],
        33..=64 => &[TigervisionPlus, TigervisionRam, Mdm, Ef, X07, Tigervision, F0, Sb],
        65..=128 => &[TigervisionRam, Mdm, Df, Tigervision, Sb],
        129..=256 => &[TigervisionRam, Mdm, Bf, Tigervision, Sb],
        _ => &[TigervisionRam, Mdm, Tigervision],
    }
}

/// The board that most images of a size are for.
fn commonest(kilobytes: usize) -> Scheme {
    match kilobytes {
        0..=2 => Scheme::Plain2K,
        3..=4 => Scheme::Plain4K,
        5..=8 => Scheme::F8,
        10 => Scheme::Dpc,
        12 => Scheme::Fa,
        9..=16 => Scheme::F6,
        17..=32 => Scheme::F4,
        33..=64 => Scheme::Ef,
        65..=256 => Scheme::Sb,
        _ => Scheme::Tigervision,
    }
}

/// Never empty.
pub(super) fn suspects(image: &[u8]) -> Result<Vec<Verdict<Scheme>>, CartridgeError> {
    let only = |value, evidence: &str| Ok(vec![Verdict { value, evidence: evidence.to_owned() }]);
    match image.len() {
        size if size % tape::LOAD_SIZE == 0 => return only(Scheme::Supercharger, "whole tape loads"),
        tape::BARE_SIZE => return only(Scheme::Supercharger, "6K, the size of its RAM"),
        dump::SWAPPED_WD_SIZE => return only(Scheme::Wd, "8,195 bytes, as its first dump has"),
        _ => {}
    }
    let kilobytes = dump::chip_size(image.len()) / K;
    let listing = Listing::new(image);
    let mut ranked: Vec<_> = of_size(kilobytes)
        .iter()
        .map(|&scheme| match clue(scheme, &listing) {
            Some(clue) => (0, scheme, format!("{kilobytes}K, {clue}")),
            None => (1 + u8::from(scheme != commonest(kilobytes)), scheme, format!("{kilobytes}K")),
        })
        .collect();
    ranked.sort_by_key(|&(rank, ..)| rank);
    let has_hole = listing.has_hole(128);
    let verdict = |(_, scheme, evidence): (u8, Scheme, String)| match scheme.with_superchip() {
        Some(value) if has_hole && scheme != Scheme::Plain4K => {
            Verdict { value, evidence: format!("{evidence}, and each bank leaves room for RAM") }
        }
        _ => Verdict { value: scheme, evidence },
    };
    Ok(ranked.into_iter().map(verdict).collect())
}

/// What in the bytes points to a board, if anything does.
fn clue(scheme: Scheme, listing: &Listing) -> Option<String> {
    let names = |first: u16, last: u16, least: usize| {
        let count = listing.named(first..=last);
        (count >= least).then(|| format!("code names {count} of ${first:04X}-${last:04X}"))
    };
    match scheme {
        Scheme::F8 => names(0x1FF8, 0x1FF9, 2),
        Scheme::F6 => names(0x1FF6, 0x1FF9, 3),
        Scheme::F4 => names(0x1FF4, 0x1FFB, 5),
        Scheme::E0 => names(0x1FE0, 0x1FF7, 5),
        Scheme::E7 => names(0x1FE0, 0x1FEB, 6),
        Scheme::Fe => (listing.origin(0) == Some(0xF0) && listing.origin(1) == Some(0xD0))
            .then(|| "the first bank runs at $F000 and the second at $D000".to_owned()),
        Scheme::Tigervision => (listing.count(&[0x85, 0x3F]) >= 2
            && listing.stores(0x3F) > listing.loads(0x3F))
        .then(|| "code stores to $3F".to_owned()),
        _ => None,
    }
}
