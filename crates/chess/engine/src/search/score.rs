//! Scores, of which the highest and lowest stand for mates.

use super::MAX_PLY;

const MATE: i32 = crate::MATE as i32;
pub const INFINITY: i32 = MATE + 1;
pub const DRAW: i32 = 0;

/// The score of the side that is mated that far from the root. A later mate is less bad.
pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub fn plies_to_mate(score: i32) -> i32 {
    MATE - score.abs()
}

/// For either side.
pub fn is_mate(score: i32) -> bool {
    // A mate from the table adds its own distance to that of the line which reached it.
    plies_to_mate(score) <= 4 * MAX_PLY as i32
}

/// The same score, with any mate that many plies further off.
pub fn delayed(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score - score.signum() * plies } else { score }
}
