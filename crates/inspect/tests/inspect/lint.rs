//! Each lint on a small faulty ROM, and on its corrected twin.
//!
//! A case is the parts of one program that differ from [`SOUND`]. A line `wrong || right` gives the two twins,
//! and `;!` marks the line that the finding must name.

use files::{Rom, Setup};
use inspect::Names;
use inspect::lint::{self, Kind, Report};
use vcs::{Overrides, Scheme, Script};

/// A sound program. Each `[part]` can be replaced.
const SOUND: &str = "
[header]
    processor 6502
    include vcs.h
    include macro.h
count = $80
other = $81
    org $F000
    ds 512
Start
[start]
    CLEAN_START
[frame]
Frame
    lda #2
    sta WSYNC
[vsync]
    sta VSYNC
    sta WSYNC
    sta WSYNC
    sta WSYNC
    lda #0
    sta VSYNC
[timer]
    lda #43
    sta TIM64T
[logic]
[wait]
Wait lda INTIM
    bne Wait
[picture]
    sta WSYNC
    lda #0
    sta VBLANK
    ldx #192
Line sta WSYNC
    dex
    bne Line
    lda #2
    sta VBLANK
    ldx #30
[overscan]
[end]
Over sta WSYNC
    dex
    bne Over
    jmp Frame
[routines]
[vectors]
    org $FFFC
    .word Start, Start
";

fn parts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('[').skip(1).map(|part| part.split_once(']').unwrap())
}

fn run(case: &str, is_faulty: bool) -> Report {
    let part = |(name, sound)| parts(case).find(|&(own, _)| own == name).map_or(sound, |(_, text)| text);
    let twin = |line: &str| {
        let line = line.split_once("||").map_or(line, |(wrong, right)| if is_faulty { wrong } else { right });
        // A statement is indented, unless it begins with a label.
        let indent = if line.trim().starts_with(char::is_uppercase) && !line.contains("CLEAN")
            || line.contains(" = ")
        {
            ""
        } else {
            " "
        };
        format!("{indent}{}\n", line.trim())
    };
    let source: String = parts(SOUND).map(part).flat_map(str::lines).map(twin).collect();
    let folder = tempfile::tempdir().unwrap();
    files::write(folder.path().join("case.asm"), source).unwrap();
    let rom = Rom::open(folder.path().join("case.asm")).unwrap_or_else(|error| panic!("{error}"));
    let scheme = case.contains("Superchip").then(|| "4KSC".parse::<Scheme>().unwrap());
    let console =
        rom.console(&Setup { overrides: Overrides { scheme, ..Default::default() }, ..Default::default() });
    lint::run(console.unwrap(), &Names::new(&rom), &Script::parse("20 fire").unwrap(), 40)
}

/// The faulty twin has a fault of this kind at the marked line, and no others but `also`. The other has none.
#[track_caller]
fn finds_with(kind: Kind, also: &[Kind], case: &str) -> lint::Finding {
    let report = run(case, true);
    let found: Vec<_> = report.findings.iter().filter(|finding| !also.contains(&finding.kind)).collect();
    assert_eq!(found.iter().map(|finding| finding.kind).collect::<Vec<_>>(), [kind], "{report}");
    let line = &found[0].at.place.source.as_ref().unwrap().text;
    assert!(!case.contains(";!") || line.contains(";!"), "{report}");
    is_clean(case);
    found[0].clone()
}

#[track_caller]
fn finds(kind: Kind, case: &str) -> lint::Finding {
    finds_with(kind, &[], case)
}

#[track_caller]
fn is_clean(case: &str) {
    let report = run(case, false);
    assert!(report.findings.is_empty(), "{report}");
}

/// Clears the TIA and nothing else.
const CLEAR_TIA: &str = "[start]
    cld
    ldx #$FF
    txs
    lda #0
    ldx #$2C
    Clear sta 0,x
    dex
    bpl Clear
";

