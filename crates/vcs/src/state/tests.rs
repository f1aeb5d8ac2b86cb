use ciborium::Value;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng, TestRunner};

use super::*;
use crate::{Cartridge, Config, Controller, Cpu, Frame, Input, Picture, Scheme, Speaker, Standard};

/// Where the random programs lie, and where they keep the sum of all that they have read.
const PROGRAM: u16 = 0x80;
const SUM: u8 = 0xF0;

fn rng(seed: u64) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, [seed.to_le_bytes(); 4].as_flattened())
}

fn pick<T: Copy>(rng: &mut TestRng, all: &[T]) -> T {
    all[rng.random_range(0..all.len())]
}

/// A console of a random kind, with noise in its ROM, that is run by random programs in its RAM. Those
/// work on any board, and reach states that no game does.
#[derive(Clone)]
struct Rig {
    state: State,
    hot_spots: Vec<u16>,
    rng: TestRng,
}

impl Rig {
    fn new(scheme: Scheme, seed: u64) -> Self {
        let mut rng = rng(seed);
        let sizes = [32 << 10, 128 << 10, 512 << 10]
            .map(|size| if scheme == Scheme::Supercharger { 8448 } else { size });
        let cartridge = sizes.into_iter().find_map(|size| {
            let mut image = vec![0; size];
            rng.fill_bytes(&mut image);
            Cartridge::new(&image, scheme).ok()
        });
        let cartridge = cartridge.unwrap();
        let hot_spots = (0..0x2000).filter(|&address| cartridge.is_hot_spot(address)).collect();
        let [left, right] = [(); 2].map(|()| pick(&mut rng, Controller::ALL));
        let config = Config { tv: pick(&mut rng, &Standard::ALL), left, right, power_on_seed: Some(seed) };
        let mut console = Console::new(cartridge, config);
        console.set_sound(true);
        Self { state: State::of(console), hot_spots, rng }
    }

    fn address(&mut self) -> u16 {
        let address = match self.rng.random_range(0..10) {
            0 if !self.hot_spots.is_empty() => pick(&mut self.rng, &self.hot_spots),
            1 => self.rng.random_range(0x1000..0x2000),
            2 => self.rng.random_range(0x1000..0x1080),
            3 => pick(&mut self.rng, &[0x1FE, 0x3E, 0x3F, 0x1FF8, 0x1FF9, 0x1FFC]),
            4 => self.rng.random_range(0x280..0x2A0),
            _ => self.rng.random_range(0..0x2D),
        };
        let is_program = address & 0x1280 == 0x80 && (address as u8) <= SUM;
        if is_program { self.address() } else { address }
    }

    /// Loads a loop of random reads and writes, and holds random input.
    fn shuffle(&mut self) {
        let mut program = Vec::new();
        while program.len() < usize::from(SUM - 0x80 - 8) {
            let ([low, high], value) = (self.address().to_le_bytes(), self.rng.random());
            program.extend_from_slice(&match self.rng.random_range(0..3) {
                0 => [0x6D, low, high, 0x85, SUM],   // adc address, sta SUM
                1 => [0xA2, value, 0x8E, low, high], // ldx #value, stx address
                _ => [0x69, value, 0x8D, low, high], // adc #value, sta address
            });
        }
        program.extend([0x4C, PROGRAM as u8, 0]);
        let words = ["", "fire left reset", "p2-fire up move-x=9 key-5", "paddle-a=700 p2-right fire2 bw"];
        let input: Input = pick(&mut self.rng, &words).parse().unwrap();
        let console = &mut self.state.console;
        (PROGRAM..).zip(program).for_each(|(address, byte)| console.poke(address, byte));
        console.cpu_mut().pc = PROGRAM;
        console.set_input(&input);
    }

    /// Runs one instruction, and says whether a frame ended.
    fn step(&mut self) -> bool {
        let ended = self.state.console.step(&mut ()).unwrap();
        if ended {
            self.state.television.show(self.state.console.frame());
        }
        ended
    }

    /// Runs to a random instruction or, as often, to the end of a frame.
    fn wander(&mut self) {
        for _ in 0..self.rng.random_range(0..6) {
            self.shuffle();
            (0..self.rng.random_range(0..3000)).for_each(|_| _ = self.step());
        }
        self.shuffle();
        if self.rng.random() {
            while !self.step() {}
        }
    }

    fn future(mut self) -> Vec<Glimpse> {
        future(self.state.clone(), move |console| {
            std::mem::swap(console, &mut self.state.console);
            self.shuffle();
            std::mem::swap(console, &mut self.state.console);
        })
    }

    fn image(&self) -> &[u8] {
        self.state.console.cartridge().image()
    }

