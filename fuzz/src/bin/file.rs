//! Any bytes. Seed it with one folder of `seeds/` to dwell on one reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| isomines_fuzz::check(bytes));
