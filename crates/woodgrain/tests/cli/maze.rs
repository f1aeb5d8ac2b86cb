//! `maze gen`, `maze stats` and `maze check`.

use crate::Scratch;

#[test]
fn a_seed_is_decimal_or_hexadecimal() {
    let scratch = Scratch::new();
    for seed in ["4660", "0x1234", "0X1234"] {
        let ran = scratch.run(&format!("maze gen --seed {seed} --rows 4 --format hex"), 0);
        assert_eq!(ran.stdout, "ef4176c4\n");
    }
    assert!(scratch.run("maze gen --seed 65536", 2).stderr.contains("0 to 65535"));
}

#[test]
fn the_extension_chooses_the_format() {
    let scratch = Scratch::new();
    scratch.run("maze gen --rows 5 -o maze.PNG", 0);
    assert_eq!(files::Image::open(scratch.path("maze.PNG")).unwrap().height(), 60);
    scratch.run("maze gen -o maze.svg", 0);
    assert!(scratch.read("maze.svg").starts_with(b"<svg"));
    assert!(scratch.run("maze gen --all-seeds -o all.png", 2).stderr.contains("one maze"));
}

#[test]
fn each_variation_changes_the_maze() {
    let scratch = Scratch::new();
    let maze = |options: &str| scratch.run(&format!("maze gen --rows 300 --format hex {options}"), 0).stdout;
    assert_ne!(maze(""), maze("--intended-random"));
    assert_ne!(maze(""), maze("--no-rules"));
    scratch.write("solid.txt", "1".repeat(32));
    assert_eq!(maze("--table solid.txt --no-rules"), "ff".repeat(300) + "\n");
    assert!(scratch.run("maze gen --table solid.txt -o solid.txt", 2).stderr.contains("input"));
    scratch.write("short.txt", "10R");
    assert!(scratch.run("maze stats --table short.txt", 2).stderr.contains("short.txt: a table has 32"));
}

#[test]
fn stats_report_the_cycle_and_how_far_mazes_go() {
    let report = Scratch::new().run("maze stats", 0).stdout;
    assert!(report.contains("a cycle of 768 states, the smallest 0x012f"), "{report}");
    assert!(report.contains("1    11    20    34    59    91   149   200        23.9%"), "{report}");
}
