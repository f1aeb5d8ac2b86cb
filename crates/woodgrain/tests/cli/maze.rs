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

#[test]
fn check_passes_on_unearthed_as_built_in_and_as_an_image() {
    let scratch = Scratch::new();
    scratch.write("game.bin", files::Rom::unearthed().unwrap().image);
    let ran = scratch.run("maze check game.bin --seed 7 --rows 3 --json --picture both.png", 0);
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!([&report["routine"]["rows"], &report["live"]["rows"], &report["frames"]], [64, 3, 3]);
    assert!(!scratch.path("both.png").exists());
    assert!(scratch.run("maze check --rows 0", 0).stdout.contains("from 65536 states; 32 of 32"));
}

#[test]
fn check_exits_1_and_draws_both_mazes_when_a_table_byte_is_patched() {
    let (scratch, rom) = (Scratch::new(), files::Rom::unearthed().unwrap());
    let table = rom.symbols.iter().find(|symbol| symbol.name == "MazeTable").unwrap().offset.unwrap();
    let mut image = rom.image.to_vec();
    image[table + 16] = 0;
    scratch.write("patched.bin", image);
    let ran = scratch.run("maze check patched.bin --picture both.png", 1);
    assert!(ran.stdout.contains("seed 0x0000, row 1, cell 1"), "{}", ran.stdout);
    let picture = files::Image::open(scratch.path("both.png")).unwrap();
    assert!(picture.width > 2 * maze::WIDTH * picture.height());
    assert!(scratch.run("maze check patched.bin --picture patched.bin", 2).stderr.contains("input"));
}

#[test]
fn check_says_when_it_has_no_layout_for_a_rom() {
    let scratch = Scratch::with_ticker();
    assert!(scratch.run("maze check ticker.asm", 2).stderr.contains("ticker.asm: this is neither"));
    assert!(scratch.run("maze check ticker.asm --layout 1982", 2).stderr.contains("never reached $B139"));
    assert!(scratch.run("maze check ticker.asm --layout none.toml", 2).stderr.contains("none.toml"));
}
