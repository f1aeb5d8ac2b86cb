//! `woodgrain info`.

use serde_json::{Value, json};

use crate::Scratch;

fn facts(scratch: &Scratch, arguments: &str) -> Value {
    serde_json::from_str(&scratch.run(&format!("info --json {arguments}"), 0).stdout).unwrap()
}

#[test]
fn json_has_each_verdict_with_its_evidence() {
    let facts = facts(&Scratch::with_ticker(), "ticker.asm");
    let verdicts = ["scheme", "tv", "left", "right"].map(|key| &facts[key]);
    assert_eq!(json!(verdicts), json!(["4K", "ntsc", "joystick", "joystick"]));
    assert_eq!(facts["evidence"]["tv"], "steady frames of 262 lines");
}

#[test]
fn the_size_and_the_md5_are_those_of_the_file() {
    let scratch = Scratch::new();
    scratch.write("abc.bin", "abc");
    let facts = facts(&scratch, "abc.bin");
    assert_eq!(json!([facts["size"], facts["md5"]]), json!([3, "900150983cd24fb0d6963f7d28e17f72"]));
}

#[test]
fn a_flag_beats_an_extension_which_beats_detection() {
    let scratch = Scratch::new();
    scratch.write("game.F8S", [0xEA; 8192]);
    assert_eq!(facts(&scratch, "game.F8S")["scheme"], "F8SC");
    let given = facts(&scratch, "game.F8S --scheme e0 --right keypad");
    assert_eq!(json!([given["scheme"], given["left"], given["right"]]), json!(["E0", "joystick", "keypad"]));
}

#[test]
fn a_board_that_is_not_emulated_is_refused_with_the_file_and_the_name() {
    let scratch = Scratch::new();
    scratch.write("new.bin", b"\x7FELF");
    let message = scratch.run("info new.bin", 2).stderr;
    assert!(message.contains("new.bin") && message.contains("ELF (ARM)"), "{message}");
}
