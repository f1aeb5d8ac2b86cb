//! Runs the commands that README.md and docs/ show.
//!
//! Each page gets a scratch folder that holds a copy of `roms/` and `test-roms/`, and Unearthed as `game.bin`,
//! `game.a26` and `game.zip`. Its code blocks are then taken in order:
//!
//! - One whose first line says `file=NAME` after the language is written to that file.
//! - In a `console` block, each `$ ` line is run by the shell. It must exit with 0, or as a closing
//!   `# exits 1` says. The lines shown below it must be among those it prints, in order. `...` in a shown
//!   line stands for any text.
//! - An `sh` or `yaml` block is for what a test cannot run, such as a window. The flags of its `woodgrain`
//!   lines must exist.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::Scratch;

#[test]
fn every_command_that_the_manual_shows_works() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<_> =
        docs.filter(|path| files::has_extension(path, &["md"])).chain([root.join("README.md")]).collect();
    let faults: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = pages.iter().map(|page| scope.spawn(|| check_page(&root, page))).collect();
        threads.into_iter().filter_map(|thread| thread.join().unwrap().err()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_wrong_status_or_wrong_output_is_noticed() {
    let check = |session| check_session(&Scratch::new(), session);
    assert_eq!(check("$ woodgrain --version\nwoodgrain ...\n$ woodgrain --nonsense  # exits 2\n"), Ok(()));
    assert!(check("$ woodgrain --nonsense\n").is_err());
    assert!(check("$ woodgrain --version\nstella ...\n").is_err());
    assert!(check_flags(&Scratch::new(), "woodgrain run --nonsense\n").is_err());
}

fn check_page(root: &Path, page: &Path) -> Result<(), String> {
    let scratch = furnished(root);
    let text = fs::read_to_string(page).map_err(|error| format!("{}: {error}", page.display()))?;
    let checked = code_blocks(&text).iter().try_for_each(|(info, code)| {
        if let Some((_, name)) = info.split_once("file=") {
            scratch.write(name, code);
        }
        match info.split_whitespace().next() {
            Some("console") => check_session(&scratch, code),
            Some("sh" | "yaml") => check_flags(&scratch, code),
            _ => Ok(()),
        }
    });
    checked.map_err(|fault| format!("{}: {fault}", page.file_name().unwrap().display()))
}

fn furnished(root: &Path) -> Scratch {
    let scratch = Scratch::new();
    let folders = ["roms", "test-roms"].map(|folder| root.join(folder));
    assert!(Command::new("cp").arg("-R").args(folders).arg(scratch.path("")).status().unwrap().success());
    let image = files::Rom::unearthed().unwrap().image;
    scratch.write("game.bin", &image);
    scratch.write("game.a26", &image);
    scratch.write("game.zip", crate::zip_of(&[("game.bin", &image)]));
    scratch
}

/// The first line of each fenced block, and its contents.
fn code_blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut events, mut blocks) = (Parser::new(markdown), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let text = |event| if let Event::Text(text) = event { Some(text.to_string()) } else { None };
            blocks.push((info.to_string(), events.by_ref().map_while(text).collect()));
        }
    }
    blocks
}

fn check_session(scratch: &Scratch, session: &str) -> Result<(), String> {
    for exchange in format!("\n{session}").replace("\\\n", "").split("\n$ ").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let status = command.split_once("# exits ").map_or(0, |(_, status)| status.trim().parse().unwrap());
        let (found, printed) = shell(scratch, command);
        if found != Some(status) {
            return Err(format!("`{command}` exits with {found:?}:\n{printed}"));
        }
        let mut lines = printed.lines();
        let mut shown = shown.lines().map(str::trim).filter(|line| !["", "..."].contains(line));
        if let Some(missing) = shown.find(|shown| !lines.any(|line| is_like(line.trim(), shown))) {
            return Err(format!("`{command}` does not print `{missing}`:\n{printed}"));
        }
    }
    Ok(())
}

fn is_like(line: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return line == pattern };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|skipped| line.get(skipped..)).any(|line| is_like(line, rest))
}

/// Arguments are read in order, so a bad one is refused before a `--help` at the end is seen.
fn check_flags(scratch: &Scratch, code: &str) -> Result<(), String> {
    let commands = code.lines().map(|line| line.trim().trim_start_matches("- ").trim_start_matches("run: "));
    commands.filter_map(|line| line.strip_prefix("woodgrain ")).try_for_each(|arguments| {
        let words = shlex::split(arguments).unwrap();
        let plain = words.iter().take_while(|word| !word.contains(['|', '>', '<', '$', '&']));
        let mut plain: Vec<_> = plain.collect();
        // Where a variable was, its flag is left with no value.
        plain.pop_if(|flag| flag.starts_with("--") && arguments.contains(&format!("{flag} $")));
        let output = scratch.command("").args(plain).arg("--help").output().unwrap();
        let refusal = || format!("`woodgrain {arguments}`: {}", String::from_utf8_lossy(&output.stderr));
        output.status.success().then_some(()).ok_or_else(refusal)
    })
}

/// The exit status, and all that was printed.
fn shell(scratch: &Scratch, command: &str) -> (Option<i32>, String) {
    let binary = PathBuf::from(env!("CARGO_BIN_EXE_woodgrain"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.arg("-c").arg(format!("exec 2>&1; {command}")).current_dir(scratch.path("")).stdin(Stdio::null());
    shell.env("PATH", path).env("HOME", scratch.path(""));
    for outside in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
        shell.env_remove(outside);
    }
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stdout).into_owned())
}
