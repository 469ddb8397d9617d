//! Any bytes get a sound reading or a safe sentence. The parsers of other programs' formats are among those run.
#![no_main]

mod sound;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sound::check(bytes));
