//! Whether a piece can be won, by playing out the legal captures on its square.

use chess_rules::{Move, Position, Role, Square};

use super::{Named, Played, about};
use crate::{Idea, Point};

/// More pawns than any exchange can gain.
const BOUNDLESS: i32 = 1000;

/// What the move takes, and where that stands.
pub(super) fn victim(position: &Position, legal: Move) -> Option<Named> {
    let rank = if position.is_en_passant(legal) { legal.from() } else { legal.to() }.rank();
    Some((position.captured_by(legal)?, Square::new(legal.to().file(), rank)))
}

/// The most that the side to move gains, in pawns, by taking the piece on the square. Either side
/// may then take back or stop. None if it cannot be taken.
pub(super) fn profit(position: &Position, square: Square) -> Option<i32> {
    let (role, _) = named(position, square)?;
    let mut best = None;
    for legal in position.legal_moves().to_vec() {
        if victim(position, legal) == Some((role, square)) {
            best = best.max(Some(exchange(position, legal, -BOUNDLESS, BOUNDLESS)));
        }
    }
    best
}

/// What the capture gains, by alpha-beta: a crowded square has too many orders to try them all.
fn exchange(position: &Position, capture: Move, alpha: i32, mut beta: i32) -> i32 {
    let worth = |role: Role| i32::from(role.worth());
    let gain = position.captured_by(capture).map_or(0, worth)
        + capture.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    let after = position.after(capture);
    beta = beta.min(gain);
    for reply in after.legal_moves().to_vec() {
        if reply.to() == capture.to() && beta > alpha {
            beta = gain - exchange(&after, reply, gain - beta, gain - alpha);
        }
    }
    beta.max(alpha)
}

pub(super) fn named(position: &Position, square: Square) -> Option<Named> {
    Some((position.board().role_at(square)?, square))
}

/// The piece that stood to lose the most, if it is now safe.
pub(super) fn saves(played: &Played) -> Option<Point> {
    let &Played { before, ref after, legal, .. } = played;
    if before.is_check() || before.castling_wing(legal).is_some() {
        return None;
    }
    let passed = before.after(Move::NULL);
    let (mut saved, mut greatest_loss) = (None, 0);
    for square in before.board().by_color(before.turn()) {
        let loss = profit(&passed, square).unwrap_or(0);
        let has_moved = square == legal.from();
        let now = if has_moved { legal.to() } else { square };
        // A check by another piece only puts the capture off.
        let is_lasting = has_moved || !after.is_check();
        if loss > greatest_loss && is_lasting && profit(after, now).unwrap_or(0) <= 0 {
            (saved, greatest_loss) = (named(before, square), loss);
        }
    }
    Some(about(Idea::Saves, saved?))
}
