//! Finding includes.

use asm::{Assembly, Error, Memory, Options};

use crate::{errors, program};

fn assemble(main: &str, others: &[(&str, &str)]) -> Result<Assembly, Error> {
    let main = program(main);
    let files = Memory::from_iter(others.iter().copied().chain([("game/main.asm", &*main)]));
    asm::assemble(
        "game/main.asm",
        &files,
        &Options { include_folders: vec!["lib".into()], ..Options::default() },
    )
}

#[test]
fn folders_are_searched_in_dasms_order_and_then_beside_the_source() {
    let all =
        [("a.h", " .byte 1"), ("lib/a.h", " .byte 2"), ("more/a.h", " .byte 3"), ("game/a.h", " .byte 4")];
    for first in 0..all.len() {
        assert_eq!(assemble(" incdir more\n include a.h", &all[first..]).unwrap().image, [first as u8 + 1]);
    }
}

#[test]
fn a_path_written_on_windows_is_found() {
    let assembly = assemble(
        r#" include "Art\Ship One.H""#,
        &[("game/art/ship one.h", " incbin ..\\BYTES"), ("game/bytes", "AB")],
    );
    assert_eq!(assembly.unwrap().image, b"AB");
}

#[test]
fn the_built_in_headers_stand_in_only_for_missing_ones() {
    let source = " include \"vcs.h\"\n include macro.h\n sta WSYNC\n sleep 5";
    assert_eq!(assemble(source, &[]).unwrap().image, [0x85, 0x02, 0x04, 0x00, 0xEA]);
    let own = [("game/vcs.h", "VSYNC = $40\nWSYNC = $42")];
    assert_eq!(assemble(source, &own).unwrap().image, [0x85, 0x42, 0x04, 0x40, 0xEA]);
}

#[test]
fn an_error_in_an_include_shows_how_it_was_reached() {
    let [error] =
        &errors(assemble(" include a.h", &[("a.h", "\n include b.h"), ("b.h", "\n\n lda #999")]))[..]
    else {
        panic!("expected one error");
    };
    assert_eq!(error.headline(asm::Style::Microsoft), "b.h (3): error: 999 ($3E7) does not fit in a byte");
    let chain: Vec<_> =
        error.excerpts.iter().map(|excerpt| (excerpt.path.to_str().unwrap(), excerpt.line)).collect();
    assert_eq!(chain, [("b.h", 3), ("a.h", 2), ("game/main.asm", 3)]);
    assert!(error.details(false).contains("^^^"));
}

#[test]
fn incbin_skips_only_where_dasm_2_20_14_has_no_say() {
    let assembly = assemble(
        "name = \"bytes\"\n incbin name, 2\n incbin name, 9\n incbin \"bytes\", 2",
        &[("bytes", "abc")],
    )
    .unwrap();
    assert_eq!(assembly.image, b"cabc");
    assert_eq!(assembly.report.diagnostics.iter().map(|warning| warning.line).collect::<Vec<_>>(), [6]);
}
