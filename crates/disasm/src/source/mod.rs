//! Writes what a survey has found as DASM source.

mod items;
mod names;
mod operand;

use std::fmt::Write;

use asm::Symbols;

use self::items::Item;
use self::names::Names;
pub(crate) use self::names::is_free_name;
use crate::hints::Placed;
use crate::layout::{Bank, Contents};
use crate::map::{Fixed, Map, Part, Reference};
use crate::views::View;

/// What fills the room that is left if something before a fixed place is deleted.
const NOP: u8 = 0xEA;

pub(crate) fn write(map: &Map, symbols: &Symbols, hints: &[Placed]) -> String {
    let mut writer = Writer { map, names: Names::new(map, symbols, hints), text: String::new() };
    let mut programs = 0..;
    for (index, bank) in map.banks.iter().enumerate() {
        let segment = match bank.contents {
            Contents::Program => format!("bank{}", programs.next().unwrap_or_default()),
            Contents::DpcGraphics => "graphics".into(),
            Contents::Other => format!("extra{index}"),
        };
        writer.bank(bank, &segment);
    }
    let (size, scheme) = (map.image.len(), map.views.cartridge(View::default()).scheme());
    format!(
        "; Disassembled by Woodgrain: {size} bytes, scheme {scheme}.\n\
         ; `woodgrain asm FILE -f3 -oROM` gives the same bytes back, and so does DASM.\n\
         ; The comments give each line's address and an instruction's cycles.\n\n\
         \x20       processor 6502\n{}{}",
        writer.names.definitions(),
        writer.text
    )
}

struct Writer<'a> {
    map: &'a Map<'a>,
    names: Names<'a>,
    text: String,
}

impl Writer<'_> {
    fn line(&mut self, statement: &str, comment: &str) {
        let _ = match comment {
            "" => writeln!(self.text, "        {statement}"),
            _ => writeln!(self.text, "        {statement:31} ; {comment}"),
        };
    }

    fn blank_line(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn bank(&mut self, bank: &Bank, segment: &str) {
        self.blank_line();
        self.line(&format!("seg {segment}"), "");
        self.origin(bank, bank.range.start, None, "");
        let mut was_code = false;
        for (offset, item) in items::divide(self.map, bank, &self.names) {
            let is_code = matches!(item, Item::Instruction(_) | Item::Opcode(..));
            let label = self.names.label(offset).filter(|_| !matches!(item, Item::Origin { .. }));
            let label = label.map(|label| format!("{label}\n"));
            if was_code != is_code || !is_code && label.is_some() {
                self.blank_line();
            }
            self.text.extend(label);
            self.item(bank, offset, item);
            was_code = is_code;
        }
    }

    /// With several banks, `ORG` is the place in the file and `RORG` the address.
    fn origin(&mut self, bank: &Bank, offset: usize, fill: Option<u8>, comment: &str) {
        let fill = fill.map(|fill| format!(", ${fill:02X}")).unwrap_or_default();
        let address = bank.address(offset);
        if self.map.banks.len() == 1 {
            self.line(&format!("org ${address:04X}{fill}"), comment);
        } else {
            self.line(&format!("org ${offset:04X}{fill}"), comment);
            if bank.contents == Contents::Program {
                self.line(&format!("rorg ${address:04X}"), "");
            }
        }
        self.blank_line();
    }

    fn item(&mut self, bank: &Bank, offset: usize, item: Item) {
        let address = if bank.contents == Contents::Program { bank.address(offset).into() } else { offset };
        let bytes = |count: usize| {
            let numbers: Vec<_> =
                self.map.image[offset..][..count].iter().map(|b| format!("${b:02X}")).collect();
            format!(".byte {}", numbers.join(","))
        };
        let first = self.map.image[offset];
        let (statement, remark) = match item {
            Item::Origin { fill, free, reason } => {
                self.blank_line();
                return self.origin(bank, offset, Some(fill.unwrap_or(NOP)), &explain(free, reason));
            }
            Item::Instruction(instruction) => (
                operand::spell(self.map, &mut self.names, offset, instruction),
                instruction.opcode.cycles.to_string(),
            ),
            Item::Opcode(instruction, size) => (bytes(size), operand::plain(instruction, address as u16)),
            Item::Word(reference) => (format!(".word {}", self.names.expression(reference)), String::new()),
            Item::Half(reference) => (format!(".byte {}", half(&self.names, reference)), String::new()),
            Item::Graphics => {
                let pixels = (0..8).rev().map(|bit| if first >> bit & 1 == 1 { '#' } else { '.' });
                (format!(".byte %{first:08b}"), pixels.collect())
            }
            Item::Bytes(count) => (bytes(count), String::new()),
            Item::Run(count) => (format!("ds {count}, ${first:02X}"), String::new()),
        };
        self.line(&statement, format!("{address:04X}  {remark}").trim_end());
        if matches!(item, Item::Instruction(instruction) if instruction.ends_flow()) {
            self.blank_line();
        }
    }
}

fn explain(free: usize, reason: Option<Fixed>) -> String {
    match reason {
        _ if free > 0 => format!("after {free} bytes that seem unused"),
        Some(Fixed::BankSwitch) => "must not move: a bank switch meets another bank here".into(),
        Some(Fixed::ComputedAddress) => "must not move: the program computes addresses in here".into(),
        Some(Fixed::Hardware) | None => "must not move: the end of the bank".into(),
    }
}

/// `<Label` or `>Label`. In DASM those bind tighter than a sum.
fn half(names: &Names, reference: Reference) -> String {
    let (sign, whole) = (if reference.part == Part::Low { '<' } else { '>' }, names.expression(reference));
    if whole.contains(['+', '-']) { format!("{sign}[{whole}]") } else { format!("{sign}{whole}") }
}
