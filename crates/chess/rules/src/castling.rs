//! Castling, by the rule of Chess960. The ordinary rule is a case of it.

use crate::{Bitboard, Color, Move, Position, Reason, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    #[inline]
    pub fn of(king: Square, rook: Square) -> Self {
        if rook.file() > king.file() { Self::King } else { Self::Queen }
    }

    #[inline]
    pub fn king_target(self, color: Color) -> Square {
        Square::new(if self == Self::King { 6 } else { 2 }, color.rank(0))
    }

    #[inline]
    pub fn rook_target(self, color: Color) -> Square {
        Square::new(if self == Self::King { 5 } else { 3 }, color.rank(0))
    }

    /// Where the rook starts in ordinary chess.
    pub fn corner(self, color: Color) -> Square {
        Square::new(if self == Self::King { 7 } else { 0 }, color.rank(0))
    }

    /// The squares of the king's rank on this side of it.
    pub fn beside(self, king: Square) -> Bitboard {
        let lower_squares = Bitboard(Bitboard::of(king).0 - 1);
        let side = if self == Self::Queen { lower_squares } else { !lower_squares };
        side & Bitboard::rank(king.rank()) & !Bitboard::of(king)
    }
}

impl Position {
    /// The rook with which that side still has the right to castle there.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let own = self.setup().castling_rooks & Bitboard::rank(color.rank(0));
        (own & wing.beside(self.king(color))).first()
    }

    /// None unless the move is the king's, onto its own rook.
    #[inline]
    pub fn castling_wing(&self, attempt: Move) -> Option<Wing> {
        let is_castling = attempt.from() == self.king(self.turn())
            && self.board().pieces(self.turn(), Role::Rook).has(attempt.to());
        is_castling.then(|| Wing::of(attempt.from(), attempt.to()))
    }

    /// Where the piece that moves ends up. For castling, that is not its `to`.
    pub fn destination(&self, legal: Move) -> Square {
        self.castling_wing(legal).map_or(legal.to(), |wing| wing.king_target(self.turn()))
    }

    /// What a player means by taking a piece from one square to another. A king that is taken to
    /// where it would castle, further than one step, means to castle.
    pub fn move_meant(&self, from: Square, to: Square) -> Move {
        let us = self.turn();
        let wing = Wing::of(from, to);
        let is_leap = from.rank() == to.rank() && from.file().abs_diff(to.file()) > 1;
        if from == self.king(us)
            && is_leap
            && to == wing.king_target(us)
            && let Some(rook) = self.castling_rook(us, wing)
        {
            return Move::new(from, rook);
        }
        Move::new(from, to)
    }

    /// Why the king, which is not in check, cannot castle with a rook that has the right.
    pub(crate) fn castling_obstacle(&self, rook: Square) -> Option<(Reason, Square)> {
        let us = self.turn();
        let king = self.king(us);
        let wing = Wing::of(king, rook);
        let path = |from, to| attacks::between(from, to) | Bitboard::of(to);
        let king_path = path(king, wing.king_target(us));
        let others = self.board().occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
        if let Some(square) = (others & (king_path | path(rook, wing.rook_target(us)))).first() {
            return Some((Reason::CastlingBlocked, square));
        }
        // Without the rook, which in Chess960 may be all that shields the king's new square.
        for square in king_path {
            if !self.board().attackers(square, !us, others).is_empty() {
                return Some((Reason::CastlingThroughCheck, square));
            }
        }
        None
    }

    /// Those of the setup's castling rooks that could have the right.
    pub(crate) fn possible_castling_rooks(&self) -> Bitboard {
        let setup = self.setup();
        let mut possible = Bitboard::EMPTY;
        for color in Color::ALL {
            let king = self.king(color);
            if king.rank() != color.rank(0) || (!setup.is_chess960 && king.file() != 4) {
                continue;
            }
            for wing in Wing::ALL {
                let mut rooks = setup.castling_rooks & setup.board.pieces(color, Role::Rook);
                if !setup.is_chess960 {
                    rooks &= Bitboard::of(wing.corner(color));
                }
                if let Some(rook) = (rooks & wing.beside(king)).first() {
                    possible |= Bitboard::of(rook);
                }
            }
        }
        possible
    }
}
