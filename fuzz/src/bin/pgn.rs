//! Any bytes, as a chess file. Nothing panics, and every game that is read can be written, and
//! then reads back the same.

#![no_main]

use chess_notation::{decode, pgn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    for entry in pgn::Reader::new(&text) {
        assert!(text.get(entry.span).is_some());
        if let Some(fault) = entry.fault {
            assert!(!fault.to_string().is_empty());
            if !fault.problem.leaves_a_game() {
                continue;
            }
        }
        let written = pgn::write(&entry.score);
        let back: Vec<_> = pgn::Reader::new(&written).collect();
        let [back] = &back[..] else { panic!("not one game: {written}") };
        assert_eq!(back.fault, None, "{written}");
        assert_eq!(back.score.move_count(), entry.score.move_count(), "{written}");
        assert_eq!(pgn::write(&back.score), written);
    }
});
