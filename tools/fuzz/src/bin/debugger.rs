//! Any lines as the debugger's commands.
#![no_main]

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use inspect::debugger::Debugger;

static ROM: LazyLock<(files::Rom, vcs::Console)> = LazyLock::new(|| {
    let rom = files::Rom::open(fuzz::ticker_folder().join("ticker.asm")).unwrap();
    let console = rom.console(&Default::default()).unwrap();
    (rom, console)
});

/// `frame 1000000` is no fault, so a thread presses Ctrl+C for whichever debugger is here.
static INTERRUPTER: LazyLock<Mutex<Arc<AtomicBool>>> = LazyLock::new(|| {
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_millis(10));
            INTERRUPTER.lock().unwrap().store(true, Ordering::Relaxed);
        }
    });
    Mutex::default()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (rom, console) = &*ROM;
    let mut debugger = Debugger::new(console.clone(), rom, Default::default());
    *INTERRUPTER.lock().unwrap() = debugger.interrupter();
    let text = files::decode_text(bytes);
    // This command writes a file wherever it is told to.
    for line in text.lines().filter(|line| !line.to_lowercase().contains("screenshot")).take(16) {
        _ = debugger.execute(line);
    }
});
