//! Sources that would never end, and sources that are nonsense.

use asm::Options;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assemble_with, errors};

#[test]
fn what_would_never_end_meets_a_limit() {
    for (source, limit) in [
        (" mac again\n again\n endm\n again", "nest more than 256 deep"),
        (" include main.asm", "nest more than 256 deep"),
        ("self eqm self + 1\n .byte self", "nest more than 256 deep"),
        (" mac grow\n grow {1}{1}\n endm\n grow x", "longer than 64 KiB"),
        (" ds 1 << 40", "larger than 16384 KiB"),
        (" nop\n org 1 << 40\n nop", "larger than 16384 KiB"),
        (" repeat 1 << 40\n incdir a\n repend", "more than 60000000 steps"),
    ] {
        let errors = errors(assemble_with(source, &Options::default()));
        assert!(errors.iter().any(|error| error.message.contains(limit)), "{source}: {errors:#?}");
    }
}

#[test]
fn brackets_nest_without_limit() {
    let source = format!(" .byte {}7{}", "[".repeat(100_000), "]".repeat(100_000));
    assert_eq!(assemble_with(&source, &Options::default()).unwrap().image, [7]);
}

fn line() -> impl Strategy<Value = String> {
    let one_of = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let label = one_of("|||a|b|.c|1$|a,b|.|#|^|{1}");
    let operation = one_of(
        "lda|bne|sta.w|.byte|dc.w|ds|dv|hex|align|org|rorg|rend|seg|seg.u|=|set|eqm|setstr|if|ifconst|else|endif|\
         repeat|repend|mac|endm|mexit|a|echo|incbin|subroutine|list|end",
    );
    let token =
        one_of("a|b|.c|1$|0|1|7|$FF|.|..|*|+|-|/|%|<|>|?|!|[|]|]d|(|)|,|,x|,y|#|\"|'|{1}|{|;|/*|*/| |é");
    (label, operation, prop::collection::vec(token, 0..5))
        .prop_map(|(label, operation, operand)| format!("{label} {operation} {}", operand.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2600), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_listing_changes_nothing_and_every_error_can_be_shown(lines in prop::collection::vec(line(), 1..7)) {
        let outcome = |listing| {
            let result = assemble_with(&lines.join("\n"), &Options { listing, ..Options::default() });
            result.map(|assembly| assembly.image).map_err(|error| error.to_string().contains("error"))
        };
        let plain = outcome(asm::Listing::None);
        prop_assert_ne!(&plain, &Err(false));
        prop_assert_eq!(plain, outcome(asm::Listing::LastPass));
    }
}
