use super::{Slot, numbered};
use crate::Scheme::{self, *};

fn slot(scheme: Scheme, kilobytes: usize) -> Slot {
    Slot::new(&numbered(kilobytes), scheme)
}

#[test]
fn each_numbered_hot_spot_selects_its_bank_when_read_or_written() {
    let boards = [
        (F8, 2, 0xFFF8, 1, 1),
        (F6, 4, 0x1FF6, 1, 0),
        (F4, 8, 0x3FF4, 1, 0),
        (Ef, 16, 0x1FE0, 1, 1),
        (Df, 32, 0x1FC0, 1, 15),
        (Bf, 64, 0x1F80, 1, 1),
        (Ua, 2, 0x0220, 0x20, 0),
        (Ua, 2, 0x02A0, 0x20, 0),
        (Fotomania, 2, 0x0FA0, 0x20, 1),
        (Econobanking, 2, 0x0800, 0x40, 0),
        (Sb, 32, 0x0800, 1, 31),
        (Mdm, 8, 0x0800, 1, 0),
        (X07, 16, 0x080D, 0x10, 0),
    ];
    for (scheme, banks, first, step, start) in boards {
        let mut slot = slot(scheme, 4 * usize::from(banks));
        assert_eq!(slot.bank(), start, "{scheme} at power-on");
        for bank in 0..banks {
            slot.read(first + step * u16::from(bank));
            assert_eq!(slot.bank(), bank, "{scheme} read");
        }
        for bank in (0..banks).rev() {
            slot.write(first + step * u16::from(bank), 0);
            assert_eq!(slot.bank(), bank, "{scheme} written");
        }
    }
}

#[test]
fn a_hot_spot_is_read_from_the_bank_that_it_selects() {
    assert_eq!(slot(F8, 8).read(0x1FF8), 3);
}

#[test]
fn peeking_at_a_hot_spot_switches_nothing() {
    let mut slot = slot(F8, 8);
    assert_eq!((slot.cartridge.peek(0x1FF8), slot.bank()), (7, 1));
}

#[test]
fn ram_is_written_at_one_port_and_read_at_the_other() {
    let boards = [
        (Plain4KSc, 4, 0x107F, 0x10FF),
        (F6Sc, 16, 0x1000, 0x1080),
        (Fa, 12, 0x10FF, 0x11FF),
        (Cv, 2, 0x17FF, 0x13FF),
    ];
    for (scheme, kilobytes, write, read) in boards.into_iter().chain([(Wd, 8, 0x1040, 0x1000)]) {
        let mut slot = slot(scheme, kilobytes);
        slot.write(write, 0xA5);
        slot.write(0x1FF8, 1);
        slot.write(read, 0x11);
        assert_eq!(slot.read(read), 0xA5, "{scheme}");
        slot.bus = 0x5A;
        slot.read(write);
        assert_eq!(slot.read(read), 0x5A, "{scheme}: reading the write port stores what is on the bus");
    }
}

#[test]
fn ram_plus_switches_only_while_d0_is_high() {
    let mut slot = slot(Fa, 12);
    slot.write(0x1FF8, 0);
    assert_eq!(slot.bank(), 2);
    slot.write(0x1FF8, 1);
    assert_eq!(slot.bank(), 0);
}

#[test]
fn parker_boards_fill_three_segments_and_fix_the_last() {
    for (scheme, spots) in [(E0, [0x1FE2, 0x1FE8, 0x1FF5]), (ParkerBrazil, [0x03E2, 0x03D0, 0x03B5])] {
        let mut slot = slot(scheme, 8);
        spots.into_iter().for_each(|spot| slot.write(spot, 0));
        assert_eq!(slot.slices(), [2, 0, 5, 7], "{scheme}");
    }
}

