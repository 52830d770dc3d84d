//! For the benchmarks, which measure the very wasm that readers download.

use chess_notation::pgn::Reader;
use chess_notation::{Score, decode, fen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn perft(fen: &str, depth: u8) -> f64 {
    let position = fen::read(fen).ok().expect_throw("the FEN cannot be read");
    chess_rules::perft(&position, depth) as f64
}

/// Reads every game of a file, and adds up their main lines.
#[wasm_bindgen(js_name = countPlies)]
pub fn count_plies(bytes: &[u8]) -> usize {
    Reader::new(&decode(bytes)).map(|entry| entry.score.line_after(Score::ROOT).count()).sum()
}
