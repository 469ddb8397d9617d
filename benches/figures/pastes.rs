//! Reading the longest texts that are accepted, each made to keep the reader busy in another way.

use sudoku_bot::internals::{MAX_BYTES, read_bytes};

use crate::timing::{report, time};

const PIECES: [&str; 14] = [
    "1",
    "1 ",
    "1\n",
    ". ",
    ",",
    "1,\n",
    "|",
    "| 1 ",
    "12 ",
    "1234\n",
    "123456789\n",
    "a 1 ",
    "[]",
    "1\u{fe0f}\u{20e3}",
];

pub fn run() {
    // The reader tries more guesses on a text that is short enough for a chat box.
    for length in [MAX_BYTES / 8, MAX_BYTES] {
        let texts = PIECES.map(|piece| piece.repeat(length / piece.len()));
        let times = texts.iter().flat_map(|text| (0..20).map(|_| time(|| read_bytes(text.as_bytes()))));
        report(&format!("{} KiB of repeated marks", length / 1024), times);
    }
}
