//! The formats that are only read. It keeps no input that has turned into some other format.

#![no_main]

use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    isomines_fuzz::check(bytes);
    let is_imported = match notation::recognise(bytes) {
        Ok(found) => found.read_only.is_some(),
        Err(fault) => fault.damage.is_some() || notation::decode(bytes).contains("-BOARD"),
    };
    if is_imported { Corpus::Keep } else { Corpus::Reject }
});
