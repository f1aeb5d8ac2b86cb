//! Any program on any board. Its source must assemble back to the image, which `disassemble` checks.
#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choices, program)) = bytes.split_first_chunk::<8>() else { return };
    let Ok(Some(console)) = fuzz::console(&mut Unstructured::new(choices), program) else { return };
    let options = disasm::Options { frames: u64::from(choices[7] % 2), ..Default::default() };
    disasm::disassemble(&console, &options).unwrap();
});
