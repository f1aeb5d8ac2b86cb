//! Any image at all comes back the same.

use std::process::Command;

use disasm::{Hints, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use vcs::{Cartridge, Config, Console, Scheme};

use crate::{Listing, briefly, console};

const K: usize = 1024;

/// Random bytes. Unless `is_wild`, none of them jams the CPU, and most addresses are in the cartridge, so
/// that a run goes on and finds a tangle of code.
fn random_image(size: usize, seed: u64, is_wild: bool) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let byte = |_| match random.u8(..) {
        byte if !is_wild && (byte & 0x0F == 0x02 || byte == 0) => 0xF0 | random.u8(3..16),
        byte => byte,
    };
    (0..size).map(byte).collect()
}

/// Each board, with the smallest of the usual sizes that it takes.
fn boards() -> impl Iterator<Item = (Scheme, usize)> {
    let sizes = [2 * K, 4 * K, 8 * K, 8448, 10 * K, 12 * K, 16 * K, 32 * K, 64 * K, 128 * K, 256 * K];
    Scheme::ALL.iter().map(move |&scheme| {
        let fits = |&size: &usize| Cartridge::new(&vec![0; size], scheme).is_ok();
        (scheme, sizes.into_iter().find(fits).unwrap())
    })
}

fn source_of(image: &[u8], scheme: Scheme) -> String {
    disasm::disassemble(&console(image, scheme), &briefly()).unwrap().source
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, rng_seed: RngSeed::Fixed(2600), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn a_random_image_for_each_board_comes_back(seed: u64) {
        for (scheme, size) in boards() {
            let image = random_image(size, seed ^ scheme as u64, size > 16 * K);
            prop_assert!(asm::assemble_text(source_of(&image, scheme)).unwrap().image == image, "{scheme}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(2600), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_image_of_an_odd_size_comes_back(seed: u64, is_wild: bool, size in prop_oneof![1..300usize, 1..11 * K], board: prop::sample::Index) {
        let image = random_image(size, seed, is_wild);
        let boards: Vec<_> = Scheme::ALL.iter().filter_map(|&scheme| Cartridge::new(&image, scheme).ok()).collect();
        let console = Console::new(board.get(&boards).clone(), Config::default());
        let source = disasm::disassemble(&console, &briefly()).unwrap().source;
        prop_assert!(asm::assemble_text(source).unwrap().image == image);
    }
}

/// Each opcode, with an operand in page zero.
fn every_opcode() -> (Vec<u8>, Options) {
    let mut image: Vec<_> = (0..=255).flat_map(|opcode| [opcode, 0x18, 0x00, 0xEA]).collect();
    image.resize(2 * K, 0);
    image[2 * K - 3] = 0xF0;
    (image, Options { hints: "code $F000-$F3FF".parse::<Hints>().unwrap(), ..briefly() })
}

#[test]
fn opcodes_that_dasm_would_not_choose_keep_their_bytes() {
    let (image, options) = every_opcode();
    let listing = Listing::new(&image, Scheme::Plain2K, &options);
    listing.has(&["sta.w AUDF1"]);
    listing.has(&["sta.wx AUDF1,x"]);
    listing.has(&["sta AUDF1,y"]);
    listing.has(&[".byte $EB,$18 ; F3AC sbc #$18"]);
    listing.has(&[".byte $02 ; F008 jam"]);
}

#[test]
fn a_small_rom_is_assembled_for_the_mirror_that_it_uses() {
    for origin in [0x1000, 0x1800, 0x7800, 0xF000, 0xF800] {
        let source =
            format!(" processor 6502\n org {origin}\nTop jmp Top\n org {origin} + $7FC\n .word Top, Top");
        let listing = Listing::new(&asm::assemble_text(source).unwrap().image, Scheme::Plain2K, &briefly());
        listing.has(&[&format!("org ${origin:04X}"), "Start", "jmp Start ;"]);
    }
}

#[test]
#[ignore = "needs dasm"]
fn the_reference_assembler_gives_the_same_bytes_back() {
    let folder = tempfile::tempdir().unwrap();
    let (opcodes, options) = every_opcode();
    let first = (disasm::disassemble(&console(&opcodes, Scheme::Plain2K), &options).unwrap().source, opcodes);
    let random = boards().map(|(scheme, size)| {
        let image = random_image(size, scheme as u64, false);
        (source_of(&image, scheme), image)
    });
    for (source, image) in random.chain([first]) {
        std::fs::write(folder.path().join("rom.asm"), &source).unwrap();
        let ran = Command::new("dasm").args(["rom.asm", "-f3"]).current_dir(&folder).output().unwrap();
        let is_same = ran.status.success() && std::fs::read(folder.path().join("a.out")).unwrap() == image;
        assert!(is_same, "{:?}: {}", source.lines().next(), String::from_utf8_lossy(&ran.stdout));
    }
}
