//! Numbers that look random, but follow from what they are made of.

use chess_rules::{Color, Position, Role};

/// 2⁶⁴ divided by the golden ratio. It is odd, and its bits have no pattern.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Each bit of either number can change any bit of the result.
pub fn mix(state: u64, value: u64) -> u64 {
    // Multiplying carries only upwards, so the high half is folded down in between.
    let spread = (state ^ value).wrapping_mul(MULTIPLIER);
    let spread = (spread ^ spread >> 32).wrapping_mul(MULTIPLIER);
    spread ^ spread >> 32
}

/// Equal for positions that repeat one another. Made afresh from the bitboards, it needs no table,
/// and the rules need not keep it up to date.
pub fn key(position: &Position) -> u64 {
    let (board, setup) = (position.board(), position.setup());
    let en_passant = setup.en_passant.map_or(0, |square| square.index() as u64);
    let mut key = mix(en_passant << 1 | setup.turn as u64, 1 << 8);
    key = mix(key, setup.castling_rooks.0);
    key = mix(key, board.by_color(Color::White).0);
    for role in Role::ALL {
        key = mix(key, board.by_role(role).0);
    }
    key
}
