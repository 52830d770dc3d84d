//! Counting the move tree, which is how move generators are compared and timed.

use crate::{Bitboard, Position};

/// The number of ways to play `depth` plies. The last ply's moves are counted, and not made.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let mut nodes = 0;
    moves.for_each_to(Bitboard::FULL, |legal| nodes += perft(&position.after(legal), depth - 1));
    nodes
}
