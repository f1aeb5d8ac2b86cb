//! Help, completions and manual pages.

use crate::Scratch;

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Scratch::new().run(&format!("completions {shell}"), 0).stdout.contains("completions"));
    }
}

#[test]
fn there_is_a_manual_page_for_each_command() {
    let scratch = Scratch::new();
    scratch.run("man pages", 0);
    assert_eq!(scratch.read("pages/woodgrain.1"), scratch.run("man", 0).stdout.as_bytes());
    assert!(scratch.path("pages/woodgrain-completions.1").exists());
}

#[test]
fn bad_usage_is_status_2() {
    assert!(Scratch::new().run("--no-such-flag", 2).stderr.contains("--no-such-flag"));
}