    fn with(&self, bytes: &[u8]) -> Result<Self, StateError> {
        Ok(Self { state: State::from_bytes(bytes, self.image())?, ..self.clone() })
    }
}

/// All that can be seen and heard, from the last frame to the end of the third from now. `meddle` has
/// the console after each.
fn future(mut state: State, mut meddle: impl FnMut(&mut Console)) -> Vec<Glimpse> {
    let State { console, television, .. } = &mut state;
    console.set_sound(true);
    let glimpse = |_| {
        let memory = [console.ram(), console.cartridge().ram()].concat();
        let mut frame = console.frame().clone();
        // Turning the sound on repeats the level that it has.
        frame.sound.dedup_by_key(|level| level.channels);
        let seen = (console.cycle(), *console.cpu(), memory, frame, television.picture().clone());
        television.show(console.run_frame().unwrap());
        meddle(console);
        seen
    };
    (0..4).map(glimpse).collect()
}

type Glimpse = (u64, Cpu, Vec<u8>, Frame, Picture);

#[test]
fn on_every_scheme_a_loaded_state_goes_on_as_the_saved_one_does() {
    for (number, &scheme) in (0..).zip(Scheme::ALL) {
        let config = ProptestConfig {
            cases: 8,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(number),
            ..ProptestConfig::default()
        };
        let outcome = TestRunner::new(config).run(&any::<u64>().no_shrink(), |seed| {
            let mut rig = Rig::new(scheme, seed);
            rig.wander();
            let bytes = rig.state.to_bytes();
            let loaded = rig.with(&bytes)?;
            prop_assert!(loaded.state.to_bytes() == bytes, "saving it again gives another file");
            for (index, (loaded, saved)) in loaded.future().into_iter().zip(rig.future()).enumerate() {
                prop_assert_eq!(
                    (loaded.0, loaded.1, loaded.2),
                    (saved.0, saved.1, saved.2),
                    "frame {}",
                    index
                );
                prop_assert_eq!(loaded.3.sound(), saved.3.sound());
                prop_assert!(loaded.3 == saved.3 && loaded.4 == saved.4, "picture {} differs", index);
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{scheme}: {failure}"));
    }
}

/// The file is never made again. It was saved 1,000 instructions into frame 40.
#[test]
fn a_file_of_version_1_goes_on_as_a_console_that_was_never_stopped() {
    let source = asm::Memory::from_iter([("main.asm", include_str!("version-1.asm"))]);
    let image = asm::assemble("main.asm", &source, &asm::Options::default()).unwrap().image;
    let script: Script =
        "5 right p2-left left-a\n20 paddle-a=900 fire\n38 left p2-right bw\n".parse().unwrap();
    let (left, right) = (Controller::Paddles, Controller::Driving);
    let config = Config { tv: Standard::Pal60, left, right, power_on_seed: None };
    let mut straight =
        State::of(Console::new(Cartridge::new(&image, "F8SC".parse().unwrap()).unwrap(), config));
    straight.console.set_sound(true);
    for frame in 0..40 {
        straight.console.set_input(&script.at(frame));
        straight.television.show(straight.console.run_frame().unwrap());
    }
    (0..1000).for_each(|_| assert!(!straight.console.step(&mut ()).unwrap()));

    let loaded = State::from_bytes(include_bytes!("version-1.state"), &image).unwrap();
    assert_eq!((loaded.console.config(), loaded.history.as_ref()), (config, Some(&script)));
    for (loaded, straight) in future(loaded, |_| {}).into_iter().zip(future(straight, |_| {})) {
        assert_eq!((loaded.0, loaded.1, loaded.2), (straight.0, straight.1, straight.2));
        assert!(loaded.3 == straight.3, "frame {} differs", straight.3.number());
        // A state keeps its vertical position, wherever today's television would choose to put the picture.
        let middle = &loaded.4.pixels()[70 * Picture::WIDTH..170 * Picture::WIDTH];
        let mut places = straight.3.raster().windows(middle.len()).step_by(Picture::WIDTH);
        assert!(middle.iter().any(|&colour| colour != 0) && places.any(|lines| lines == middle));
    }
}

#[test]
fn a_file_that_is_cut_short_or_has_a_wrong_bit_is_refused() {
    let rig = Rig::new(Scheme::Plain4K, 2);
    let bytes = rig.state.to_bytes();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        for bad in [&changed[..], &bytes[..at]] {
            let error = rig.with(bad).err().unwrap();
            assert!(if at < 16 {
                error == StateError::NotAState
            } else {
                matches!(error, StateError::Damaged(_))
            });
        }
    }
}

#[test]
fn a_later_format_is_told_from_damage() {
    let rig = Rig::new(Scheme::Plain4K, 3);
    let mut bytes = b"Woodgrain state\n\x02\0\0\0and anything".to_vec();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert_eq!(rig.with(&bytes).err(), Some(StateError::Newer(2)));
}

/// The values to try in place of one in a body.
fn wrong_values(value: &Value) -> Vec<Value> {
    match value {
        Value::Integer(right) => {
            let near = [-300, -1, 1, 300].map(|step| i128::from(*right) + step);
            let limits = [7, 8, 15, 16, 31, 32, 61, 63, 64].map(|bits| (1 << bits) - 1);
            let all =
                near.into_iter().chain(limits).chain([0, 160, 228, -128, i32::MIN.into(), i64::MIN.into()]);
            all.filter_map(|number| number.try_into().ok().map(Value::Integer)).collect()
        }
        Value::Bool(right) => vec![Value::Bool(!right)],
        Value::Null => [0, 255, u64::from(u16::MAX), u64::MAX].map(Value::from).to_vec(),
        Value::Bytes(right) => {
            let sizes = [0, 1, right.len().saturating_sub(160), right.len() + 160, 160 * 512, 160 * 513];
            sizes.map(|size| Value::Bytes(vec![0xFF; size])).to_vec()
        }
        Value::Array(right) => {
            let repeated = right.iter().cycle().take(100).cloned().collect();
            [vec![], right.iter().rev().cloned().collect(), repeated].map(Value::Array).to_vec()
        }
        Value::Text(_) => ["", "4K", "pal", "paddles"].map(Value::from).to_vec(),
        _ => Vec::new(),
    }
}

/// The place of each value in a body, by name and by index. Of a long list, two items are enough.
fn places(value: &Value, name: &str, path: &[usize], found: &mut Vec<(String, Vec<usize>)>) {
    found.push((name.to_owned(), path.to_vec()));
    let children: Vec<_> = match value {
        Value::Map(fields) => fields.iter().map(|(key, field)| (key.as_text().unwrap(), field)).collect(),
        Value::Array(items) => items.iter().take(2).map(|item| ("item", item)).collect(),
        _ => Vec::new(),
    };
    for (index, (key, child)) in children.into_iter().enumerate() {
        places(child, &format!("{name}.{key}{index}"), &[path, &[index]].concat(), found);
    }
}

fn value_at<'a>(value: &'a mut Value, path: &[usize]) -> &'a mut Value {
    path.iter().fold(value, |value, &index| match value {
        Value::Map(fields) => &mut fields[index].1,
        other => &mut other.as_array_mut().unwrap()[index],
    })
}

