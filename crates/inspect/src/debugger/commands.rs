//! The table of commands: their names, their help and what carries them out.

use serde_json::json;

use super::arguments::Arguments;
use super::{Debugger, Error, Reply, changes, chips, pixel, running, stops, views};

type Run = fn(&mut Debugger, Arguments) -> Result<Reply, Error>;

pub(super) struct Command {
    pub name: &'static str,
    aliases: &'static [&'static str],
    usage: &'static str,
    help: &'static str,
    pub run: Run,
    /// Whether an empty line at the prompt does it again.
    pub repeats: bool,
}

const fn command(
    name: &'static str,
    aliases: &'static [&'static str],
    usage: &'static str,
    help: &'static str,
    run: Run,
) -> Command {
    Command { name, aliases, usage, help, run, repeats: false }
}

const fn repeating(command: Command) -> Command {
    Command { repeats: true, ..command }
}

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    repeating(command("step", &["s"], "[N]", "run N instructions", running::step)),
    repeating(command("next", &["n"], "[N]", "the same, with a subroutine as one", running::next)),
    command("finish", &[], "", "run until this subroutine returns", running::finish),
    repeating(command("line", &["scanline"], "[N]", "run to the start of the Nth scanline from here", running::line)),
    repeating(command("frame", &["f"], "[N]", "run to the start of the Nth frame from here", running::frame)),
    repeating(command("continue", &["c", "run"], "[FRAMES]", "run to a break or watch, for 3600 frames at most", running::resume)),
    command("until", &["u"], "PLACE | if CONDITION", "run to a place, or until a condition holds", running::until),
    repeating(command("back", &["rewind"], "[line|frame|continue] [N]", "go back by instructions, scanlines, frames or stops", running::back)),
    command("break", &["b"], "[PLACE] [if CONDITION]", "stop before an address, label or file:line; alone, list the stops", stops::add_break),
    command("watch", &["w"], "[read|change] ADDRESS [if CONDITION]", "stop after a write, a read or a change", stops::add_watch),
    command("delete", &["d"], "[NUMBER]", "remove one stop, or all", stops::delete),
    command("registers", &["r", "regs", "beam"], "", "the CPU, the beam and the next instruction", views::status),
    command("calls", &["bt", "where"], "", "the calls that led here", views::calls),
    command("print", &["p"], "EXPRESSION", "a value; [score] is the byte at score", views::print),
    command("memory", &["m", "ram", "peek"], "[ADDRESS [LENGTH]]", "bytes from an address, or all of RAM", views::memory),
    command("list", &["l", "source"], "[PLACE]", "the source round a place", views::list),
    command("disassemble", &["dis"], "[PLACE [N]]", "N instructions", views::disassemble),
    command("tia", &[], "", "the TIA's objects, registers and collisions", chips::tia),
    command("riot", &[], "", "the timer and the ports", chips::riot),
    command("pixel", &[], "X SCANLINE", "what drew a pixel, and by which instructions", pixel::explain),
    command("screenshot", &[], "FILE", "a PNG of the frame as far as it is drawn", views::screenshot),
    command("poke", &[], "ADDRESS BYTE...", "change RAM, ROM or a chip's register", changes::poke),
    command("set", &[], "REGISTER VALUE", "change a, x, y, sp, pc, p or a flag", changes::set),
    command("hold", &[], "[WORD...]", "hold these controls from now on, as in an input script", changes::hold),
    command("save", &[], "FILE", "write a save state", changes::save),
    command("load", &[], "FILE", "go on from a save state; the past is forgotten and the stops are kept", changes::load),
    command("help", &["h", "?"], "[COMMAND]", "this list", help),
    command("quit", &["q", "exit", "resume"], "", "leave the debugger", quit),
];

pub(super) fn find(word: &str) -> Result<&'static Command, Error> {
    let is_called = |command: &&Command| {
        command.aliases.iter().chain([&command.name]).any(|name| word.eq_ignore_ascii_case(name))
    };
    COMMANDS
        .iter()
        .find(is_called)
        .ok_or_else(|| Error::usage(format!("`{word}` is not a command; `help` lists them")))
}

fn help(_: &mut Debugger, mut arguments: Arguments) -> Result<Reply, Error> {
    let commands = arguments.word().map(find).transpose()?.map_or(COMMANDS, std::slice::from_ref);
    let line = |Command { name, aliases, usage, help, .. }: &Command| {
        let also = if aliases.is_empty() { String::new() } else { format!(" ({})", aliases.join(", ")) };
        format!("{:43} {help}{also}", format!("{name} {usage}"))
    };
    let lines: Vec<_> = commands.iter().map(line).collect();
    Ok(Reply::new(lines.join("\n"), json!({ "help": lines })))
}

fn quit(debugger: &mut Debugger, arguments: Arguments) -> Result<Reply, Error> {
    arguments.end()?;
    debugger.has_quit = true;
    Ok(Reply::default())
}