#[test]
fn the_usual_clear_loops_raise_nothing() {
    for clear in [
        "CLEAN_START",
        "cld\n ldx #0\n txa\n Clear sta 0,x\n txs\n inx\n bne Clear",
        "cld\n ldx #$FF\n txs\n lda #0\n Clear sta 0,x\n dex\n bne Clear\n sta VSYNC",
        "cld\n ldx #0\n txa\n Clear pha\n dex\n bne Clear\n dex\n txs",
        "cld\n lda #0\n tax\n Clear sta.w 0,x\n inx\n bne Clear\n dex\n txs",
    ] {
        is_clean(&format!(
            "[start]\n{clear}\n[logic]\n inc $FD\n lda $FD\n sta COLUBK\n jsr Sub\n[routines]\n Sub rts"
        ));
    }
}

#[test]
fn unset_ram_is_found_wherever_it_has_an_effect() {
    for effect in [
        "sta COLUBK",
        "sta AUDV0",
        "beq Skip\n Skip",
        "tax\n lda $F200,x\n sta COLUBK",
        "and #1\n tax\n sta $90,x",
        "sta other\n asl other\n bcc Skip\n Skip",
        "pha\n lda #0\n pla\n sta PF1\n lda #$0E\n sta COLUPF",
    ] {
        let found = finds(
            Kind::UninitialisedRam,
            &format!("{CLEAR_TIA} || stx count\n[logic]\n lda count ;!\n{effect}"),
        );
        assert!(found.message.starts_with("count ($80)"), "{}", found.message);
    }
    let pointer = "lda #$F2\n sta other\n || sta count\n[logic]\n ldy #0\n lda (count),y ;!\n sta COLUBK";
    finds(Kind::UninitialisedRam, &format!("{CLEAR_TIA}{pointer}"));
}

#[test]
fn unset_ram_that_has_no_effect_raises_nothing() {
    for harmless in [
        "inc count",
        "lda count\n sta WSYNC\n sta other",
        "lda count\n and #0\n sta COLUBK",
        "lda count\n ora #$80\n bmi Skip\n Skip",
        "lda count\n sta COLUBK\n lda #0\n sta COLUBK",
        "lda count\n sta COLUP0",
        "bit count\n nop count",
    ] {
        is_clean(&format!("{CLEAR_TIA}[logic]\n{harmless}"));
    }
}

#[test]
fn unset_registers_and_flags_are_found() {
    let tail = "CLEAN_START\n";
    finds(Kind::UninitialisedRegister, &format!("[start]\n || ldy #1\n dey\n bne Next ;!\n Next\n{tail}"));
    finds(Kind::UninitialisedRegister, &format!("[start]\n || clc\n bcc Next ;!\n Next\n{tail}"));
    let no_stack = "[start]\n cld\n ldx #0\n txa\n Clear sta 0,x\n || txs\n inx\n bne Clear";
    finds(Kind::UninitialisedRegister, &format!("{no_stack}\n[logic]\n jsr Sub ;!\n[routines]\n Sub rts"));
    let only_ram = "[start]\n lda #0\n ldx #$80 || tax\n Clear sta 0,x\n inx\n bne Clear";
    assert!(finds(Kind::UninitialisedRegister, only_ram).message.contains("TIA"));
}

#[test]
fn a_missing_cld_is_found_at_the_arithmetic() {
    let start = "[start]\n || cld\n ldx #0\n txa\n Clear sta 0,x\n inx\n bne Clear";
    finds(
        Kind::DecimalFlag,
        &format!("{start}\n[logic]\n lda count\n clc\n adc #9 ;!\n sta count\n sta COLUBK"),
    );
    assert!(run(start, true).findings.is_empty());
}

#[test]
fn undriven_bits_are_found_when_they_count() {
    for case in [
        "lda $0E ;! || lda #$0E\n sta COLUBK",
        "ldx 5 ;! || ldx #5\n Loop dex\n bpl Loop",
        "lda count\n cmp 3 ;! || cmp #3\n beq Skip\n Skip",
        "lda INPT4 ;!\n beq Skip || bpl Skip\n Skip",
        "lda CXP0FB ;!\n || and #$C0\n bne Skip\n Skip",
        "bit CXBLPF ;!\n bvs Skip || bmi Skip\n Skip",
        "lda INPT4 ;!\n || and #$80\n sta other\n ldx other\n stx COLUBK",
    ] {
        finds(Kind::UndrivenBits, &format!("[logic]\n{case}"));
    }
    is_clean(
        "[logic]\n lda INPT4\n cmp #$80\n bcs Up\n Up asl\n bcc Down\n Down bit 0\n lda CXM0P\n ora CXM1P\n bmi Hit\n Hit",
    );
}

