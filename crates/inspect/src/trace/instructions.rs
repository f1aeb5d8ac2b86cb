//! The instruction trace: a line of JSON for each instruction.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use vcs::{Access, Console, Observer, Step};

use crate::{Instruction, Names, Site};

/// An observer that writes JSON Lines.
pub struct InstructionTrace<W> {
    out: W,
    names: Names,
    /// An observer cannot stop the console, so a failed write waits for [`check`](Self::check).
    written: io::Result<()>,
    running: Option<(State, Site, [u8; 3])>,
    known: HashMap<(Site, [u8; 3]), Code>,
}

#[derive(Serialize)]
struct Line<'a> {
    cycle: u64,
    #[serde(flatten)]
    state: State,
    #[serde(flatten)]
    code: &'a Code,
    bus: Vec<(&'static str, u16, u8)>,
}

/// The machine as the opcode is fetched.
#[derive(Clone, Copy, Serialize)]
struct State {
    frame: u64,
    line: u16,
    clock: u8,
    pc: u16,
    a: u8,
    x: u8,
    y: u8,
    s: u8,
    p: u8,
}

/// What is the same each time that an instruction runs.
#[derive(Serialize)]
struct Code {
    bytes: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    bank: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

impl<W: Write> InstructionTrace<W> {
    /// Starts a trace that names addresses by `names`.
    pub fn new(out: W, names: Names) -> Self {
        Self { out, names, written: Ok(()), running: None, known: HashMap::new() }
    }

    /// Whether everything so far was written.
    pub fn check(&mut self) -> io::Result<()> {
        std::mem::replace(&mut self.written, Ok(()))
    }

    /// What it writes to.
    pub fn out(&self) -> &W {
        &self.out
    }

    /// Ends the trace.
    pub fn into_out(self) -> W {
        self.out
    }

    fn write(&mut self, step: &Step) -> io::Result<()> {
        let Some((state, site, bytes)) = self.running.take() else { return Ok(()) };
        let code = self.known.entry((site, bytes)).or_insert_with(|| {
            let (instruction, place) = (self.names.decode(bytes, site), self.names.place_of(site));
            let source = place.source.map(|line| format!("{}:{}", line.file, line.number));
            let bytes = const_hex::encode(instruction.bytes);
            Code { bytes, text: instruction.text, bank: place.bank, label: place.label, source }
        });
        let brief = |access: &Access| (if access.is_write { "w" } else { "r" }, access.address, access.value);
        let bus = step.accesses.iter().map(brief).collect();
        serde_json::to_writer(&mut self.out, &Line { cycle: step.accesses[0].cycle, state, code, bus })?;
        self.out.write_all(b"\n")
    }
}

impl<W: Write> Observer for InstructionTrace<W> {
    fn before(&mut self, console: &Console) {
        let (cpu, beam) = (console.cpu(), console.beam());
        let mos6502::Cpu { a, x, y, s, pc, .. } = *cpu;
        let (frame, p) = (console.frame_number(), cpu.status());
        let state = State { frame, line: beam.line, clock: beam.clock, pc, a, x, y, s, p };
        self.running = Some((state, Site::of(console.cartridge(), pc), Instruction::peek(console, pc)));
    }

    fn after(&mut self, _: &Console, step: &Step) {
        if self.written.is_ok() {
            self.written = self.write(step);
        }
    }
}
