//! Any text as a scenario. A short one that names no file of its own is also played.
#![no_main]

use std::sync::LazyLock;

use inspect::scenario::{Scenario, Shelf};

static SHELF: LazyLock<Shelf> = LazyLock::new(Shelf::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = files::decode_text(bytes);
    _ = Scenario::parse(&text).map_err(|error| error.to_string());

    // A second `rom` is refused, and so is `input` beside `hold`.
    let Ok(scenario) = Scenario::parse(&format!("rom ticker.asm\n1000 hold\n{text}")) else { return };
    if scenario.last_frame() < 8 {
        let path = fuzz::ticker_folder().join("a.scenario");
        _ = scenario.play(&path, &SHELF, |snapshot| snapshot.to_bytes().map(|_| None));
    }
});
