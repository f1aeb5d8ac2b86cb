//! An observer that keeps the last write to each byte of RAM and each register of the TIA.

use std::ops::RangeInclusive;

use mos6502::{Jam, Purpose};
use vcs::address::*;
use vcs::{Console, Observer, Script, Step};

use super::Write;
use crate::{Instruction, Names, Site};

/// Watching is slower than running, so only this many frames before a difference are watched.
const FRAMES_WATCHED: u64 = 1000;

pub(super) const COLOURS: RangeInclusive<u8> = COLUP0..=COLUBK;
pub(super) const SOUND: RangeInclusive<u8> = AUDC0..=AUDV1;
const RESETS: RangeInclusive<u8> = RESP0..=RESBL;
const MOTIONS: RangeInclusive<u8> = HMP0..=HMBL;
/// The colour clocks of horizontal blank, which come before pixel 0.
pub(super) const BLANK: usize = 68;

/// A place of the beam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    pub frame: u64,
    pub line: usize,
    pub clock: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    pub value: u8,
    pub moment: Moment,
    site: Site,
    code: [u8; 3],
}

pub(super) struct Writes<'a> {
    pub names: &'a Names,
    /// By address in page 0: the TIA's registers, then RAM.
    last: [Option<Seen>; 256],
    /// For each object, how far HMOVE has moved it since its reset, and the last write that made it move.
    moved: [(i32, Option<Seen>); 5],
    pixel: Moment,
    running: Seen,
}

impl<'a> Writes<'a> {
    pub fn gather(
        mut console: Console,
        script: &Script,
        pixel: Moment,
        names: &'a Names,
    ) -> Result<Self, Jam> {
        let running = Seen::about_to_run(&console);
        let mut writes = Self { names, last: [None; 256], moved: [(0, None); 5], pixel, running };
        while console.frame_number() + FRAMES_WATCHED < pixel.frame {
            crate::play_frame(&mut console, script)?;
        }
        while console.frame_number() <= pixel.frame {
            console.set_input(&script.at(console.frame_number()));
            console.run_frame_with(&mut writes)?;
        }
        Ok(writes)
    }

    /// The write that accounts for an address. A motion register is usually cleared soon after it is used, so
    /// for that it is the last one that moved its object.
    pub fn to(&self, address: u8) -> Option<Seen> {
        if MOTIONS.contains(&address) {
            self.moved[object(address)].1
        } else {
            self.last[usize::from(address)]
        }
    }

    /// What the writes to a TIA register amount to. Two runs in which it is equal draw alike by that register.
    pub fn effect(&self, register: u8) -> i32 {
        let Some(Seen { value, moment, .. }) = self.to(register) else { return 0 };
        match register {
            _ if RESETS.contains(&register) => moment.clock.max(BLANK) as i32,
            _ if MOTIONS.contains(&register) => self.moved[object(register)].0,
            HMOVE => i32::from((moment.frame, moment.line) == (self.pixel.frame, self.pixel.line)),
            _ => (value & wired_bits(register)).into(),
        }
    }

    pub fn describe(&self, Seen { value, moment, site, code }: Seen) -> Write {
        let Moment { frame, line, clock } = moment;
        let instruction = self.names.decode(code, site).text;
        Write { value, frame, line, clock, instruction, place: self.names.place_of(site) }
    }

    fn write_tia(&mut self, register: u8, seen: Seen) {
        self.last[usize::from(register)] = Some(seen);
        let motions = &mut self.last[usize::from(HMP0)..=usize::from(HMBL)];
        match register {
            _ if RESETS.contains(&register) => self.moved[object(register)] = (0, None),
            HMCLR => motions.fill(None),
            HMOVE => {
                for (moved, motion) in self.moved.iter_mut().zip(motions) {
                    if let Some(motion) = motion.filter(|motion| motion.value >> 4 != 0) {
                        *moved = (moved.0 + i32::from(motion.value.cast_signed() >> 4), Some(motion));
                    }
                }
            }
            _ => {}
        }
    }
}

/// Which of the five objects a reset or motion register belongs to.
fn object(register: u8) -> usize {
    usize::from(register & 0x07)
}

/// The bits of a write that the register keeps. A strobe keeps none.
fn wired_bits(register: u8) -> u8 {
    match register {
        VDELP0..=VDELBL => 0x01,
        VBLANK | ENAM0..=ENABL | RESMP0 | RESMP1 => 0x02,
        REFP0 | REFP1 => 0x08,
        AUDC0 | AUDC1 | AUDV0 | AUDV1 => 0x0F,
        AUDF0 | AUDF1 => 0x1F,
        NUSIZ0 | NUSIZ1 | CTRLPF => 0x37,
        PF0 => 0xF0,
        COLUP0..=COLUBK => 0xFE,
        PF1 | PF2 | GRP0 | GRP1 => 0xFF,
        _ => 0,
    }
}

impl Seen {
    fn about_to_run(console: &Console) -> Self {
        let pc = console.cpu().pc;
        let moment = Moment { frame: console.frame_number(), ..Moment::default() };
        Self {
            value: 0,
            moment,
            site: Site::of(console.cartridge(), pc),
            code: Instruction::peek(console, pc),
        }
    }
}

impl Observer for Writes<'_> {
    fn skips_waiting(&self) -> bool {
        true
    }

    fn before(&mut self, console: &Console) {
        self.running = Seen::about_to_run(console);
    }

    fn after(&mut self, console: &Console, step: &Step) {
        for access in
            step.accesses.iter().filter(|access| access.is_write && access.purpose != Purpose::Dummy)
        {
            let beam = console.beam_at(access.cycle);
            let moment =
                Moment { frame: console.frame_number(), line: beam.line.into(), clock: beam.clock.into() };
            let seen = Seen { value: access.value, moment, ..self.running };
            match Chip::at(access.address) {
                Chip::Ram => self.last[usize::from(access.address & 0xFF)] = Some(seen),
                Chip::Tia if moment <= self.pixel => self.write_tia(tia_write(access.address), seen),
                _ => {}
            }
        }
    }
}
