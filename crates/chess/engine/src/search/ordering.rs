//! Which move to try next. Alpha-beta is fast only if the best comes early.

use chess_rules::{Bitboard, LegalMoves, Move, Position, Role};

use super::{MAX_PLY, exchange};

// The classes of move, by priority. Quiet moves lie around zero, by their history.
const FROM_TABLE: i32 = 4 * HISTORY_LIMIT;
const GOOD_CAPTURE: i32 = 3 * HISTORY_LIMIT;
const KILLER: i32 = 2 * HISTORY_LIMIT;
const BAD_CAPTURE: i32 = -2 * HISTORY_LIMIT;
const UNDERPROMOTION: i32 = -3 * HISTORY_LIMIT;

pub const HISTORY_LIMIT: i32 = 1 << 14;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub legal: Move,
    priority: i32,
}

impl Candidate {
    /// A capture that loses material, or a promotion to less than a queen.
    pub fn is_dubious(&self) -> bool {
        self.priority < -HISTORY_LIMIT
    }
}

pub struct Ordering {
    /// For each ply, the moves that are still to be tried.
    waiting: Vec<Vec<Candidate>>,
    /// For each ply, the last quiet move to refute anything.
    killers: [Move; MAX_PLY],
    /// How well each quiet move has done, by side and squares.
    history: Vec<i32>,
}

/// It neither takes nor promotes.
pub fn is_quiet(position: &Position, legal: Move) -> bool {
    position.captured_by(legal).is_none() && legal.promotion().is_none()
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            waiting: (0..MAX_PLY).map(|_| Vec::new()).collect(),
            killers: [Move::NULL; MAX_PLY],
            history: vec![0; 2 * 64 * 64],
        }
    }

    /// All the legal moves of the root.
    pub fn sorted(&mut self, root: &Position) -> Vec<Move> {
        self.prepare(root, &root.legal_moves(), Bitboard::FULL, Move::NULL, 0);
        let mut moves = Vec::new();
        while let Some(candidate) = self.next(0) {
            moves.push(candidate.legal);
        }
        moves
    }

    /// Lines up the moves that go to those squares, for [`Self::next`].
    pub fn prepare(
        &mut self,
        position: &Position,
        moves: &LegalMoves,
        squares: Bitboard,
        from_table: Move,
        ply: usize,
    ) {
        let mut waiting = std::mem::take(&mut self.waiting[ply]);
        waiting.clear();
        moves.for_each_to(squares, |legal| {
            let priority =
                if legal == from_table { FROM_TABLE } else { self.priority(position, legal, ply) };
            waiting.push(Candidate { legal, priority });
        });
        self.waiting[ply] = waiting;
    }

    /// Most nodes end after a move or two, so picking the best each time beats sorting.
    pub fn next(&mut self, ply: usize) -> Option<Candidate> {
        let waiting = &mut self.waiting[ply];
        let (place, _) = waiting.iter().enumerate().max_by_key(|(_, each)| each.priority)?;
        Some(waiting.swap_remove(place))
    }

    pub fn history(&self, position: &Position, quiet: Move) -> i32 {
        self.history[history_index(position, quiet)]
    }

    /// The quiet move refuted the line, after those that `failed`.
    pub fn reward(
        &mut self,
        position: &Position,
        quiet: Move,
        failed: &[Move],
        depth: i32,
        ply: usize,
    ) {
        self.killers[ply] = quiet;
        let change = (depth * HISTORY_LIMIT / 100).min(HISTORY_LIMIT / 8);
        self.adjust_history(position, quiet, change);
        for &other in failed {
            self.adjust_history(position, other, -change);
        }
    }

    fn adjust_history(&mut self, position: &Position, quiet: Move, change: i32) {
        let history = &mut self.history[history_index(position, quiet)];
        // Old news fades, which also keeps the sum within the limit.
        *history += change - *history * change.abs() / HISTORY_LIMIT;
    }

    fn priority(&self, position: &Position, legal: Move, ply: usize) -> i32 {
        let victim = match (legal.promotion(), position.captured_by(legal)) {
            (None, None) if legal == self.killers[ply] => return KILLER,
            (None, None) => return self.history(position, legal),
            (None, Some(victim)) => victim,
            (Some(Role::Queen), _) => Role::Queen,
            (Some(_), _) => return UNDERPROMOTION,
        };
        let class = if exchange::loses(position, legal, 0) { BAD_CAPTURE } else { GOOD_CAPTURE };
        // The biggest victim first, and then the smallest attacker.
        let attacker = position.board().role_at(legal.from()).map_or(0, |role| role as i32);
        class + exchange::worth(victim) - attacker
    }
}

fn history_index(position: &Position, quiet: Move) -> usize {
    (position.turn() as usize * 64 + quiet.from().index()) * 64 + quiet.to().index()
}
