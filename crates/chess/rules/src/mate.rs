//! Forced mates, proved by trying every defence. Each further move takes some hundred times as
//! long, so this is for mates in three at most.

use crate::{Move, Position};

impl Position {
    /// A move that mates within that many moves of the side to move, whatever the defence.
    pub fn mate_within(&self, moves: u8) -> Option<Move> {
        self.legal_moves().to_vec().into_iter().find(|&legal| self.forces_mate(legal, moves))
    }

    /// Whether the legal move is such a one. It counts as the first of `moves`.
    pub fn forces_mate(&self, legal: Move, moves: u8) -> bool {
        let after = self.after(legal);
        if moves <= 1 {
            return moves == 1 && after.is_checkmate();
        }
        let defences = after.legal_moves().to_vec();
        if defences.is_empty() {
            return after.is_check();
        }
        // The defender could claim a draw first, by the fifty-move rule.
        let loses = |defence: Move| {
            let next = after.after(defence);
            next.setup().quiet_plies < 100 && next.mate_within(moves - 1).is_some()
        };
        after.setup().quiet_plies < 100 && defences.into_iter().all(loses)
    }
}
