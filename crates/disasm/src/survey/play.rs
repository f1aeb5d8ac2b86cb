//! Plays the ROM, and notes what it does with each byte.

use std::collections::BTreeSet;

use mos6502::{Mnemonic, Mode, OPCODES, Opcode};
use vcs::{Access, Console, Controls, Input, Location, Observer, Purpose as Cycle, Step};

use super::pointers::{Pointer, Use};
use super::provenance::{Form, Operand, Provenance, Source};
use crate::Options;
use crate::instruction::Instruction;
use crate::map::{Map, Site};

/// An input script is followed for ten minutes of play at most.
const LONGEST_SCRIPT: u64 = 36_000;

/// Returns the pointers that were used.
pub(super) fn play(map: &mut Map, console: &Console, options: &Options) -> Vec<Pointer> {
    let mut watcher = Watcher {
        map,
        provenance: Provenance::NONE,
        pointers: BTreeSet::new(),
        last_pointers: [None; 256],
        offset: None,
        in_loader: false,
    };
    watcher.run(console.clone(), options.frames, made_up_input);
    if let Some(script) = &options.input {
        let last = script.changes().last().map_or(0, |&(frame, _)| frame.min(LONGEST_SCRIPT));
        watcher.run(console.clone(), last.saturating_add(options.frames), |frame| script.at(frame));
    }
    watcher.pointers.into_iter().collect()
}

/// A player who looks at the title, starts a game, waggles the stick, and now and then tries another game.
fn made_up_input(frame: u64) -> Input {
    const GAME: u64 = 900;
    const MOVE: u64 = 12;
    let (game, time) = (frame / GAME, frame % GAME);
    let mut random = fastrand::Rng::with_seed(frame / MOVE);
    let controls = |_| {
        let (across, along, key) = (random.u8(..3), random.u8(..3), random.usize(..24));
        Controls {
            left: across == 0,
            right: across == 1,
            up: along == 0,
            down: along == 1,
            fire: random.bool(),
            fire2: random.bool(),
            keys: std::array::from_fn(|index| index == key),
            ..Controls::default()
        }
    };
    Input {
        players: if frame < 60 { Default::default() } else { std::array::from_fn(controls) },
        select: game > 0 && time < 40 && time % 20 < 10,
        reset: (40..50).contains(&time),
        left_a: game % 2 == 1,
        right_a: game % 2 == 1,
        bw: false,
    }
}

struct Watcher<'m, 'a> {
    map: &'m mut Map<'a>,
    provenance: Provenance,
    pointers: BTreeSet<Pointer>,
    /// What each address in page zero last held as a pointer. A kernel uses the same one line after line.
    last_pointers: [Option<Pointer>; 256],
    /// Where in the image the current instruction is.
    offset: Option<usize>,
    /// Whether the last instruction was in the Supercharger's own ROM.
    in_loader: bool,
}

impl Watcher<'_, '_> {
    fn run(&mut self, mut console: Console, frames: u64, input: impl Fn(u64) -> Input) {
        self.provenance = Provenance::NONE;
        for frame in 0..frames {
            console.set_input(&input(frame));
            if console.run_frame_with(self).is_err() {
                return;
            }
        }
    }

    /// Notes the first run of an instruction.
    #[cold]
    fn discover(&mut self, console: &Console, offset: usize) {
        let site = Site { offset, address: console.cpu().pc, view: self.map.views.of(console.cartridge()) };
        // The emulator may hold other bytes than the image: a Supercharger's program can rewrite itself.
        let is_as_dumped = |instruction: &Instruction| instruction.byte == console.peek(site.address);
        if let Some(instruction) = self.map.decode(offset).filter(is_as_dumped)
            && self.map.site(site.address, site.view) == Some(site)
        {
            self.map.add_instruction(site, instruction);
            self.map.bytes[offset].executed = true;
        }
    }

    fn note_reached(&mut self, target: usize) {
        if let Some(offset) = self.offset {
            let reached = &mut self.map.bytes[offset].reached;
            *reached = Some(reached.map_or(target as u32, |lowest| lowest.min(target as u32)));
        }
    }

