//! Images that are recognised only in order to be refused by name.

use memchr::memmem;

const K: usize = 1024;

/// The ARM drivers of the Harmony cartridge fill the start of an image, and name themselves there.
const DRIVER_SIZE: usize = 4 * K;
/// They follow their vectors with the word $10ADAB1E.
const LOADABLE: [u8; 4] = 0x10AD_AB1E_u32.to_le_bytes();
const LOADABLE_AT: usize = 32;

const NOP_ABSOLUTE: u8 = 0x0C;

/// The name of the board that an image is for, if it is one that is not emulated.
pub(super) fn board(image: &[u8]) -> Option<&'static str> {
    let count =
        |within: usize, text: &[u8]| memmem::find_iter(&image[..within.min(image.len())], text).count();
    let kilobytes = if image.len().is_multiple_of(K) { image.len() / K } else { 0 };
    let is_doubled = image[..image.len() / 2] == image[image.len() / 2..];
    let is_arm = image.get(LOADABLE_AT..).is_some_and(|rest| rest.starts_with(&LOADABLE));
    Some(match image {
        [0x7F, b'E', b'L', b'F', ..] => "ELF (ARM)",
        [b'M', b'V', b'C', 0, ..] => "MVC (MovieCart)",
        [_, header @ ..] if header.starts_with(b"ATARI7800") => "Atari 7800",
        // Its boot code reads $0CB8 to work the modem.
        _ if kilobytes == 4 && count(4 * K, &[0xAD, 0xB8, 0x0C]) >= 2 => "GL (GameLine)",
        _ if kilobytes < 24 => return None,
        _ if count(DRIVER_SIZE, b"DPC+") >= 2 => "DPC+ (ARM)",
        _ if is_arm && count(DRIVER_SIZE, b"CDF") > 0 => "CDF (ARM)",
        _ if is_arm && count(DRIVER_SIZE, b"BUS") > 0 => "BUS (ARM)",
        _ if count(32 * K, b"LENIN") > 0 && matches!(kilobytes, 32 | 60) => "CTY (Chetiry)",
        _ if matches!(kilobytes, 24 | 28 | 29) && !is_doubled => "FA2",
        _ if is_arm => "ARM",
        // An interrupt vector, which the 6507 has no pin for, holds the board's name.
        [.., 0x50, 0x4A, _, _, _, _] | [.., 0x50, 0x4A] if kilobytes >= 64 => "4A50",
        _ if kilobytes >= 64 && starts_as_4a50(image) => "4A50",
        _ if count(image.len(), b"3EX") >= 2 => "3EX",
        // The menu's last act: sta ($82),y, then jmp ($FFFC).
        _ if kilobytes == 512 && count(image.len(), &[0x91, 0x82, 0x6C, 0xFC, 0xFF]) > 0 => "TVBOY",
        _ => return None,
    })
}

/// A 4A50 program starts in the last page, the only one that is fixed, by touching $6Exx or $6Fxx to get more.
fn starts_as_4a50(image: &[u8]) -> bool {
    let Some(page @ [.., start, 0xFF | 0x1F, _, _]) = image.last_chunk::<256>() else { return false };
    matches!(page[usize::from(*start)..], [NOP_ABSOLUTE, _, 0x6E | 0x6F, ..])
}
