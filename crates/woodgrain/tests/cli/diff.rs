//! `woodgrain diff`.

use files::Image;
use serde_json::{Value, json};

use crate::Scratch;

fn diff(scratch: &Scratch, arguments: &str, status: i32) -> Value {
    serde_json::from_str(&scratch.run(&format!("diff --json {arguments}"), status).stdout).unwrap()
}

/// The ticker against a copy with one change. Down is held from frame 3.
fn changed(from: &str, to: &str, flags: &str) -> (Scratch, Value) {
    let scratch = Scratch::with_ticker();
    scratch.change_ticker("changed.asm", from, to);
    scratch.write("moves.txt", "3 down\n");
    let found = diff(&scratch, &format!("ticker.asm changed.asm --frames 20 --input moves.txt {flags}"), 1);
    (scratch, found)
}

#[test]
fn two_roms_differ_by_frame_pixel_byte_and_instruction() {
    let (scratch, found) = changed("inc bar ; move", "dec bar", "--picture both.png");
    let first = &found["first"];
    assert_eq!(
        [&found["same_frames"], &first["frame"], &first["pixel"]["line"], &first["pixel"]["x"]],
        [3, 3, 38, 0]
    );
    assert_eq!(first["pixel"]["colours"], json!([0x1E, 0x84]));
    assert_eq!([&first["ram"][0]["name"], &first["ram"][0]["values"]], [&json!("bar"), &json!([1, 255])]);
    let write = &first["ram"][0]["writes"][1];
    assert_eq!([&write["instruction"], &write["place"]["source"]["number"]], [&json!("dec bar"), &json!(42)]);
    assert_eq!(Image::open(scratch.path("both.png")).unwrap().width, 3 * 320 + 2 * 8);
}

#[test]
fn a_pixel_is_traced_to_the_register_that_made_it_differ() {
    for (from, to, register) in [
        ("#$84 ; sky", "#$86", "COLUBK"),
        ("#%11110000 ; shape", "#%11100000", "GRP0"),
        ("#7 ; column", "#8", "RESP0"),
        ("#$10 ; nudge", "#$20", "HMP0"),
    ] {
        let (_, found) = changed(from, to, "");
        let registers = found["first"]["pixel"]["registers"].as_array().unwrap();
        assert_eq!(registers.iter().map(|one| &one["name"]).collect::<Vec<_>>(), [register]);
        assert_eq!(registers[0]["writes"][0]["instruction"], format!("sta {register}"));
    }
}

#[test]
fn sound_and_the_length_of_a_frame_count() {
    assert_eq!(changed("#30 ; pitch", "#29", "").1["first"]["sound"][0]["name"], "AUDF0");
    assert_eq!(changed("#30 ; overscan", "#31", "").1["first"]["lines"], json!([262, 263]));
}

#[test]
fn an_unseen_difference_is_followed_to_the_first_that_shows_or_can_be_ignored() {
    let (from, to) =
        ("inc ticks\n        lda SWCHA\n        and #$20", "dec ticks\n        lda SWCHA\n        and #$10");
    let (_, found) = changed(from, to, "");
    assert_eq!([&found["first"]["frame"], &found["first_visible"]["frame"]], [1, 3]);
    assert_eq!(changed(from, to, "--ignore cycles,80").1["first"]["frame"], 3);
}

#[test]
fn a_jam_on_one_side_is_a_difference() {
    let (_, found) = changed("inc bar ; move", ".byte 2, 2", "");
    assert_eq!(found["first"]["frame"], 3);
    assert!(found["first"]["stopped"][1].as_str().unwrap().contains("changed.asm:42"));
}

#[test]
fn a_reference_may_leave_cells_bytes_columns_and_frames_open() {
    let scratch = Scratch::with_ticker();
    scratch.run("run ticker.asm --frames 6 --trace ours.tsv", 0);
    let reference = |bar| {
        format!(
            "\u{FEFF}# by hand\r\nLines\tframe\tram\r\n-\t1\t-\r\n262\t5\t..{bar}{}\r\n",
            "..".repeat(126)
        )
    };
    scratch.write("same.tsv", reference("00"));
    scratch.write("other.tsv", reference("0A"));
    for ours in ["ours.tsv", "ticker.asm"] {
        assert_eq!(diff(&scratch, &format!("{ours} same.tsv"), 0)["same_frames"], 2);
        let first = &diff(&scratch, &format!("other.tsv {ours}"), 1)["first"];
        assert_eq!([&first["frame"], &first["ram"][0]["address"]], [5, 0x81]);
        diff(&scratch, &format!("other.tsv {ours} --frames 5"), 0);
    }
}

#[test]
fn a_trace_that_ends_early_differs_unless_the_frames_asked_for_are_there() {
    let scratch = Scratch::with_ticker();
    scratch.run("run ticker.asm --frames 6 --trace long.tsv", 0);
    scratch.run("run ticker.asm --frames 4 --trace short.tsv", 0);
    assert_eq!(diff(&scratch, "long.tsv short.tsv", 1)["first"]["frame"], 4);
    assert_eq!(diff(&scratch, "ticker.asm short.tsv --frames 5", 1)["first"]["frame"], 4);
    diff(&scratch, "long.tsv short.tsv --frames 4", 0);
}

#[test]
fn what_is_not_a_trace_is_refused() {
    let scratch = Scratch::new();
    for (text, message) in [
        ("hello\n", "bad.tsv: not a trace"),
        ("frame\tlines\n", "no frame in common"),
        ("frame\tlines\n0\tmany\n", "bad.tsv: line 2: `lines` must be a number"),
        ("frame\tram\n0\t00\n", "line 2: `ram` must be 256 hex digits"),
        ("frame\tlines\n1\t2\n1\t2\n", "line 3: the frames must be in rising order"),
    ] {
        scratch.write("bad.tsv", text);
        let ran = scratch.run("diff bad.tsv bad.tsv", 2);
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn a_trace_may_have_been_through_a_spreadsheet() {
    let scratch = Scratch::with_ticker();
    for ending in ["\r", "\r\n"] {
        let rows = ["\u{FEFF}\"Frame\"\t\"Lines\"", "\"1\"\t\"262\"", "\"2\"\t\"261\""];
        scratch.write("sheet.tsv", rows.join(ending));
        assert!(scratch.run("diff ticker.asm sheet.tsv", 1).stdout.contains("differ in frame 2"));
    }
}
