//! The legal moves of a position. None is made to find out: checks and pins are worked out first.

use crate::free_pawns::FreePawns;
use crate::{Bitboard, Move, Piece, Position, Role, Square, attacks};

/// For each piece that can move, the squares that it can go to.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    origins: [Square; 16],
    targets: [Bitboard; 16],
    pieces: usize,
    /// These are not among the origins.
    free_pawns: FreePawns,
    /// The pawns whose every move is four, one for each promotion.
    promoting: Bitboard,
    len: u32,
}

impl LegalMoves {
    #[inline]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn targets_of(&self, from: Square) -> Bitboard {
        if self.free_pawns.pawns.has(from) {
            return self.free_pawns.targets_of(from);
        }
        let found = self.origins[..self.pieces].iter().position(|&origin| origin == from);
        found.map_or(Bitboard::EMPTY, |piece| self.targets[piece])
    }

    pub fn contains(&self, attempt: Move) -> bool {
        let promotion_fits = match attempt.promotion() {
            Some(role) => role != Role::King && self.promoting.has(attempt.from()),
            None => !self.promoting.has(attempt.from()),
        };
        promotion_fits && self.targets_of(attempt.from()).has(attempt.to())
    }

    /// Calls `visit` with each move that goes to one of those squares.
    #[inline]
    pub fn for_each_to(&self, squares: Bitboard, mut visit: impl FnMut(Move)) {
        let listed = self.origins.iter().zip(&self.targets).take(self.pieces);
        let listed = listed.map(|(&from, &targets)| (from, targets));
        let pawns = self.free_pawns.pawns.into_iter();
        let pawns = pawns.map(|from| (from, self.free_pawns.targets_of(from)));
        for (from, targets) in listed.chain(pawns) {
            let roles: &[Role] =
                if self.promoting.has(from) { &Role::PROMOTIONS } else { &[Role::Pawn] };
            for to in targets & squares {
                for &role in roles {
                    visit(Move::new(from, to).promoting(role));
                }
            }
        }
    }

    pub fn to_vec(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.len());
        self.for_each_to(Bitboard::FULL, |legal| moves.push(legal));
        moves
    }

    #[inline]
    fn add(&mut self, from: Square, targets: Bitboard) {
        // A piece with no move is written over by the next, which is faster than a branch.
        let place = self.pieces % 16;
        self.origins[place] = from;
        self.targets[place] = targets;
        self.pieces += usize::from(!targets.is_empty());
        self.len += targets.len();
    }
}

impl Position {
    pub fn legal_moves(&self) -> LegalMoves {
        let (board, us) = (self.board(), self.turn());
        let (own, occupied, king) = (board.by_color(us), board.occupied(), self.king(us));
        let (checkers, pinned) = self.checkers_and_pinned();
        let mut moves = LegalMoves {
            origins: [king; 16],
            targets: [Bitboard::EMPTY; 16],
            pieces: 0,
            free_pawns: FreePawns::NONE,
            promoting: board.pieces(us, Role::Pawn) & Bitboard::rank(us.rank(6)),
            len: 0,
        };
        moves.add(king, self.king_targets(checkers));
        if checkers.has_several() {
            return moves;
        }

        let useful = match checkers.first() {
            Some(checker) => attacks::between(king, checker) | checkers,
            None => !own,
        };
        let allowed =
            |from| if pinned.has(from) { useful & attacks::line(king, from) } else { useful };
        for from in board.pieces(us, Role::Knight) & !pinned {
            moves.add(from, attacks::knight(from) & useful);
        }
        for from in board.diagonal_sliders() & own {
            let mut targets = attacks::bishop(from, occupied);
            if board.by_role(Role::Queen).has(from) {
                targets |= attacks::rook(from, occupied);
            }
            moves.add(from, targets & allowed(from));
        }
        for from in board.pieces(us, Role::Rook) {
            moves.add(from, attacks::rook(from, occupied) & allowed(from));
        }

        let (capturers, passed) = match self.setup().en_passant {
            Some(square) => (self.en_passant_capturers(square), Bitboard::of(square)),
            None => (Bitboard::EMPTY, Bitboard::EMPTY),
        };
        let pawns = board.pieces(us, Role::Pawn);
        let special = pawns & (pinned | moves.promoting | capturers);
        moves.free_pawns = FreePawns::new(self, pawns ^ special, useful);
        moves.len += moves.free_pawns.count_moves();
        for from in special {
            let mut targets = self.pawn_targets(from) & allowed(from);
            if capturers.has(from) {
                targets |= passed;
            }
            moves.add(from, targets);
            if moves.promoting.has(from) {
                moves.len += 3 * targets.len();
            }
        }
        moves
    }

