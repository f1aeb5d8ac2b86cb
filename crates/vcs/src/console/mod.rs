//! The whole machine, and the loops that run it.

mod recorder;
mod sprint;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

use mos6502::{Cpu, Jam, flag};
use recorder::Record;

use crate::address::Chip;
use crate::board::Board;
use crate::controller::Ports;
use crate::riot::{RAM_SIZE, Riot};
use crate::tia::Tia;
use crate::{Beam, Cartridge, Controller, Frame, Input, Observer, RiotView, Standard, Step, TiaView, wait};

const RESET_VECTOR: u16 = 0xFFFC;

/// How a console is built and what is plugged into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// The television standard. It sets the pace and the colours, and changes nothing that a program can see.
    pub tv: Standard,
    /// The controller in the left jack.
    pub left: Controller,
    /// The controller in the right jack.
    pub right: Controller,
    /// With a seed, RAM, registers and banks start in a random state, as on a real console. Without, at zero.
    pub power_on_seed: Option<u64>,
}

/// An Atari 2600 with a cartridge in it. A clone is a complete snapshot.
#[derive(Clone, Debug)]
pub struct Console {
    config: Config,
    cpu: Cpu,
    board: Board,
    jam: Option<Jam>,
    record: Record,
    /// During a sprint, the address of the stretch of ROM that it is in.
    stretch_start: u32,
    /// Where the program last read the timer in this frame without being in a loop that can be jumped.
    not_waiting: u16,
}

impl Console {
    /// Switches a console on.
    pub fn new(cartridge: Cartridge, config: Config) -> Self {
        let ports = Ports::new(config.left, config.right);
        let board = Board::new(Tia::new(), Riot::new(), cartridge, ports);
        let mut console = Self {
            config,
            cpu: Cpu::new(0),
            board,
            jam: None,
            record: Record::EMPTY,
            stretch_start: 0,
            not_waiting: 0,
        };
        if let Some(seed) = config.power_on_seed {
            let mut random = fastrand::Rng::with_seed(seed);
            console.scramble(&mut || random.u64(..) as u8);
        }
        console.cpu.pc = u16::from_le_bytes([console.peek(RESET_VECTOR), console.peek(RESET_VECTOR + 1)]);
        console
    }

    fn scramble(&mut self, random: &mut impl FnMut() -> u8) {
        let Self { cpu, board, .. } = self;
        [cpu.a, cpu.x, cpu.y, cpu.s] = std::array::from_fn(|_| random());
        cpu.set_status(random() | flag::I);
        board.riot.scramble(random);
        board.cartridge.scramble(random);
        board.tia.scramble(random, &mut board.ports);
    }

    /// Holds the controls and switches like this from now on.
    pub fn set_input(&mut self, input: &Input) {
        let Board { ports, riot, tia, cycle, .. } = &mut self.board;
        ports.set_input(input, *cycle);
        riot.watch_pa7(ports, *cycle);
        tia.watch_triggers(ports, *cycle);
    }

    /// Turns [`Frame::sound`] on or off. It starts off, and while it is off the sound's counters stand still.
    pub fn set_sound(&mut self, on: bool) {
        self.board.tia.set_sound(on, self.board.cycle);
    }

    /// Draws each object in one of the [`DEBUG_COLOURS`](crate::DEBUG_COLOURS) instead of its own.
    pub fn set_debug_colours(&mut self, on: bool) {
        self.board.tia.set_debug_colours(on, self.board.cycle);
    }

    /// Runs to the end of the frame.
    ///
    /// # Errors
    /// If the CPU jams, or has jammed.
    pub fn run_frame(&mut self) -> Result<&Frame, Jam> {
        let rom = self.board.cartridge.rom();
        self.not_waiting = 0;
        while self.jam.is_none() {
            self.board.deadline = self.board.tia.deadline().min(self.board.cycle + sprint::LONGEST);
            if !sprint::sprint(self, &rom) {
                self.jam = self.record.step(&mut self.cpu, &mut self.board).err();
            }
            if self.jam.is_none() && self.attend(true) {
                break;
            }
        }
        self.jam.map_or(Ok(self.frame()), Err)
    }

