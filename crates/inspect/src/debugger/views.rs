//! The commands that show the CPU, memory, code and the picture.

use mos6502::OPCODES;
use serde_json::{Value, json};
use vcs::address::Chip;

use super::arguments::Arguments;
use super::expression::Expression;
use super::timeline::Moment;
use super::{Debugger, Error, Reply};
use crate::Site;

/// The lines of source or of disassembly that are shown unless more are asked for.
const PAGE: u32 = 11;
const BYTES_PER_LINE: usize = 16;
const ADDRESS_SPACE: u32 = 0x2000;

impl Debugger {
    /// The beam, the CPU and the next instruction, after the `reason` for having stopped.
    pub(super) fn status(&self, reason: Option<String>) -> Reply {
        let console = self.console();
        let (cpu, moment) = (console.cpu(), Moment::of(console));
        let place = self.names.place(console.cartridge(), cpu.pc);
        let instruction = self.names.instruction(console, cpu.pc).text;
        let flag = |(bit, letter): (u8, char)| {
            if cpu.status() << bit >= 0x80 { letter.to_ascii_uppercase() } else { letter }
        };
        let flags: String = (0..).zip("nv--dizc".chars()).map(flag).filter(|&letter| letter != '-').collect();
        let vcs::Cpu { a, x, y, s, pc, .. } = *cpu;
        let text = format!(
            "{}{moment}   A=${a:02X} X=${x:02X} Y=${y:02X} SP=${s:02X} {flags}\n{place}:  {}",
            reason.as_ref().map_or(String::new(), |reason| format!("{reason}\n")),
            place.source.as_ref().map_or(instruction.as_str(), |line| line.text.trim()),
        );
        let registers = json!({ "a": a, "x": x, "y": y, "sp": s, "pc": pc, "p": cpu.status() });
        Reply::new(
            text,
            json!({ "reason": reason, "beam": moment, "cpu": registers, "place": place, "instruction": instruction }),
        )
    }

    /// An address, a label or `file:line`; with no argument, the next instruction.
    fn place(&self, arguments: &mut Arguments) -> Result<Site, Error> {
        let cartridge = self.console().cartridge();
        if let Some(offsets) = self.source_line(arguments)? {
            let window = self.console().cpu().pc & 0xE000 | 0x1000;
            let mapped = (window..=window | 0xFFF)
                .map(|at| Site::of(cartridge, at))
                .find(|site| site.offset == Some(offsets[0]));
            return Ok(mapped.unwrap_or(Site { address: 0, offset: Some(offsets[0]), bank: None }));
        }
        let address = if arguments.is_empty() {
            self.console().cpu().pc
        } else {
            arguments.number(self, "an address")?
        };
        Ok(Site::of(cartridge, address))
    }

    fn disassembly(&self, start: Site, count: u32) -> Result<Reply, Error> {
        let console = self.console();
        if start != Site::of(console.cartridge(), start.address) {
            return Err(Error::usage("that code is in a bank that is not switched in"));
        }
        let next = |&at: &u16| Some(at.wrapping_add(OPCODES[usize::from(console.peek(at))].size().into()));
        let line = |address: u16| {
            let instruction = self.names.instruction(console, address);
            let label = self.names.name(address, false).filter(|name| !name.contains('+'));
            let bytes: Vec<_> = instruction.bytes.iter().map(|byte| format!("{byte:02X}")).collect();
            let (mark, name) = (marker(address == console.cpu().pc), label.as_deref().unwrap_or_default());
            let text =
                format!("{mark} ${address:04X}  {:8}  {name:16} {}", bytes.join(" "), instruction.text);
            (
                text,
                json!({ "address": address, "label": label, "bytes": instruction.bytes, "text": instruction.text }),
            )
        };
        let addresses =
            std::iter::successors(Some(start.address), next).take(count.min(ADDRESS_SPACE) as usize);
        Ok(table("instructions", addresses.map(line)))
    }
}

/// A reply of several lines, each with its own data.
pub(super) fn table(key: &str, lines: impl Iterator<Item = (String, Value)>) -> Reply {
    let (text, data): (Vec<_>, Vec<_>) = lines.unzip();
    Reply::new(text.join("\n"), json!({ key: data }))
}