    /// Its steps and ordinary captures, with no thought for the king.
    #[inline]
    pub(crate) fn pawn_targets(&self, from: Square) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let ahead = Bitboard::of(from).forward(us);
        let step = ahead & !board.occupied();
        let leap = (step & Bitboard::rank(us.rank(2))).forward(us) & !board.occupied();
        step | leap | ahead.sideways() & board.by_color(!us)
    }

    #[inline]
    fn checkers_and_pinned(&self) -> (Bitboard, Bitboard) {
        let (board, us) = (self.board(), self.turn());
        let (king, enemies) = (self.king(us), board.by_color(!us));
        let leapers = attacks::knight(king) & board.by_role(Role::Knight)
            | attacks::pawns(us, Bitboard::of(king)) & board.by_role(Role::Pawn);
        let sliders = attacks::straights(king) & board.straight_sliders()
            | attacks::diagonals(king) & board.diagonal_sliders();
        let mut checkers = leapers & enemies;
        let mut pinned = Bitboard::EMPTY;
        for slider in sliders & enemies {
            let shield = attacks::between(king, slider) & board.occupied();
            if shield.is_empty() {
                checkers |= Bitboard::of(slider);
            } else if !shield.has_several() {
                pinned |= shield;
            }
        }
        (checkers, pinned & !enemies)
    }

    #[inline]
    fn king_targets(&self, checkers: Bitboard) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let king = self.king(us);
        // The king cannot hide behind itself.
        let others = board.occupied() ^ Bitboard::of(king);
        let mut targets = Bitboard::EMPTY;
        for to in attacks::king(king) & !board.by_color(us) {
            if board.attackers(to, !us, others).is_empty() {
                targets |= Bitboard::of(to);
            }
        }
        // In ordinary chess, a king with no safe step cannot start on its way to castle.
        let rooks = self.setup().castling_rooks & board.by_color(us);
        let may_start = !targets.is_empty() || self.setup().is_chess960;
        if checkers.is_empty() && may_start {
            for rook in rooks {
                if self.castling_obstacle(rook).is_none() {
                    targets |= Bitboard::of(rook);
                }
            }
        }
        targets
    }

    /// The pawns that can legally take the one that passed over the square. Two pawns leave their
    /// rank at once, which no pin describes, so this looks at the board as it would be.
    pub(crate) fn en_passant_capturers(&self, passed: Square) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let victim = Bitboard::of(passed).forward(!us);
        let mut capturers = victim.sideways() & board.pieces(us, Role::Pawn);
        for from in capturers {
            let occupied = board.occupied() ^ Bitboard::of(from) ^ victim ^ Bitboard::of(passed);
            if board.attackers(self.king(us), !us, occupied).meets(!victim) {
                capturers ^= Bitboard::of(from);
            }
        }
        capturers
    }

    /// The pieces of that role that can legally go to the square, other than by castling. For one
    /// square this is much less work than [`Self::legal_moves`].
    pub fn movers_to(&self, role: Role, to: Square) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let (target, occupied) = (Bitboard::of(to), board.occupied());
        if board.by_color(us).has(to) {
            return Bitboard::EMPTY;
        }
        let own = board.pieces(us, role);
        let mut movers = match role {
            Role::Pawn if self.setup().en_passant == Some(to) => {
                return self.en_passant_capturers(to);
            }
            Role::Pawn if occupied.has(to) => own & attacks::pawns(!us, target),
            Role::Pawn => {
                let behind = target.forward(!us);
                let start = (behind & !occupied).forward(!us) & Bitboard::rank(us.rank(1));
                own & (behind | start)
            }
            _ => own & attacks::of(Piece { color: us, role }, to, occupied),
        };
        let king = if role == Role::King { to } else { self.king(us) };
        for from in movers {
            if board.attackers(king, !us, occupied ^ Bitboard::of(from) | target).meets(!target) {
                movers ^= Bitboard::of(from);
            }
        }
        movers
    }
}
