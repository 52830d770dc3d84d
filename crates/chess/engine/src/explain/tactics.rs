//! Forks, pins and skewers by the piece that moved.

use chess_rules::{Bitboard, Piece, Role, Square, attacks};

use super::safety::{named, profit};
use super::{Named, Played};
use crate::{Idea, Point};

/// The piece that moved, on its new square.
struct Attacker<'a> {
    played: &'a Played<'a>,
    piece: Piece,
    square: Square,
}

impl<'a> Attacker<'a> {
    /// None if the opponent can take it at no loss, since its threats are then empty.
    fn of(played: &'a Played) -> Option<Self> {
        let square = played.legal.to();
        let is_castling = played.before.castling_wing(played.legal).is_some();
        if is_castling || profit(&played.after, square).is_some_and(|profit| profit >= 0) {
            return None;
        }
        Some(Self { played, piece: played.after.board().piece_at(square)?, square })
    }

    /// The enemies that it would attack if those squares were empty.
    fn targets(&self, emptied: Bitboard) -> Bitboard {
        let board = self.played.after.board();
        let attacked = attacks::of(self.piece, self.square, board.occupied() & !emptied);
        attacked & board.by_color(!self.piece.color)
    }

    /// Whether an attack on that enemy must be answered.
    fn menaces(&self, (role, square): Named) -> bool {
        let board = self.played.after.board();
        let without_it = board.occupied() ^ Bitboard::of(self.square);
        let is_undefended = board.attackers(square, !self.piece.color, without_it).is_empty();
        is_undefended || importance(role) > importance(self.piece.role)
    }

    /// Whether it may leave its square to take there, which a pin to its own king can forbid.
    fn is_free_to_take(&self, target: Square) -> bool {
        let after = &self.played.after;
        let occupied = after.board().occupied() ^ Bitboard::of(self.square);
        let king = after.king(self.piece.color);
        let pinners = after.board().attackers(king, !self.piece.color, occupied);
        self.piece.role == Role::King
            || pinners.is_empty()
            || attacks::line(king, self.square).has(target)
    }
}

pub(super) fn fork(played: &Played) -> Option<Point> {
    let attacker = Attacker::of(played)?;
    // The two most important, in that order.
    let (mut first, mut second) = (None, None);
    for role in Role::ALL {
        for square in attacker.targets(Bitboard::EMPTY) & played.after.board().by_role(role) {
            if attacker.menaces((role, square)) && attacker.is_free_to_take(square) {
                (first, second) = (Some((role, square)), first);
            }
        }
    }
    // A loose pawn is a prize only when a check wins the time to take it.
    let is_worth_naming = second?.0 != Role::Pawn || first?.0 == Role::King;
    is_worth_naming.then_some(Point { idea: Idea::Fork, first, second })
}

pub(super) fn pin_or_skewer(played: &Played) -> Option<Point> {
    let attacker = Attacker::of(played)?;
    let targets = attacker.targets(Bitboard::EMPTY);
    targets.into_iter().find_map(|square| {
        let hidden = (attacker.targets(Bitboard::of(square)) & !targets).first()?;
        let (front, back) = (named(&played.after, square)?, named(&played.after, hidden)?);
        // A piece that slid along the line was doing this already.
        let is_new =
            !attacks::line(square, hidden).has(played.legal.from()) || played.victim.is_some();
        let has_pawn = front.0 == Role::Pawn || back.0 == Role::Pawn;
        if !is_new || has_pawn || !attacker.menaces(back) || !attacker.is_free_to_take(square) {
            return None;
        }
        let idea = if importance(back.0) > importance(front.0) {
            Idea::Pin
        } else if importance(front.0) > importance(back.0) && attacker.menaces(front) {
            Idea::Skewer
        } else {
            return None;
        };
        Some(Point { idea, first: Some(front), second: Some(back) })
    })
}

/// Its worth, but with the king above all.
fn importance(role: Role) -> u8 {
    if role == Role::King { u8::MAX } else { role.worth() }
}
