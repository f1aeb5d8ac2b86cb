//! Inserting an instruction gives a game that still runs, or else an error.

use disasm::Options;
use vcs::{Scheme, Script};

use crate::{briefly, cartridge, console};

pub fn unearthed() -> asm::Assembly {
    let files = asm::Memory::from_iter(unearthed::SOURCES.iter().copied());
    asm::assemble("main.asm", &files, &asm::Options::default()).unwrap()
}

/// The image, with a `CLD` inserted after the line `label` of its disassembly.
fn edited(image: &[u8], scheme: Scheme, options: &Options, label: &str) -> Result<Vec<u8>, asm::Error> {
    let source = disasm::disassemble(&console(image, scheme), options).unwrap().source;
    let label = format!("\n{label}\n");
    assert!(source.contains(&label), "{label} is not in the source");
    Ok(asm::assemble_text(source.replace(&label, &format!("{label} cld\n")))?.image)
}

#[test]
fn unearthed_plays_the_same_with_its_first_bank_moved_up() {
    let image = unearthed().image;
    let label = format!("L{:04X}", unearthed::symbol("PowerOn").unwrap());
    let moved = edited(&image, Scheme::F4Sc, &Options::default(), &label).unwrap();
    assert_eq!(moved.len(), image.len());
    assert!(moved.iter().zip(&image).filter(|(new, old)| new != old).count() > 100);

    let script: Script = "30 fire\n40\n120 down\n200 left fire\n300 right".parse().unwrap();
    let mut consoles = [&image, &moved].map(|image| console(image, Scheme::F4Sc));
    for frame in 0..400 {
        let [old, new] = consoles.each_mut().map(|console| {
            console.set_input(&script.at(frame));
            console.run_frame().unwrap().raster()
        });
        assert!(old == new, "frame {frame} differs");
    }
}

/// Reads the second byte of `Table` through a pointer whose low byte these lines make.
fn reader(low_byte: &str, gap: &str) -> Vec<u8> {
    let read = " sta $80\n lda #>Table\n sta $81\n ldy #1\n lda ($80),y\n sta $82\nDone jmp Done";
    cartridge(&format!("{low_byte}\n{read}\n{gap}\nTable .byte 1, 42, 3")).image
}

#[test]
fn a_pointer_follows_its_data_or_the_data_stays() {
    for image in [reader(" lda #<Table", ""), reader(" lda #<Table / 2\n asl", " align 256")] {
        let mut console =
            console(&edited(&image, Scheme::Plain4K, &briefly(), "Start").unwrap(), Scheme::Plain4K);
        console.run_frame().unwrap();
        assert_eq!(console.ram()[2], 42);
    }
}

#[test]
fn a_pointer_that_is_stepped_follows_its_data() {
    let image = cartridge(
        " lda #<[Table - 1]\n clc\n adc #2\n sta $80\n lda #>[Table - 1]\n adc #0\n sta $81\n lda ($80),y\n sta $82\n\
         Done jmp Done\n .byte 7\nTable .byte 1, 42, 3",
    );
    let moved = edited(&image.image, Scheme::Plain4K, &briefly(), "Start").unwrap();
    let mut console = console(&moved, Scheme::Plain4K);
    console.run_frame().unwrap();
    assert_eq!(console.ram()[2], 42);
}

#[test]
fn with_no_room_before_data_that_cannot_move_an_insertion_is_an_error() {
    let image = reader(" lda #<Table / 2\n asl", "");
    let error = edited(&image, Scheme::Plain4K, &briefly(), "Start").unwrap_err().to_string();
    assert!(error.contains("origin reverse-indexed") && error.contains("must not move"), "{error}");
}
