//! The bytes of a save state's file.
//!
//! | bytes | holds |
//! |---|---|
//! | 16 | `Woodgrain state` and a line feed |
//! | 4 | the format's version, low byte first |
//! | 32 | the image's MD5, in lower-case hex digits |
//! | any | the body: CBOR, compressed with zlib |
//! | 4 | the CRC-32 of all that comes before, low byte first |
//!
//! The first two rows and the last are the same in every version.

use md5::{Digest, Md5};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{StateError, damaged};

const MAGIC: &[u8] = b"Woodgrain state\n";
const VERSION: u32 = 1;
/// The most that a body may unpack to. Without its history, a state takes under 300 KiB.
pub(super) const MAX_BODY: usize = 32 << 20;
/// The fastest level, since a game is waiting.
const COMPRESSION: u8 = 1;

/// The MD5 of an image, in hex digits: the name by which collections and other emulators know it.
pub fn md5(image: &[u8]) -> String {
    format!("{:032x}", u128::from_be_bytes(Md5::digest(image).into()))
}

pub(super) fn seal(body: &impl Serialize, image: &[u8]) -> Vec<u8> {
    let mut cbor = Vec::new();
    ciborium::into_writer(body, &mut cbor).expect("plain data can always be written to memory");
    let packed = compress_to_vec_zlib(&cbor, COMPRESSION);
    let mut bytes = [MAGIC, &VERSION.to_le_bytes(), md5(image).as_bytes(), &packed].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn open<T: DeserializeOwned>(bytes: &[u8], image: &[u8]) -> Result<T, StateError> {
    let cut_short = || damaged("it is cut short");
    let rest = bytes.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
    let (rest, &checksum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    if crc32fast::hash(&bytes[..MAGIC.len() + rest.len()]) != u32::from_le_bytes(checksum) {
        return Err(damaged("its checksum is wrong"));
    }
    let (&version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let version = u32::from_le_bytes(version);
    if version > VERSION {
        return Err(StateError::Newer(version));
    }
    let (saved, packed) = rest.split_first_chunk::<32>().ok_or_else(cut_short)?;
    let (saved, loaded) = (saved.escape_ascii().to_string(), md5(image));
    if saved != loaded {
        return Err(StateError::OtherRom { saved, loaded });
    }
    let cbor = decompress_to_vec_zlib_with_limit(packed, MAX_BODY).map_err(damaged)?;
    ciborium::from_reader(&cbor[..]).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, cause) => damaged(cause.escape_debug()),
        _ => damaged("its body is not whole CBOR"),
    })
}
