//! `debug`. Each command has its own tests in the inspect crate.

use std::fs::File;

use crate::Scratch;

#[test]
fn a_script_on_standard_input_is_read_as_windows_saves_it() {
    let scratch = Scratch::with_ticker();
    scratch
        .write("commands.txt", b"\xEF\xBB\xBFFRAME\t3\r\n\r\n# caf\xE9\r\nprint [TICKS]\r\nquit\r\nnonsense");
    let script = File::open(scratch.path("commands.txt")).unwrap();
    let output = scratch.command("debug ticker.asm --json").stdin(script).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let replies = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let replies: Vec<_> = replies.map(Result::unwrap).collect();
    assert_eq!((replies.len(), &replies[1]["value"]), (2, &2.into()));
}

#[test]
fn a_script_ends_at_its_first_bad_command() {
    let ran = Scratch::with_ticker().run("debug ticker.asm -e step -e 'break Nowhere' -e 'print 1234'", 2);
    assert!(ran.stderr.contains("line 2 of the commands: `Nowhere`"), "{}", ran.stderr);
    assert!(!ran.stdout.contains("1234"));
}

#[test]
fn a_saved_state_opens_with_its_own_rom_only() {
    let scratch = Scratch::with_ticker();
    scratch.run("debug ticker.asm -e 'frame 5' -e 'poke bar 77' -e 'save five.state'", 0);
    assert!(scratch.run("debug ticker.asm --load-state five.state -e 'p [bar]'", 0).stdout.contains("= 77"));
    assert!(scratch.run("debug -e 'load five.state'", 2).stderr.contains("another ROM"));
    assert!(scratch.run("debug ticker.asm -e 'save ticker.asm'", 2).stderr.contains("input"));
}
