//! Past the horizon, captures are played out, so that no position is scored in mid-exchange.

use chess_rules::{Bitboard, Move, Position};

use super::ordering::is_quiet;
use super::score::{DRAW, mated_at};
use super::{MAX_PLY, Search, exchange};
use crate::eval::evaluate;

/// The most that a capture is expected to gain beyond its victim, in hundredths of a pawn.
const CAPTURE_MARGIN: i32 = 200;

impl Search<'_> {
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if !self.enter_node() || ply >= MAX_PLY {
            return DRAW;
        }
        let is_check = position.is_check();
        // Out of check, the side to move may decline to take anything.
        let standing = if is_check { mated_at(ply) } else { evaluate(position) };
        // This misses stalemate, which a move at the root must never be allowed to hide.
        if standing >= beta && ply > 1 {
            return standing;
        }
        let moves = position.legal_moves();
        if moves.is_empty() && !is_check {
            return DRAW;
        }

        let squares = if is_check { Bitboard::FULL } else { loud_squares(position) };
        self.ordering.prepare(position, &moves, squares, Move::NULL, ply);
        let mut best = standing;
        while best < beta
            && let Some(candidate) = self.ordering.next(ply)
        {
            let legal = candidate.legal;
            if !is_check {
                let gain = position.captured_by(legal).map_or(0, exchange::worth)
                    + legal.promotion().map_or(0, exchange::worth);
                if candidate.is_dubious()
                    || is_quiet(position, legal)
                    || self.request.style.overlooks(position, legal)
                {
                    continue;
                }
                if standing + gain + CAPTURE_MARGIN <= alpha {
                    best = best.max(standing + gain + CAPTURE_MARGIN);
                    continue;
                }
            }
            let next = position.after(legal);
            best = best.max(-self.quiesce(&next, ply + 1, -beta, -alpha.max(best)));
        }
        best
    }
}

/// Where a move may take or promote.
fn loud_squares(position: &Position) -> Bitboard {
    let us = position.turn();
    let en_passant = position.setup().en_passant.map_or(Bitboard::EMPTY, Bitboard::of);
    position.board().by_color(!us) | Bitboard::rank(us.rank(7)) | en_passant
}
