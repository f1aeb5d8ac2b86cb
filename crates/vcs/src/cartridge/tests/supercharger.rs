use super::Slot;
use crate::Scheme;
use crate::cartridge::tape::LOAD_SIZE;

/// A tape whose loads have these numbers. Each fills the first page of bank 0 with its place on the tape.
fn slot(numbers: &[u8]) -> Slot {
    let loads = (1..).zip(numbers).flat_map(|(place, &number)| {
        let mut load = vec![place; LOAD_SIZE - 256];
        load.extend([0x00, 0xF1, 0x0C, 1, 0, number]);
        load.resize(LOAD_SIZE, 0);
        load
    });
    Slot::new(&loads.collect::<Vec<_>>(), Scheme::Supercharger)
}

fn configure(slot: &mut Slot, control: u8) {
    slot.read(0x1000 + u16::from(control));
    slot.read(0x1FF8);
}

/// Asks for a load as the loader does, and returns the place on the tape of what is then in RAM.
fn load(slot: &mut Slot, number: u16) -> u8 {
    slot.read(0x1900 + number);
    slot.cartridge.ram()[0]
}

#[test]
fn loads_are_found_by_number_going_on_round_the_tape() {
    let mut slot = slot(&[0, 7, 3, 7]);
    assert_eq!([0, 7, 7, 3, 9, 0].map(|number| load(&mut slot, number)), [1, 2, 4, 3, 3, 1]);
}

#[test]
fn a_later_load_starts_by_itself() {
    assert_eq!(load(&mut slot(&[5]), 0), 1);
}

#[test]
fn a_write_lands_on_the_fifth_change_of_address() {
    for (control, expected) in [(0x0E, [0, 0, 0, 0, 0x42, 0]), (0x0C, [0; 6])] {
        let mut slot = slot(&[0]);
        configure(&mut slot, control);
        slot.read(0x1042);
        for address in [0x1100, 0x1101, 0x1101, 0x1102, 0x1103, 0x1104, 0x1105] {
            slot.read(address);
        }
        assert_eq!(slot.cartridge.ram()[0x100..0x106], expected);
    }
}
