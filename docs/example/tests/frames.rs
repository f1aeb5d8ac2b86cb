//! A frame snapshot test. `cargo insta review` shows a picture that has changed.

use std::error::Error;

use vcs::{Cartridge, Config, Console, Picture, Scheme, Script, Television};

#[test]
fn holding_fire_raises_the_sun() -> Result<(), Box<dyn Error>> {
    let program = asm::assemble_file("sunrise.asm", &[])?;
    let mut console = Console::new(Cartridge::new(&program.image, Scheme::Plain4K)?, Config::default());
    let mut television = Television::new(console.config().tv);

    let script = Script::parse("10 fire\n50")?;
    for frame in 0..60 {
        console.set_input(&script.at(frame));
        television.show(console.run_frame()?);
    }

    let height = program.symbols.get("height").ok_or("there is no `height`")?;
    assert_eq!(console.peek(height.try_into()?), 40);
    assert_eq!(console.frame().lines(), 262);
    insta::assert_binary_snapshot!("risen.png", png(television.picture())?);
    Ok(())
}

/// insta compares bytes, so commit `Cargo.lock`: another release of the encoder may pack the same pixels differently.
fn png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, Picture::WIDTH as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // The slower settings use whichever deflate library the rest of the build has chosen, and their bytes differ.
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&picture.rgb().flatten().collect::<Vec<_>>())?;
    Ok(bytes)
}
