//! `woodgrain test`.

use files::Image;
use serde_json::Value;

use crate::Scratch;

const SCENARIO: &str = "rom ticker.asm\n3 hold down\n5 hold\n1-9 lines 262\n9 ram ticks 9 2\n9 picture moved\n2-4 raster\n2-4 sound\n";
const GOLDEN: &str = "snapshots/bar@moved.snap.png";

fn accepted() -> Scratch {
    let scratch = Scratch::with_ticker();
    scratch.write("bar.scenario", SCENARIO);
    scratch.run("test --update", 0);
    scratch
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn a_missing_golden_fails_until_it_is_updated() {
    let scratch = Scratch::with_ticker();
    scratch.write("bar.scenario", SCENARIO);
    assert_holds(
        &scratch.run("test", 1).stdout,
        "bar.scenario:6: frame 9: snapshots/bar@moved.snap.png is missing",
    );
    assert!(!scratch.path("snapshots").exists());
    assert_holds(&scratch.run("test --update", 0).stdout, "wrote snapshots/bar@sound-2-4.snap.txt");
    assert_eq!(scratch.run("test --update", 0).stdout, "ok    bar\n\n1 passed, 0 failed\n");
    assert_eq!(Image::open(scratch.path("snapshots/bar@raster-2-4.snap.png")).unwrap().height(), 3 * 262);
}

#[test]
fn a_changed_picture_leaves_three_images_even_under_ci_and_until_it_is_mended() {
    let scratch = accepted();
    let golden = Image::open(scratch.path(GOLDEN)).unwrap();
    scratch.change_ticker("ticker.asm", "inc bar ; move", "dec bar");
    let output = scratch.command("test").env("CI", "true").output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_holds(&printed, "bar.scenario:5: frame 9: bar ($81) holds 254 ($FE), not 2 ($02)");
    assert_holds(
        &printed,
        "bar.scenario:6: frame 9: 156 pixels differ from snapshots/bar@moved.snap.png, the first on line 26",
    );
    assert_holds(&printed, "bar.scenario:7: frame 3: ");

    let image = |word| Image::open(scratch.path(&format!("woodgrain-failures/bar@moved.{word}.png")));
    assert_eq!(image("expected").unwrap(), golden);
    assert_ne!(image("actual").unwrap(), golden);
    assert_eq!(
        image("difference").unwrap().colours().filter(|&colour| colour == [255, 0, 255]).count(),
        2 * 156
    );

    scratch.change_ticker("ticker.asm", "", "");
    scratch.run("test", 0);
    assert!(image("actual").is_err());
}

#[test]
fn a_changed_sound_or_line_count_or_a_jam_fails() {
    for (from, to, message) in [
        ("#30 ; pitch", "#29", "bar.scenario:8: frame 2: the sound differs"),
        ("#30 ; overscan", "#31", "bar.scenario:4: frame 1: there are 263 lines, not 262"),
        ("inc bar ; move", ".byte 2", "frame 3: the CPU jammed"),
        ("inc bar ; move", "inc bra", "ticker.asm:42"),
    ] {
        let scratch = accepted();
        scratch.change_ticker("ticker.asm", from, to);
        assert_holds(&scratch.run("test", 1).stdout, message);
    }
}

#[test]
fn update_does_not_excuse_a_wrong_value() {
    let scratch = accepted();
    scratch.change_ticker("ticker.asm", "inc ticks", "dec ticks");
    scratch.run("test --update", 1);
}

#[test]
fn goldens_and_scenarios_may_be_saved_again_by_other_programs() {
    let scratch = accepted();
    let mut golden = Image::open(scratch.path(GOLDEN)).unwrap();
    golden.palette.reverse();
    golden.pixels.iter_mut().for_each(|index| *index = golden.palette.len() as u8 - 1 - *index);
    golden.save(scratch.path(GOLDEN)).unwrap();
    let hashes = String::from_utf8(scratch.read("snapshots/bar@sound-2-4.snap.txt")).unwrap();
    scratch.write("snapshots/bar@sound-2-4.snap.txt", hashes.replace('\n', "\r\n"));

    scratch.write("mes jeux/é #1.bin", files::Rom::open(scratch.path("ticker.asm")).unwrap().image);
    scratch.write(
        "mes jeux/é #1.sym",
        "--- Symbol List\r\nticks      0080     (R )\r\n--- End of Symbol List.\r\n",
    );
    let typed = SCENARIO.replace(' ', "\t").replace("ram\tticks\t9\t2", "RAM Ticks = $09, %10 # two bytes");
    let typed = typed.replace("rom\tticker.asm", "ROM \"mes jeux\\é #1.bin\"").replace('\n', " \r\n\r\n");
    scratch.write("bar.scenario", [b"\xEF\xBB\xBF# caf\xE9\r\n", typed.as_bytes()].concat());
    scratch.run("test", 0);
}

#[test]
fn a_scenario_that_makes_no_sense_is_status_2_and_names_its_line() {
    let scratch = Scratch::with_ticker();
    for (line, message) in [
        ("", "the scenario checks nothing"),
        ("5 pitcure", "line 2: expected hold, picture"),
        ("rom other.bin", "line 2: `rom` is given twice"),
        ("9-5 lines 262", "line 2: expected a number or a rising range"),
        ("5 picture ../up", "line 2: a snapshot's name has only"),
        ("5 picture a\n6 raster A", "line 3: two snapshots are named"),
        ("5 ram tocks 1", "line 2: the ROM has no symbol `tocks`"),
        ("5 ram COLUBK 1", "line 2: `COLUBK` is $09, which is not RAM"),
        ("5 ram $FF 1 2", "line 2: there are more bytes"),
        ("5 ram ticks 256", "line 2: `256` does not fit"),
        ("input moves.txt\n5 hold fire", "line 3: give the input either"),
        ("99999999999 lines 262", "line 2: a scenario ends by"),
        ("1-1000 picture", "line 2: one picture has room for only 218"),
    ] {
        scratch.write("bad.scenario", format!("rom ticker.asm\n{line}\n"));
        assert_holds(&scratch.run("test", 2).stdout, message);
    }
    assert_holds(&Scratch::new().run("test", 2).stderr, "no .scenario file");
}

#[test]
fn filters_and_shards_choose_scenarios_and_reports_list_them() {
    let scratch = Scratch::with_ticker();
    for (name, lines) in [("a/one", 262), ("a/two", 262), ("b/one & 'all'", 1), (".hidden/one", 1)] {
        scratch.write(&format!("{name}.scenario"), format!("rom ../ticker.asm\n1 lines {lines}\n"));
    }
    let names = |flags, status| {
        let report: Value =
            serde_json::from_str(&scratch.run(&format!("test --json {flags}"), status).stdout).unwrap();
        report["scenarios"].as_array().unwrap().iter().map(|one| one["name"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names("--filter ONE", 1), ["a/one", "b/one & 'all'"]);
    assert_eq!(names("a a/two.scenario", 0), ["a/one", "a/two"]);
    assert_eq!(names("--shard 1/2", 1), ["a/one", "b/one & 'all'"]);
    assert_eq!(names("--shard 2/2", 0), ["a/two"]);
    assert!(names("--shard 9/9", 0).is_empty());
    scratch.run("test --shard 0/2", 2);
    scratch.run("test --filter three", 2);

    scratch.run("test --junit junit.xml", 1);
    let junit = String::from_utf8(scratch.read("junit.xml")).unwrap();
    assert_holds(&junit, r#"<testsuite name="woodgrain" tests="3" failures="1" errors="0""#);
    assert_holds(
        &junit,
        r#"<failure message="b/one &amp; &apos;all&apos;.scenario:2: frame 1: there are 262 lines, not 1">"#,
    );
}
