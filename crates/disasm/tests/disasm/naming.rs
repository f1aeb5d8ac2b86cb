//! Names from symbols and hints.

use asm::{Order, Symbols};
use disasm::{Hints, Options};
use vcs::Scheme;

use crate::{Listing, briefly, cartridge, console};

const PROGRAM: &str = "score = $80\nLIMIT = $81\nMain subroutine\n lda Table,x\n sta score\n sta $81\n.wait bmi .wait\n\
                       \x20jmp Main\nTable .byte 1, $E8, $60";

#[test]
fn registers_are_named_by_direction_and_through_mirrors() {
    let listing = Listing::of("Top sta $02\n lda $02\n bit $3C\n sta $296\n lda $284\n jmp Top");
    listing.has(&["sta WSYNC ", "lda CXP0FB ", "bit INPT4+$30 ", "sta TIM64T ", "lda INTIM "]);
}

#[test]
fn a_symbol_file_names_labels_and_ram() {
    let assembly = cartridge(PROGRAM);
    let symbols = Symbols::parse(&assembly.symbols.to_sym(Order::Name));
    let listing = Listing::new(&assembly.image, Scheme::Plain4K, &Options { symbols, ..briefly() });
    listing.has(&["Main", "lda Table,x", "sta score", "sta ram_81", "wait_1", "bmi wait_1", "jmp Main"]);
}

#[test]
fn names_that_clash_or_cannot_be_written_do_no_harm() {
    let symbols = Symbols::parse("LF007 f000\nWSYNC f00c\nram_81 0080\nnot-a-name f007\nx f00c\n");
    let listing = Listing::new(&cartridge(PROGRAM).image, Scheme::Plain4K, &Options { symbols, ..briefly() });
    listing.has(&["LF007", "lda x,x", "sta ram_81 ", "sta ram_81_ ", "LF007_0"]);
}

#[test]
fn hints_overrule_what_was_found() {
    let hints = "RAM $80-$81 score\r\n\r\ncode f00d Spare  # never called\r\ngraphics 0:$F00C Dot\r\ndata $F007-$F008";
    let options = Options { hints: hints.parse().unwrap(), ..briefly() };
    let listing = Listing::new(&cartridge(PROGRAM).image, Scheme::Plain4K, &options);
    listing.has(&["lda Dot,x", "sta score ", "sta score+1"]);
    listing.has(&[".byte $30,$FE"]);
    listing.has(&["Dot", ".byte %00000001", "Spare", "inx", "rts"]);
}

#[test]
fn a_bad_hint_is_refused_with_its_line() {
    let console = console(&cartridge(PROGRAM).image.repeat(2), Scheme::F8);
    for (line, cause) in [
        ("sound $F000", "unknown kind `sound`"),
        ("code", "expected a kind, an address"),
        ("code Main", "`Main` is not an address"),
        ("data $F002-$F001", "ends before it starts"),
        ("ram $81 WSYNC", "`WSYNC` cannot be a name"),
        ("ram $81 lives", "given twice"),
        ("ram $10 low", "$10 is not in RAM"),
        ("code $F000", "several banks have $F000"),
        ("code 2:$F000", "there is no bank 2"),
        ("code $1000", "no bank is assembled for $1000"),
    ] {
        let result = format!("ram $80 lives\n{line}").parse::<Hints>().map_err(disasm::Error::from);
        let error = result
            .and_then(|hints| disasm::disassemble(&console, &Options { hints, ..briefly() }))
            .unwrap_err();
        assert!(error.to_string().starts_with("line 2: ") && error.to_string().contains(cause), "{error}");
    }
}
