use super::{K, Slot};
use crate::Scheme;

const DATA: u16 = 0x1008;
const MASKED: u16 = 0x1010;
const AMPLITUDE: u16 = 0x1006;
const TOP: u16 = 0x1040;
const BOTTOM: u16 = 0x1048;
const LOW: u16 = 0x1050;
const HIGH: u16 = 0x1058;

/// Each byte of graphics is the low byte of the counter that addresses it.
fn slot() -> Slot {
    Slot::new(&(0..10 * K).map(|offset| !offset as u8).collect::<Vec<_>>(), Scheme::Dpc)
}

fn set(slot: &mut Slot, fetcher: u16, [top, bottom, high, low]: [u8; 4]) {
    for (register, value) in [(HIGH, high), (LOW, low), (TOP, top), (BOTTOM, bottom)] {
        slot.write(register + fetcher, value);
    }
}

#[test]
fn a_fetcher_counts_down_through_the_graphics() {
    let mut slot = slot();
    set(&mut slot, 2, [0, 0, 1, 1]);
    assert_eq!([(); 3].map(|()| slot.read(DATA + 2)), [1, 0, 0xFF]);
}

#[test]
fn masked_data_shows_from_top_until_bottom() {
    let mut slot = slot();
    set(&mut slot, 0, [8, 5, 0, 10]);
    assert_eq!([(); 7].map(|()| slot.read(MASKED)), [0, 0, 8, 7, 6, 0, 0]);
}

#[test]
fn a_voice_is_a_square_wave_at_the_oscillator_over_top_plus_one() {
    let mut slot = slot();
    set(&mut slot, 7, [45, 22, 0x30, 0]);
    let samples: Vec<u8> = (0..1_193_182 / 76)
        .map(|_| {
            slot.cycle += 75;
            slot.read(AMPLITUDE)
        })
        .collect();
    let rises = samples.windows(2).filter(|pair| pair == &[0, 6]).count();
    assert!(rises.abs_diff(20_000 / 46) <= 1, "{rises} Hz");
    let high = samples.iter().filter(|&&sample| sample == 6).count();
    assert!(high.abs_diff(samples.len() / 2) < 100, "high for {high} of {}", samples.len());
}

#[test]
fn a_voice_keeps_time_however_seldom_it_is_read() {
    let mut seldom = slot();
    set(&mut seldom, 5, [200, 90, 0x30, 0]);
    let mut often = seldom.clone();
    for _ in 0..40 {
        seldom.cycle += 29_999;
        let last = (0..300).map(|_| (often.cycle += 99, often.read(DATA + 5)).1).last();
        assert_eq!(Some(seldom.read(DATA + 5)), last);
    }
}

#[test]
fn the_random_register_takes_255_values() {
    let mut slot = slot();
    let values: std::collections::HashSet<u8> = (0..600).map(|_| slot.read(0x1000)).collect();
    assert_eq!(values.len(), 255);
}
