//! The moves of the pawns that need no thought: not pinned, not promoting, not taking en passant.
//! They are found and counted for all of those pawns at once.

use crate::{Bitboard, Color, Position, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FreePawns {
    pub pawns: Bitboard,
    side: Color,
    /// Where they can go by one square, and by two.
    steps: Bitboard,
    leaps: Bitboard,
    /// The pieces that they may take, if they attack them.
    victims: Bitboard,
}

impl FreePawns {
    pub const NONE: Self = Self {
        pawns: Bitboard::EMPTY,
        side: Color::White,
        steps: Bitboard::EMPTY,
        leaps: Bitboard::EMPTY,
        victims: Bitboard::EMPTY,
    };

    /// The moves of those pawns that end on a `useful` square.
    #[inline]
    pub fn new(position: &Position, pawns: Bitboard, useful: Bitboard) -> Self {
        let (board, side) = (position.board(), position.turn());
        let steps = pawns.forward(side) & !board.occupied();
        let leaps = (steps & Bitboard::rank(side.rank(2))).forward(side) & !board.occupied();
        let victims = board.by_color(!side) & useful;
        Self { pawns, side, steps: steps & useful, leaps: leaps & useful, victims }
    }

    #[inline]
    pub fn count_moves(&self) -> u32 {
        let ahead = self.pawns.forward(self.side);
        // Two pawns may take the same piece, so each direction is counted apart.
        let captures = (ahead.left() & self.victims).len() + (ahead.right() & self.victims).len();
        (self.steps | self.leaps).len() + captures
    }

    /// For one of these pawns.
    #[inline]
    pub fn targets_of(&self, from: Square) -> Bitboard {
        let ahead = Bitboard::of(from).forward(self.side);
        ahead & self.steps | ahead.forward(self.side) & self.leaps | ahead.sideways() & self.victims
    }
}
