//! A console with the cartridge in it, whose RAM is reached by the names in the source.

use std::collections::HashMap;
use std::sync::LazyLock;

use vcs::{Cartridge, Config, Console, Frame, Input, Scheme};

pub const SOLO: u8 = 1;
pub const DUEL: u8 = 2;
pub const ENDLESS: u8 = 3;
pub const STYX: u8 = 4;
pub const MIRROR: u8 = 5;
pub const BALLOON: u8 = 6;

/// In the cartridge's own order, which is clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn of(byte: u8) -> Self {
        Self::ALL[usize::from(byte)]
    }

    /// After this many quarter turns clockwise.
    pub fn turned(self, quarters: u8) -> Self {
        Self::of((self as u8 + quarters) % 4)
    }

    /// A step to the right and down.
    pub fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

pub fn address(name: &str) -> u16 {
    static SYMBOLS: LazyLock<HashMap<&str, u16>> =
        LazyLock::new(|| unearthed::SYMBOLS.iter().copied().collect());
    *SYMBOLS.get(name).unwrap_or_else(|| panic!("the source has no {name}"))
}

pub fn constant(name: &str) -> u8 {
    address(name).try_into().unwrap()
}

/// Seeds that are spread over the whole range.
pub fn seeds(count: u16) -> impl Iterator<Item = u16> {
    (0..count).map(|index| index.wrapping_mul(40_503))
}

#[derive(Clone)]
pub struct Machine {
    pub console: Console,
    /// Bytes that are put back before every frame.
    pinned: Vec<(u16, u8)>,
    /// Every frame since it was set to `Some`.
    pub film: Option<Vec<Frame>>,
}

impl Machine {
    pub fn new(image: &[u8], power_on_seed: Option<u64>) -> Self {
        let cartridge = Cartridge::new(image, Scheme::F4Sc).unwrap();
        let console = Console::new(cartridge, Config { power_on_seed, ..Config::default() });
        let mut machine = Self { console, pinned: Vec::new(), film: None };
        machine.wait(2);
        machine
    }

    pub fn at_title() -> Self {
        Self::new(unearthed::IMAGE, None)
    }

    /// Game 1 to 6, ready for its first move.
    pub fn playing(game: u8, seed: u16) -> Self {
        let mut machine = Self::at_title();
        machine.start(game, seed, "");
        machine
    }

    pub fn start(&mut self, game: u8, seed: u16, switches: &str) {
        self.set("scene", constant("SCENE_TITLE"));
        self.set("game", game - 1);
        self.set_all("nextSeed", &seed.to_le_bytes());
        self.hold(&format!("reset {switches}"), 1);
        if game >= STYX {
            self.settle();
        }
    }

    /// Runs a frame, which like every other must have 262 lines.
    pub fn frame(&mut self, input: &Input) {
        for &(address, value) in &self.pinned {
            self.console.poke(address, value);
        }
        self.console.set_input(input);
        let frame = self.console.run_frame().unwrap();
        if let Some(film) = &mut self.film {
            film.push(frame.clone());
        }
        let (number, lines) = (frame.number(), frame.lines());
        assert_eq!(lines, 262, "frame {number}, with RAM {:02x?}", self.console.ram());
    }

    /// Holds the controls that these words of an input script name.
    pub fn hold(&mut self, words: &str, frames: usize) {
        let input = words.parse().unwrap();
        (0..frames).for_each(|_| self.frame(&input));
    }

    pub fn wait(&mut self, frames: usize) {
        self.hold("", frames);
    }

    pub fn tap(&mut self, words: &str) {
        self.hold(words, 1);
        self.wait(1);
    }

    /// Holds the controls until something is so, and gives the frames that it took.
    #[track_caller]
    pub fn hold_until(&mut self, words: &str, done: impl Fn(&Self) -> bool) -> usize {
        const PATIENCE: usize = 5000;
        let input = words.parse().unwrap();
        for frames in 0..PATIENCE {
            if done(self) {
                return frames;
            }
            self.frame(&input);
        }
        panic!("it is not so after {PATIENCE} frames");
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) -> usize {
        self.hold_until("", done)
    }

    pub fn get(&self, name: &str) -> u8 {
        self.at(name, 0)
    }

    pub fn at(&self, name: &str, index: usize) -> u8 {
        self.console.peek(address(name) + index as u16)
    }

    pub fn all<const N: usize>(&self, name: &str) -> [u8; N] {
        let start = address(name);
        std::array::from_fn(|index| self.console.peek(start + index as u16))
    }

    /// Whether the variable holds the constant.
    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name) == constant(value)
    }

    /// A decimal pair of bytes.
    pub fn number(&self, name: &str) -> u32 {
        format!("{:x}", u16::from_le_bytes(self.all(name))).parse().unwrap()
    }

    pub fn set(&mut self, name: &str, value: u8) {
        self.set_at(name, 0, value);
    }

    pub fn set_at(&mut self, name: &str, index: usize, value: u8) {
        self.console.poke(address(name) + index as u16, value);
    }

    pub fn set_all(&mut self, name: &str, values: &[u8]) {
        values.iter().enumerate().for_each(|(index, &value)| self.set_at(name, index, value));
    }

    pub fn pin(&mut self, name: &str, index: usize, value: u8) {
        self.pinned.push((address(name) + index as u16, value));
    }

    pub fn is_over(&self) -> bool {
        self.is("scene", "SCENE_OVER")
    }

    /// The scanlines of the last frame.
    pub fn lines(&self) -> std::slice::Chunks<'_, u8> {
        self.console.frame().raster().chunks(Frame::WIDTH)
    }
}
