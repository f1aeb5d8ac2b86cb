//! Taking commands from a terminal or from a script.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::completion::{Completer, extract_word};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};
use serde_json::json;
use signal_hook::consts::SIGINT;
use vcs::Console;

use super::commands::{self, COMMANDS};
use super::{Debugger, Error, Reply};

/// The longest line of a script, in bytes.
const MAX_LINE: usize = 1 << 16;

impl Debugger {
    /// Takes commands from standard input until it ends or says `quit`, and prints each reply as text or as a
    /// line of JSON. `show` is given the console after each.
    ///
    /// # Errors
    /// A script ends at its first bad command. At a terminal the user is told, and can try again.
    pub fn interact(&mut self, json: bool, show: &mut dyn FnMut(&Console)) -> io::Result<()> {
        self.has_quit = false;
        if !io::stdin().is_terminal() {
            return self.follow_script(&mut io::stdin().lock(), json, show);
        }
        let handler = signal_hook::flag::register(SIGINT, self.interrupter())?;
        let ended = self.converse(json, show);
        signal_hook::low_level::unregister(handler);
        ended
    }

    /// Like [`interact`](Self::interact), for commands that come from `script`.
    pub fn follow_script(
        &mut self,
        script: &mut dyn BufRead,
        json: bool,
        show: &mut dyn FnMut(&Console),
    ) -> io::Result<()> {
        let mut lines = Lines { script, is_after_cr: false };
        for number in 1.. {
            let failed = |error: Error| io::Error::other(format!("line {number} of the commands: {error}"));
            if self.has_quit {
                break;
            }
            let Some(line) = lines.read()? else { break };
            if line.len() == MAX_LINE {
                return Err(failed(Error::usage("the line is too long")));
            }
            print(&self.execute(&files::decode_text(&line)).map_err(failed)?, json)?;
            show(self.console());
        }
        Ok(())
    }

    fn converse(&mut self, json: bool, show: &mut dyn FnMut(&Console)) -> io::Result<()> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let mut editor = Editor::with_history(config, MemHistory::new()).map_err(io::Error::other)?;
        let mut symbols: Vec<_> = self.names.all().map(str::to_owned).collect();
        symbols.sort_unstable();
        editor.set_helper(Some(Words { symbols }));
        print(&self.status(Some("`help` lists the commands; Ctrl+C stops a run".into())), json)?;
        let mut to_repeat = String::new();
        while !self.has_quit {
            let line = match editor.readline("(woodgrain) ") {
                Ok(line) if line.trim().is_empty() => to_repeat,
                Ok(line) => line,
                Err(ReadlineError::Interrupted) => String::new(),
                Err(ReadlineError::Eof) => break,
                Err(error) => return Err(io::Error::other(error)),
            };
            let reply = self.execute(&line);
            let repeats = reply.is_ok()
                && line
                    .split_whitespace()
                    .next()
                    .is_some_and(|word| commands::find(word).is_ok_and(|it| it.repeats));
            let complain =
                |error| Reply::new(format!("error: {error}"), json!({ "error": format!("{error}") }));
            print(&reply.unwrap_or_else(complain), json)?;
            show(self.console());
            to_repeat = if repeats { line } else { String::new() };
        }
        Ok(())
    }
}

/// A script's lines, which end in LF, CRLF or CR. Nothing is read ahead: whoever writes to a pipe may be
/// waiting for the reply.
struct Lines<'a> {
    script: &'a mut dyn BufRead,
    is_after_cr: bool,
}

impl Lines<'_> {
    /// The next line, cut off at [`MAX_LINE`].
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.script.bytes() {
            let byte = byte?;
            let is_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
            match byte {
                b'\n' if is_after_cr => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() == MAX_LINE => break,
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

fn print(reply: &Reply, json: bool) -> io::Result<()> {
    match reply.data.is_null() {
        true => Ok(()),
        false if json => writeln!(io::stdout(), "{}", reply.data),
        false => writeln!(io::stdout(), "{}", reply.text),
    }
}

/// Completes a command's name as the first word, and a symbol anywhere else.
#[derive(rustyline::Helper, rustyline::Highlighter, rustyline::Hinter, rustyline::Validator)]
struct Words {
    symbols: Vec<String>,
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, begun) = extract_word(line, cursor, None, |c| !c.is_alphanumeric() && !"_.".contains(c));
        let words: Vec<&str> = match line[..start].trim() {
            "" | "help" | "back" => COMMANDS.iter().map(|command| command.name).collect(),
            _ => self.symbols.iter().map(String::as_str).collect(),
        };
        let begun = begun.to_lowercase();
        Ok((
            start,
            words
                .into_iter()
                .filter(|word| word.to_lowercase().starts_with(&begun))
                .map(str::to_owned)
                .collect(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_complete_at_the_start_and_symbols_after_it() {
        let words = Words { symbols: vec!["Score".into(), "lives".into()] };
        let history = MemHistory::new();
        let complete =
            |line: &str| words.complete(line, line.len(), &rustyline::Context::new(&history)).unwrap();
        assert_eq!(complete("sc"), (0, vec!["screenshot".into()]));
        assert_eq!(complete("print [sc"), (7, vec!["Score".into()]));
    }
}
