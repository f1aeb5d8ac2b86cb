//! Any program on any board. Running a frame at once, stepping through it, and going on from a save state
//! must all come to the same.
#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use vcs::State;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choices, program)) = bytes.split_first_chunk::<8>() else { return };
    let Ok(Some(mut console)) = fuzz::console(&mut Unstructured::new(choices), program) else { return };
    console.cpu_mut().pc = 0xF200;
    console.set_sound(true);
    let mut stepped = console.clone();
    let ran = console.run_frame().cloned();
    assert!(ran == stepped.run_frame_with(&mut ()).cloned(), "the frames differ");
    assert_eq!((console.cpu(), console.ram()), (stepped.cpu(), stepped.ram()));

    let mut state = State::of(console);
    let mut loaded = State::from_bytes(&state.to_bytes(), stepped.cartridge().image()).unwrap();
    fuzz::play(&mut state);
    fuzz::play(&mut loaded);
    assert!(
        state.console.frame().raster() == loaded.console.frame().raster(),
        "the loaded state's raster differs"
    );
    assert!(sound(&state) == sound(&loaded), "the loaded state's sound differs");
    assert_eq!(state.console.ram(), loaded.console.ram());
});

/// Turning the sound on after a load says the levels once more, which is no change.
fn sound(state: &State) -> Vec<vcs::Level> {
    let mut levels = state.console.frame().sound().to_vec();
    levels.dedup_by_key(|level| level.channels);
    levels
}
