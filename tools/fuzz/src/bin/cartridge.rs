//! Any bytes as a dump. Whatever board is detected must accept them and run.
#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use vcs::{Cartridge, Config, Console, Controller, Overrides, Standard};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, bytes)) = bytes.split_first_chunk::<2>() else { return };
    let size =
        if choice[0] == 0 { Ok(bytes.len()) } else { fuzz::dump_size(&mut Unstructured::new(&choice[1..])) };
    let mut image = fuzz::image_of(bytes, size.unwrap());
    // Banks that all hold the same would be taken for one that was dumped many times.
    if choice[0] % 2 == 1 {
        image.chunks_mut(1024).enumerate().for_each(|(number, slice)| slice[slice.len() / 2] ^= number as u8);
    }
    // Finding the standard and the controllers takes many frames, so most inputs leave it out.
    let mut overrides = Overrides::default();
    if choice[0] < 0xF8 {
        (overrides.tv, overrides.left, overrides.right) =
            (Some(Standard::Ntsc), Some(Controller::Joystick), Some(Controller::Joystick));
    }
    if let Ok(found) = vcs::detect(&image, &overrides) {
        let cartridge =
            Cartridge::new(&image, found.scheme.value).expect("the detected board takes the image");
        _ = Console::new(cartridge, Config::default()).run_frame();
    }
});
