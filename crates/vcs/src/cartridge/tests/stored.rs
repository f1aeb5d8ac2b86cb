use super::{K, Slot};
use crate::{Cartridge, Scheme};

/// Addresses that some board or other reacts to, as first and count.
const LIVELY: [(u16, u16); 9] = [
    (0x0030, 16),
    (0x01FE, 1),
    (0x0220, 0x1E0),
    (0x0800, 0x100),
    (0x0FA0, 0x30),
    (0x1000, 0x100),
    (0x1000, 0x1000),
    (0x1F80, 0x80),
    (0x1FF0, 16),
];

#[test]
fn a_cartridge_restored_on_any_cycle_goes_on_the_same() {
    let mut seed = 1_u32;
    let mut random = move || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as u16
    };
    let image: Vec<u8> = (0..256 * K).map(|_| random() as u8).collect();
    for &scheme in Scheme::ALL {
        let image = &image[..(*scheme.wiring().sizes.start()).max(16 * K)];
        let mut straight = Slot::new(image, scheme);
        straight.cartridge.poke(0x1F00, 0x42);
        let mut restored = straight.clone();
        for _ in 0..300 {
            restored.cartridge =
                Cartridge::restore(restored.cartridge.store(), image, restored.cycle).unwrap();
            let (first, count) = LIVELY[usize::from(random()) % LIVELY.len()];
            let (address, [value, kind]) = (first + random() % count, random().to_le_bytes());
            if kind < 100 {
                straight.write(address, value);
                restored.write(address, value);
            } else {
                assert_eq!(restored.read(address), straight.read(address), "{scheme} at {address:04X}");
            }
            let window = |slot: &Slot| [0x1100, 0x1500, 0x1900, 0x1F00].map(|at| slot.cartridge.peek(at));
            assert_eq!(window(&restored), window(&straight), "{scheme}");
        }
        assert_eq!(restored.cartridge.ram(), straight.cartridge.ram(), "{scheme}");
    }
}

#[test]
fn banks_that_the_image_does_not_have_are_refused() {
    let mut slot = Slot::new(&[0; 32 * K], Scheme::Mdm);
    slot.read(0x0807);
    let restored = Cartridge::restore(slot.cartridge.store(), &[0; 8 * K], 1);
    assert_eq!(restored.unwrap_err(), "the cartridge's banks are impossible");
}