    /// Does what is due between two instructions, and says whether a frame has ended.
    #[inline(never)]
    fn attend(&mut self, may_skip: bool) -> bool {
        let ended = self.board.tia.take_frame_end(self.board.cycle);
        let (has_polled, limit) = (std::mem::take(&mut self.board.polled), self.board.tia.deadline());
        if has_polled && may_skip && !ended && !wait::skip(&mut self.cpu, &mut self.board, limit) {
            self.not_waiting = self.cpu.pc;
        }
        ended
    }

    /// Runs to the end of the frame, showing `observer` each instruction.
    ///
    /// # Errors
    /// If the CPU jams, or has jammed.
    pub fn run_frame_with(&mut self, observer: &mut impl Observer) -> Result<&Frame, Jam> {
        while !self.step(observer)? {}
        Ok(self.frame())
    }

    /// Runs one instruction, after any halt that WSYNC has asked for, and says whether it ended a frame.
    ///
    /// # Errors
    /// If the CPU jams, or has jammed.
    #[inline]
    pub fn step(&mut self, observer: &mut impl Observer) -> Result<bool, Jam> {
        if let Some(jam) = self.jam {
            return Err(jam);
        }
        observer.before(self);
        let cpu = self.cpu;
        let outcome = self.record.step(&mut self.cpu, &mut self.board);
        observer.after(self, &Step { cpu, accesses: self.record.accesses() });
        outcome.inspect_err(|&jam| self.jam = Some(jam))?;
        let is_due = self.board.polled || self.board.tia.has_frame_ended(self.board.cycle);
        Ok(is_due && self.attend(observer.skips_waiting()))
    }

    /// The last frame that ended. Before the first it is empty.
    pub fn frame(&self) -> &Frame {
        self.board.tia.finished()
    }

    /// The number of the frame that is being drawn, which is how many have ended.
    pub fn frame_number(&self) -> u64 {
        self.board.tia.frame_number()
    }

    /// What the console was built with.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The controls and switches that are held.
    pub fn input(&self) -> &Input {
        self.board.ports.input()
    }

    /// The 128 bytes of RAM, from $80.
    pub fn ram(&self) -> &[u8; RAM_SIZE] {
        &self.board.riot.ram
    }

    /// The CPU's registers.
    pub fn cpu(&self) -> &Cpu {
        &self.cpu
    }

    /// The CPU's registers, to be changed. This also frees a jammed CPU.
    pub fn cpu_mut(&mut self) -> &mut Cpu {
        self.jam = None;
        &mut self.cpu
    }

    /// The cartridge, with its banks as they are now.
    pub fn cartridge(&self) -> &Cartridge {
        &self.board.cartridge
    }

    /// The CPU cycles since power-on, up to the end of the last instruction.
    pub fn cycle(&self) -> u64 {
        self.board.cycle
    }

    /// Where the beam is when the next instruction starts, which is after any halt for WSYNC.
    pub fn beam(&self) -> Beam {
        self.beam_at(self.board.cycle.max(self.board.ready))
    }

    /// Where the beam is at the end of `cycle`, which is where a write on that cycle lands. It holds for
    /// cycles since the frame began, or since the last RSYNC.
    pub fn beam_at(&self, cycle: u64) -> Beam {
        self.board.tia.beam(cycle)
    }

    /// The TIA as it is at the end of the last instruction. This costs about as much as a clone.
    pub fn tia(&self) -> TiaView {
        self.board.tia.view(self.board.cycle)
    }

    /// The RIOT as it is at the end of the last instruction.
    pub fn riot(&self) -> RiotView {
        self.board.riot.view(&self.board.ports, self.board.cycle)
    }

    /// The byte that a read of `address` would give, with no side effect. Undriven bits are 0.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    /// Changes a byte of RAM or ROM, or writes to a register, in no time.
    pub fn poke(&mut self, address: u16, value: u8) {
        let board = &mut self.board;
        if Chip::at(address) == Chip::Cartridge {
            board.cartridge.poke(address, value);
        } else {
            board.write_unseen(address, value, board.cycle);
        }
    }
}

/// The byte at `pc`, if it is one of an instruction's: its address, and its bytes with the first lowest.
#[inline(always)]
fn byte_of(instruction: Option<(u16, u32)>, pc: u16) -> Option<u8> {
    let (start, bytes) = instruction?;
    let offset = pc.wrapping_sub(start);
    (offset < 3).then(|| (bytes >> (8 * offset)) as u8)
}
