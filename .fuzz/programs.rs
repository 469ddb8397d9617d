//! The same as `paste`, with the bytes put behind each program's signature, or packed as it packs them.
#![no_main]

mod sound;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

const WRAPPINGS: [[&str; 2]; 22] = [
    [":0000:x:", "::"],
    ["S9B", ""],
    ["?bd=", ""],
    ["#", ""],
    ["3x3:", ""],
    ["[Puzzle]\n", "\n[Colours]"],
    ["<opensudoku><game data=\"version: 3&#10;", "\"/></opensudoku>"],
    ["SCv7_32_", ""],
    ["2x2xk:", ""],
    ["4j:", ""],
    ["3x3k:zzzc,", ""],
    ["X4B", ""],
    ["J4B", ""],
    ["L4B", ""],
    ["M4B", ""],
    ["sudokux.aspx?bd=", ""],
    ["jigsaw.aspx?shape=33&bd=", ""],
    ["killersudoku.aspx?bd=", ""],
    ["2x2:d:k:", ""],
    ["SumoCueV1=", ""],
    ["fpuzzlesN4", ""],
    ["sclN4", ""],
];

fn packed_for_coach(json: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(json).unwrap();
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packer.finish().unwrap()))
}

fn packed_after(prefix: &str, json: &[u8]) -> String {
    prefix.to_owned() + &lz_str::compress_to_base64(&*String::from_utf8_lossy(json))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&format, body)) = bytes.split_first() else { return };
    let text = match usize::from(format) % (3 + WRAPPINGS.len()) {
        0 => packed_for_coach(body).into_bytes(),
        1 => packed_after("fpuzzles", body).into_bytes(),
        2 => packed_after("scl", body).into_bytes(),
        other => {
            let [before, after] = WRAPPINGS[other - 3];
            [before.as_bytes(), body, after.as_bytes()].concat()
        }
    };
    sound::check(&text);
});
