//! `woodgrain disasm`.

use crate::Scratch;

fn with_image() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("game.asm", " processor 6502\n org $F000\nForever jmp Forever\n org $FFFC\n .word Forever, 0");
    scratch.run("asm game.asm -f3 -ogame.bin -sother.sym", 0);
    scratch
}

#[test]
fn the_source_goes_to_a_file_or_to_standard_output() {
    let scratch = with_image();
    let ran = scratch.run("disasm game.bin --frames 1 -o out.asm", 0);
    assert_eq!(ran.stdout, "out.asm: 1 instructions (1 seen to run), 0 bytes of graphics\n");
    for flag in ["", "-o -", "-o /dev/stdout"] {
        let ran = scratch.run(&format!("disasm game.bin --frames 1 {flag}"), 0);
        assert_eq!(ran.stdout.as_bytes(), scratch.read("out.asm"), "{flag}");
    }
    scratch.run("asm out.asm -f3 -oagain.bin", 0);
    assert_eq!(scratch.read("again.bin"), scratch.read("game.bin"));
}

#[test]
fn names_come_from_symbols_that_are_given_or_lie_beside_the_rom() {
    let scratch = with_image();
    let is_named =
        |flags| scratch.run(&format!("disasm game.bin --frames 1 {flags}"), 0).stdout.contains("jmp Forever");
    assert!(!is_named("") && is_named("--symbols other.sym"));
    scratch.write("game.sym", scratch.read("other.sym"));
    assert!(is_named(""));
}

#[test]
fn a_bad_file_is_named_and_none_is_overwritten() {
    let scratch = with_image();
    scratch.write("bad.hints", "\ncode $1234");
    let stderr = |flags| scratch.run(&format!("disasm game.bin --frames 1 {flags}"), 2).stderr;
    assert!(stderr("--hints bad.hints").contains("bad.hints: line 2: no bank"));
    assert!(stderr("--symbols game.bin").contains("game.bin: it holds no symbols"));
    assert!(stderr("-o game.bin").contains("game.bin"));
    assert_eq!(scratch.read("game.bin").len(), 4096);
}
