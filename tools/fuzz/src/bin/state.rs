//! A save state of any console, with any of its values changed behind a right checksum. One that is accepted
//! must run.
#![no_main]

use ciborium::Value;
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use vcs::State;

/// The magic, the version and the image's MD5.
const HEADER: usize = 16 + 4 + 32;
/// `inx`, `stx 0,y`, `iny`, `lda $1FF8,x`: it writes to every register in turn.
const PROGRAM: &[u8] = &[0xE8, 0x96, 0x00, 0xC8, 0xBD, 0xF8, 0x1F, 0xEA];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = load_changed(Unstructured::new(bytes));
});

fn load_changed(mut choices: Unstructured) -> Result<()> {
    let Some(mut console) = fuzz::console(&mut choices, PROGRAM)? else { return Ok(()) };
    console.cpu_mut().pc = 0xF200;
    for _ in 0..choices.arbitrary::<u8>()? {
        _ = console.step(&mut ());
    }
    let image = console.cartridge().image().to_vec();
    let file = State::of(console).to_bytes();
    let cbor = miniz_oxide::inflate::decompress_to_vec_zlib(&file[HEADER..file.len() - 4]).unwrap();
    let mut body: Value = ciborium::from_reader(&cbor[..]).unwrap();
    while choices.arbitrary()? {
        change(&mut body, &mut choices)?;
    }

    let mut cbor = Vec::new();
    ciborium::into_writer(&body, &mut cbor).unwrap();
    // What is left of the input is laid over the body, to break its structure too.
    cbor.iter_mut().zip(choices.take_rest()).for_each(|(byte, noise)| *byte ^= noise);
    let mut file = [&file[..HEADER], &miniz_oxide::deflate::compress_to_vec_zlib(&cbor, 0)].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    if let Ok(mut state) = State::from_bytes(&file, &image) {
        fuzz::play(&mut state);
    }
    Ok(())
}

/// Changes one value somewhere inside `value`.
fn change(value: &mut Value, choices: &mut Unstructured) -> Result<()> {
    match value {
        Value::Map(fields) => {
            let index = choices.choose_index(fields.len())?;
            return change(&mut fields[index].1, choices);
        }
        Value::Array(items) if !items.is_empty() && choices.ratio(7, 8)? => {
            let index = choices.choose_index(items.len())?;
            return change(&mut items[index], choices);
        }
        Value::Array(items) => {
            items.resize(choices.int_in_range(0..=40)?, items.first().cloned().unwrap_or(0.into()))
        }
        Value::Bytes(bytes) => bytes.resize(choices.int_in_range(0..=100_000)?, choices.arbitrary()?),
        Value::Bool(flag) => *flag = !*flag,
        Value::Text(text) => *text = choices.arbitrary()?,
        _ if choices.arbitrary()? => *value = choices.arbitrary::<u8>()?.into(),
        _ => *value = (choices.arbitrary::<i64>()? >> choices.int_in_range(0..=63)?).into(),
    }
    Ok(())
}
