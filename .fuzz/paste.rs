//! Any bytes get a grid without a clash, or a sentence that is safe to show.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match sudoku_bot::internals::read_bytes(bytes) {
    Ok(reading) => assert_eq!(reading.rules().first_clash(&reading.grid), None),
    Err(error) => assert!(
        !sudoku_bot::internals::Text::from(&error)
            .plain()
            .contains(|symbol: char| symbol.is_control() || "@`*<".contains(symbol))
    ),
});
