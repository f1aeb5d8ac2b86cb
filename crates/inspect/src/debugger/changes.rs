//! The commands that change the machine, and those that store it.

use std::path::PathBuf;
use std::sync::Arc;

use mos6502::flag;
use serde_json::json;
use vcs::{Script, State};

use super::arguments::Arguments;
use super::timeline::Timeline;
use super::{Debugger, Error, Reply};

pub(super) fn poke(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let address: u16 = arguments.number(debugger, "an address")?;
    let mut bytes = vec![arguments.byte(debugger)?];
    while !arguments.is_empty() {
        bytes.push(arguments.byte(debugger)?);
    }
    debugger.timeline.edit(|machine| {
        (address..=u16::MAX).zip(&bytes).for_each(|(at, &byte)| machine.console.poke(at, byte))
    });
    let text = bytes.iter().fold(format!("{} =", debugger.names.describe(address, true)), |text, byte| {
        format!("{text} ${byte:02X}")
    });
    Ok(Reply::new(text, json!({ "address": address, "bytes": bytes })))
}

pub(super) fn set(debugger: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    const FLAGS: [(&str, u8); 6] =
        [("n", flag::N), ("v", flag::V), ("d", flag::D), ("i", flag::I), ("z", flag::Z), ("c", flag::C)];
    let name = arguments.word().unwrap_or_default().trim_start_matches('@').to_lowercase();
    arguments.take("=");
    let mut cpu = *debugger.console().cpu();
    match name.as_str() {
        "a" => cpu.a = arguments.byte(debugger)?,
        "x" => cpu.x = arguments.byte(debugger)?,
        "y" => cpu.y = arguments.byte(debugger)?,
        "s" | "sp" => cpu.s = arguments.byte(debugger)?,
        "p" => cpu.set_status(arguments.byte(debugger)?),
        "pc" => cpu.pc = arguments.number(debugger, "an address")?,
        _ => {
            let unknown =
                || Error::usage("`set` takes a, x, y, sp, pc, p, n, v, d, i, z or c; `poke` changes memory");
            let (_, bit) = FLAGS.into_iter().find(|&(letter, _)| letter == name).ok_or_else(unknown)?;
            cpu.set_status(cpu.status() & !bit | if arguments.byte(debugger)? != 0 { bit } else { 0 });
        }
    }
    arguments.end()?;
    debugger.timeline.edit(|machine| *machine.console.cpu_mut() = cpu);
    Ok(debugger.status(None))
}

pub(super) fn hold(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let words = arguments.rest();
    let script =
        Script::parse(&format!("0 {words}")).map_err(|error| Error::usage(error.cause.to_string()))?;
    debugger.timeline.edit(|machine| {
        machine.console.set_input(&script.at(0));
        machine.script = Arc::new(script);
    });
    Ok(Reply::new(
        format!("holding {}", if words.is_empty() { "nothing" } else { words }),
        json!({ "holding": words }),
    ))
}

pub(super) fn save(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let path = debugger.output(arguments)?;
    files::write(&path, State::of(debugger.console().clone()).to_bytes())?;
    Ok(Reply::wrote(&path))
}

pub(super) fn load(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let state = debugger.rom.read_state(arguments.path()?)?;
    debugger.timeline = Timeline::new(state.console, debugger.script.clone());
    Ok(debugger.status(None))
}

impl Debugger {
    /// The name of a file to write, which must be none of those that the ROM came from.
    pub(super) fn output(&self, arguments: Arguments) -> Result<PathBuf, Error> {
        let path = arguments.path()?;
        files::refuse_overwrite(&self.rom.files, [&path])?;
        Ok(path)
    }
}
