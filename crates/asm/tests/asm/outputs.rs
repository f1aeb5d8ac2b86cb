//! Image formats, symbols, listings and source maps.

use asm::{Define, Format, Listing, Options, Order, Symbols};

use crate::assemble_with;

#[test]
fn the_three_formats_lay_out_a_gap_in_their_own_ways() {
    let image =
        |format| assemble_with(" .byte 1\n org $F002\n .byte 2", &Options { format, ..Options::default() });
    assert_eq!(image(Format::Origin).unwrap().image, [0x00, 0xF0, 1, 0xFF, 2]);
    assert_eq!(image(Format::Segments).unwrap().image, [0x00, 0xF0, 1, 0, 1, 0x02, 0xF0, 1, 0, 2]);
    assert_eq!(image(Format::Raw).unwrap().image, [1, 0xFF, 2]);
}

#[test]
fn defines_come_before_the_source() {
    let defines = vec![Define::set("PAL", 1), Define::formula("TWICE", "n*2")];
    let assembly = assemble_with("n = 4\n .byte PAL, TWICE", &Options { defines, ..Options::default() });
    assert_eq!(assembly.unwrap().image, [1, 8]);
}

#[test]
fn a_symbol_file_has_dasms_columns_and_reads_back() {
    let symbols = assemble_with("Start subroutine\n.loop jmp .loop\nbig = $12345", &Options::default())
        .unwrap()
        .symbols;
    let file = symbols.to_sym(Order::Name);
    let lines: Vec<_> = file.lines().map(str::trim_end).collect();
    let expected = [
        "--- Symbol List (sorted by symbol)",
        "1.loop                   f000              (R )",
        "big                      12345",
        "Start                    f000",
        "--- End of Symbol List.",
    ];
    assert_eq!(lines, expected);
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(Symbols::parse(&file.replace('\n', ending)).get("big"), Some(0x12345));
    }
}

#[test]
fn a_listing_counts_cycles_and_marks_a_branch_across_a_page() {
    let source = " org $F0FA\nNear lda $F123,x ; why\n bne Near\n bne Near";
    let options = Options { listing: Listing::LastPass, ..Options::default() };
    let listing = String::from_utf8(assemble_with(source, &options).unwrap().report.listing).unwrap();
    let lines: Vec<_> =
        listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "4 f0fa bd 23 f1 Near lda $F123,x ;[4/5] ; why",
        "5 f0fd d0 fb bne Near ;[2/3]",
        "6 f0ff d0 f9 bne Near ;[2/4, crosses a page]",
    ];
    assert_eq!(lines[4..], expected);
}

#[test]
fn the_source_map_knows_a_macros_line_and_its_call() {
    let map = assemble_with(" mac two\n nop\n .byte 2\n endm\n rorg $D000\n two", &Options::default())
        .unwrap()
        .source_map;
    let placement = map.at_offset(1).unwrap();
    assert_eq!((placement.address, placement.is_code), (0xD001, false));
    assert_eq!((placement.statement.line, placement.call.line), (5, 8));
    assert_eq!(map.text(placement.call).unwrap(), " two");
}

#[test]
fn echo_prints_the_last_pass_only() {
    let report = assemble_with(" jmp End\n echo \"free:\", [$F100 - End]d, End\nEnd", &Options::default())
        .unwrap()
        .report;
    assert_eq!(report.echoes, [" free: 253 $f003"]);
}

#[test]
fn setsym_looks_a_symbol_up_by_its_name() {
    let assembly =
        assemble_with("name = \"Later\"\nalias setsym name\n .word alias\nLater", &Options::default());
    assert_eq!(assembly.unwrap().image, [0x02, 0xF0]);
}
