//! ROMs as people have them, and files that go wrong.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::{Scratch, zip_of};

fn ticker_image(scratch: &Scratch) -> Vec<u8> {
    files::Rom::open(scratch.path("ticker.asm")).unwrap().image
}

#[test]
fn an_image_a_zip_and_a_source_all_run_alike() {
    let scratch = Scratch::with_ticker();
    let image = ticker_image(&scratch);
    scratch.write("Mes jeux/Tické r.A26", &image);
    scratch.write("two.zip", zip_of(&[("a.bin", b"other"), ("in here/b.rom", &image)]));
    let clutter: [(&str, &[u8]); 4] = [
        ("readme.txt", b"hello"),
        ("__MACOSX/roms/._t.BIN", b"fork"),
        ("roms/", b""),
        ("roms/t.BIN", &image),
    ];
    scratch.write("one.ZIP", zip_of(&clutter));
    let trace = |rom| scratch.run(&format!("run {rom} --frames 3 --trace -"), 0).stdout;
    for rom in ["'Mes jeux/Tické r.A26'", "one.ZIP", "'two.zip/in here/b.rom'"] {
        assert_eq!(trace(rom), trace("ticker.asm"), "{rom}");
    }
    assert!(
        scratch
            .run("run two.zip", 2)
            .stderr
            .ends_with("name one:\n  two.zip/a.bin\n  two.zip/in here/b.rom\n")
    );
}

#[test]
fn an_extension_names_the_board_unless_a_flag_does() {
    let scratch = Scratch::with_ticker();
    scratch.write("small.F8S", ticker_image(&scratch));
    assert!(scratch.run("run small.F8S", 2).stderr.contains("F8SC needs at least"));
    scratch.run("run small.F8S --scheme 4k --frames 1", 0);
}

#[test]
fn unreadable_input_is_named_with_its_cause() {
    let scratch = Scratch::with_ticker();
    scratch.write("empty.bin", "");
    scratch.write("fake.zip", "not a zip");
    scratch.write("notes.zip", zip_of(&[("readme.txt", b"hello")]));
    scratch.write("bomb.zip", zip_of(&[("big.bin", &vec![0; 3 << 20])]));
    scratch.write("moves.txt", "1 fire\n2 frie\n");
    for (arguments, message) in [
        ("missing.bin", "cannot read missing.bin"),
        ("missing.asm", "missing.asm"),
        ("empty.bin", "empty.bin: the image is empty"),
        ("moves.txt", "moves.txt: it is text, not a ROM"),
        ("fake.zip", "fake.zip: invalid Zip archive"),
        ("notes.zip", "notes.zip/readme.txt"),
        ("bomb.zip", "bomb.zip/big.bin: it is larger than the limit of 1 MiB"),
        ("ticker.asm --input moves.txt", "moves.txt: line 2: unknown word `frie`"),
        ("ticker.asm --trace no/folder.tsv", "cannot write no/folder.tsv"),
    ] {
        let ran = scratch.run(&format!("run {arguments}"), 2);
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn a_source_with_errors_is_status_1() {
    let scratch = Scratch::with_ticker();
    scratch.change_ticker("typo.asm", "inc ticks", "inc tocks");
    assert!(scratch.run("run typo.asm", 1).stderr.contains("typo.asm:38"));
}

#[test]
fn no_command_overwrites_its_input() {
    let scratch = Scratch::with_ticker();
    scratch.write("game.bin", ticker_image(&scratch));
    scratch.write("game.sym", "ticks 0080\n");
    scratch.write("main.asm", " include \"ticker.asm\"\n");
    scratch.write("moves.txt", "1 fire\n");
    scratch.write("a.scenario", "rom game.bin\n1 lines 262\n");
    std::fs::hard_link(scratch.path("game.bin"), scratch.path("link.bin")).unwrap();
    for (command, input) in [
        ("run game.bin --trace", "./game.bin"),
        ("run game.bin --gif", "link.bin"),
        ("run game.bin --raster", "game.sym"),
        ("run main.asm --screenshot", "ticker.asm"),
        ("run game.bin --input moves.txt --wav", "moves.txt"),
        ("diff game.bin main.asm --picture", "ticker.asm"),
        ("test --junit", "a.scenario"),
        ("test --junit", "game.bin"),
        ("asm main.asm -f3 -o", "ticker.asm"),
    ] {
        let before = scratch.read(input);
        let glue = if command.starts_with("asm") { "" } else { " " };
        assert!(
            scratch.run(&format!("{command}{glue}{input}"), 2).stderr.contains("it is an input"),
            "{command}"
        );
        assert_eq!(scratch.read(input), before);
    }
    assert!(scratch.run("run game.bin --trace out --raster out", 2).stderr.contains("two outputs"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::with_ticker();
    for output in ["trace", "instructions", "wav"] {
        let mut command = scratch.command(&format!("run ticker.asm --frames 99999999999 --{output} -"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]), "{output}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_a_pass() {
    let scratch = Scratch::with_ticker();
    scratch.write("a.scenario", "rom ticker.asm\n1 lines 1\n");
    scratch.change_ticker("other.asm", "inc ticks", "dec ticks");
    for arguments in ["test", "diff ticker.asm other.asm"] {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(scratch.command(arguments).stdout(closed).status().unwrap().code(), Some(1));
    }
}

/// A limit on the size of files makes a write fail as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_file_whole_and_nothing_else() {
    let scratch = Scratch::with_ticker();
    for output in ["trace", "instructions", "raster", "wav"] {
        scratch.write("out", "earlier");
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" run ticker.asm --{output} out");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_woodgrain")]).current_dir(scratch.path(""));
        let ended = shell.output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(ended.stderr.starts_with(b"error: cannot write out: "));
        assert_eq!(scratch.read("out"), b"earlier");
        assert_eq!(scratch.path("").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_earlier_file_whole() {
    let scratch = Scratch::with_ticker();
    scratch.write("out.wav", "earlier");
    let mut command = scratch.command("run ticker.asm --frames 99999999999 --wav out.wav --trace -");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(scratch.read("out.wav"), b"earlier");
}