fn marker(is_next: bool) -> char {
    if is_next { '>' } else { ' ' }
}

pub(super) fn status(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    arguments.end().map(|()| debugger.status(None))
}

pub(super) fn print(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let (text, console) = (arguments.rest(), debugger.console());
    let expression = Expression::parse(text, &debugger.names)?;
    let value = expression.value(console);
    let forms = |value: i64| match value {
        ..0 => value.to_string(),
        0..256 => format!("${value:02X} = {value} = %{value:08b}"),
        _ => format!("${value:04X} = {value}"),
    };
    // Whoever asks for a variable by its name wants to see what it holds.
    let is_symbol = matches!(expression, Expression::Number(_)) && debugger.names.value(text).is_some();
    let address = u16::try_from(value).ok().filter(|&address| is_symbol && Chip::at(address) == Chip::Ram);
    let byte = address.map(|address| console.peek(address));
    let shown = byte
        .map_or_else(|| forms(value), |byte| format!("${value:02X}, and [{text}] = {}", forms(byte.into())));
    Ok(Reply::new(format!("{text} = {shown}"), json!({ "value": value, "byte": byte })))
}

pub(super) fn memory(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let (start, length): (u16, _) = match arguments.is_empty() {
        true => (0x80, 128),
        false => {
            (arguments.number(debugger, "an address")?, arguments.count(debugger, BYTES_PER_LINE as u32)?)
        }
    };
    let addresses: Vec<_> = (start..=u16::MAX).take(length as usize).collect();
    let peek = |&address: &u16| debugger.console().peek(address);
    let line = |addresses: &[u16]| {
        addresses
            .iter()
            .map(peek)
            .fold(format!("${:04X} ", addresses[0]), |line, byte| format!("{line} {byte:02X}"))
    };
    let lines: Vec<_> = addresses.chunks(BYTES_PER_LINE).map(line).collect();
    Ok(Reply::new(
        lines.join("\n"),
        json!({ "address": start, "bytes": addresses.iter().map(peek).collect::<Vec<_>>() }),
    ))
}

pub(super) fn disassemble(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    debugger.disassembly(debugger.place(&mut arguments)?, arguments.count(debugger, PAGE)?)
}

pub(super) fn list(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let site = debugger.place(&mut arguments)?;
    arguments.end()?;
    let Some(centre) = debugger.names.place_of(site).source else { return debugger.disassembly(site, PAGE) };
    let map = &debugger.rom.source_map;
    let file = map
        .files()
        .iter()
        .position(|file| file.path.display().to_string() == centre.file)
        .unwrap_or_default();
    let text =
        |number: usize| Some((number, map.text(asm::Location { file: file as u32, line: number as u32 })?));
    let near = (centre.number.saturating_sub(PAGE as usize / 2).max(1)..).map_while(text).take(PAGE as usize);
    let line = |(number, text): (usize, String)| {
        let shown = format!("{} {number:4}  {text}", marker(number == centre.number));
        (shown.trim_end().to_owned(), json!({ "file": centre.file, "number": number, "text": text }))
    };
    let reply = table("lines", near.map(line));
    Ok(Reply { text: format!("{}\n{}", centre.file, reply.text), ..reply })
}

/// Below the beam the last frame shows through, dimmed, as it would on a slow phosphor.
pub(super) fn screenshot(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let (path, console) = (debugger.output(arguments)?, debugger.console());
    let beam = Moment::of(console);
    let drawn = usize::from(beam.line) * vcs::Frame::WIDTH + beam.pixel.max(0) as usize;
    let mut raster = debugger.timeline.now.clone().raster_at(beam);
    let last = console.frame().raster();
    raster.resize(drawn, 0);
    raster.extend(last.iter().skip(drawn));
    raster.resize(raster.len().max(1).next_multiple_of(vcs::Frame::WIDTH), 0);
    let mut image = files::Image::of_raster(&raster, console.config().tv.palette());
    let (colours, pixels) = (image.palette.len(), image.pixels.len());
    image.palette.extend(image.palette.clone().into_iter().map(|rgb| rgb.map(|part| part / 2 + 0x10)));
    image.pixels[drawn * (pixels / raster.len())..].iter_mut().for_each(|index| *index += colours as u8);
    image.save(&path)?;
    Ok(Reply::wrote(&path))
}
