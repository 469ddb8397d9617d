//! The same as `paste`, with the bytes put behind each program's signature, or packed as it packs them.
#![no_main]

mod sound;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

const WRAPPINGS: [[&str; 2]; 8] = [
    [":0000:x:", "::"],
    ["S9B", ""],
    ["?bd=", ""],
    ["#", ""],
    ["3x3:", ""],
    ["[Puzzle]\n", "\n[Colours]"],
    ["<opensudoku><game data=\"version: 3&#10;", "\"/></opensudoku>"],
    ["SCv7_32_", ""],
];

fn packed_for_coach(json: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(json).unwrap();
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packer.finish().unwrap()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&format, body)) = bytes.split_first() else { return };
    match WRAPPINGS.get(usize::from(format) % (WRAPPINGS.len() + 1)) {
        Some([before, after]) => sound::check(&[before.as_bytes(), body, after.as_bytes()].concat()),
        None => sound::check(packed_for_coach(body).as_bytes()),
    }
});
