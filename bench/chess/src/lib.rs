//! shakmaty's perft, for `bench/pages/chess.ts`. It takes only numbers, so it needs no glue.

use std::cell::RefCell;

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

thread_local! {
    static FEN: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
pub extern "C" fn push_fen_byte(byte: u8) {
    FEN.with_borrow_mut(|fen| fen.push(byte));
}

/// From the FEN that was pushed since the last call.
#[unsafe(no_mangle)]
pub extern "C" fn perft(depth: u32) -> f64 {
    let fen = Fen::from_ascii(&FEN.take()).expect("a FEN");
    let position: Chess = fen.into_position(CastlingMode::Standard).expect("a legal position");
    shakmaty::perft(&position, depth) as f64
}
