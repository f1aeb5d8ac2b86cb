use super::{K, Slot, numbered};
use crate::{Cartridge, CartridgeError, MAX_IMAGE_SIZE, Scheme};

#[test]
fn a_small_rom_is_mirrored_across_the_window() {
    let image: Vec<u8> = (0..128).collect();
    let mut slot = Slot::new(&image, Scheme::Plain2K);
    assert_eq!([slot.read(0x1005), slot.read(0x1FFC)], [5, 0x7C]);
}

#[test]
fn a_trailer_is_left_off() {
    let mut image = numbered(10);
    image.extend([0xEE; 255]);
    assert_eq!(Slot::new(&image, Scheme::Dpc).read(0x1008), 9);
}

#[test]
fn padding_is_not_taken_for_the_fixed_last_bank() {
    let image = [numbered(8), vec![0xFF; 8 * K]].concat();
    assert_eq!(Slot::new(&image, Scheme::Tigervision).slices(), [0, 1, 6, 7]);
}

#[test]
fn the_first_wickstead_dump_has_two_banks_exchanged() {
    let mut image = numbered(8);
    image.extend([0; 3]);
    assert_eq!(Slot::new(&image, Scheme::Wd).slices(), [0, 0, 1, 2]);
}

#[test]
fn an_image_that_cannot_fit_says_why() {
    let error = |image: &[u8], scheme| Cartridge::new(image, scheme).unwrap_err();
    assert_eq!(error(&[], Scheme::F8), CartridgeError::Empty);
    assert_eq!(error(&vec![0; MAX_IMAGE_SIZE + 1], Scheme::F8), CartridgeError::TooLarge(MAX_IMAGE_SIZE + 1));
    assert_eq!(
        error(&numbered(4), Scheme::F8).to_string(),
        "scheme F8 needs at least 8192 bytes, and the image has 4096"
    );
}

#[test]
fn every_board_takes_or_refuses_every_size_and_survives_every_address() {
    let sizes =
        [1, 100, 2 * K - 1, 2 * K + 1, 3 * K, 5 * K + 300, 6 * K, 8448, 9 * K, 12 * K, 20 * K, 100 * K];
    for &scheme in Scheme::ALL {
        let mut fitted = 0;
        for size in sizes.into_iter().chain([MAX_IMAGE_SIZE]) {
            let image: Vec<u8> = (0..size).map(|offset| (offset * 89 / 7) as u8).collect();
            let Ok(cartridge) = Cartridge::new(&image, scheme) else { continue };
            let mut slot = Slot { cartridge, cycle: 0, bus: 0 };
            for address in 0..0x2000_u16 {
                slot.write(address, address.wrapping_mul(37) as u8);
                slot.read(address.wrapping_mul(613));
            }
            fitted += 1;
        }
        assert!(fitted > 0, "{scheme}");
    }
}

#[test]
fn schemes_go_by_stella_names_and_extensions() {
    for &scheme in Scheme::ALL {
        assert_eq!(scheme.name().to_lowercase().parse(), Ok(scheme));
    }
    assert_eq!(Scheme::from_extension("f8s"), Ok(Some(Scheme::F8Sc)));
    assert_eq!(Scheme::from_extension("bin"), Ok(None));
    assert_eq!(Scheme::from_extension("DPP"), Err(CartridgeError::Unsupported("DPC+")));
}
