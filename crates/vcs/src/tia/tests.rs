//! The TIA alone, driven by streams of writes.

use fastrand::Rng;

use super::*;
use crate::Controller;

struct Rig {
    tia: Tia,
    ports: Ports,
    cycle: u64,
}

impl Rig {
    fn new() -> Self {
        Self { tia: Tia::new(), ports: Ports::new(Controller::Joystick, Controller::Joystick), cycle: 0 }
    }

    /// One that takes no short cut: each write acts, each object ticks, and each cycle is painted and searched for collisions.
    fn ticking() -> Self {
        let mut rig = Self::new();
        rig.tia.video.objects.iter_mut().for_each(|object| object.never_coasts = true);
        rig.tia.level = Level::baseline();
        rig
    }

    fn wait(&mut self, cycles: u64) {
        if !self.tia.video.objects[P0].never_coasts {
            self.cycle += cycles;
            return;
        }
        for _ in 0..cycles {
            self.cycle += 1;
            self.tia.draw_to(self.cycle, 0);
        }
    }

    fn write(&mut self, register: u8, value: u8) {
        self.tia.write(register, value, &mut self.ports, self.cycle);
    }

    fn collisions(&mut self) -> [u8; 8] {
        std::array::from_fn(|register| self.tia.read(register as u16, &self.ports, self.cycle))
    }

    fn end_frame(&mut self) -> &Frame {
        self.tia.catch_up(self.cycle);
        self.tia.end_frame(self.cycle);
        &self.tia.finished
    }
}

/// A few writes of the kinds that `favourites` names, among others of any kind.
fn random_write(random: &mut Rng, favourites: &[u8]) -> (u64, u8, u8) {
    let register =
        if random.bool() { favourites[random.usize(..favourites.len())] } else { random.u8(NUSIZ0..=CXCLR) };
    let register = match random.u8(..) {
        0 => RSYNC,
        1..4 => VBLANK,
        _ => register,
    };
    let longest_gap = [1, 4, 12, 80][random.usize(..4)];
    // Mostly leave the missiles unlocked and the picture unblanked, or there is little to see.
    let hides = matches!(register, VBLANK | RESMP0 | RESMP1) && random.u8(..4) > 0;
    // Games often write what a register already holds.
    let value = if random.u8(..4) == 0 { 0x72 } else { random.u8(..) };
    (random.u64(1..=longest_gap), register, value & if hides { !ON } else { 0xFF })
}

fn play_alike(seed: u64, rigs: &mut [Rig; 2], mut between: impl FnMut(&mut [Rig; 2], &mut Rng)) {
    let mut random = Rng::with_seed(seed);
    let favourites = [(); 4].map(|()| random.u8(NUSIZ0..=CXCLR));
    for _ in 0..400 {
        let (gap, register, value) = random_write(&mut random, &favourites);
        let reads = random.u8(..8) == 0;
        let [one, other] = rigs.each_mut().map(|rig| {
            rig.wait(gap);
            let collisions = reads.then(|| rig.collisions());
            rig.write(if reads { CXCLR } else { register }, value);
            collisions
        });
        assert_eq!(one, other, "collisions, with seed {seed}, on cycle {}", rigs[0].cycle);
        between(rigs, &mut random);
    }
    let [one, other] = rigs.each_mut().map(|rig| {
        rig.wait(1);
        (rig.tia.view(rig.cycle).positions, rig.end_frame())
    });
    let line = one.1.lines.iter().zip(&other.1.lines).position(|(one, other)| one != other);
    assert!(one == other, "with seed {seed}, line {line:?} or the positions differ");
}

#[test]
fn coasting_equals_ticking() {
    for seed in 0..600 {
        play_alike(seed, &mut [Rig::new(), Rig::ticking()], |_, _| {});
    }
}

