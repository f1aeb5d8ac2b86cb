//! The 6532 RIOT: 128 bytes of RAM, two ports and a timer.
//!
//! Port A goes to the controllers' direction pins and port B to the console's switches. Nothing here is
//! clocked: each access says which cycle it is.

pub(crate) mod stored;
mod timer;

pub(crate) use timer::Timer;

use crate::address::{self, INTIM, SWACNT, SWBCNT, SWCHA, SWCHB, TIM1T, TIMINT};
use crate::controller::Ports;

pub(crate) const RAM_SIZE: usize = 128;
/// What INTIM shows at a power-on that is not scrambled.
const POWER_ON_COUNT: u8 = 16;
const PA7: u8 = 0x80;

/// A port's two registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Port {
    /// It holds all eight bits, whether or not their pins are outputs.
    output: u8,
    /// A 1 makes a pin an output.
    direction: u8,
}

impl Port {
    /// What the port does to its pins: it can only pull an output low.
    fn driven(self) -> u8 {
        self.output | !self.direction
    }
}

/// The edge detector on bit 7 of port A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct EdgeDetector {
    level: bool,
    wants_rising: bool,
    flag: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Riot {
    pub ram: [u8; RAM_SIZE],
    pub timer: Timer,
    a: Port,
    b: Port,
    pa7: EdgeDetector,
}

/// The RIOT's registers at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiotView {
    /// The timer's count.
    pub intim: u8,
    /// The timer's flag in bit 7, and PA7's in bit 6.
    pub timint: u8,
    /// The cycles in each count, while the timer's flag is down.
    pub interval: u16,
    /// The cycle from which the timer's flag is up, past or to come.
    pub underflow: u64,
    /// The levels on port A.
    pub swcha: u8,
    /// Port A's outputs.
    pub swacnt: u8,
    /// The levels on port B.
    pub swchb: u8,
    /// Port B's outputs.
    pub swbcnt: u8,
}

impl Riot {
    pub fn new() -> Self {
        Self {
            ram: [0; RAM_SIZE],
            timer: Timer::at_power_on(POWER_ON_COUNT),
            a: Port::default(),
            b: Port::default(),
            pa7: EdgeDetector { level: true, wants_rising: false, flag: false },
        }
    }

    /// Fills what a reset leaves undefined from `random`.
    pub fn scramble(&mut self, random: &mut impl FnMut() -> u8) {
        self.timer = Timer::at_power_on(random());
        self.ram.fill_with(random);
    }

    pub fn read(&mut self, address: u16, ports: &Ports, cycle: u64) -> u8 {
        match address::riot_register(address, false) {
            INTIM => self.timer.read(cycle),
            TIMINT => {
                self.watch_pa7(ports, cycle);
                let flags = self.peek(TIMINT, ports, cycle);
                self.pa7.flag = false;
                flags
            }
            port => self.peek(port, ports, cycle),
        }
    }

    pub fn peek(&self, address: u16, ports: &Ports, cycle: u64) -> u8 {
        match address::riot_register(address, false) {
            // Port A reads its pins, so a switch can pull an output low. Port B reads its register.
            SWCHA => self.a.driven() & ports.port_a(cycle),
            SWCHB => self.b.driven() & (ports.switches() | self.b.direction),
            SWACNT => self.a.direction,
            SWBCNT => self.b.direction,
            INTIM => self.timer.count(cycle),
            _ => u8::from(self.timer.flag(cycle)) << 7 | u8::from(self.pa7.flag) << 6,
        }
    }

    pub fn write(&mut self, address: u16, value: u8, ports: &mut Ports, cycle: u64) {
        match address::riot_register(address, true) {
            SWCHA => self.drive_a(Port { output: value, ..self.a }, ports, cycle),
            SWACNT => self.drive_a(Port { direction: value, ..self.a }, ports, cycle),
            SWCHB => self.b.output = value,
            SWBCNT => self.b.direction = value,
            select @ (INTIM | TIMINT) => self.pa7.wants_rising = select == TIMINT,
            timer => self.timer.load(value, usize::from(timer - TIM1T), cycle),
        }
    }

    fn drive_a(&mut self, port: Port, ports: &mut Ports, cycle: u64) {
        self.a = port;
        ports.drive(port.driven(), cycle);
        self.watch_pa7(ports, cycle);
    }

    /// Shows the edge detector its pin, which may have changed.
    pub fn watch_pa7(&mut self, ports: &Ports, cycle: u64) {
        let level = self.peek(SWCHA, ports, cycle) & PA7 != 0;
        self.pa7.flag |= level != self.pa7.level && level == self.pa7.wants_rising;
        self.pa7.level = level;
    }

    pub fn view(&self, ports: &Ports, cycle: u64) -> RiotView {
        let [intim, timint, swcha, swacnt, swchb, swbcnt] =
            [INTIM, TIMINT, SWCHA, SWACNT, SWCHB, SWBCNT].map(|address| self.peek(address, ports, cycle));
        let (interval, underflow) = (self.timer.interval() as u16, self.timer.flagged_from());
        RiotView { intim, timint, interval, underflow, swcha, swacnt, swchb, swbcnt }
    }
}
