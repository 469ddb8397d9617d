//! No typed text panics.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(sudoku_bot::internals::read_typed(text)));
