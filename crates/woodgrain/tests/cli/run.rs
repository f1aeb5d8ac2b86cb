//! `woodgrain run`, and the formats that it writes.

use files::Image;
use serde_json::{Value, json};

use crate::Scratch;

fn rows(trace: &str) -> Vec<Vec<&str>> {
    trace.lines().map(|line| line.split('\t').collect()).collect()
}

#[test]
fn a_trace_has_a_row_for_each_frame_and_follows_the_input() {
    let scratch = Scratch::with_ticker();
    scratch.write("moves.txt", "3 down\n5\n");
    let trace =
        scratch.run("run ticker.asm --frames 8 --input moves.txt --trace - --raster last.pgm", 0).stdout;
    let rows = rows(&trace);
    assert_eq!(rows[0], ["frame", "cycles", "lines", "ram", "picture"]);
    assert_eq!(rows.len(), 1 + 8);
    assert_eq!(rows[8][..4], ["7", "19912", "262", &format!("0702{}", "00".repeat(126))]);

    let raster = scratch.read("last.pgm");
    let pixels = raster.strip_prefix(b"P5\n160 262\n255\n").unwrap();
    assert_eq!(rows[8][4], format!("{:08x}", crc32fast::hash(pixels)));
    assert_eq!([36, 38, 39, 229].map(|line| pixels[line * 160 + 159]), [0, 0x84, 0x1E, 0]);
}

#[test]
fn a_screenshot_is_centred_in_the_colours_of_the_standard() {
    let scratch = Scratch::with_ticker();
    for (tv, standard) in [("NTSC", vcs::Standard::Ntsc), ("pal", vcs::Standard::Pal)] {
        scratch.run(&format!("run ticker.asm --frames 5 --tv {tv} --screenshot shot.png"), 0);
        let image = Image::open(scratch.path("shot.png")).unwrap();
        let edge: Vec<_> = image.colours().skip(319).step_by(320).collect();
        let margin = (standard.visible_lines() - 192) / 2;
        assert_eq!((image.width, image.height()), (320, standard.visible_lines()));
        assert_eq!(
            edge[margin - 1..margin + 2],
            [0, 0x1E, 0x84].map(|colour| standard.palette().rgb(colour))
        );
    }
}

#[test]
fn a_recording_has_the_length_and_the_pitch_of_the_sound_and_no_offset() {
    let scratch = Scratch::with_ticker();
    scratch.run("run ticker.asm --frames 120 --from 60 --wav tone.wav", 0);
    let mut wav = hound::WavReader::open(scratch.path("tone.wav")).unwrap();
    let samples: Vec<i16> = wav.samples().map(Result::unwrap).collect();
    assert_eq!(wav.spec().sample_rate, 48_000);
    assert!(samples.len().abs_diff(48_062) <= 1, "{}", samples.len());
    // The sound clock of 31.4 kHz, divided by 31 and by 2.
    let periods = samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!(periods.abs_diff(507) <= 1, "{periods}");
    let mean = samples.iter().map(|&sample| i64::from(sample)).sum::<i64>() / samples.len() as i64;
    assert!(mean.abs() < 20, "{mean}");
}

#[test]
fn a_clip_keeps_real_time_and_stores_a_still_picture_once() {
    let scratch = Scratch::with_ticker();
    scratch.run("run ticker.asm --frames 65 --from 5 --gif still.gif", 0);
    let bytes = scratch.read("still.gif");
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).collect::<Vec<_>>(), [102]);
}

#[test]
fn the_instruction_trace_gives_state_source_and_bus_cycles() {
    let trace = Scratch::with_ticker().run("run ticker.asm --frames 1 --instructions -", 0).stdout;
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let second = json!({
        "frame": 0, "cycle": 3, "line": 0, "clock": 6, "pc": 0xF002, "a": 4, "x": 0, "y": 0, "s": 0xFD, "p": 0x34,
        "bytes": "8515", "text": "sta AUDC0", "label": "Start+2", "source": "ticker.asm:22",
        "bus": [["r", 0xF002, 0x85], ["r", 0xF003, 0x15], ["w", 0x15, 4]],
    });
    assert_eq!(lines[1], second);
    assert_eq!(lines.last().unwrap()["text"], "sta VSYNC");
    // The instruction after a WSYNC is fetched as the next line begins.
    assert_eq!([&lines[13]["cycle"], &lines[13]["line"], &lines[13]["clock"]], [77, 1, 0]);
}