#[test]
fn the_wrong_port_of_cartridge_ram_is_found() {
    let header = "[header] ; Superchip\n processor 6502\n include vcs.h\n include macro.h\n org $F000\n ds 512\n Start";
    for case in [
        "sta $F000\n lda $F000 ;! || lda $F080",
        "sta $F080 ;! || sta $F000",
        "lda #2\n sta $F001\n ldx #$21\n lda $F0E0,x ;! || lda $F180,x\n lda $F081\n sta COLUBK",
    ] {
        finds(Kind::WrongPort, &format!("{header}\n[logic]\n{case}"));
    }
    finds(Kind::WrongPort, &format!("{header}\n[logic]\n inc $F000 ;! || inc $80"));
    finds(Kind::UninitialisedRam, &format!("{header}\n[logic]\n || sta $F005\n lda $F085 ;!\n sta COLUBK"));
    is_clean(&format!("{header}\n[logic]\n ldx #3\n sta $F000,x\n lda $F080,x\n sta COLUBK"));
}

/// Takes some 3,000 cycles in the faulty twin, which is more than vertical blank has.
const SLOW: &str = "ldy #200 || ldy #20\n Slow inc other\n dec other\n dey\n bne Slow\n";

#[test]
fn a_late_wait_is_found_in_each_kind_of_loop() {
    for (timer, wait) in [
        (43, "Wait lda INTIM ;!\n bne Wait"),
        (42, "Wait lda INTIM ;!\n bpl Wait"),
        (42, "Wait bit TIMINT ;!\n bpl Wait"),
        (128 + 42, "Wait lda INTIM ;!\n bmi Wait"),
        (43, "Wait ldx INTIM ;!\n beq Done\n jmp Wait\n Done"),
    ] {
        let case = format!("[timer]\n lda #{timer}\n sta TIM64T\n[logic]\n{SLOW}[wait]\n{wait}");
        assert!(finds_with(Kind::TimerOverrun, &[Kind::LineCount], &case).frame <= 1);
    }
}

#[test]
fn one_late_frame_is_found_and_a_random_number_from_the_timer_is_not() {
    let case = format!("[logic]\n bit INPT4\n bmi Skip\n bit count\n bmi Skip\n dec count\n{SLOW} Skip");
    assert_eq!(finds_with(Kind::TimerOverrun, &[Kind::LineCount], &case).frame, 20);
    is_clean("[overscan]\n lda INTIM\n bmi Skip\n sta count\n Skip");
}

#[test]
fn an_odd_frame_is_found() {
    let found =
        finds(Kind::LineCount, "[overscan]\n inc count\n lda count\n and #15\n bne Skip\n inx ||\n Skip");
    assert_eq!(found.frame, 16);
    assert!(found.message.contains("263 lines, and most have 262"), "{}", found.message);
}

#[test]
fn a_short_or_missing_vsync_is_found() {
    let vsync = |lines: &str| format!("[vsync]\n sta VSYNC\n{lines}\n lda #0\n sta VSYNC ;!");
    finds(Kind::ShortVsync, &vsync("sta WSYNC\n sta WSYNC\n || sta WSYNC"));
    finds(Kind::ShortVsync, &vsync("sta WSYNC\n || sta WSYNC\n || sta WSYNC"));
    finds(Kind::ShortVsync, &vsync("|| sta WSYNC\n || sta WSYNC\n || sta WSYNC"));
    finds(
        Kind::ShortVsync,
        "[vsync]\n || sta VSYNC\n sta WSYNC\n sta WSYNC\n sta WSYNC\n lda #0\n sta VSYNC",
    );
}

#[test]
fn a_motion_register_changed_under_hmove_is_found() {
    let moved = "[logic]\n lda #$70\n sta HMP0\n sta WSYNC\n sta HMOVE\n || jsr Sub\n || jsr Sub\n";
    for write in ["sta HMCLR ;!", "lda #$F0\n sta HMP0 ;!", "lda #$10\n sta HMBL ;!"] {
        finds(Kind::HmoveTiming, &format!("{moved}{write}\n[routines]\n Sub rts"));
    }
    is_clean("[logic]\n sta WSYNC\n sta HMOVE\n sta HMCLR");
}

