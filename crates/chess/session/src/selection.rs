//! Making a move by squares: first the piece, then where it goes, and last what a pawn becomes.

use chess_rules::{Move, Position, Reason, Refusal, Square};

/// The move that is complete now, if any.
pub(crate) type Choice = Result<Option<Move>, Refusal>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Selection {
    #[default]
    None,
    Picked(Square),
    /// The move is legal, once it has a piece to promote to.
    Promoting(Move),
}

impl Selection {
    /// A click, a tap or a key on a square.
    pub fn press(&mut self, position: &Position, square: Square) -> Choice {
        let before = std::mem::take(self);
        let piece = position.board().piece_at(square);
        let is_own = piece.is_some_and(|piece| piece.color == position.turn());
        match before {
            Self::Promoting(_) => Ok(None),
            Self::Picked(from) if from == square => Ok(None),
            // A king may be sent onto its own rook, to castle.
            Self::Picked(from)
                if !is_own || position.legal_moves().targets_of(from).has(square) =>
            {
                self.carry(position, from, square)
            }
            _ if is_own => {
                *self = Self::Picked(square);
                Ok(None)
            }
            _ => match piece {
                Some(piece) => Err(Refusal::new(Reason::OpponentsPiece, piece.role, square)),
                None => Ok(None),
            },
        }
    }

    /// A piece is taken from one square to another, as by dragging.
    pub fn carry(&mut self, position: &Position, from: Square, to: Square) -> Choice {
        *self = Self::None;
        let attempt = position.move_meant(from, to);
        match position.check(attempt) {
            Err(refusal) if refusal.reason == Reason::MustPromote => {
                *self = Self::Promoting(attempt);
                Ok(None)
            }
            checked => checked.map(|()| Some(attempt)),
        }
    }

    /// Where the picked piece can go. Castling shows on the king's new square, unless a press there
    /// would mean something else, as it can in Chess960. Then it shows on the rook.
    pub fn targets(self, position: &Position) -> Vec<Square> {
        let Self::Picked(from) = self else { return Vec::new() };
        let shown = |to| {
            let legal = Move::new(from, to);
            let destination = position.destination(legal);
            if position.move_meant(from, destination) == legal { destination } else { to }
        };
        position.legal_moves().targets_of(from).into_iter().map(shown).collect()
    }
}
