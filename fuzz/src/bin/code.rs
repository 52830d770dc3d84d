//! Position lines and links. It adds a true checksum, which would otherwise stop every mutation.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = bytes.iter().map(u8::to_ascii_lowercase).chain([0]).fold(0x811c_9dc5, mix);
    let digit = |shift: u32| b"0123456789abcdefghijklmnopqrstuv"[(hash >> shift) as usize & 31];
    isomines_fuzz::check(&[bytes, &[27, 22, 17, 12].map(digit)].concat());
});
