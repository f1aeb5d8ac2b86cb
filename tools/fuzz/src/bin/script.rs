//! Any text as an input script. One that is accepted must print as a script that means the same.
#![no_main]

use vcs::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Script::parse(&files::decode_text(bytes)) {
        Ok(script) => assert_eq!(Script::parse(&script.to_string()).unwrap().changes(), script.changes()),
        Err(error) => assert!(error.to_string().len() < 1000, "{error}"),
    }
});
