//! No button's ID panics, and one that is understood means the same when it is written again.
#![no_main]

use sudoku_bot::internals::Press;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(press) = id.parse::<Press>() {
        assert_eq!(press.to_string().parse().ok(), Some(press));
    }
});
