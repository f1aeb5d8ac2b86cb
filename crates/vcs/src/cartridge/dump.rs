//! From a dump as people have it to the contents of the ROM chip.

use super::memory::PAGE;
use super::scheme::K;
use super::supercharger::Supercharger;
use super::{CartridgeError, MAX_IMAGE_SIZE, Scheme};

/// Up to this much past a whole number of kilobytes is a dumper's trailer, such as the 255 bytes of random
/// numbers after Pitfall II. More is a ROM whose end is missing.
pub(crate) const LONGEST_TRAILER: usize = 256;

/// The first dump of the Wickstead Design prototype has three bytes too many, and banks 2 and 3 exchanged.
pub(crate) const SWAPPED_WD_SIZE: usize = 8 * K + 3;

/// The size of ROM that a dump of this length came from.
pub(crate) fn chip_size(length: usize) -> usize {
    match length {
        _ if length > 2 * K && length % K <= LONGEST_TRAILER => length - length % K,
        _ if length <= 4 * K => length.next_power_of_two().max(PAGE),
        _ => length.next_multiple_of(K),
    }
}

/// Whether there is nothing here but one byte, over and over.
pub(crate) fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| *byte == bytes[0])
}

/// Boards of several sizes that start from the end of their ROM cannot have it blank, so that is padding.
fn unpadded(mut image: &[u8], scheme: Scheme, least: usize) -> &[u8] {
    use Scheme::{Cv, E7, Tigervision, TigervisionRam};
    while matches!(scheme, Cv | E7 | Tigervision | TigervisionRam)
        && let (front, back) = image.split_at(image.len().saturating_sub(2 * K))
        && front.len() >= least.max(2 * K)
        && is_blank(back)
    {
        image = front;
    }
    image
}

pub(crate) fn check_size(image: &[u8]) -> Result<(), CartridgeError> {
    match image.len() {
        0 => Err(CartridgeError::Empty),
        size if size > MAX_IMAGE_SIZE => Err(CartridgeError::TooLarge(size)),
        _ => Ok(()),
    }
}

/// The ROM that a board of this scheme would hold: whole banks, and no more than it can address.
pub(super) fn rom(image: &[u8], scheme: Scheme) -> Result<Vec<u8>, CartridgeError> {
    check_size(image)?;
    let wiring = scheme.wiring();
    let (least, most) = wiring.sizes.into_inner();
    let image = unpadded(image, scheme, least);
    let size = match chip_size(image.len()).min(most) {
        size if size < least => return Err(CartridgeError::TooSmall { scheme, size: image.len(), least }),
        _ if scheme == Scheme::Supercharger => return Ok(Supercharger::rom(image)),
        size if least < wiring.bank_size || size < 4 * K => size.next_power_of_two(),
        size => size.next_multiple_of(wiring.bank_size).min(most),
    };
    let mut rom = image.to_vec();
    rom.resize(size, 0);
    if scheme == Scheme::Wd && image.len() == SWAPPED_WD_SIZE {
        rom[2 * K..4 * K].rotate_left(K);
    }
    Ok(rom)
}
