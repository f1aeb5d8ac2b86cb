//! Telling code from data.

use disasm::Options;
use vcs::Scheme;

use crate::{Listing, briefly, cartridge};

#[test]
fn a_branch_that_is_never_taken_is_followed() {
    Listing::of("Top lda $80\n bne Far\n jmp Top\nFar inc $81\n rts").has(&["LF007", "inc ram_81", "rts"]);
}

#[test]
fn data_after_a_branch_that_is_always_taken_stays_data() {
    let listing = Listing::of("Top lda Table,x\n lda #1\n bne Top\nTable .byte $E8, $E8, $60");
    listing.has(&["bne Start", "DataF007", ".byte $E8,$E8,$60"]);
}

#[test]
fn an_instruction_inside_another_is_shown() {
    let listing = Listing::of("Top bmi Two\n lda #1\n .byte $2C\nTwo lda #2\n jmp Top");
    listing.has(&["lda #$01", ".byte $2C ; F004 bit $2A9", "LF005", "lda #$02"]);
}

#[test]
fn a_table_of_addresses_leads_to_routines_that_never_ran() {
    let routines = "\nOne jmp $F000\nTwo inx\n jmp $F000";
    let split = " lda Low,x\n sta $80\n lda High,x\n sta $81\n jmp ($80)\nLow .byte <One, <Two\nHigh .byte >One, >Two";
    let listing = Listing::of(&format!("{split}{routines}"));
    listing.has(&["jmp (ptr_80)", "DataF00D", ".byte <LF011", ".byte <LF014", "DataF00F", ".byte >LF011"]);
    listing.has(&["LF014", "inx"]);

    let pushed = " lda Words+1,x\n pha\n lda Words,x\n pha\n rts\nWords .word One - 1, Two - 1";
    let listing = Listing::of(&format!("{pushed}{routines}"));
    listing.has(&["lda DataF009+1,x"]);
    listing.has(&["DataF009", ".word LF00D-1", ".word LF010-1"]);
}

#[test]
fn bytes_that_reach_a_pattern_register_are_drawn() {
    let listing = Listing::of(
        "Top lda #<Ship\n sta $80\n lda #>Ship\n sta $81\n ldy #1\nRow lda ($80),y\n tax\n stx GRP0\n dey\n bpl Row\n\
         \x20jmp Top\nShip .byte $18, $7E",
    );
    listing.has(&["lda #<GfxF015", "sta ptr_80 ", "lda #>GfxF015", "sta ptr_80+1"]);
    listing.has(&["GfxF015", ".byte %00011000 ; F015 ...##...", ".byte %01111110 ; F016 .######."]);
}

#[test]
fn input_reaches_code_that_nothing_else_shows() {
    let lines = "Top lda SWCHB\n and #8\n bne Top\n lda #$10\n asl\n sta $80\n lda #$F0\n sta $81\n jmp ($80)\n\
                 \x20org $F020, $12\nHere jmp Here";
    assert!(!Listing::of(lines).0.contains("jmp LF020"));
    let options = Options { input: Some("1 bw".parse().unwrap()), ..briefly() };
    Listing::new(&cartridge(lines).image, Scheme::Plain4K, &options).has(&["LF020", "jmp LF020"]);
}

#[test]
fn flow_is_followed_into_a_bank_that_never_ran() {
    let source = " processor 6502
        org 0
        rorg $D000
Far     inc $90
        jmp Far
        ds $D100 - ., 0
        ds 3
        jmp Far
        org $1000
        rorg $F000
Top     lda $80
        beq Top
        jmp Gate
        ds $F100 - ., 0
Gate    bit $1FF8
        org $1FFC
        .word Top, 0";
    let listing = Listing::new(&asm::assemble_text(source).unwrap().image, Scheme::F8, &briefly());
    listing.has(&["seg bank0", "org $0000", "rorg $D000", "LD000", "inc ram_90"]);
    listing.has(&["rorg $D103", "jmp LD000"]);
    listing.has(&["LF100", "bit SWITCH_1FF8", "org $1103, $EA ; must not move"]);
}

#[test]
fn nearly_all_of_unearthed_is_told_apart() {
    let truth = crate::editing::unearthed();
    let source =
        disasm::disassemble(&crate::console(&truth.image, Scheme::F4Sc), &Options::default()).unwrap().source;
    let code = |assembly: &asm::Assembly| {
        let placements = assembly.source_map.placements().iter();
        placements.filter(|placement| placement.is_code).map(|placement| placement.offset).collect()
    };
    let [ours, real]: [std::collections::HashSet<u32>; 2] =
        [code(&asm::assemble_text(source).unwrap()), code(&truth)];
    assert!(ours.difference(&real).count() * 100 < real.len(), "too much data is taken for code");
    // Each bank has a copy of all the gates, and only ever runs some of them.
    assert!(ours.intersection(&real).count() * 100 > real.len() * 80, "too much code is missed");
}