    /// Notes a read of data, and says where it was from.
    fn read(&mut self, console: &Console, step: &Step, mode: Mode, access: &Access) -> Operand {
        let cartridge = console.cartridge();
        let offset = self.map.views.locate(cartridge, access.address);
        let Some(offset) = offset.filter(|_| !cartridge.is_hot_spot(access.address)) else {
            return Operand::Address(access.address);
        };
        self.map.bytes[offset].read = true;
        self.note_reached(offset);
        let table = |index: u8| offset.checked_sub(index.into()).map(|start| Form::Table(start as u32));
        let form = match mode {
            Mode::AbsoluteX => table(step.cpu.x),
            Mode::AbsoluteY => table(step.cpu.y),
            // Kernels read past their shapes into code, and mask what they get.
            Mode::IndirectX | Mode::IndirectY if !self.map.bytes[offset].is_code => {
                self.use_pointer(step, Cycle::Pointer, Use::Read, offset);
                None
            }
            _ => None,
        };
        Operand::Image(Source::new(offset, form.unwrap_or(Form::Single)))
    }

    /// Notes that the address which the instruction read in cycles of this kind led to `reached`.
    fn use_pointer(&mut self, step: &Step, kind: Cycle, usage: Use, reached: usize) {
        let mut halves = step.accesses.iter().filter(|access| access.purpose == kind);
        let (Some(low), Some(high)) = (halves.next(), halves.next()) else { return };
        let address = u16::from_le_bytes([low.value, high.value]);
        let sources = [low, high].map(|half| self.provenance.at(half.address));
        if usage == Use::Return && sources == [None; 2] {
            return;
        }
        let is_indexed = OPCODES[usize::from(step.accesses[0].value)].mode == Mode::IndirectY;
        let index = if is_indexed { step.cpu.y } else { 0 };
        let target = reached.saturating_sub(index.into());
        let pointer = Pointer { low: sources[0], high: sources[1], address, target, reached, usage };
        let last = self.last_pointers[usize::from(low.address as u8)].replace(pointer);
        if last.is_none_or(|last| Pointer { reached, ..last } != pointer) {
            self.pointers.insert(pointer);
        }
    }

    fn jump(&mut self, console: &Console, step: &Step, opcode: Opcode) {
        for pushed in step.accesses.iter().filter(|access| access.is_write) {
            self.provenance.set(pushed.address, None);
        }
        let Some(target) = self.map.views.locate(console.cartridge(), console.cpu().pc) else { return };
        match (opcode.mnemonic, opcode.mode) {
            (Mnemonic::Rts, _) => self.use_pointer(step, Cycle::Stack, Use::Return, target),
            (_, Mode::Indirect) => self.use_pointer(step, Cycle::Pointer, Use::Jump, target),
            _ => self.note_reached(target),
        }
    }
}

impl Observer for Watcher<'_, '_> {
    #[inline]
    fn before(&mut self, console: &Console) {
        let (cartridge, address) = (console.cartridge(), console.cpu().pc);
        self.offset = self.map.views.locate(cartridge, address);
        match self.offset {
            None => self.in_loader |= matches!(cartridge.locate(address), Location::Rom(_)),
            Some(_) if std::mem::take(&mut self.in_loader) => {
                self.map.views.find_load(cartridge);
                self.before(console);
            }
            Some(offset) if !self.map.bytes[offset].executed => self.discover(console, offset),
            Some(_) => {}
        }
    }

    #[inline]
    fn after(&mut self, console: &Console, step: &Step) {
        let opcode = OPCODES[usize::from(step.accesses[0].value)];
        if matches!(opcode.mnemonic, Mnemonic::Jmp | Mnemonic::Jsr | Mnemonic::Rts | Mnemonic::Brk) {
            return self.jump(console, step, opcode);
        }
        let last = step.accesses.last().filter(|access| matches!(access.purpose, Cycle::Data | Cycle::Stack));
        let operand = match (last, self.offset) {
            (_, Some(offset)) if opcode.mode == Mode::Immediate && offset + 1 < self.map.image.len() => {
                Operand::Image(Source::new(offset + 1, Form::Immediate))
            }
            (Some(access), _) if access.is_write => Operand::Address(access.address),
            (Some(access), _) => self.read(console, step, opcode.mode, access),
            (None, _) => Operand::Unknown,
        };
        if let Some(drawn) = self.provenance.step(opcode, operand) {
            self.map.bytes[drawn.offset as usize].graphics = true;
        }
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}