/// Puts wrong values in each field in turn, behind a right checksum. A state that is accepted must run.
fn try_every_field(seeds: std::ops::Range<u64>) {
    let (mut tried, mut panics) = (std::collections::HashSet::new(), Vec::new());
    let (mut accepted, mut refused) = (0, 0);
    for (&scheme, seed) in Scheme::ALL.iter().flat_map(|scheme| seeds.clone().map(move |seed| (scheme, seed)))
    {
        let mut rig = Rig::new(scheme, seed);
        rig.wander();
        let mut body: Value = file::open(&rig.state.to_bytes(), rig.image()).unwrap();
        let mut all = Vec::new();
        places(&body, "", &[], &mut all);
        for (name, path) in all.into_iter().filter(|(name, _)| tried.insert((name.clone(), seed))) {
            let right = value_at(&mut body, &path).clone();
            for wrong in wrong_values(&right) {
                let summary = format!("{scheme} seed {seed} {name} = {:.40}", format!("{wrong:?}"));
                *value_at(&mut body, &path) = wrong;
                let attempt = std::panic::AssertUnwindSafe(|| {
                    let mut state = body.deserialized::<Stored>().ok()?.restore(rig.image()).ok()?;
                    state.console.set_sound(true);
                    let mut speaker = Speaker::new(state.console.config().tv, 8000);
                    for _ in 0..2 {
                        speaker.play(state.console.frame());
                        state.television.show(state.console.frame());
                        _ = state.console.run_frame();
                    }
                    Some(())
                });
                match std::panic::catch_unwind(attempt) {
                    Ok(Some(())) => accepted += 1,
                    Ok(None) => refused += 1,
                    Err(_) => panics.push(summary),
                }
            }
            *value_at(&mut body, &path) = right;
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}

#[test]
fn no_value_of_any_field_makes_the_console_panic_or_hang() {
    try_every_field(0..1);
}

#[test]
#[ignore = "takes minutes; for when a stored form has changed"]
fn nor_does_it_in_many_other_states() {
    try_every_field(1..40);
}
