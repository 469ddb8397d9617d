//! No button's ID panics, and one that is understood means the same when it is written again.
#![no_main]

use sudoku_bot::internals::Press;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(press) = Press::from_id(id) {
        assert_eq!(Press::from_id(&press.id()).ok(), Some(press));
    }
});
