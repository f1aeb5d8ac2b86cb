//! The CPU alone, on 64 KiB of RAM that records every access.

use std::io::{BufRead, BufReader};

use mos6502::{Bus, Class, Cpu, Jam, Mnemonic, OPCODES, Purpose, flag};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    Read,
    Write,
}

struct Memory {
    bytes: Vec<u8>,
    cycles: Vec<(u16, u8, Direction)>,
    /// How many cycles had run each time the CPU looked at RDY.
    ready_checks: Vec<usize>,
}

impl Bus for Memory {
    fn read(&mut self, address: u16, _: Purpose) -> u8 {
        let value = self.bytes[usize::from(address)];
        self.cycles.push((address, value, Direction::Read));
        value
    }

    fn write(&mut self, address: u16, value: u8, _: Purpose) {
        self.bytes[usize::from(address)] = value;
        self.cycles.push((address, value, Direction::Write));
    }

    fn await_ready(&mut self) {
        self.ready_checks.push(self.cycles.len());
    }
}

const ORIGIN: u16 = 0x0200;

impl Memory {
    fn with(program: &[u8]) -> Self {
        let mut bytes = vec![0; 0x10000];
        bytes[ORIGIN.into()..][..program.len()].copy_from_slice(program);
        Self { bytes, cycles: Vec::new(), ready_checks: Vec::new() }
    }

    fn step(&mut self, cpu: &mut Cpu) -> Result<(), Jam> {
        cpu.step(self)
    }
}

#[test]
fn every_opcode_takes_the_cycles_in_the_table() {
    for (byte, opcode) in (0..=255).zip(OPCODES).filter(|(_, opcode)| opcode.mnemonic != Mnemonic::Jam) {
        for (index, crosses) in [(0x00, false), (0xFF, true)] {
            let mut memory = Memory::with(&[byte, 0x10, 0x30]);
            memory.bytes[0x10] = 0x10;
            let mut cpu = Cpu::new(ORIGIN);
            (cpu.x, cpu.y) = (index, index);
            let extra = cpu.takes_branch(opcode.mnemonic) || crosses && opcode.has_page_penalty();
            memory.step(&mut cpu).unwrap();
            assert_eq!(memory.cycles.len(), usize::from(opcode.cycles + u8::from(extra)), "${byte:02X}");
            if !matches!(opcode.mnemonic.class(), Class::Branch | Class::Control) {
                assert_eq!(cpu.pc, ORIGIN + u16::from(opcode.size()), "${byte:02X}");
            }
        }
    }
}

#[test]
fn ready_is_awaited_before_every_read_that_follows_a_write() {
    for byte in 0..=255 {
        let (mut memory, mut cpu) = (Memory::with(&[byte]), Cpu::new(ORIGIN));
        let _ = memory.step(&mut cpu).and_then(|()| memory.step(&mut cpu));
        for (at, pair) in memory.cycles.windows(2).enumerate() {
            if (&pair[0].2, &pair[1].2) == (&Direction::Write, &Direction::Read) {
                assert!(memory.ready_checks.contains(&(at + 1)), "${byte:02X}");
            }
        }
    }
}

#[test]
fn decimal_mode_adds_and_subtracts_every_pair_of_numbers() {
    let bcd = |n: i32| (n.rem_euclid(100) / 10 * 16 + n.rem_euclid(10)) as u8;
    let mut memory = Memory::with(&[]);
    for (a, b, carry) in (0..20_000).map(|n| (n % 100, n / 100 % 100, n / 10_000)) {
        let (sum, difference) = (a + b + carry, a - b - 1 + carry);
        for (opcode, result, carry_out) in [(0x69, sum, sum > 99), (0xE9, difference, difference >= 0)] {
            memory.bytes[..2].copy_from_slice(&[opcode, bcd(b)]);
            let mut cpu = Cpu::new(0);
            cpu.a = bcd(a);
            cpu.set_status(flag::D | carry as u8);
            memory.step(&mut cpu).unwrap();
            assert_eq!((cpu.a, cpu.status() & flag::C != 0), (bcd(result), carry_out), "{a} {b} {carry}");
        }
    }
}

#[test]
fn a_jam_is_reported_with_its_address() {
    let jam = Memory::with(&[0x02]).step(&mut Cpu::new(ORIGIN)).unwrap_err();
    assert_eq!(jam.to_string(), "the CPU jammed at $0200, on opcode $02");
}

#[derive(Deserialize)]
struct Vector {
    name: String,
    initial: State,
    r#final: State,
    cycles: Vec<(u16, u8, Direction)>,
}

#[derive(Deserialize)]
struct State {
    pc: u16,
    s: u8,
    a: u8,
    x: u8,
    y: u8,
    p: u8,
    ram: Vec<(usize, u8)>,
}

impl State {
    fn cpu(&self) -> Cpu {
        let mut cpu = Cpu::new(self.pc);
        (cpu.s, cpu.a, cpu.x, cpu.y) = (self.s, self.a, self.x, self.y);
        cpu.set_status(self.p);
        cpu
    }
}

/// The vectors are from SingleStepTests/65x02 and from the perfect6502 simulator.
#[test]
#[ignore = "needs the reference data in ../shared"]
fn every_reference_vector_matches_cycle_by_cycle() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/cpu");
    let mut memory = Memory::with(&[]);
    for (file, cases) in [("cpu-vectors", 53_520), ("cpu-vectors-perfect6502", 20_880)] {
        let file = std::fs::File::open(format!("{folder}/{file}.jsonl.gz")).unwrap();
        let mut passed = 0;
        for line in BufReader::new(flate2::read::GzDecoder::new(file)).lines() {
            let Vector { name, initial, r#final, cycles } = serde_json::from_str(&line.unwrap()).unwrap();
            initial.ram.iter().for_each(|&(address, value)| memory.bytes[address] = value);
            memory.cycles.clear();
            let mut cpu = initial.cpu();
            let _jam = memory.step(&mut cpu);
            assert_eq!(memory.cycles, cycles, "{name}");
            assert_eq!(cpu, r#final.cpu(), "{name}");
            assert!(r#final.ram.iter().all(|&(address, value)| memory.bytes[address] == value), "{name}");
            passed += 1;
        }
        assert_eq!(passed, cases);
    }
}