#[test]
fn m_network_pages_rom_and_both_rams() {
    let mut slot = slot(E7, 16);
    slot.read(0x1FE3);
    assert_eq!(slot.slices(), [6, 7, 14, 15]);
    slot.read(0x1FE7);
    slot.write(0x1000, 0xAA);
    for page in 0..4 {
        slot.read(0x1FE8 + page);
        slot.write(0x1800, page as u8 + 1);
    }
    slot.read(0x1FE9);
    assert_eq!([slot.read(0x1400), slot.read(0x1900)], [0xAA, 2]);
}

#[test]
fn an_8k_m_network_board_keeps_the_last_hot_spots() {
    let mut slot = slot(E7, 8);
    slot.read(0x1FE5);
    assert_eq!(slot.slices(), [2, 3, 6, 7]);
}

#[test]
fn activision_takes_the_bank_from_the_cycle_after_01fe() {
    let mut slot = slot(Fe, 8);
    slot.read(0x01FE);
    slot.write(0x01FF, 0xD0);
    assert_eq!(slot.bank(), 1);
    slot.read(0x01FC);
    slot.write(0x01FD, 0xF0);
    assert_eq!(slot.bank(), 1);
    slot.read(0x01FE);
    slot.write(0x01FF, 0xF0);
    assert_eq!(slot.bank(), 0);
}

#[test]
fn tigervision_latches_only_if_a12_rises_next() {
    let mut slot = slot(Tigervision, 8);
    slot.write(0x003F, 2);
    assert_eq!(slot.slices(), [4, 5, 6, 7]);
    slot.write(0x003F, 1);
    slot.read(0x0080);
    slot.write(0x0042, 0);
    assert_eq!(slot.slices(), [4, 5, 6, 7]);
}

#[test]
fn tigervision_with_ram_pages_either_into_a_segment() {
    let mut slot = slot(TigervisionRam, 32);
    slot.write(0x3E, 3);
    slot.write(0x1400, 0xAA);
    slot.write(0x3F, 5);
    slot.write(0x02, 0);
    assert_eq!(slot.slices(), [10, 11, 30, 31]);
    slot.write(0x3E, 3);
    assert_eq!(slot.read(0x1000), 0xAA);

    let mut slot = self::slot(TigervisionPlus, 16);
    slot.write(0x3F, 0x40 | 9);
    assert_eq!(slot.slices(), [0, 9, 0, 0]);
    slot.write(0x3E, 0x80 | 1);
    slot.write(0x1A07, 0xBB);
    assert_eq!(slot.read(0x1807), 0xBB);
}

#[test]
fn the_odd_whole_window_boards_each_follow_their_rule() {
    type Writes = &'static [(u16, u8)];
    let cases: [(Scheme, usize, Writes, u8); 8] = [
        (F0, 64, &[(0x1FF0, 0), (0x1FF0, 0)], 1),
        (Jane, 16, &[(0x1FF8, 0)], 2),
        (Wf8, 8, &[(0x1FF8, 0xFB)], 0),
        (UaSwapped, 8, &[(0x0220, 0)], 1),
        (UaSwapped, 8, &[(0x0220, 0), (0x0240, 0)], 0),
        (Mdm, 32, &[(0x0883, 0), (0x0801, 0)], 3),
        (X07, 64, &[(0x08ED, 0), (0x0042, 0)], 15),
        (Fc, 32, &[(0x1FF8, 1), (0x1FF9, 1)], 0),
    ];
    for (scheme, kilobytes, writes, bank) in cases {
        let mut slot = slot(scheme, kilobytes);
        writes.iter().for_each(|&(address, value)| slot.write(address, value));
        assert_eq!(slot.bank(), bank, "{scheme}");
        slot.read(0x1FFC);
        assert_eq!(slot.bank(), if scheme == Fc { 5 } else { bank }, "{scheme} after the reset vector");
    }
}

#[test]
fn wickstead_switches_after_the_three_bytes_of_a_jump() {
    let mut slot = slot(Wd, 8);
    slot.read(0x003A);
    assert_eq!([(); 4].map(|()| slot.read(0x1F00)), [3, 3, 3, 7]);
    assert_eq!(slot.slices(), [4, 5, 6, 7]);
}
