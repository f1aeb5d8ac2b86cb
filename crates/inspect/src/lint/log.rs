//! Collects findings, each once.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU16;

use mos6502::{Mode, OPCODES};
use vcs::Console;

use super::Now;
use super::bits::{Cause, Doubt};
use super::report::{Finding, Kind, Mention};
use crate::names::Banks;
use crate::{Instruction, Names, Site};

/// Many kernels run for a few frames before their pointers are set, and so read the TIA. No television has
/// locked on by then.
const POINTER_GRACE: u64 = 30;

/// An instruction, as it was when it ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub site: Site,
    bytes: [u8; 3],
}

impl Spot {
    fn mode(self) -> Mode {
        OPCODES[usize::from(self.bytes[0])].mode
    }

    pub fn of(console: &Console, pc: u16) -> Self {
        Self { site: Site::of(console.cartridge(), pc), bytes: Instruction::peek(console, pc) }
    }
}

/// What a finding says, and the other instruction that it names with that one's role.
pub(super) struct Account(pub String, pub Option<(&'static str, Spot)>);

impl From<String> for Account {
    fn from(message: String) -> Self {
        Self(message, None)
    }
}

/// The number by which an instruction is known where a [`Spot`] would take too much room.
pub(super) type SpotNumber = Option<NonZeroU16>;

pub(super) struct Log<'a> {
    names: &'a Names,
    banks: Banks,
    /// The frame that is running.
    pub frame: u64,
    /// Whether start-up is over. Until then a television shows nothing, and timing does not matter.
    pub is_settled: bool,
    /// The first frame in which a stray pointer counts.
    grace: u64,
    findings: Vec<(Site, Finding)>,
    reported: HashSet<(Kind, Site)>,
    /// The first frames of faults during start-up, which count only if they come again.
    provisional: HashMap<(Kind, Site), u64>,
    /// Unset bytes and registers that have been reported, whichever instruction used them.
    blamed: HashSet<(Cause, u16)>,
    /// Each numbered instruction, and the cause for which it was last blamed.
    spots: Vec<(Spot, Option<Cause>)>,
    numbers: HashMap<Site, SpotNumber>,
    /// For each address, the number last given there. It saves most look-ups in `numbers`.
    recent: Vec<SpotNumber>,
}

impl<'a> Log<'a> {
    pub fn new(names: &'a Names, banks: Banks, frames: u64) -> Self {
        Self {
            names,
            banks,
            frame: 0,
            is_settled: false,
            grace: POINTER_GRACE.min(frames / 2),
            findings: Vec::new(),
            reported: HashSet::new(),
            provisional: HashMap::new(),
            blamed: HashSet::new(),
            spots: Vec::new(),
            numbers: HashMap::new(),
            recent: vec![None; 1 << 16],
        }
    }

    pub fn finish(mut self) -> Vec<Finding> {
        self.findings.sort_by_key(|(_, finding)| finding.frame);
        self.findings.into_iter().map(|(_, finding)| finding).collect()
    }

    pub fn report(&mut self, kind: Kind, spot: Spot, account: impl FnOnce(&Names) -> Account) {
        self.report_in(self.frame, kind, spot, account);
    }

    pub fn report_in(&mut self, frame: u64, kind: Kind, spot: Spot, account: impl FnOnce(&Names) -> Account) {
        if self.reported.insert((kind, spot.site)) {
            let first = self.provisional.remove(&(kind, spot.site)).unwrap_or(frame);
            self.findings.push((spot.site, self.finding(first, kind, spot, account(self.names))));
        }
    }

    /// Reports a fault that does no harm during start-up.
    pub fn report_once_settled(&mut self, kind: Kind, spot: Spot, account: impl FnOnce(&Names) -> Account) {
        if self.is_settled {
            self.report(kind, spot, account);
        } else {
            self.provisional.entry((kind, spot.site)).or_insert(self.frame);
        }
    }

    /// Takes back a report, and makes no more of this kind about this instruction.
    pub fn excuse(&mut self, kind: Kind, spot: Spot) {
        self.reported.insert((kind, spot.site));
        self.findings.retain(|(site, finding)| (finding.kind, *site) != (kind, spot.site));
    }

    /// Reports, once for each byte, that the stack and a variable have met there. `account` is given its name.
    pub fn report_byte(&mut self, address: u16, spot: Spot, account: impl FnOnce(String) -> Account) {
        let address = address & 0xFF;
        if self.blamed.insert((Cause::Stack, address)) {
            self.report(Kind::StackCollision, spot, |names| account(names.describe(address, false)));
        }
    }

    fn finding(&self, frame: u64, kind: Kind, spot: Spot, Account(message, related): Account) -> Finding {
        let mention = |(role, Spot { site, bytes })| Mention {
            role,
            place: self.names.place_of(site),
            instruction: self.names.decode(bytes, site).text,
        };
        let related = related.filter(|&(_, other)| other != spot).map(mention);
        Finding { kind, message, frame, at: mention(("at", spot)), related }
    }

    /// Where the instruction is that has just run.
    pub fn site(&self, now: Now) -> Site {
        self.banks.site(now.console.cartridge(), now.cpu.pc)
    }

    /// The number of the instruction that has just run. There are none left after 65,535 different ones.
    #[inline(never)]
    pub fn number(&mut self, now: Now) -> SpotNumber {
        let site = self.site(now);
        let recent = self.recent[usize::from(site.address)];
        if self.spot(recent).is_some_and(|spot| spot.site == site) {
            return recent;
        }
        let number = *self.numbers.entry(site).or_insert_with(|| {
            self.spots.push((now.spot(), None));
            u16::try_from(self.spots.len()).ok().and_then(NonZeroU16::new)
        });
        self.recent[usize::from(site.address)] = number;
        number
    }

    pub fn spot(&self, number: SpotNumber) -> Option<Spot> {
        Some(self.spots[usize::from(number?.get()) - 1].0)
    }

    /// Notes that this instruction is the first to take up `doubt`, unless another was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take_up(&mut self, mut doubt: Doubt, now: Now) -> Doubt {
        if doubt.exists() && doubt.taken_by().is_none() {
            doubt.set_taken_by(self.number(now));
        }
        doubt
    }

    /// Reports that unknown bits have had an `effect`, through the instruction `user`.
    pub fn blame(&mut self, doubt: Doubt, user: SpotNumber, effect: impl FnOnce(&Names) -> String) {
        let (cause, subject) = (doubt.cause(), doubt.subject());
        let Some(number) = doubt.taken_by().or(user) else { return };
        let (spot, blamed_for) = &mut self.spots[usize::from(number.get()) - 1];
        let spot = *spot;
        if cause == Cause::Undriven && spot.mode() == Mode::IndirectY && self.frame < self.grace {
            self.provisional.entry((Kind::UndrivenBits, spot.site)).or_insert(self.frame);
            return;
        }
        // Each forgotten # is a fault of its own, but an unset variable is one however often it is read.
        if blamed_for.replace(cause) == Some(cause)
            || cause != Cause::Undriven && !self.blamed.insert((cause, subject))
        {
            return;
        }
        let user = self.spot(user).map(|user| ("used at", user));
        let (kind, source) = source(cause, subject, spot, self.names);
        self.report(kind, spot, |names| Account(format!("{source} {}", effect(names)), user));
    }
}