#[test]
fn a_motion_register_counts_if_it_is_written_before_the_first_pulse() {
    let moved_by = |writes: [(u8, u8); 2]| {
        let mut rig = Rig::new();
        for (register, value) in writes {
            rig.wait(1);
            rig.write(register, value);
        }
        rig.wait(CYCLES_PER_LINE);
        let [moved, unmoved, ..] = rig.tia.view(rig.cycle).positions;
        (unmoved + 160 - moved) % 160
    };
    assert_eq!(moved_by([(HMP0, 0x70), (HMOVE, 0)]), 7);
    assert_eq!(moved_by([(HMOVE, 0), (HMP0, 0x70)]), 7);
}

#[test]
fn a_stored_tia_carries_on_as_the_live_one() {
    for seed in 0..150 {
        play_alike(seed, &mut [Rig::new(), Rig::new()], |[_, rig], random| {
            if random.u8(..8) == 0 {
                rig.tia = Tia::restore(rig.tia.store(rig.cycle), rig.cycle).unwrap();
            }
        });
    }
}

/// Channel 0's output on each of `count` ticks of the sound's clock, once it has settled.
fn waveform(audc: u8, audf: u8, count: usize) -> Vec<u8> {
    let mut rig = Rig::new();
    rig.tia.set_sound(true, 0);
    for (register, value) in [(AUDC0, audc), (AUDF0, audf), (AUDV0, 1)] {
        rig.write(register, value);
    }
    let mut levels = Vec::new();
    let settling = 1000;
    while levels.len() < settling + count {
        rig.wait(100 * CYCLES_PER_LINE);
        let sound = rig.end_frame().sound();
        let level_at = |clock| sound.iter().rfind(|level| level.clock <= clock).unwrap().channels[0];
        levels.extend((0..200).map(|half_line| level_at(half_line * 114 + 100)));
    }
    levels[settling..][..count].to_vec()
}

fn period(levels: &[u8]) -> usize {
    (1..).find(|&period| levels[period..] == levels[..levels.len() - period]).unwrap()
}

#[test]
fn each_waveform_has_its_period_and_its_share_of_ones() {
    let periods = [1, 15, 465, 465, 2, 2, 31, 31, 511, 31, 31, 1, 6, 6, 93, 93];
    let ones = [1, 8, 248, 248, 1, 1, 18, 16, 256, 16, 18, 1, 3, 3, 49, 47];
    for audc in 0..16 {
        for audf in [0, 2] {
            let (levels, stretch) = (waveform(audc as u8, audf, 4000), usize::from(audf) + 1);
            let length = if periods[audc] == 1 { 1 } else { periods[audc] * stretch };
            assert_eq!(period(&levels), length, "AUDC {audc}, AUDF {audf}");
            let count = levels[..periods[audc] * stretch].iter().filter(|&&level| level == 1).count();
            assert_eq!(count, ones[audc] * stretch, "AUDC {audc}, AUDF {audf}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/reference/audio"]
fn the_waveforms_match_the_reference() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/audio/waveforms.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<_> =
        table.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit())).collect();
    assert_eq!(rows.len(), 16);
    for (audc, row) in (0..).zip(rows) {
        for audf in [0, 1, 6] {
            let digits = row.rsplit('\t').next().unwrap().bytes();
            let expected: Vec<_> =
                digits.flat_map(|digit| vec![digit - b'0'; usize::from(audf) + 1]).collect();
            let levels = waveform(audc, audf, 3 * expected.len());
            assert!(
                levels.windows(2 * expected.len()).any(|run| run == expected.repeat(2)),
                "AUDC {audc}, AUDF {audf}"
            );
        }
    }
}

#[test]
fn every_volume_write_is_heard_on_its_own_clock() {
    let mut rig = Rig::new();
    rig.tia.set_sound(true, 0);
    rig.wait(10 * CYCLES_PER_LINE);
    rig.end_frame();
    for volume in [3, 9, 1] {
        rig.wait(3);
        rig.write(AUDV1, volume);
    }
    let heard: Vec<_> =
        rig.end_frame().sound().iter().map(|level| (level.clock, level.channels[1])).collect();
    assert_eq!(heard, [(0, 0), (9, 3), (18, 9), (27, 1)]);
}
