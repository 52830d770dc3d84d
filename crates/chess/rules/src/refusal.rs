//! Why a move is illegal.

use std::fmt;

use serde::Serialize;

use crate::{Bitboard, Move, Piece, Position, Role, Square, Wing, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Refusal {
    pub reason: Reason,
    /// The piece that was to move.
    pub role: Role,
    /// The square that the reason is about.
    pub square: Square,
}

/// Each says which square its [`Refusal`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// The origin is empty.
    NoPiece,
    /// The origin holds a piece of the side that is not to move.
    OpponentsPiece,
    /// The target holds a piece of the same side.
    OwnPiece,
    /// No such piece moves to the target in that way.
    OutOfReach,
    /// A piece on this square is in the way.
    Blocked,
    /// A pawn has nothing to take on the target.
    NothingToTake,
    /// The move would expose the king to the piece on this square.
    Pinned,
    /// The piece on this square gives check, and still would.
    InCheck,
    /// The king would be attacked on the target.
    IntoCheck,
    /// The king, on this square, or its rook has moved.
    NoCastlingRight,
    /// The piece on this square gives check.
    CastlingInCheck,
    /// This square must be empty.
    CastlingBlocked,
    /// The king would cross or end on this square, which is attacked.
    CastlingThroughCheck,
    /// The pawn must become a queen, rook, bishop or knight on the target.
    MustPromote,
    /// Nothing is promoted by this move to the target.
    CannotPromote,
    /// A written move fits several pieces that can go to the target.
    Ambiguous,
}

impl Refusal {
    pub fn new(reason: Reason, role: Role, square: Square) -> Self {
        Self { reason, role, square }
    }
}

impl Position {
    /// # Errors
    /// When the move is illegal, with the first thing that a player would point out.
    pub fn check(&self, attempt: Move) -> Result<(), Refusal> {
        if self.legal_moves().contains(attempt) {
            return Ok(());
        }
        let Some(piece) = self.board().piece_at(attempt.from()) else {
            return Err(Refusal::new(Reason::NoPiece, Role::Pawn, attempt.from()));
        };
        let (reason, square) = self.objection(piece, attempt);
        Err(Refusal::new(reason, piece.role, square))
    }

    /// # Errors
    /// When the side to move cannot castle there.
    pub fn castling_move(&self, wing: Wing) -> Result<Move, Refusal> {
        let king = self.king(self.turn());
        let refuse = |reason, square| Err(Refusal::new(reason, Role::King, square));
        let Some(rook) = self.castling_rook(self.turn(), wing) else {
            return refuse(Reason::NoCastlingRight, king);
        };
        if let Some(checker) = self.checkers().first() {
            return refuse(Reason::CastlingInCheck, checker);
        }
        match self.castling_obstacle(rook) {
            Some((reason, square)) => refuse(reason, square),
            None => Ok(Move::new(king, rook)),
        }
    }

    fn objection(&self, piece: Piece, attempt: Move) -> (Reason, Square) {
        let (from, to) = (attempt.from(), attempt.to());
        if piece.color != self.turn() {
            return (Reason::OpponentsPiece, from);
        }
        if self.legal_moves().targets_of(from).has(to) {
            let must_promote = piece.role == Role::Pawn && Bitboard::BACK_RANKS.has(to);
            return (if must_promote { Reason::MustPromote } else { Reason::CannotPromote }, to);
        }
        if self.looks_like_castling(attempt)
            && let Err(refusal) = self.castling_move(Wing::of(from, to))
        {
            return (refusal.reason, refusal.square);
        }
        if let Some(objection) = self.objection_to_path(piece, attempt) {
            return objection;
        }
        if piece.role == Role::King {
            return (Reason::IntoCheck, to);
        }
        let after = self.after(attempt);
        let board = after.board();
        let attackers = board.attackers(self.king(piece.color), !piece.color, board.occupied());
        match (attackers & self.checkers()).first() {
            Some(checker) => (Reason::InCheck, checker),
            None => (Reason::Pinned, attackers.first().unwrap_or(to)),
        }
    }

    fn looks_like_castling(&self, attempt: Move) -> bool {
        let (from, to, us) = (attempt.from(), attempt.to(), self.turn());
        let is_leap = from.file() == 4 && to == Wing::of(from, to).king_target(us);
        let is_on_back_rank = from.rank() == us.rank(0) && to.rank() == us.rank(0);
        from == self.king(us)
            && is_on_back_rank
            && (is_leap || self.castling_wing(attempt).is_some())
    }

    /// None if the piece could make the move, but for its king.
    fn objection_to_path(&self, piece: Piece, attempt: Move) -> Option<(Reason, Square)> {
        let (from, to, board) = (attempt.from(), attempt.to(), self.board());
        let mut reach = attacks::of(piece, from, Bitboard::EMPTY);
        let mut path = attacks::between(from, to);
        let is_pawn = piece.role == Role::Pawn;
        if is_pawn && from.file() == to.file() {
            let step = Bitboard::of(from).forward(piece.color);
            reach = step | (step & Bitboard::rank(piece.color.rank(2))).forward(piece.color);
            path |= Bitboard::of(to);
        }
        if !reach.has(to) {
            return Some((Reason::OutOfReach, to));
        }
        let obstacles = path & board.occupied();
        if let Some(nearest) = if from < to { obstacles.first() } else { obstacles.last() } {
            return Some((Reason::Blocked, nearest));
        }
        if board.by_color(piece.color).has(to) {
            return Some((Reason::OwnPiece, to));
        }
        if is_pawn && !self.pawn_targets(from).has(to) && !self.is_en_passant(attempt) {
            return Some((Reason::NothingToTake, to));
        }
        None
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (role, square) = (self.role.name(), self.square);
        match self.reason {
            Reason::NoPiece => write!(out, "there is no piece on {square}"),
            Reason::OpponentsPiece => write!(out, "the {role} on {square} is the opponent's"),
            Reason::OwnPiece => write!(out, "a piece of the same side is on {square}"),
            Reason::OutOfReach => write!(out, "no such {role} move leads to {square}"),
            Reason::Blocked => write!(out, "the piece on {square} is in the {role}'s way"),
            Reason::NothingToTake => write!(out, "the pawn cannot take anything on {square}"),
            Reason::Pinned => write!(out, "that {role} is pinned by the piece on {square}"),
            Reason::InCheck => write!(out, "the king would still be in check from {square}"),
            Reason::IntoCheck => write!(out, "the king would be in check on {square}"),
            Reason::NoCastlingRight => write!(out, "the king or that rook has moved"),
            Reason::CastlingInCheck => write!(out, "a king cannot castle out of check"),
            Reason::CastlingBlocked => write!(out, "the piece on {square} prevents castling"),
            Reason::CastlingThroughCheck => {
                write!(out, "the king cannot castle over or onto {square}, which is attacked")
            }
            Reason::MustPromote => {
                write!(out, "the pawn must become a queen, rook, bishop or knight")
            }
            Reason::CannotPromote => write!(out, "only a pawn on the last rank is promoted"),
            Reason::Ambiguous => write!(out, "more than one {role} can go to {square}"),
        }
    }
}

impl std::error::Error for Refusal {}
