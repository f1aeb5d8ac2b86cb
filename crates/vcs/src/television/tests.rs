use super::*;
use crate::SignalKind::{self, VblankOff, VblankOn, VsyncOff};

const WIDTH: usize = Picture::WIDTH;
/// Where a picture of 192 lines lies when it is centred among 240.
const CENTRED: (usize, usize) = (24, 215);

/// Scanlines and signals as a program makes them.
#[derive(Clone, Default)]
struct Broadcast {
    raster: Vec<u8>,
    signals: Vec<Signal>,
}

impl Broadcast {
    fn lines(mut self, count: usize, colour: u8) -> Self {
        self.raster.resize(self.raster.len() + count * WIDTH, colour);
        self
    }

    fn drawing(mut self, count: usize) -> Self {
        self.raster.extend([0x0E, 0x44].iter().cycle().take(count * WIDTH));
        self
    }

    fn signal(mut self, kind: SignalKind) -> Self {
        self.signals.push(Signal { line: (self.raster.len() / WIDTH) as _, clock: 0, kind });
        self
    }

    fn picture(self, above: usize, height: usize, below: usize) -> Self {
        self.lines(above, 0).signal(VblankOff).drawing(height).signal(VblankOn).lines(below, 0)
    }
}

fn field(above: usize, height: usize, below: usize) -> Broadcast {
    Broadcast::default().picture(above, height, below).signal(VsyncOff)
}

/// Shows a broadcast several times, and gives the first and the last line on the screen that has its red.
fn watch(tv: &mut Television, broadcast: &Broadcast, times: usize) -> Option<(usize, usize)> {
    (0..times).for_each(|_| tv.receive(&broadcast.raster, &broadcast.signals));
    let pixels = || tv.picture().pixels().iter();
    Some((pixels().position(|&p| p == 0x44)? / WIDTH, pixels().rposition(|&p| p == 0x44)? / WIDTH))
}

fn warm() -> Television {
    let mut tv = Television::new(Standard::Ntsc);
    assert_eq!(watch(&mut tv, &field(37, 192, 33), 60), Some(CENTRED));
    tv
}

#[test]
fn the_first_picture_is_centred_wherever_it_starts() {
    for above in [5, 20, 37, 60] {
        let mut tv = Television::new(Standard::Ntsc);
        assert_eq!(watch(&mut tv, &field(above, 192, 70 - above), 1), Some(CENTRED));
    }
    assert_eq!(watch(&mut Television::new(Standard::Pal), &field(30, 228, 54), 1), Some((30, 257)));
}

#[test]
fn a_scene_that_fits_does_not_move_the_picture() {
    assert_eq!(watch(&mut warm(), &field(37, 160, 65), 100), Some((24, 183)));
}

#[test]
fn a_scene_that_would_be_cut_off_is_centred_again() {
    assert_eq!(watch(&mut warm(), &field(4, 200, 58), 5), Some((20, 219)));
}

#[test]
fn a_background_that_spills_over_the_edge_does_not_move_the_picture() {
    let flooded = Broadcast::default().lines(37, 0x84).drawing(192).lines(33, 0x84).signal(VsyncOff);
    let mut tv = warm();
    (0..10).for_each(|_| assert_eq!(watch(&mut tv, &flooded, 1), Some(CENTRED)));
    // A reset in the middle of a frame, in a program that never blanks.
    watch(&mut tv, &Broadcast::default().lines(47, 0x84).signal(VsyncOff), 1);
    assert_eq!(watch(&mut tv, &flooded, 1), Some(CENTRED));
}

#[test]
fn a_picture_too_tall_for_the_screen_loses_as_much_above_as_below() {
    let mut tv = Television::new(Standard::Ntsc);
    let tall = Broadcast::default().lines(50, 0).drawing(10).lines(1, 0x84).drawing(238);
    let tall = tall.lines(1, 0x84).drawing(10).lines(2, 0).signal(VsyncOff);
    assert_eq!(watch(&mut tv, &tall, 1), Some((1, 238)));
}

#[test]
fn a_late_picture_and_a_late_sync_both_hold_still() {
    let mut tv = warm();
    for (above, below) in [(40, 33), (37, 33), (37, 50), (36, 33), (38, 33), (38, 33), (38, 33), (37, 33)] {
        assert_eq!(watch(&mut tv, &field(above, 192, below), 1), Some(CENTRED), "{above} {below}");
    }
}

#[test]
fn a_second_pulse_before_or_within_the_picture_is_harmless() {
    let before = Broadcast::default().lines(6, 0).signal(VsyncOff).picture(31, 192, 33).signal(VsyncOff);
    let within =
        Broadcast::default().picture(37, 92, 0).signal(VsyncOff).picture(0, 100, 33).signal(VsyncOff);
    for broadcast in [before, within] {
        let mut tv = Television::new(Standard::Ntsc);
        (0..10).for_each(|_| assert_eq!(watch(&mut tv, &broadcast, 1), Some(CENTRED)));
    }
}

#[test]
fn without_vsync_the_picture_locks_to_vblank() {
    let mut tv = Television::new(Standard::Ntsc);
    let no_sync = Broadcast::default().picture(50, 192, 25);
    watch(&mut tv, &no_sync, 10);
    (0..50).for_each(|_| assert_eq!(watch(&mut tv, &no_sync, 1), Some(CENTRED)));
}

#[test]
fn the_picture_returns_to_its_place_after_a_stretch_without_sync() {
    for colour in [0, 0x44] {
        let mut tv = warm();
        let shown = watch(&mut tv, &Broadcast::default().lines(512, colour), 7);
        assert_eq!(shown, (colour != 0).then_some((0, 239)));
        watch(&mut tv, &Broadcast::default().lines(100, colour).signal(VsyncOff), 1);
        assert_eq!(watch(&mut tv, &field(37, 192, 33), 1), Some(CENTRED));
    }
}

#[test]
fn hues_have_the_colours_that_the_programmers_guide_names() {
    let strongest = |standard: Standard, colour| {
        let rgb = standard.palette().rgb(colour);
        ["red", "green", "blue"][(0..3).max_by_key(|&channel| rgb[channel]).unwrap()]
    };
    assert_eq!([0x44, 0xC4, 0x84].map(|c| strongest(Standard::Ntsc, c)), ["red", "green", "blue"]);
    assert_eq!([0x64, 0x54, 0xD4].map(|c| strongest(Standard::Pal, c)), ["red", "green", "blue"]);
    assert_eq!([0x04, 0x98, 0xF2].map(|c| strongest(Standard::Secam, c)), ["red", "green", "blue"]);
}
