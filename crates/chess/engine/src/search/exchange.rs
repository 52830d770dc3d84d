//! Static exchange evaluation: who gains if both sides keep taking on one square, each with its
//! cheapest piece. It ignores pins, so it guides the search and proves nothing.

use chess_rules::{Bitboard, Move, Position, Role};

/// In hundredths of a pawn.
pub fn worth(role: Role) -> i32 {
    100 * i32::from(role.worth())
}

/// Whether the move loses more than `allowance` in the exchange that it starts.
pub fn loses(position: &Position, legal: Move, allowance: i32) -> bool {
    let (board, us, square) = (position.board(), position.turn(), legal.to());
    let Some(mut exposed) = board.role_at(legal.from()) else { return false };
    let mut occupied = board.occupied() ^ Bitboard::of(legal.from());
    let mut balance = allowance + position.captured_by(legal).map_or(0, worth);
    let mut side = !us;
    loop {
        // A side stops when it is ahead already, or when taking would still leave it behind.
        let after_taking = balance + if side == us { worth(exposed) } else { -worth(exposed) };
        if (balance < 0) == (after_taking < 0) {
            return balance < 0;
        }
        let attackers = board.attackers(square, side, occupied) & occupied;
        let cheapest = Role::ALL
            .into_iter()
            .find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
        let Some((role, from)) = cheapest else { return balance < 0 };
        occupied ^= Bitboard::of(from);
        if role == Role::King && board.attackers(square, !side, occupied).meets(occupied) {
            return balance < 0;
        }
        (balance, exposed, side) = (after_taking, role, !side);
    }
}
