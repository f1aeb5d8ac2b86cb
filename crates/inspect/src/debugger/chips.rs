//! The commands that show the TIA and the RIOT.

use std::collections::BTreeMap;

use serde_json::json;
use vcs::address::*;

use super::arguments::Arguments;
use super::{Debugger, Error, Reply};

const OBJECTS: [&str; 5] = ["P0", "P1", "M0", "M1", "BL"];

/// What bits 7 and 6 of each collision register stand for.
#[rustfmt::skip]
const COLLISIONS: [&str; 16] = [
    "M0-P1", "M0-P0", "M1-P0", "M1-P1", "P0-PF", "P0-BL", "P1-PF", "P1-BL",
    "M0-PF", "M0-BL", "M1-PF", "M1-BL", "BL-PF", "",      "P0-P1", "M0-M1",
];

pub(super) fn tia(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    arguments.end()?;
    let tia = debugger.console().tia();
    let is_strobe = |register| matches!(register, WSYNC | RSYNC | RESP0..=RESBL | HMOVE..);
    let registers: Vec<_> = (0..)
        .zip(TIA_WRITES.iter().zip(tia.registers))
        .filter(|&(at, _)| !is_strobe(at))
        .map(|(_, it)| it)
        .collect();
    let cell = |&(name, value): &(&&str, u8)| format!("{name:6} ${value:02X}");
    let mut lines: Vec<_> =
        registers.chunks(7).map(|row| row.iter().map(cell).collect::<Vec<_>>().join("   ")).collect();
    let positions = OBJECTS.iter().zip(tia.positions);
    lines.push(positions.clone().fold("positions ".into(), |line, (name, x)| format!("{line}  {name} {x}")));
    let [grp0, grp1, enabl] = tia.delayed;
    lines.push(format!("delayed     GRP0 ${grp0:02X}  GRP1 ${grp1:02X}  ENABL ${enabl:02X}"));
    let latches = tia.collisions.iter().flat_map(|bits| [bits & 0x80, bits & 0x40]);
    let collisions: Vec<_> =
        COLLISIONS.into_iter().zip(latches).filter(|&(_, bit)| bit != 0).map(|(pair, _)| pair).collect();
    lines.push(format!(
        "collisions  {}",
        if collisions.is_empty() { "none".into() } else { collisions.join("  ") }
    ));
    let inputs: Vec<_> =
        (INPT0..=INPT5).map(|register| debugger.console().peek(register.into()) >> 7).collect();
    lines.push(
        (0..).zip(&inputs).fold("inputs    ".into(), |line, (n, level)| format!("{line}  INPT{n} {level}")),
    );
    let data = json!({
        "registers": BTreeMap::from_iter(registers),
        "positions": BTreeMap::from_iter(positions),
        "delayed": { "GRP0": grp0, "GRP1": grp1, "ENABL": enabl },
        "collisions": collisions,
        "inputs": inputs,
    });
    Ok(Reply::new(lines.join("\n"), data))
}

pub(super) fn riot(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    arguments.end()?;
    let vcs::RiotView { intim, timint, interval, underflow, swcha, swacnt, swchb, swbcnt, .. } =
        debugger.console().riot();
    let left = underflow as i64 - debugger.console().cycle() as i64;
    let timer =
        if left > 0 { format!("runs out in {left} cycles") } else { format!("ran out {} cycles ago", -left) };
    let text = format!(
        "INTIM ${intim:02X}  TIMINT ${timint:02X}  {interval} cycles a count; {timer}\n\
         SWCHA %{swcha:08b}  SWACNT %{swacnt:08b}  SWCHB %{swchb:08b}  SWBCNT %{swbcnt:08b}"
    );
    let data = json!({
        "INTIM": intim, "TIMINT": timint, "interval": interval, "cycles_left": left,
        "SWCHA": swcha, "SWACNT": swacnt, "SWCHB": swchb, "SWBCNT": swbcnt,
    });
    Ok(Reply::new(text, data))
}
