//! `lint`. Each kind of fault has its own tests in the inspect crate.

use crate::Scratch;

#[test]
fn faults_give_status_1_unless_their_kinds_are_allowed() {
    let scratch = Scratch::with_ticker();
    let ran = scratch.run("lint ticker.asm --frames 20 --json", 1);
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let findings = report["findings"].as_array().unwrap();
    let bar = findings.iter().find(|finding| finding["kind"] == "uninitialised-ram").unwrap();
    assert_eq!(bar["source"]["text"].as_str().unwrap().trim(), "cpx bar");

    let kinds: Vec<_> = findings.iter().map(|finding| finding["kind"].as_str().unwrap()).collect();
    scratch.run(&format!("lint ticker.asm --frames 20 --allow {}", kinds.join(",")), 0);
    assert!(scratch.run("lint --allow everything", 2).stderr.contains("uninitialised-ram"));
}

#[test]
fn a_run_outlasts_its_input_script() {
    let scratch = Scratch::with_ticker();
    scratch.write("late.txt", "550 down");
    assert!(scratch.run("lint ticker.asm --input late.txt", 1).stdout.contains("in 610 frames"));
}
