//! The disassembler, through its public interface. It checks each of its results by assembling it.

mod editing;
mod finding;
mod naming;
mod round_trip;

use disasm::Options;
use vcs::{Cartridge, Config, Console, Scheme};

fn console(image: &[u8], scheme: Scheme) -> Console {
    Console::new(Cartridge::new(image, scheme).unwrap(), Config::default())
}

/// Options for a run that is short, as the programs here are.
fn briefly() -> Options {
    Options { frames: 2, ..Options::default() }
}

/// A 4K cartridge that starts with these lines.
fn cartridge(lines: &str) -> asm::Assembly {
    let source =
        format!(" processor 6502\n include vcs.h\n org $F000\n{lines}\n org $FFFC, 0\n .word $F000, 0");
    asm::assemble_text(source).unwrap()
}

/// A disassembly, with one space wherever it has blanks and no empty lines.
struct Listing(String);

impl Listing {
    fn of(lines: &str) -> Self {
        Self::new(&cartridge(lines).image, Scheme::Plain4K, &briefly())
    }

    fn new(image: &[u8], scheme: Scheme, options: &Options) -> Self {
        let source = disasm::disassemble(&console(image, scheme), options).unwrap().source;
        let lines = source.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        Self(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    /// Checks that lines which start like these follow one another.
    #[track_caller]
    fn has(&self, starts: &[&str]) {
        let lines: Vec<_> = self.0.lines().collect();
        let matches =
            |window: &[&str]| window.iter().zip(starts).all(|(line, start)| line.starts_with(start));
        assert!(lines.windows(starts.len()).any(matches), "{starts:?} is not in:\n{}", self.0);
    }
}
