//! The commands that show the CPU, memory, code and the picture.

use serde_json::{Value, json};
use vcs::address::Chip;

use super::arguments::Arguments;
use super::expression::Expression;
use super::timeline::Moment;
use super::{Debugger, Error, Reply, places};
use crate::{Instruction, Site};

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

    /// Code in a bank that is not switched in is taken from the image.
    fn disassembly(&self, start: Site, count: u32) -> Reply {
        let console = self.console();
        let is_mapped = start == Site::of(console.cartridge(), start.address);
        let mut distance = 0;
        let line = |_| {
            let address = start.address.wrapping_add(distance);
            let (site, bytes) = match start.offset.filter(|_| !is_mapped) {
                None => (Site::of(console.cartridge(), address), Instruction::peek(console, address)),
                Some(first) => {
                    let offset = first + usize::from(distance);
                    let byte = |index| self.rom.image.get(offset + index).copied().unwrap_or_default();
                    (Site { address, offset: Some(offset), ..start }, std::array::from_fn(byte))
                }
            };
            let Instruction { bytes, text } = self.names.decode(bytes, site);
            distance += bytes.len() as u16;
            let label = self.names.place_of(site).label.filter(|name| !name.contains('+'));
            let hex: Vec<_> = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
            let (mark, name) =
                (marker(places::is_next(&site, console)), label.as_deref().unwrap_or_default());
            (
                format!("{mark} ${address:04X}  {:8}  {name:16} {text}", hex.join(" ")),
                json!({ "address": address, "label": label, "bytes": bytes, "text": text }),
            )
        };
        table("instructions", (0..count.min(ADDRESS_SPACE)).map(line))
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

pub(super) fn calls(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    arguments.end()?;
    let next = Site::of(debugger.console().cartridge(), debugger.console().cpu().pc);
    let callers = debugger.timeline.now.calls.iter().rev().map(|&(site, _)| ("called from", site));
    let line = |(role, site)| {
        let place = debugger.names.place_of(site);
        (format!("{role} {place}"), json!(place))
    };
    Ok(table("calls", [("at", next)].into_iter().chain(callers).map(line)))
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
    Ok(debugger.disassembly(debugger.site_to_show(&mut arguments)?, arguments.count(debugger, PAGE)?))
}

pub(super) fn list(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let site = debugger.site_to_show(&mut arguments)?;
    arguments.end()?;
    let Some(centre) = debugger.names.place_of(site).source else {
        return Ok(debugger.disassembly(site, PAGE));
    };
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
