//! Breakpoints and watches.

use std::collections::BTreeMap;

use serde_json::json;
use vcs::address::ADDRESS_LINES;
use vcs::address::{self, Chip};
use vcs::{Access, Console};

use super::arguments::Arguments;
use super::expression::Expression;
use super::timeline::Event;
use super::{Debugger, Error, Reply, places};
use crate::{Names, Site};

#[derive(Default)]
pub(super) struct Stops {
    all: Vec<Entry>,
    last_number: u32,
}

struct Entry {
    number: u32,
    /// The command that made it.
    command: String,
    stop: Stop,
}

pub(super) struct Stop {
    trigger: Trigger,
    condition: Option<Expression>,
}

enum Trigger {
    Anywhere,
    Before(Vec<Site>),
    Read(u16),
    Write(u16),
    Change(u16),
}

impl Stops {
    /// Says which stop the machine has come to, if any.
    #[inline]
    pub fn reached(&self, console: &Console, event: &Event, names: &Names) -> Option<String> {
        let entry = self.all.iter().find(|entry| entry.stop.is_reached(console, event))?;
        Some(entry.explain(console, event, names))
    }

    fn add(&mut self, command: String, stop: Stop) -> Reply {
        self.last_number += 1;
        let reply = Reply::new(
            format!("added stop {}: {command}", self.last_number),
            json!({ "stop": self.last_number }),
        );
        self.all.push(Entry { number: self.last_number, command, stop });
        reply
    }

    fn list(&self) -> Reply {
        let data: BTreeMap<_, _> = self.all.iter().map(|entry| (entry.number, &entry.command)).collect();
        let lines: Vec<_> =
            data.iter().map(|(number, command)| format!("stop {number}: {command}")).collect();
        Reply::new(
            if lines.is_empty() { "no stops".into() } else { lines.join("\n") },
            json!({ "stops": data }),
        )
    }
}

impl Entry {
    #[cold]
    fn explain(&self, console: &Console, event: &Event, names: &Names) -> String {
        let Self { number, command, stop } = self;
        let Some(access) = stop.access(console, event) else {
            return format!("stop {number}: {command}");
        };
        let (name, by) = (names.describe(access.address, access.is_write), names.place_of(event.site));
        let change = match Chip::at(access.address) {
            _ if !access.is_write => "was read as".into(),
            Chip::Ram => format!("went from ${:02X} to", event.ram[usize::from(access.address & 0x7F)]),
            _ => "was set to".into(),
        };
        format!("stop {number}: {name} {change} ${:02X} at {by}", access.value)
    }
}

impl Stop {
    /// Reads `PLACE`, `if CONDITION` or both.
    pub fn before(debugger: &Debugger, mut arguments: Arguments) -> Result<Self, Error> {
        if arguments.take("if") {
            return Ok(Self { trigger: Trigger::Anywhere, condition: Some(condition(debugger, arguments)?) });
        }
        let trigger = Trigger::Before(debugger.sites(&mut arguments)?);
        Self::with_condition(trigger, debugger, arguments)
    }

    fn with_condition(
        trigger: Trigger,
        debugger: &Debugger,
        mut arguments: Arguments,
    ) -> Result<Self, Error> {
        let condition = if arguments.take("if") {
            Some(condition(debugger, arguments)?)
        } else {
            arguments.end().map(|()| None)?
        };
        Ok(Self { trigger, condition })
    }

    #[inline]
    pub fn is_reached(&self, console: &Console, event: &Event) -> bool {
        match &self.trigger {
            Trigger::Anywhere => self.holds(console, 0),
            Trigger::Before(sites) => {
                sites.iter().any(|site| places::is_next(site, console)) && self.holds(console, 0)
            }
            _ => self.access(console, event).is_some(),
        }
    }

    /// The access that sets off a watch.
    fn access<'a>(&self, console: &Console, event: &'a Event) -> Option<&'a Access> {
        let (Trigger::Read(address) | Trigger::Write(address) | Trigger::Change(address)) = self.trigger
        else {
            return None;
        };
        let is_write = !matches!(self.trigger, Trigger::Read(_));
        let is_new = |access: &Access| {
            !matches!(self.trigger, Trigger::Change(_))
                || event.ram[usize::from(address & 0x7F)] != access.value
        };
        event.accesses.iter().find(|access| {
            access.is_write == is_write
                && fold(access.address, is_write) == fold(address, is_write)
                && is_new(access)
                && self.holds(console, access.value)
        })
    }

    fn holds(&self, console: &Console, watched: u8) -> bool {
        self.condition.as_ref().is_none_or(|condition| condition.value_with(console, watched) != 0)
    }
}

/// One address for all the mirrors of a byte or a register.
fn fold(address: u16, is_write: bool) -> u16 {
    match Chip::at(address) {
        Chip::Tia if is_write => address::tia_write(address).into(),
        Chip::Tia => address::tia_read(address).into(),
        Chip::Ram => address & 0xFF,
        Chip::Riot => address::riot_register(address, is_write),
        Chip::Cartridge => address & ADDRESS_LINES,
    }
}

fn condition(debugger: &Debugger, arguments: Arguments) -> Result<Expression, Error> {
    Expression::parse_condition(arguments.rest(), &debugger.names)
}

pub(super) fn add_break(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    if arguments.is_empty() {
        return Ok(debugger.stops.list());
    }
    let text = arguments.rest();
    let stop = Stop::before(debugger, Arguments::new(text))?;
    Ok(debugger.stops.add(format!("break {text}"), stop))
}

pub(super) fn add_watch(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    let text = arguments.rest();
    let mut arguments = Arguments::new(text);
    let kind = ["read", "write", "change"].into_iter().find(|kind| arguments.take(kind));
    let address = arguments.number(debugger, "an address")?;
    let trigger = match (kind, Chip::at(address)) {
        (Some("read"), _) => Trigger::Read(address),
        (Some("change"), Chip::Ram) => Trigger::Change(address),
        (Some("change"), _) => {
            return Err(Error::usage("only the console's RAM can be watched for a change"));
        }
        _ => Trigger::Write(address),
    };
    let stop = Stop::with_condition(trigger, debugger, arguments)?;
    Ok(debugger.stops.add(format!("watch {text}"), stop))
}

pub(super) fn delete(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    if arguments.is_empty() {
        debugger.stops.all.clear();
    } else {
        let number = arguments.count(debugger, 1)?;
        let index = debugger.stops.all.iter().position(|entry| entry.number == number);
        debugger.stops.all.remove(index.ok_or_else(|| Error::usage(format!("there is no stop {number}")))?);
    }
    Ok(debugger.stops.list())
}
