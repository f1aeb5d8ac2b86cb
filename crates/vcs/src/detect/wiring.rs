//! Starts a game as a player would, and tells its controllers from the pins that it reads.

use mos6502::{Mnemonic, OPCODES};

use super::mentions::Mentions;
use super::{Verdict, turning};
use crate::address::{self, Chip, INPT0, INPT5, SWCHA, VBLANK};
use crate::{Console, Controller, Observer, Purpose, Step};

/// What is held, in a script's words, and for how many frames.
type Routine = &'static [(&'static str, usize)];

/// Ways into a game, each ending where its inputs are worth watching.
const STARTS: [Routine; 3] =
    [&[], &[("fire", 4), ("", 10)], &[("reset", 10), ("", 10), ("fire", 4), ("", 20)]];
/// For games that may want paddles, and have not read one after those. A paddle's button is a joystick's left or right.
const SLOW_STARTS: [Routine; 3] = [
    &[("left right p2-left p2-right", 6), ("", 24)],
    &[("fire", 6), ("", 60)],
    &[("left right p2-left p2-right", 6), ("", 70)],
];
/// Games read their players' controllers in turn, so one frame is too few. Watched frames are slow.
const WATCHED_FRAMES: usize = 3;

/// A paddle is timed by reading it again and again; a button is read once or twice.
const PADDLE_READS: usize = 12;
/// A trak-ball or mouse steps many times a frame, and has to be read as often.
const ROLLING_READS: usize = 12;

/// The input that button C of a pad in the left jack grounds.
const GENESIS_BUTTON: usize = 1;

/// What a program reads in one frame, or the most that it has in any.
#[derive(Clone, Copy, Default)]
struct Reads {
    /// Of INPT0 to INPT5.
    inputs: [usize; 6],
    /// Those of them whose bit 7 it went on to test. Many games read the TIA by mistake, for a constant.
    tested: [usize; 6],
    port_a: usize,
    /// It grounds the paddle inputs.
    dumps: bool,
    /// The pins of port A that it has pulled low.
    driven: u8,
}

#[derive(Default)]
struct Watcher {
    frame: Reads,
    /// The input that the sign flag holds.
    in_sign: Option<usize>,
}

impl Observer for Watcher {
    fn after(&mut self, console: &Console, step: &Step) {
        use Mnemonic::*;
        let [fetch, .., last] = step.accesses else { return };
        match (self.in_sign, OPCODES[usize::from(fetch.value)].mnemonic) {
            (None, _) | (_, Sta | Stx | Sty | Jmp | Bcc | Bcs | Clc | Sec) => {}
            (Some(input), mnemonic) => {
                let masks_sign = mnemonic == And && last.value == 0x80;
                self.frame.tested[input] +=
                    usize::from(matches!(mnemonic, Bmi | Bpl | Asl | Rol) || masks_sign);
                self.in_sign = None;
            }
        }
        // Bachelor Party points the stack at a paddle input, and pulls it.
        if !matches!(last.purpose, Purpose::Data | Purpose::Stack) {
            return;
        }
        match (Chip::at(last.address), last.is_write) {
            (Chip::Tia, true) => {
                self.frame.dumps |= address::tia_write(last.address) == VBLANK && last.value & 0x80 != 0;
            }
            (Chip::Tia, false) => {
                if let register @ INPT0..=INPT5 = address::tia_read(last.address) {
                    let input = usize::from(register - INPT0);
                    self.frame.inputs[input] += 1;
                    self.in_sign = Some(input);
                }
            }
            (Chip::Riot, is_write) if address::riot_register(last.address, is_write) == SWCHA => {
                if is_write {
                    self.frame.driven |= !last.value & console.peek(address::SWACNT);
                } else {
                    self.frame.port_a += 1;
                }
            }
            _ => {}
        }
    }

    fn skips_waiting(&self) -> bool {
        true
    }
}

impl Reads {
    fn include(&mut self, frame: Self) {
        let most = |a: [usize; 6], b: [usize; 6]| std::array::from_fn(|index| a[index].max(b[index]));
        *self = Self {
            inputs: most(self.inputs, frame.inputs),
            tested: most(self.tested, frame.tested),
            port_a: self.port_a.max(frame.port_a),
            dumps: self.dumps || frame.dumps,
            driven: self.driven | frame.driven,
        };
    }

    /// Paddles have no trigger.
    fn tests_trigger(&self, jack: usize) -> bool {
        self.tested[4 + jack] > 0
    }

    fn has_stick(&self, mentions: &Mentions) -> bool {
        self.tests_trigger(0) || self.tests_trigger(1) || mentions.inputs[4]
    }

    fn drives_rows(&self, jack: usize) -> bool {
        self.driven & 0xF0 >> (4 * jack) != 0
    }