/// The kind of fault, and the first half of a sentence about it.
fn source(cause: Cause, subject: u16, spot: Spot, names: &Names) -> (Kind, String) {
    let name = names.describe(subject, false);
    match cause {
        Cause::Ram => (Kind::UninitialisedRam, format!("{name} is read before it is written, and")),
        Cause::Register => {
            let letter = char::from(subject as u8);
            let noun = if "AXYS".contains(letter) { "register" } else { "flag" };
            (Kind::UninitialisedRegister, format!("{noun} {letter} is used before it is set, and"))
        }
        Cause::DecimalFlag => (Kind::DecimalFlag, "no CLD comes before this arithmetic, whose result".into()),
        Cause::Tia => {
            (Kind::UninitialisedRegister, "the TIA is not cleared, and what it held at power-on".into())
        }
        Cause::Undriven => {
            let is_direct = spot.mode() == Mode::ZeroPage;
            let hint = if is_direct { " (is a # or a mask missing?)" } else { "" };
            (Kind::UndrivenBits, format!("a bit of {name} that the TIA does not drive{hint}"))
        }
        Cause::Destroyed => (
            Kind::WrongPort,
            format!("indexing reads the write port {name} in passing, and the byte so destroyed"),
        ),
        Cause::Stack => (Kind::StackCollision, format!("{name} is read after the stack overwrote it, and")),
    }
}
