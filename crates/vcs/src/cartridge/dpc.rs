//! Pitfall II's Display Processor Chip, in front of an F8 board.
//!
//! Eight down-counters ("fetchers") address a 2K graphics ROM. Each has a flag that is set when its low byte
//! equals Top and cleared when it equals Bottom. The last three can run free, and their flags are then square
//! waves that a mixer adds up. The chip has no R/W line and no A11: A6 alone tells a write from a read, and
//! the registers show at both $1000 and $1800. The behaviour is that of US patent 4,644,495 as the
//! missingno-vcs-tests suite describes it; Pitfall II uses only part.

use super::board::Access;
use super::memory::Memory;
use super::scheme::K;

const GRAPHICS_END: usize = 10 * K - 1;
const REGISTERS: usize = 0x80;
pub(super) const COUNTER_BITS: u16 = 0x07FF;

/// The music oscillator is a resistor and a capacitor, and differs from cartridge to cartridge. At about
/// 20 kHz the tune is in key.
const OSCILLATOR_HZ: u64 = 20_000;
const CPU_HZ: u64 = 1_193_182;

const DRAW_LINE_FETCHER: usize = 4;
const FIRST_VOICE: usize = 5;
const VOICE_WEIGHTS: [u8; 3] = [4, 5, 6];

#[derive(Clone, Copy, Default)]
pub(super) struct Fetcher {
    pub top: u8,
    pub bottom: u8,
    pub counter: u16,
    pub flag: bool,
    /// The low byte runs by itself and reloads from Top.
    pub music: bool,
    /// In music mode: clocked by the oscillator, not by reads.
    pub free_running: bool,
}

impl Fetcher {
    /// The comparators never rest, so this follows every change to what they see.
    fn compare(&mut self) {
        let low = self.counter as u8;
        self.flag = low == self.top || self.flag && low != self.bottom;
    }

    fn clock(&mut self) {
        self.counter = if self.music && self.counter as u8 == 0 {
            self.counter | u16::from(self.top)
        } else {
            self.counter.wrapping_sub(1) & COUNTER_BITS
        };
        self.compare();
    }

    /// Runs a voice. Within 256 clocks it has reloaded, and from there it repeats.
    fn run(&mut self, clocks: u64) {
        let period = u64::from(self.top) + 1;
        let needed = if clocks > 256 { 256 + (clocks - 256) % period } else { clocks };
        (0..needed).for_each(|_| self.clock());
    }
}

/// The adder beside fetcher 4 whose carry tells a kernel when to move a sloping line along.
#[derive(Clone, Copy, Default)]
pub(super) struct DrawLine {
    pub enabled: bool,
    pub sum: u8,
    pub carry: bool,
    pub movement: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Dpc {
    pub fetchers: [Fetcher; 8],
    pub line: DrawLine,
    pub random: u8,
    /// The CPU cycle up to which the voices have run.
    pub music_cycle: u64,
}

impl Dpc {
    pub fn power_on(memory: &mut Memory, bank: usize) {
        memory.show_bank(bank);
        memory.watch(0x1000, REGISTERS);
        memory.watch(0x1800, REGISTERS);
    }

    pub fn is_register(address: u16) -> bool {
        address & 0x1780 == 0x1000
    }

    pub fn answer(&mut self, memory: &mut Memory, access: Access) -> u8 {
        if let Some(bank) = access.hot_spot {
            memory.show_bank(bank);
        }
        if !Self::is_register(access.address) {
            return memory.peek(access.address);
        }
        self.step_random();
        let (function, index) = decode(access.address);
        if function == 0 || index >= FIRST_VOICE {
            self.run_voices(access.cycle);
        }
        match function {
            0 if matches!(index, 4 | 5) => self.add_line(),
            0 => {}
            1..8 => {
                let value = self.peek(memory, access.address);
                let fetcher = &mut self.fetchers[index];
                if !(fetcher.music && fetcher.free_running) {
                    fetcher.clock();
                }
                return value;
            }
            _ => {
                self.store(function, index, access.data);
                return access.data;
            }
        }
        self.peek(memory, access.address)
    }

    /// What a register holds, with none of the effects of reading it.
    #[inline(always)]
    pub fn peek(&self, memory: &Memory, address: u16) -> u8 {
        let (function, index) = decode(address);
        let fetcher = &self.fetchers[index];
        let data = memory.rom[GRAPHICS_END - usize::from(fetcher.counter)];
        let mask = if fetcher.flag { 0xFF } else { 0 };
        match function {
            0 if index < 4 => self.random,
            0 => self.amplitude() | if self.line.enabled && self.line.carry { self.line.movement } else { 0 },
            1 => data,
            2 => data & mask,
            3 => (data & mask).rotate_left(4),
            4 => (data & mask).reverse_bits(),
            5 => (data & mask) >> 1,
            6 => (data & mask) << 1,
            7 => mask,
            _ => 0,
        }
    }

    fn store(&mut self, function: u16, index: usize, value: u8) {
        let fetcher = &mut self.fetchers[index];
        match function {
            8 => (fetcher.top, fetcher.flag) = (value, false),
            9 => fetcher.bottom = value,
            10 => {
                let low = if fetcher.music { fetcher.top } else { value };
                fetcher.counter = fetcher.counter & 0xFF00 | u16::from(low);
                if index == DRAW_LINE_FETCHER {
                    self.line.sum = value;
                }
            }
            11 => {
                fetcher.counter = u16::from_le_bytes([fetcher.counter as u8, value]) & COUNTER_BITS;
                fetcher.music = index >= FIRST_VOICE && value & 0x10 != 0;
                fetcher.free_running = value & 0x20 != 0;
                if index == DRAW_LINE_FETCHER {
                    self.line.enabled = value & 0x10 != 0;
                }
            }
            12 => self.line.movement = value & 0xF0,
            14 => self.random = 0,
            _ => {}
        }
        fetcher.compare();
    }

    /// Shifts in the XNOR of bits 3, 4, 5 and 7. Which accesses clock the real register is unverified.
    fn step_random(&mut self) {
        self.random = self.random << 1 | u8::from((self.random & 0b1011_1000).count_ones().is_multiple_of(2));
    }

    fn add_line(&mut self) {
        (self.line.sum, self.line.carry) =
            self.line.sum.overflowing_add(self.fetchers[DRAW_LINE_FETCHER].top);
    }

    fn run_voices(&mut self, cycle: u64) {
        let clocks_by = |cycle: u64| cycle.wrapping_mul(OSCILLATOR_HZ) / CPU_HZ;
        let clocks = clocks_by(cycle).saturating_sub(clocks_by(self.music_cycle));
        self.music_cycle = cycle;
        for voice in self.fetchers[FIRST_VOICE..].iter_mut().filter(|voice| voice.music && voice.free_running)
        {
            voice.run(clocks);
        }
    }

    fn amplitude(&self) -> u8 {
        let voices = self.fetchers[FIRST_VOICE..].iter().zip(VOICE_WEIGHTS);
        voices.filter(|(voice, _)| voice.music && voice.flag).map(|(_, weight)| weight).sum()
    }
}

/// A register's function (A3 to A6) and its fetcher (A0 to A2).
fn decode(address: u16) -> (u16, usize) {
    (address >> 3 & 15, usize::from(address & 7))
}