    /// The controller that a jack's paddle inputs are read for, if they are.
    fn controller(&self, jack: usize, mentions: &Mentions) -> Option<Verdict<Controller>> {
        let (first, second) = (2 * jack, 2 * jack + 1);
        let weight = |input: usize| (self.tested[input], self.inputs[input]);
        let input = if weight(first) >= weight(second) { first } else { second };
        let (tests, reads) = weight(input);
        let has_stick = self.has_stick(mentions);
        let is_timed = tests >= PADDLE_READS
            || !has_stick && (tests > 0 && input != GENESIS_BUTTON || reads >= PADDLE_READS);
        let (controller, evidence) = match (self.tested[first] > 0, self.tested[second] > 0) {
            _ if self.drives_rows(jack) && reads > 0 => {
                (Controller::Keypad, format!("it drives rows on port A and reads INPT{input}"))
            }
            _ if self.dumps && is_timed => (
                Controller::Paddles,
                format!("it grounds INPT{input} and times it, with {reads} reads a frame"),
            ),
            (true, true) => {
                (Controller::BoosterGrip, format!("it tests INPT{first} and INPT{second} as buttons"))
            }
            // No game takes a second button from the second player alone.
            (false, true) if jack == 0 || self.tested[GENESIS_BUTTON] > 0 => {
                (Controller::Genesis, format!("it tests INPT{second} as a button"))
            }
            _ => return None,
        };
        Some(Verdict::new(controller, evidence))
    }

    /// Whether a jack that has shown nothing is likely to take the controller that the other one does, as it
    /// does in the variations for more players.
    fn would_match(&self, jack: usize, other: Controller) -> bool {
        match other {
            Controller::Paddles => !self.tests_trigger(jack),
            Controller::Keypad => self.drives_rows(jack),
            _ => other == Controller::Driving,
        }
    }

    /// Plays a routine and watches the frames after it. Returns `None` if the CPU jams.
    fn play(&mut self, console: &mut Console, routine: Routine) -> Option<()> {
        for &(words, frames) in routine {
            console.set_input(&words.parse().ok()?);
            (0..frames).try_for_each(|_| console.run_frame().ok().map(drop))?;
        }
        for _ in 0..WATCHED_FRAMES {
            let mut watcher = Watcher::default();
            console.run_frame_with(&mut watcher).ok()?;
            self.include(watcher.frame);
        }
        Some(())
    }
}

/// A Genesis pad is a joystick as well, so the code for its second button is evidence enough.
fn mentioned_pads(mentions: &Mentions) -> [Option<Verdict<Controller>>; 2] {
    [1, 3].map(|input| {
        let is_pad = mentions.inputs[GENESIS_BUTTON] && mentions.inputs[input] && !mentions.inputs[input - 1];
        is_pad.then(|| {
            Verdict::new(Controller::Genesis, format!("it has code to test INPT{input} as a button"))
        })
    })
}

/// How many of the slow starts a game is worth.
fn slow_starts_due(console: &Console, reads: &Reads, mentions: &Mentions) -> usize {
    // A board that has to see every access runs several times slower.
    if mentions.pots && !console.cartridge().snoops() {
        return SLOW_STARTS.len();
    }
    // Some read their paddles through a pointer, which leaves no mention.
    usize::from(mentions.pots || reads.dumps && reads.inputs[4] == 0 && !reads.has_stick(mentions))
}

/// The controllers for the left and the right jack. `console` has joysticks.
pub(super) fn controllers(mut console: Console) -> [Verdict<Controller>; 2] {
    let mentions = Mentions::new(console.cartridge().image());
    let mut reads = Reads::default();
    let mut found = [None, None];
    for (round, routine) in STARTS.into_iter().chain(SLOW_STARTS).enumerate() {
        let is_settled = round.checked_sub(STARTS.len()).is_some_and(|slow_round| {
            found != [None, None] || slow_round >= slow_starts_due(&console, &reads, &mentions)
        });
        if is_settled || reads.play(&mut console, routine).is_none() {
            break;
        }
        found = [0, 1].map(|jack| reads.controller(jack, &mentions));
    }
    if found == [None, None] {
        found = mentioned_pads(&mentions);
    }
    if found == [None, None] {
        found = match reads.port_a {
            0 => found,
            1..ROLLING_READS => [turning::driving(&console), None],
            _ => turning::rolling(&console),
        };
    }
    [0, 1].map(|jack| match (&found[jack], &found[1 - jack]) {
        (Some(verdict), _) => verdict.clone(),
        (None, Some(other)) if reads.would_match(jack, other.value) => {
            Verdict::new(other.value, "as in the other jack")
        }
        _ => Verdict::new(Controller::Joystick, "it shows no sign of another controller"),
    })
}
