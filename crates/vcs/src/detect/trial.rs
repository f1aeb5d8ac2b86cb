//! Tries an image on each board that it could be for, until one works.

use super::conduct::Conduct;
use super::suspects::{self, Suspect};
use super::timing::{FRAME_CYCLES, Timing};
use super::{Verdict, foreign};
use crate::{Cartridge, CartridgeError, Scheme};

/// A program is watched for at least this long. Watching is several times slower than running.
const CYCLES_WATCHED: u64 = 2 * FRAME_CYCLES;
/// The cycles that a board is given to show a steady frame and some use of itself.
const CYCLES_FOR_EACH: u64 = 10 * FRAME_CYCLES;
/// The cycles for the likely boards together, and again for the rest. They bound the time that any image takes.
const CYCLES_FOR_ALL: u64 = 40 * FRAME_CYCLES;

/// How well a program runs on a board, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Health {
    Crashed,
    /// It expects RAM where there is ROM, or the other way round.
    Misplaced,
    /// Nothing has gone wrong, but there is no picture.
    Silent,
    Steady,
}

/// A program's health, and whether it has used what is particular to the board.
type Merit = (Health, bool);
const PROVEN: Merit = (Health::Steady, true);

struct Trial {
    suspect: Suspect,
    timing: Timing,
    conduct: Conduct,
}

impl Trial {
    fn run(suspect: Suspect, image: &[u8]) -> Option<Self> {
        let cartridge = Cartridge::new(image, suspect.scheme).ok()?;
        // The clue to CommaVid's board is one instruction, which data can mimic.
        let conduct = Conduct::new(&cartridge, !suspect.is_likely || suspect.scheme == Scheme::Cv);
        let mut trial = Self { suspect, conduct, timing: Timing::new(cartridge) };
        while trial.is_worth_running() {
            let (timing, conduct) = (&mut trial.timing, &mut trial.conduct);
            if conduct.uses_board() && timing.console.cycle() >= CYCLES_WATCHED {
                timing.run_frame();
            } else {
                timing.run_frame_with(conduct, Conduct::has_run_wild);
            }
        }
        Some(trial)
    }

    fn is_worth_running(&self) -> bool {
        // An unlikely board is tried only because the others failed, so it has to make a difference soon.
        let is_promising = self.suspect.is_likely || self.conduct.uses_board();
        let limit = if is_promising { CYCLES_FOR_EACH } else { CYCLES_WATCHED };
        let merit = self.merit();
        self.timing.console.cycle() < limit && merit != PROVEN && merit.0 != Health::Crashed
    }

    fn merit(&self) -> Merit {
        let health = match self.timing.steady_lines() {
            _ if self.timing.has_jammed() || self.conduct.has_run_wild() => Health::Crashed,
            _ if self.conduct.misplaces_ram() => Health::Misplaced,
            Some(_) => Health::Steady,
            None => Health::Silent,
        };
        (health, self.conduct.uses_board())
    }

    fn evidence(&self) -> String {
        let ending = match self.merit().0 {
            Health::Crashed => "crashes, and no other board does better",
            Health::Misplaced => "makes stray accesses to the cartridge",
            Health::Silent => "makes no steady frame",
            Health::Steady => "holds a steady frame",
        };
        let clue = self.suspect.clue.as_ref().map_or(String::new(), |clue| format!(", {clue}"));
        let deeds: String = self.conduct.deeds().map(|deed| deed + " and ").collect();
        format!("{}{clue}; when run, it {deeds}{ending}", self.suspect.extent)
    }
}

/// The first board that is proven or, failing that, the first of those that do best.
fn best_of(suspects: Vec<Suspect>, image: &[u8]) -> Option<Trial> {
    let (mut best, mut spent) = (None::<Trial>, 0);
    for trial in suspects.into_iter().filter_map(|suspect| Trial::run(suspect, image)) {
        spent += trial.timing.console.cycle();
        let is_last = trial.merit() == PROVEN || spent >= CYCLES_FOR_ALL;
        if best.as_ref().is_none_or(|best| trial.merit() > best.merit()) {
            best = Some(trial);
        }
        if is_last {
            break;
        }
    }
    best
}

/// The board, and the console that it was tried on.
pub(super) fn choose_board(image: &[u8]) -> Result<(Verdict<Scheme>, Timing), CartridgeError> {
    if let Some(name) = foreign::board(image) {
        return Err(CartridgeError::Unsupported(name));
    }
    if let Some((scheme, evidence)) = suspects::by_length(image.len()) {
        return Ok((Verdict::new(scheme, evidence), Timing::new(Cartridge::new(image, scheme)?)));
    }
    let (likely, unlikely) = suspects::suspects(image).into_iter().partition(|suspect| suspect.is_likely);
    let mut best = best_of(likely, image);
    if let Some(slow) = best.as_mut().filter(|best| best.merit().0 == Health::Silent) {
        slow.timing.settle();
    }
    if best.as_ref().is_none_or(|best| best.merit().0 != Health::Steady) {
        let others = suspects::long_shots(unlikely, image);
        best = best_of(others, image).filter(|other| best.is_none() || other.merit() == PROVEN).or(best);
    }
    let best = best.ok_or(CartridgeError::NoBoard(image.len()))?;
    Ok((Verdict::new(best.suspect.scheme, best.evidence()), best.timing))
}
