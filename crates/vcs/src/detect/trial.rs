//! Tries an image on each board that it could be for, until one works.

use std::collections::BTreeSet;

use super::suspects::{self, Suspect};
use super::timing::{FRAME_CYCLES, Timing};
use super::{Verdict, foreign};
use crate::address::Chip;
use crate::cartridge::ADDRESS_LINES;
use crate::{Cartridge, CartridgeError, Console, Location, Observer, Purpose, Scheme, Step};

/// The cycles that a board is given to show a steady frame and a switch of banks.
const CYCLES_FOR_EACH: u64 = 10 * FRAME_CYCLES;
/// The cycles for all boards together, which bound the time that any image takes.
const CYCLES_FOR_ALL: u64 = 50 * FRAME_CYCLES;

/// Games do write to a few bytes of ROM, by mistake or to pass time. To this many, they expect RAM.
const LOST_BYTES: usize = 16;
/// Instructions fetched from where there are none, before the program counts as crashed.
const WILD_FETCHES: usize = 8;

/// How well a program runs on a board, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Health {
    Crashed,
    /// It stores to ROM as if RAM were there.
    LosingWrites,
    /// Nothing has gone wrong, but there is no picture yet.
    Silent,
    Steady,
}

/// What the program does to the cartridge.
#[derive(Default)]
struct Conduct {
    hot_spots: BTreeSet<u16>,
    /// The window has been other than it was at power-on.
    switched: bool,
    first_window: Option<[Location; 4]>,
    uses_ram: bool,
    lost: BTreeSet<u16>,
    wild_fetches: usize,
}

fn window(cartridge: &Cartridge) -> [Location; 4] {
    [0x1300, 0x1700, 0x1B00, 0x1F00].map(|address| cartridge.locate(address))
}

impl Observer for Conduct {
    fn after(&mut self, console: &Console, step: &Step) {
        let cartridge = console.cartridge();
        for access in step.accesses {
            let address = access.address & ADDRESS_LINES;
            if cartridge.is_hot_spot(address) {
                self.switched |= self.first_window != Some(window(cartridge));
                if access.purpose != Purpose::Dummy {
                    self.hot_spots.insert(address);
                }
            } else if access.is_write && Chip::at(address) == Chip::Cartridge {
                match cartridge.locate(address) {
                    Location::Rom(_) => _ = self.lost.insert(address),
                    Location::RamWrite(_) => self.uses_ram = true,
                    _ => {}
                }
            }
        }
        let pc = console.cpu().pc;
        self.wild_fetches += usize::from(match Chip::at(pc) {
            Chip::Cartridge => matches!(cartridge.locate(pc), Location::RamWrite(_)),
            chip => chip != Chip::Ram,
        });
    }
}

struct Trial {
    suspect: Suspect,
    timing: Timing,
    conduct: Conduct,
    health: Health,
}

impl Trial {
    fn run(suspect: Suspect, cartridge: Cartridge) -> Self {
        let can_switch = cartridge.scheme().has_hot_spots();
        let mut conduct = Conduct { first_window: Some(window(&cartridge)), ..Conduct::default() };
        let mut timing = Timing::new(cartridge);
        let mut crashed = false;
        while !crashed && timing.console.cycle() < CYCLES_FOR_EACH {
            let step = timing.console.step(&mut conduct);
            crashed = step.is_err() || conduct.wild_fetches >= WILD_FETCHES;
            if step == Ok(true) {
                timing.note_frame();
                if timing.steady_lines().is_some() && (conduct.switched || !can_switch) {
                    break;
                }
            }
        }
        let health = match timing.steady_lines() {
            _ if crashed => Health::Crashed,
            _ if conduct.lost.len() >= LOST_BYTES => Health::LosingWrites,
            Some(_) => Health::Steady,
            None => Health::Silent,
        };
        conduct.switched |= !can_switch;
        Self { suspect, timing, conduct, health }
    }

    /// Some boards switch on addresses that any program touches, so switching counts only for a board that
    /// the bytes point to as well.
    fn merit(&self) -> (Health, bool) {
        (self.health, self.conduct.switched && self.suspect.is_likely)
    }

    fn evidence(&self) -> String {
        let spots: Vec<_> = self.conduct.hot_spots.iter().map(|spot| format!("${spot:04X}")).collect();
        let touches = match spots.len() {
            0 => None,
            1..=4 => Some(format!("touches {}", spots.join(" "))),
            count => Some(format!("touches {count} hot spots")),
        };
        let ending = match self.health {
            Health::Crashed => "crashes, on the other boards too",
            Health::LosingWrites => "writes to its ROM",
            Health::Silent => "makes no steady frame at first",
            Health::Steady => "holds a steady frame",
        };
        let deeds = [touches.as_deref(), self.conduct.uses_ram.then_some("writes to the RAM"), Some(ending)];
        let clue = self.suspect.clue.as_ref().map_or(String::new(), |clue| format!(", {clue}"));
        let deeds = deeds.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        format!("{}{clue}; when run, it {deeds}", self.suspect.extent)
    }
}

/// The board, and the console that it was tried on.
pub(super) fn choose_board(image: &[u8]) -> Result<(Verdict<Scheme>, Timing), CartridgeError> {
    if let Some(name) = foreign::board(image) {
        return Err(CartridgeError::Unsupported(name));
    }
    if let Some((scheme, evidence)) = suspects::by_length(image.len()) {
        return Ok((Verdict::new(scheme, evidence), Timing::new(Cartridge::new(image, scheme)?)));
    }
    let (mut best, mut spent) = (None::<Trial>, 0);
    for suspect in suspects::suspects(image) {
        let can_win = best.as_ref().is_none_or(|best| best.merit() < (Health::Steady, suspect.is_likely));
        if can_win
            && spent < CYCLES_FOR_ALL
            && let Ok(cartridge) = Cartridge::new(image, suspect.scheme)
        {
            let trial = Trial::run(suspect, cartridge);
            spent += trial.timing.console.cycle();
            if best.as_ref().is_none_or(|best| trial.merit() > best.merit()) {
                best = Some(trial);
            }
        }
    }
    let best = best.ok_or(CartridgeError::NoBoard(image.len()))?;
    Ok((Verdict::new(best.suspect.scheme, best.evidence()), best.timing))
}
