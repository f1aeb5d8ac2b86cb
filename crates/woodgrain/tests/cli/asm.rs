//! `woodgrain asm`.

use crate::Scratch;

fn with_source(lines: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("game.asm", format!(" processor 6502\n org $F000\n{lines}\n"));
    scratch
}

#[test]
fn dasms_flags_are_taken_with_their_values_glued_on() {
    let scratch = with_source(" include one.h\nStart .byte PAL, DEBUG, TWICE");
    scratch.write("my lib/one.h", " .byte 9");
    scratch.run(
        "asm game.asm -f3 -oout.bin -lout.lst -sout.sym '-Imy lib' -DPAL=3 -DDEBUG -MTWICE=PAL*2 -v0 -p20",
        0,
    );
    assert_eq!(scratch.read("out.bin"), [9, 3, 0, 6]);
    let text = |name| String::from_utf8(scratch.read(name)).unwrap();
    assert!(
        text("out.sym").contains("Start                    f001") && text("out.lst").contains("03 00 06")
    );
}

#[test]
fn with_no_flags_the_origin_and_the_bytes_go_to_a_out() {
    let scratch = with_source(" nop");
    assert_eq!(scratch.run("asm game.asm", 0).stdout, "Complete. (0)\n");
    assert_eq!(scratch.read("a.out"), [0x00, 0xF0, 0xEA]);
}

#[test]
fn an_image_on_standard_output_has_it_to_itself() {
    let scratch = with_source(" echo 1\n .byte \"image\"");
    for name in ["-", "/dev/stdout"] {
        assert_eq!(scratch.run(&format!("asm game.asm -f3 -o{name}"), 0).stdout, "image");
    }
}

#[test]
fn errors_go_to_an_ide_on_standard_output_and_leave_the_old_image() {
    let scratch = with_source(" lda Nowhere\n ldq #1");
    scratch.write("a.out", "old");
    let ran = scratch.run("asm game.asm", 1);
    assert_eq!(
        ran.stdout,
        "game.asm (3): error: unresolved symbol 'Nowhere'\ngame.asm (4): error: unknown mnemonic 'ldq'\n"
    );
    assert!(ran.stderr.contains("^^^^^^^"));
    assert_eq!(scratch.read("a.out"), b"old");
    assert!(scratch.run("asm game.asm -E2 -R", 1).stdout.starts_with("game.asm:3: error"));
    assert!(!scratch.path("a.out").exists());
}

#[test]
fn no_input_is_overwritten_and_a_missing_source_is_named() {
    let scratch = with_source(" include one.h");
    scratch.write("one.h", " nop");
    scratch.run("asm game.asm -ogame.asm", 2);
    scratch.run("asm game.asm -lone.h", 2);
    assert_eq!(scratch.read("one.h"), b" nop");
    assert!(scratch.run("asm absent.asm", 2).stderr.contains("absent.asm"));
}

#[test]
#[cfg(unix)]
fn linked_as_dasm_it_is_the_assembler() {
    let scratch = with_source(" nop");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_woodgrain"), scratch.path("dasm")).unwrap();
    let mut dasm = std::process::Command::new(scratch.path("dasm"));
    assert!(dasm.args(["game.asm", "-f3"]).current_dir(scratch.path("")).output().unwrap().status.success());
    assert_eq!(scratch.read("a.out"), [0xEA]);
}
