//! The PAL60 build, and building with DASM.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use asm::Define;

use crate::machine::{BALLOON, Machine, SOLO};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/unearthed");

pub fn pal60() -> Vec<u8> {
    asm::assemble_file(format!("{SOURCE}/main.asm"), &[Define::set("PAL60", 0)]).unwrap().image
}

#[test]
fn the_pal60_build_differs_only_in_hue_and_uses_none_that_pal_shows_as_grey() {
    let mut machines = [Machine::at_title(), Machine::new(&pal60(), None)];
    let mut hues = HashSet::new();
    for game in SOLO..=BALLOON {
        let [ntsc, pal] = machines.each_mut().map(|machine| {
            machine.start(game, 0x1234, "");
            machine.hold("down", 200);
            machine.console.frame().raster().to_vec()
        });
        assert!(ntsc.iter().zip(&pal).all(|(ntsc, pal)| ntsc & 0x0F == pal & 0x0F));
        hues.extend(ntsc.iter().zip(&pal).map(|(ntsc, pal)| (ntsc >> 4, pal >> 4)));
    }
    assert!(hues.iter().any(|(ntsc, pal)| ntsc != pal));
    assert!(hues.iter().all(|&(ntsc, pal)| if ntsc == 0 { pal == 0 } else { (2..=13).contains(&pal) }));
}

#[test]
fn dasm_gives_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("unearthed.bin");
    for (flags, ours) in [(&[][..], unearthed::IMAGE), (&["-DPAL60"], &pal60())] {
        let mut dasm = Command::new("dasm");
        dasm.current_dir(SOURCE).args(["main.asm", "-f3", &format!("-o{}", image.display())]).args(flags);
        let output = dasm.output().expect("dasm is installed, as by tools/test");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        assert!(fs::read(&image).unwrap() == ours, "with {flags:?}");
    }
}
