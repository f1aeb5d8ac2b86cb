//! The files that the commands are timed on. Each that comes in two sizes has its scale in its name.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use files::Rom;

use crate::SCALES;

/// A minute of play.
pub const FRAMES: usize = 3600;
const SCENARIOS: usize = 100;
const ROUTINES_IN_A_BANK: usize = 256;

pub fn write_all(folder: &Path, rom: &Rom) -> Result<()> {
    fs::write(folder.join("game.bin"), &rom.image)?;
    fs::write(folder.join("moves.txt"), moves()?)?;
    for scale in SCALES {
        fs::write(folder.join(format!("source-{scale}.asm")), source(scale)?)?;
        let suite = folder.join(format!("suite-{scale}"));
        fs::create_dir(&suite)?;
        for number in 0..SCENARIOS * scale {
            let scenario = format!("rom ../game.bin\n{} hold reset\n50 hold\n60 picture end\n", number % 40);
            fs::write(suite.join(format!("{number}.scenario")), scenario)?;
        }
    }
    Ok(())
}

/// Starts a game, and then moves at random.
fn moves() -> Result<String> {
    let (mut random, mut script) = (fastrand::Rng::with_seed(1), String::from("60 reset\n"));
    for frame in (70..FRAMES * SCALES[1]).step_by(20) {
        let direction = ["up", "down", "left", "right"][random.usize(..4)];
        writeln!(script, "{frame} {direction} {}", if random.bool() { "fire" } else { "" })?;
    }
    Ok(script)
}

/// A program of 4K for each step of scale, with macros, local labels and forward references.
fn source(scale: usize) -> Result<String> {
    let mut text =
        String::from(" processor 6502\n include \"vcs.h\"\n MAC draw\n sta WSYNC\n sta {1}\n ENDM\n");
    for routine in 0..ROUTINES_IN_A_BANK * scale {
        let (bank, place) = (routine / ROUTINES_IN_A_BANK, routine % ROUTINES_IN_A_BANK);
        if place == 0 {
            writeln!(text, " ORG {}\n RORG $F000", 0x1000 * (bank + 1))?;
        }
        let next = routine - place + (place + 1) % ROUTINES_IN_A_BANK;
        writeln!(text, "Band{routine} SUBROUTINE\n ldx #{place} / 2 + 1\n.line lda Band{next},x")?;
        writeln!(text, " draw COLUBK\n dex\n bne .line ; until the band ends\n jmp Band{next}")?;
    }
    Ok(text)
}
