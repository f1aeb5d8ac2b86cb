//! The assembler, through its public interface.

mod cases;
mod files;
mod limits;
mod outputs;

use asm::{Assembly, Diagnostic, Error, Memory, Options};

/// A source with these lines after its `PROCESSOR` and `ORG`.
fn program(lines: &str) -> String {
    format!(" processor 6502\n org $F000\n{lines}\n")
}

fn assemble_with(lines: &str, options: &Options) -> Result<Assembly, Error> {
    asm::assemble("main.asm", &Memory::from_iter([("main.asm", program(lines))]), options)
}

#[track_caller]
fn errors(result: Result<Assembly, Error>) -> Vec<Diagnostic> {
    let Err(Error::Source(report)) = result else { panic!("the source was not refused") };
    report.diagnostics.into_iter().filter(|found| found.severity == asm::Severity::Error).collect()
}
