//! `test-roms/cartridge` and `test-roms/controller` have a program for each board and controller, and name
//! neither. These are the cases that they leave: odd dumps, misleading bytes and slow starts.

use super::{Detection, Overrides, detect};
use crate::{CartridgeError, Controller, Scheme, Standard};

const K: usize = 1024;

/// The parts of a 4K program.
#[derive(Clone, Copy)]
struct Program<'a> {
    /// Runs once.
    start: &'a str,
    /// Runs on every frame, within one scanline.
    each_frame: &'a str,
    /// Never runs.
    unused: &'a str,
    lines: usize,
}

const PLAIN: Program = Program { start: "", each_frame: "", unused: "", lines: 262 };

impl Program<'_> {
    /// Instructions are separated by `|`.
    fn image(self) -> Vec<u8> {
        let Self { start, each_frame, unused, lines } = self;
        let source = format!(
            " processor 6502| include vcs.h| org $F000| .byte 1| org $F200\
             |Reset ldx #$FF| txs| {start}\
             |Frame lda #2| sta VSYNC| sta WSYNC| sta WSYNC| sta WSYNC| lda #0| sta VSYNC| {each_frame}\
             | ldx #{lines} - 203|Top sta WSYNC| dex| bne Top\
             | ldx #200|Rest sta WSYNC| dex| bne Rest| jmp Frame\
             | {unused}| org $FFFC| .word Reset, Reset|"
        );
        let source = source.replace('|', "\n");
        let files = asm::Memory::from_iter([("main.asm", source.as_str())]);
        asm::assemble("main.asm", &files, &asm::Options::default()).unwrap().image
    }

    /// An F8 image that makes its frames in bank 0, and jams unless it goes there from bank 1.
    fn banked(self) -> Vec<u8> {
        let bank = |start: &str| Program { start, ..self }.image();
        [bank(&format!(".byte 2, 2, 2| {}", self.start)), bank("bit $1FF8| .byte 2")].concat()
    }
}

fn found(image: &[u8]) -> Detection {
    detect(image, &Overrides::default()).unwrap()
}

fn controllers(program: Program) -> [Controller; 2] {
    let Detection { left, right, .. } = found(&program.image());
    [left.value, right.value]
}