#[test]
fn a_jam_is_a_fault_that_names_its_place_and_keeps_the_trace() {
    let scratch = Scratch::with_ticker();
    scratch.change_ticker("jams.asm", "inc bar ; move", ".byte $02");
    scratch.write("moves.txt", "3 down\n");
    let ran = scratch.run("run jams.asm --input moves.txt --trace -", 1);
    assert_eq!(rows(&ran.stdout).len(), 1 + 3);
    assert!(ran.stderr.contains("frame 3") && ran.stderr.contains("(jams.asm:42)"), "{}", ran.stderr);
}

#[test]
fn power_on_is_clean_unless_a_seed_is_given() {
    let scratch = Scratch::with_ticker();
    let trace = |flags| scratch.run(&format!("run ticker.asm --frames 2 --trace - {flags}"), 0).stdout;
    assert_eq!(trace("--power-on-seed 7"), trace("--power-on-seed 0x7"));
    assert_ne!(trace("--power-on-seed 7"), trace("--power-on-seed 8"));
    assert_ne!(trace("--power-on-seed 7"), trace(""));
}

#[test]
fn with_no_rom_it_runs_the_built_in_cartridge() {
    assert_eq!(
        Scratch::new().run("run --frames 30", 0).stdout,
        "Unearthed: ran 30 frames; the last has 262 lines\n"
    );
}

#[test]
fn a_run_that_is_saved_and_loaded_goes_on_as_a_whole_one_does() {
    let scratch = Scratch::with_ticker();
    scratch.write("moves.txt", "3 down\n12\n15 down\n");
    let run = |flags| scratch.run(&format!("run ticker.asm --input moves.txt --tv pal {flags}"), 0).stdout;
    let whole = run("--frames 20 --from 10 --trace - --save-state whole.state");
    run("--frames 10 --save-state half.state");
    assert_eq!(run("--frames 10 --load-state half.state --trace - --save-state both.state"), whole);
    assert!(scratch.read("both.state") == scratch.read("whole.state"));

    let held = scratch.run("run ticker.asm --frames 2 --load-state half.state --trace -", 0).stdout;
    assert!(whole.starts_with(&held), "{held}");
}

#[test]
fn a_state_that_does_not_suit_the_run_is_refused() {
    let scratch = Scratch::with_ticker();
    scratch.run("run ticker.asm --frames 2 --save-state a.state", 0);
    for (arguments, message) in [
        ("--load-state a.state", "a.state: the save state is from another ROM"),
        ("ticker.asm --load-state a.state --tv secam", "a.state: it was saved on another console"),
        ("ticker.asm --load-state ticker.asm", "ticker.asm: it is not a Woodgrain save state"),
        ("ticker.asm --load-state a.state --save-state a.state", "it is an input"),
    ] {
        let ran = scratch.run(&format!("run {arguments}"), 2);
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn the_patches_of_a_clip_add_up_to_the_last_picture() {
    let scratch = Scratch::with_ticker();
    scratch.write("moves.txt", "5 down\n70\n");
    scratch.run("run ticker.asm --frames 80 --input moves.txt --gif moving.gif --screenshot last.png", 0);
    let bytes = scratch.read("moving.gif");
    let mut screen = Image::open(scratch.path("last.png")).unwrap();
    let last = std::mem::replace(&mut screen.pixels, vec![0; 320 * 240]);
    for patch in gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap) {
        let [left, top, width] = [patch.left, patch.top, patch.width].map(usize::from);
        for (at, &index) in
            patch.buffer.iter().enumerate().filter(|(_, index)| Some(**index) != patch.transparent)
        {
            screen.pixels[(top + at / width) * screen.width + left + at % width] = index;
        }
    }
    assert!(screen.pixels == last);
}