#[test]
fn the_stack_meeting_a_variable_is_found() {
    for (logic, routines) in [
        ("inc top ;!\n jsr Outer", "Outer jsr Inner\n Inner rts"),
        ("lda #4\n sta top\n jsr Outer\n lda top ;!", "Outer pha\n pha\n pla\n pla\n rts"),
        ("lda #4\n sta top\n jsr Outer", "Outer jsr Inner\n rts\n Inner lda top ;!\n rts"),
        ("pha\n pha\n pha\n pha\n sta top ;!\n pla\n pla\n pla\n pla", ""),
        ("jsr Outer", "Outer pha\n pha\n sta top ;!\n pla\n pla\n rts"),
        (
            "ldx #1\n lda #4\n sta top-1,x\n jsr Outer\n lda top-1,x ;!\n sta COLUBK",
            "Outer jsr Inner\n Inner rts",
        ),
    ] {
        finds(
            Kind::StackCollision,
            &format!("[logic]\n top = $FC || top = $F0\n{logic}\n[routines]\n{routines}"),
        );
    }
    let scratch = "[logic]\n sta $FE\n lda $FE\n jsr Skip\n .byte 2\n[routines]\n Skip tsx\n inc 1,x\n rts";
    is_clean(scratch);
}

#[test]
fn a_routine_may_walk_through_what_it_has_pushed() {
    let (push, pull) = (" pha\n".repeat(6), " pla\n".repeat(6));
    let walk = "ldy #6\n Walk inx\n sty 0,x ;!\n dey\n bne Walk";
    finds(
        Kind::StackCollision,
        &format!("[logic]\n jsr Sub\n[routines]\n Sub\n{push} ldx #$F7 || tsx\n {walk}\n{pull} rts"),
    );
}

#[test]
fn the_stack_pointer_may_serve_to_run_through_an_array() {
    for logic in [
        "sta $90\n ldx #$8F\n txs\n pla\n pha\n pla\n ldx #$FF\n txs\n lda $90\n sta COLUBK",
        "lda #$F2\n pha\n pha\n pla\n pla\n ldy #0\n lda ($FE),y\n sta COLUBK",
        "jsr Sub\n Sub sta $FE\n ldx #$FD\n txs\n pla\n pla",
    ] {
        is_clean(&format!("[logic]\n{logic}"));
    }
}

#[test]
fn a_jam_ends_the_run() {
    assert_eq!(finds(Kind::Jam, "[logic]\n bit INPT4\n bmi Skip\n .byte 2 ;! ||\n Skip").frame, 20);
}

#[test]
fn the_cycles_to_spare_are_what_more_work_takes_away() {
    let spare = |case: &str| {
        run(case, false).spare.iter().map(|spare| (spare.period, spare.least)).collect::<Vec<_>>()
    };
    let (idle, busy) = (spare(""), spare(&format!("[logic]\n{SLOW}")));
    assert_eq!([idle[0].0, idle[1].0], ["vertical blank", "overscan"]);
    assert!(idle[0].1.abs_diff(42 * 64) < 8 && idle[1].1.abs_diff(30 * 76) <= 76, "{idle:?}");
    assert!((idle[0].1 - busy[0].1).abs_diff(20 * 15) < 8, "{busy:?}");
}

#[test]
fn unearthed_is_clean() {
    let rom = Rom::unearthed().unwrap();
    let names = Names::new(&rom);
    for game in 0..names.value("GAMES").unwrap() {
        let selects: String = (0..game).map(|n| format!("{} select\n{}\n", 10 + 4 * n, 12 + 4 * n)).collect();
        let script =
            Script::parse(&(selects + "40 fire\n45\n100 down\n200 right fire\n260 down left")).unwrap();
        let report = lint::run(rom.console(&Setup::default()).unwrap(), &names, &script, 400);
        assert!(report.findings.is_empty() && report.lines == Some(262), "game {game}: {report}");
    }
}
