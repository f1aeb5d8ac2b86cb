//! The debugger, driven by commands as a script drives it.

use files::{Image, Rom};
use inspect::debugger::Debugger;
use serde_json::Value;
use vcs::Script;

const SOURCE: &str = "
    processor 6502
    include vcs.h
    include macro.h
count = $80
    org $F000
Start CLEAN_START
    lda #$44
Tint sta COLUP0
    lda #$86
    sta COLUPF
    lda #1
    sta VDELP0
Frame lda #2
    sta VBLANK
    VERTICAL_SYNC
Call jsr Count
Back sta WSYNC
    SLEEP 42
Place sta RESP0
    lda #$FF
Shown sta GRP0
    ldx #0
    stx GRP1
Hidden stx GRP0
    stx VBLANK
Line sta WSYNC
Left sta PF1
First stx COLUBK
    SLEEP 34
Right stx PF1
Second sta COLUBK
    inx
    bne Line
    jmp Frame
Count jsr Inner
    rts
Inner SUBROUTINE
    inc count
.done rts
    org $FFFC
    .word Start, Start
";

struct Session {
    debugger: Debugger,
    folder: tempfile::TempDir,
}

impl Session {
    fn new() -> Self {
        Self::of(SOURCE)
    }

    fn of(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files::write(folder.path().join("demo.asm"), source).unwrap();
        let rom = Rom::open(folder.path().join("demo.asm")).unwrap();
        let script = Script::parse("3 fire\n5").unwrap();
        Self { debugger: Debugger::new(rom.console(&Default::default()).unwrap(), &rom, script), folder }
    }

    /// Runs commands that are separated by semicolons, and gives the last one's data.
    #[track_caller]
    fn run(&mut self, commands: &str) -> Value {
        let commands = commands.replace("DIR", self.folder.path().to_str().unwrap());
        commands.split(';').map(|command| self.debugger.execute(command).unwrap().data).last().unwrap()
    }

    #[track_caller]
    fn value(&mut self, expression: &str) -> i64 {
        self.run(&format!("print {expression}"))["value"].as_i64().unwrap()
    }

    fn label(&mut self, commands: &str) -> Value {
        self.run(commands)["place"]["label"].clone()
    }

    fn state(&mut self) -> [Value; 4] {
        ["registers", "ram", "tia", "riot"].map(|command| self.run(command))
    }
}

#[test]
fn steps_go_into_over_and_out_of_calls() {
    let mut session = Session::new();
    assert_eq!(session.label("until Call; step"), "Count");
    assert_eq!(session.label("finish"), "Back");
    assert_eq!(session.label("until Call; next"), "Back");
    assert_eq!(session.value("[count]"), 2);
    assert_eq!(session.run("frame 2; line 10")["beam"]["line"], 10);
}

