//! Assembles the cartridge, and lists its sources and symbols for `lib.rs`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=unearthed");
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("unearthed");
    let assembly = asm::assemble_file(folder.join("main.asm"), &[])?;

    let mut sources = String::new();
    for path in &assembly.report.inputs {
        let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        writeln!(sources, "({name:?}, include_str!({path:?})),")?;
    }

    let mut symbols = String::new();
    for symbol in assembly.symbols.iter().filter(is_global) {
        if let Ok(value) = u16::try_from(symbol.value) {
            writeln!(symbols, "({:?}, {value}),", symbol.name)?;
        }
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("unearthed.bin"), &assembly.image)?;
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))?;
    fs::write(out.join("symbols.rs"), format!("&[{symbols}]"))?;
    Ok(())
}

fn is_global(symbol: &&asm::Symbol) -> bool {
    matches!(symbol.kind, asm::SymbolKind::Label | asm::SymbolKind::Constant)
        && !symbol.source_name().starts_with('.')
}
