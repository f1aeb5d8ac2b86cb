//! Any text as a source. Its image, listing, symbols and messages must all come out.
#![no_main]

use asm::{Error, Listing, Memory, Options, Order, Symbols};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let files = Memory::from_iter([("main.asm", source), ("other.asm", b" org $F000\n nop\n")]);
    let options = Options { listing: Listing::LastPass, max_size: 1 << 17, ..Options::default() };
    let report = match asm::assemble("main.asm", &files, &options) {
        Ok(assembly) => {
            Symbols::parse(&assembly.symbols.to_sym(Order::Value));
            assembly.report
        }
        Err(Error::Source(report)) => *report,
        Err(error) => panic!("{error}"),
    };
    report.diagnostics.iter().take(4).for_each(|diagnostic| drop(diagnostic.details(false)));
});