fn noise(seed: u64, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

#[test]
fn a_dump_that_is_too_long_gets_the_board_of_its_rom() {
    for (rom, scheme) in [(PLAIN.image(), Scheme::Plain4K), (PLAIN.banked(), Scheme::F8)] {
        let tails = [
            rom.clone(),
            rom.repeat(3),
            vec![0xFF; rom.len()],
            noise(1, 5),
            noise(2, 700),
            noise(3, rom.len()),
        ];
        for tail in tails {
            let verdict = found(&[&rom[..], &tail].concat());
            assert_eq!(verdict.scheme.value, scheme, "{} more: {}", tail.len(), verdict.scheme.evidence);
            assert_eq!(verdict.tv.evidence, "steady frames of 262 lines");
        }
    }
}

#[test]
fn data_that_reads_as_another_boards_code_does_not_mislead() {
    let decoys = [
        "sta $3F| sta $3F| sta $3E| sta $3E",
        "lda $1FE0| lda $1FE4| lda $1FE5| lda $1FE9| lda $1FF2",
        "bit $0220| bit $0240",
    ];
    for unused in decoys {
        assert_eq!(found(&Program { unused, ..PLAIN }.banked()).scheme.value, Scheme::F8, "{unused}");
    }
}

#[test]
fn a_superchip_is_found_by_its_use_when_the_dump_has_no_room_for_it() {
    let start = "ldx #127|Fill sta $1000,x| dex| bpl Fill";
    let mut image = Program { start, ..PLAIN }.image();
    assert_eq!(found(&image).scheme.value, Scheme::Plain4KSc);
    image.extend(Program { start: "bit $1FF8| .byte 2", ..PLAIN }.image());
    image[..4 * K].copy_from_slice(&Program { start: &format!("nop| nop| nop| {start}"), ..PLAIN }.image());
    assert_eq!(found(&image).scheme.value, Scheme::F8Sc);
}

#[test]
fn the_standard_follows_the_lines_and_between_the_two_the_colours() {
    let cases = [
        (240, "", Standard::Ntsc),
        (280, "", Standard::Ntsc),
        (290, "lda #$1E| sta COLUBK", Standard::Ntsc),
        (290, "lda #$2E| sta COLUBK", Standard::Pal),
        (312, "lda #$1E| sta COLUBK", Standard::Pal),
        (342, "", Standard::Pal),
    ];
    for (lines, start, standard) in cases {
        assert_eq!(found(&Program { lines, start, ..PLAIN }.image()).tv.value, standard, "{lines} {start}");
    }
}

#[test]
fn a_second_of_silence_is_waited_out() {
    let start = "ldy #64|Wait sta WSYNC| dex| bne Wait| dey| bne Wait";
    let Detection { scheme, tv, .. } = found(&Program { start, lines: 312, ..PLAIN }.banked());
    assert_eq!((scheme.value, tv.value), (Scheme::F8, Standard::Pal));
}

#[test]
fn a_name_tells_standards_apart_only_if_the_lines_agree() {
    let cases = [
        (262, "Game (PAL-60)", Standard::Pal60),
        (312, "Game (SECAM)", Standard::Secam),
        (312, "Game (PAL60)", Standard::Pal),
        (262, "Game (PAL)", Standard::Ntsc),
    ];
    for (lines, name, standard) in cases {
        let mut detection = found(&Program { lines, ..PLAIN }.image());
        detection.heed_name(name);
        assert_eq!(detection.tv.value, standard, "{name}");
    }
}

#[test]
fn a_read_of_a_paddle_input_that_is_not_tested_means_nothing() {
    let program = Program { each_frame: "lda #$82| sta VBLANK| lda INPT0| sta COLUBK| lda INPT1", ..PLAIN };
    assert_eq!(controllers(program), [Controller::Joystick; 2]);
}

#[test]
fn paddles_that_are_read_only_once_the_game_has_started_are_found() {
    let each_frame = "lda #$80| sta VBLANK| lda SWCHB| lsr| bcs Idle| sta $80\
                      |Idle lda $80| beq Done| bit INPT0| bmi Done| inc $81|Done";
    assert_eq!(controllers(Program { each_frame, ..PLAIN }), [Controller::Paddles; 2]);
}

#[test]
fn code_for_a_second_button_counts_though_it_never_runs_but_data_does_not() {
    let code = Program { unused: "bit INPT1| bmi Up| inc $80|Up rts", ..PLAIN };
    assert_eq!(controllers(code), [Controller::Genesis, Controller::Joystick]);
    let data = Program { unused: ".byte $24, $09, $30, $02, $FF, $FF, $7F, $3F", ..PLAIN };
    assert_eq!(controllers(data), [Controller::Joystick; 2]);
}

#[test]
fn boards_that_are_not_emulated_are_refused_by_name() {
    type Marks<'a> = &'a [(usize, &'a [u8])];
    let loadable = 0x10AD_AB1E_u32.to_le_bytes();
    let cases: [(usize, Marks, &str); 7] = [
        (32, &[(100, b"DPC+"), (900, b"DPC+")], "DPC+ (ARM)"),
        (32, &[(32, &loadable), (900, b"CDFJ")], "CDF (ARM)"),
        (32, &[(32, &loadable), (900, b"BUS")], "BUS (ARM)"),
        (9, &[(0, b"\x7FELF")], "ELF (ARM)"),
        (28, &[(0, &[1])], "FA2"),
        (64, &[(0xFF00, &[0x0C, 0x00, 0x6E]), (0xFFFC, &[0x00, 0xFF])], "4A50"),
        (48, &[(1, b"ATARI7800")], "Atari 7800"),
    ];
    for (kilobytes, marks, name) in cases {
        let mut image = vec![0; kilobytes * K];
        marks.iter().for_each(|&(at, bytes)| image[at..][..bytes.len()].copy_from_slice(bytes));
        assert_eq!(detect(&image, &Overrides::default()), Err(CartridgeError::Unsupported(name)));
    }
}

#[test]
fn noise_of_any_size_gets_a_board_that_takes_it() {
    let sizes =
        [1, 2, 3, 63, 255, 2049, 3000, 4097, 5000, 6144, 8195, 8448, 9300, 10495, 11 * K, 13 * K, 70_000];
    for (seed, size) in (0..).zip(sizes.into_iter().chain([crate::MAX_IMAGE_SIZE])) {
        let image = noise(seed, size);
        assert!(crate::Cartridge::new(&image, found(&image).scheme.value).is_ok(), "{size}");
    }
}
