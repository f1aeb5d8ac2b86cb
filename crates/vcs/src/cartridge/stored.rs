//! A cartridge as a save state holds it.
//!
//! These types are a file format: their names and meanings stay as they are, whatever happens to the live ones.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::memory::{Location, Memory, PAGE, WINDOW, WINDOW_SIZE};
use super::whole::Whole;
use super::{Cartridge, dpc, dump, supercharger};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    scheme: String,
    /// The whole window, from $1000 up.
    window: Vec<Segment>,
    #[serde(with = "serde_bytes")]
    ram: Vec<u8>,
    /// Bytes of ROM that a debugger has changed, as offset and value.
    patches: Vec<(u32, u8)>,
    /// What the board remembers besides its banks.
    latches: Option<Latches>,
}

/// A stretch of the window that shows consecutive bytes of one chip.
#[derive(Serialize, Deserialize)]
struct Segment {
    size: u16,
    shows: Port,
    offset: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Port {
    Rom,
    RamRead,
    RamWrite,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Latches {
    /// FC: the bank that the next commit selects.
    Staged {
        bank: u8,
    },
    /// MDM: the bank is locked in.
    Locked,
    /// FE: the last cycle touched $01FE.
    Armed,
    /// 3F: unless A12 is high on `cycle`, `bank` comes back.
    Unclocked {
        cycle: u64,
        bank: u8,
    },
    /// WD: `arrangement` takes effect on `cycle`.
    Delayed {
        cycle: u64,
        arrangement: u8,
    },
    Dpc(Dpc),
    Supercharger(Supercharger),
}

#[derive(Serialize, Deserialize)]
struct Dpc {
    fetchers: [Fetcher; 8],
    line_enabled: bool,
    line_sum: u8,
    line_carry: bool,
    line_movement: u8,
    random: u8,
    /// The CPU cycle up to which the voices have run.
    music_cycle: u64,
}

#[derive(Serialize, Deserialize)]
struct Fetcher {
    top: u8,
    bottom: u8,
    counter: u16,
    flag: bool,
    music: bool,
    free_running: bool,
}

#[derive(Serialize, Deserialize)]
struct Supercharger {
    control: u8,
    latch: u8,
    changes_since_latch: Option<u8>,
    last_address: u16,
    start_and_control: [u8; 3],
    next_load: u8,
}

impl Cartridge {
    pub(crate) fn store(&self) -> Stored {
        let pristine = dump::rom(&self.image, self.scheme).unwrap_or_default();
        let bytes = (0..).zip(self.memory.rom.iter().zip(pristine));
        Stored {
            scheme: self.scheme.name().to_owned(),
            window: segments(&self.memory),
            ram: self.memory.ram.clone(),
            patches: bytes.filter(|(_, (now, was))| *now != was).map(|(at, (&now, _))| (at, now)).collect(),
            latches: latches(&self.board),
        }
    }

    /// `cycle` is the console's, which nothing in the cartridge can be ahead of.
    pub(crate) fn restore(stored: Stored, image: &[u8], cycle: u64) -> Result<Self, &'static str> {
        let scheme = stored.scheme.parse().map_err(|_| "the cartridge's scheme is not known")?;
        let mut cartridge = Self::new(image, scheme).map_err(|_| "the image does not fit the scheme")?;
        let memory = &mut cartridge.memory;
        if stored.ram.len() != memory.ram.len() {
            return Err("the cartridge's RAM is the wrong size");
        }
        memory.ram = stored.ram;
        for (offset, value) in stored.patches {
            let rom = std::sync::Arc::make_mut(&mut memory.rom);
            *rom.get_mut(offset as usize).ok_or("a patch lies outside the ROM")? = value;
        }
        arrange(memory, &stored.window).ok_or("the cartridge's banks are impossible")?;
        if let Some(latches) = stored.latches {
            set_latches(&mut cartridge.board, memory, latches, cycle)
                .ok_or("the cartridge's latches do not fit its board")?;
        }
        Ok(cartridge)
    }
}

fn segments(memory: &Memory) -> Vec<Segment> {
    let mut segments = Vec::<Segment>::new();
    for address in (WINDOW..).take(WINDOW_SIZE).step_by(PAGE) {
        let (shows, offset) = match memory.locate(address) {
            Location::Rom(offset) => (Port::Rom, offset as u32),
            Location::RamRead(offset) => (Port::RamRead, offset as u32),
            Location::RamWrite(offset) => (Port::RamWrite, offset as u32),
            Location::Outside | Location::Register => continue,
        };
        match segments.last_mut() {
            Some(last) if last.shows == shows && last.offset + u32::from(last.size) == offset => {
                last.size += PAGE as u16;
            }
            _ => segments.push(Segment { size: PAGE as u16, shows, offset }),
        }
    }
    segments
}

fn arrange(memory: &mut Memory, segments: &[Segment]) -> Option<()> {
    let mut filled = 0;
    for segment in segments {
        let (size, offset) = (usize::from(segment.size), segment.offset as usize);
        let (first, chip) = match segment.shows {
            Port::Rom => (Location::Rom(offset), memory.rom.len()),
            Port::RamRead => (Location::RamRead(offset), memory.ram.len()),
            Port::RamWrite => (Location::RamWrite(offset), memory.ram.len()),
        };
        if !(size | offset).is_multiple_of(PAGE) || size > chip.checked_sub(offset)?.min(WINDOW_SIZE - filled)
        {
            return None;
        }
        memory.map(WINDOW + filled as u16, size, first);
        filled += size;
    }
    (filled == WINDOW_SIZE).then_some(())
}

fn latches(board: &Board) -> Option<Latches> {
    match *board {
        Board::Whole(Whole::Staged { target }) => Some(Latches::Staged { bank: target }),
        Board::Whole(Whole::Menu { locked }) => locked.then_some(Latches::Locked),
        Board::Activision(board) => board.armed.then_some(Latches::Armed),
        Board::Tigervision(board) => board.undo.map(|(cycle, bank)| Latches::Unclocked { cycle, bank }),
        Board::Wickstead(board) => {
            board.pending.map(|(cycle, arrangement)| Latches::Delayed { cycle, arrangement })
        }
        Board::Dpc(chip) => Some(Latches::Dpc(chip.into())),
        Board::Supercharger(board) => Some(Latches::Supercharger(board.into())),
        Board::Fixed | Board::Whole(_) | Board::Sliced(_) => None,
    }
}

fn set_latches(board: &mut Board, memory: &mut Memory, latches: Latches, now: u64) -> Option<()> {
    match (board, latches) {
        (Board::Whole(Whole::Staged { target }), Latches::Staged { bank }) => *target = bank,
        (Board::Whole(Whole::Menu { locked }), Latches::Locked) => *locked = true,
        (Board::Activision(board), Latches::Armed) => board.arm(memory, true),
        (Board::Tigervision(board), Latches::Unclocked { cycle, bank }) => board.undo = Some((cycle, bank)),
        (Board::Wickstead(board), Latches::Delayed { cycle, arrangement }) => {
            board.schedule(memory, cycle, arrangement);
        }
        (Board::Dpc(chip), Latches::Dpc(stored)) if stored.music_cycle <= now => *chip = stored.into(),
        (Board::Supercharger(board), Latches::Supercharger(stored)) => *board = stored.into(),
        _ => return None,
    }
    Some(())
}

impl From<dpc::Dpc> for Dpc {
    fn from(chip: dpc::Dpc) -> Self {
        Self {
            fetchers: chip.fetchers.map(
                |dpc::Fetcher { top, bottom, counter, flag, music, free_running }| Fetcher {
                    top,
                    bottom,
                    counter,
                    flag,
                    music,
                    free_running,
                },
            ),
            line_enabled: chip.line.enabled,
            line_sum: chip.line.sum,
            line_carry: chip.line.carry,
            line_movement: chip.line.movement,
            random: chip.random,
            music_cycle: chip.music_cycle,
        }
    }
}

impl From<Dpc> for dpc::Dpc {
    fn from(stored: Dpc) -> Self {
        Self {
            fetchers: stored.fetchers.map(|Fetcher { top, bottom, counter, flag, music, free_running }| {
                dpc::Fetcher { top, bottom, counter: counter & dpc::COUNTER_BITS, flag, music, free_running }
            }),
            line: dpc::DrawLine {
                enabled: stored.line_enabled,
                sum: stored.line_sum,
                carry: stored.line_carry,
                movement: stored.line_movement,
            },
            random: stored.random,
            music_cycle: stored.music_cycle,
        }
    }
}

impl From<supercharger::Supercharger> for Supercharger {
    fn from(board: supercharger::Supercharger) -> Self {
        Self {
            control: board.control,
            latch: board.latch,
            changes_since_latch: board.writing,
            last_address: board.last_address,
            start_and_control: board.header,
            next_load: board.position,
        }
    }
}

impl From<Supercharger> for supercharger::Supercharger {
    fn from(stored: Supercharger) -> Self {
        Self {
            control: stored.control,
            latch: stored.latch,
            writing: stored.changes_since_latch,
            last_address: stored.last_address,
            header: stored.start_and_control,
            position: stored.next_load,
        }
    }
}
