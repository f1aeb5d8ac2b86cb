//! From a dump as people have it to the contents of the ROM chip.

use super::memory::PAGE;
use super::scheme::K;
use super::supercharger::Supercharger;
use super::{CartridgeError, MAX_IMAGE_SIZE, Scheme};

/// Up to this much past a whole number of kilobytes is a dumper's trailer, such as the 255 bytes of random
/// numbers after Pitfall II. More is a ROM whose end is missing.
const LONGEST_TRAILER: usize = 256;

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
    let size = match chip_size(image.len()).min(most) {
        size if size < least => return Err(CartridgeError::TooSmall { scheme, size: image.len(), least }),
        _ if scheme == Scheme::Supercharger => return Ok(Supercharger::rom(image)),
        size if least < wiring.bank_size => size.next_power_of_two(),
        size => size.next_multiple_of(wiring.bank_size).min(most),
    };
    let mut rom = image.to_vec();
    rom.resize(size, 0);
    if scheme == Scheme::Wd && image.len() == SWAPPED_WD_SIZE {
        rom[2 * K..4 * K].rotate_left(K);
    }
    Ok(rom)
}