#[test]
fn the_calls_that_led_here_are_known_both_ways() {
    let mut session = Session::new();
    let mut calls = |commands: &str| {
        let reply = session.run(&format!("{commands}; calls"));
        reply["calls"].as_array().unwrap().iter().map(|call| call["label"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(calls("frame 2; until .done # a local label"), ["Inner+2", "Count", "Call"]);
    assert_eq!(calls("step 2"), ["Back"]);
    assert_eq!(calls("back"), ["Count+3", "Call"]);
}

#[test]
fn stops_obey_their_conditions() {
    let mut session = Session::new();
    assert_eq!(session.label("break Second if x == 9 && [count] > 2; continue"), "Second");
    assert_eq!((session.value("x"), session.value("[count]")), (9, 3));
    let reason = session.run("delete; watch count if value == 7; continue")["reason"].clone();
    assert!(reason.as_str().unwrap().contains("count ($80) went from $06 to $07 at $F0"), "{reason}");
    assert_eq!(session.label("delete 2; watch COLUBK+$40 if value == 77; continue"), "First+2");
    assert_eq!(session.label("delete; break demo.asm:9; back continue"), "Tint");
    assert_eq!(session.run("delete; continue 3")["reason"], "no stop in 3 frames");
}

/// Two banks at the same addresses, each of which switches to the other.
const BANKED: &str = "
    processor 6502
    org $0000
    rorg $F000
Zero bit $FFF9
    iny
    jmp Zero
    org $0FFC
    .word Zero, Zero
    org $1000
    rorg $F000
One bit $FFF8
Work inx
    jmp One
    org $1FFC
    .word One, One
";

#[test]
fn a_label_or_a_line_means_its_own_bank() {
    let mut session = Session::of(BANKED);
    for place in ["Work", "one+3", "demo.asm:13"] {
        session.run(&format!("delete; break {place}"));
        for _ in 0..3 {
            assert_eq!(session.run("continue")["instruction"], "inx", "{place}");
        }
    }
    assert_eq!(session.run("delete; until $F003")["instruction"], "iny");
    assert_eq!(session.run("dis Work 1")["instructions"][0]["text"], "inx");
}

#[test]
fn going_back_restores_everything() {
    let mut session = Session::new();
    session.run("frame 2; step 1000");
    let then = session.state();
    for there_and_back in ["step; back", "step 9000; back 9000", "frame 600; back frame 600; step 1000"] {
        session.run(there_and_back);
        assert_eq!(session.state(), then, "{there_and_back}");
    }
    let line = session.run("line")["beam"].clone();
    assert_eq!(session.run("line 300; back line 300")["beam"], line);
    assert_eq!(session.label("back frame 99"), "Start");
}

#[test]
fn the_past_keeps_its_pokes_and_its_input() {
    let mut session = Session::new();
    session.run("frame 3; line 5; poke count 100; frame; hold up; frame 5; back frame 4");
    assert_eq!([session.value("[count]"), session.value("[SWCHA]")], [101, 0xEF]);
    session.run("back frame 2");
    assert_eq!([session.value("[count]"), session.value("[SWCHA]"), session.value("[INPT4]")], [2, 0xFF, 0]);
}

#[test]
fn a_state_saved_in_mid_line_goes_on_as_the_console_did() {
    let mut session = Session::new();
    session.run("frame 2; step 999; save DIR/mid line.state; frame 2; step 77");
    let later = session.state();
    session.run("hold up; frame 9; load DIR/mid line.state; frame 2; step 77");
    assert_eq!(session.state(), later);
    assert_eq!(session.run("back frame 9")["beam"]["frame"], 2);
}

#[test]
fn with_no_script_the_switches_stay_as_they_were_found() {
    let rom = Rom::unearthed().unwrap();
    let mut console = rom.console(&Default::default()).unwrap();
    let input = Script::parse("0 bw left-a").unwrap().at(0);
    console.set_input(&input);
    let mut debugger = Debugger::new(console, &rom, Script::default());
    debugger.execute("frame 2").unwrap();
    assert_eq!(*debugger.console().input(), input);
}

#[test]
fn looking_changes_nothing() {
    let mut session = Session::new();
    session.run(
        "frame 2; step 999; ram; memory 0 8192; tia; riot; dis; list; pixel 9 9; screenshot DIR/a.png; frame",
    );
    let looked = session.state();
    session.run("back frame 3; frame 3");
    assert_eq!(session.state(), looked);
}

#[test]
fn a_pixel_names_its_object_and_instructions() {
    let mut session = Session::new();
    session.run("frame 3");
    let mut causes = |place: &str| {
        let reply = session.run(&format!("pixel {place}"));
        let label = |write: &Value| format!(" {}", write["by"]["label"].as_str().unwrap());
        reply["object"].as_str().unwrap().to_owned()
            + &reply["writes"].as_array().unwrap().iter().map(label).collect::<String>()
    };
    // `Second` lands at the end of cycle 46, which is pixel 70.
    assert_eq!(causes("69 50"), "the background First");
    assert_eq!(causes("70 50"), "the background Second");
    assert_eq!(causes("74 50"), "player 0 Shown Tint Place");
    assert_eq!(causes("40 130"), "the playfield Left Tint+4");
    assert_eq!(causes("97 140"), "the playfield Right Tint+4");
    assert_eq!(causes("0 0"), "blanked Frame+2");
}

#[test]
fn a_screenshot_is_drawn_as_far_as_the_beam() {
    let mut session = Session::new();
    session.run("frame 3; screenshot DIR/none.png; line 100; screenshot DIR/half way.png; frame; back; screenshot DIR/all.png");
    let colours = |name| Image::open(session.folder.path().join(name)).unwrap().colours().collect::<Vec<_>>();
    let (none, half, all) = (colours("none.png"), colours("half way.png"), colours("all.png"));
    assert_eq!(half[..100 * 320], all[..100 * 320]);
    assert_eq!(half[100 * 320..], none[100 * 320..]);
    assert_ne!(half[100 * 320..], all[100 * 320..]);
}

#[test]
fn a_jam_stops_before_it_and_can_be_undone() {
    let mut session = Session::new();
    assert_eq!(session.label("poke Back 2; continue"), "Back");
    assert_eq!(session.run("poke Back $85; frame")["reason"], Value::Null);
}

#[test]
fn expressions_read_as_a_programmer_means_them() {
    let mut session = Session::new();
    session.run("poke count -1, 5; set a = %101; set c 1");
    for (expression, value) in [
        ("[count] & 1 == 1", 1),
        ("[count+1]*2+1", 11),
        (">START", 0xF0),
        ("a+c", 6),
        ("a%3 + 9/2 + 1/0", 6),
        ("~a & %111", 2),
        ("0x10-$11", -1),
    ] {
        assert_eq!(session.value(expression), value, "{expression}");
    }
}

#[test]
fn bad_commands_say_why_and_change_nothing() {
    let mut session = Session::new();
    let before = session.state();
    let source = session.folder.path().join("demo.asm");
    for (command, cause) in [
        ("jump", "not a command"),
        ("step 0", "at least 1"),
        ("poke count 1 256", "out of range"),
        ("break Nowhere", "`Nowhere` is not"),
        ("print COUNT", "may be `Count` or `count`"),
        ("break if count == 3", "never changes"),
        ("break demo.asm:2", "no code"),
        ("break 18", "write :18"),
        ("pixel 5 5", "not been drawn"),
        ("hold sideways", "sideways"),
        (&format!("print {}", "(".repeat(9999)), "at most"),
        (&format!("screenshot {}", source.display()), "input"),
    ] {
        let error = session.debugger.execute(command).unwrap_err().to_string();
        assert!(error.contains(cause), "{command}: {error}");
    }
    assert_eq!(session.state(), before);
}

#[test]
fn a_script_may_have_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let rom = Rom::unearthed().unwrap();
        let mut debugger = Debugger::new(rom.console(&Default::default()).unwrap(), &rom, Script::default());
        let script = ["# two frames", "frame", "", "frame", "jump"].join(ending);
        let error = debugger.follow_script(&mut script.as_bytes(), false, &mut |_| ()).unwrap_err();
        assert!(error.to_string().starts_with("line 5 "), "{error}");
        assert_eq!(debugger.console().frame_number(), 2);
    }
}
