//! What a position is worth, with no search: a sum of terms, each a count times a weight. A weight
//! has one value for the middlegame and one for the ending, blended by the material that is left.

mod endgame;
mod pawns;
mod pieces;
mod terms;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use chess_rules::{Board, Color, Position, Role, Square};

pub use pawns::is_passed;

use terms::{TEMPO, Tally, Term};
use weights::WEIGHTS;

/// The phase at the start. With only kings and pawns it is 0.
const FULL_PHASE: i32 = 24;

/// In hundredths of a pawn, for the side to move.
pub fn evaluate(position: &Position) -> i32 {
    let us = position.turn();
    let (mut ours, mut theirs) = (Sum::default(), Sum::default());
    count_terms(position, us, &mut ours);
    count_terms(position, !us, &mut theirs);
    let phase = phase(position.board());
    let blended = (ours.middlegame - theirs.middlegame) * phase
        + (ours.ending - theirs.ending) * (FULL_PHASE - phase);
    let score = blended / FULL_PHASE;
    if score >= 0 {
        endgame::adjust(position, us, score)
    } else {
        -endgame::adjust(position, !us, -score)
    }
}

/// In king's moves.
pub fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

fn count_terms(position: &Position, side: Color, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, i32::from(side == position.turn()));
    pawns::count_terms(position, side, tally);
    pieces::count_terms(position, side, tally);
}

fn phase(board: &Board) -> i32 {
    let count = |role| board.by_role(role).len() as i32;
    let minors = count(Role::Knight) + count(Role::Bishop);
    (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(FULL_PHASE)
}

#[derive(Default)]
struct Sum {
    middlegame: i32,
    ending: i32,
}

impl Tally for Sum {
    #[inline]
    fn add(&mut self, term: Term, case: usize, count: i32) {
        let (middlegame, ending) = WEIGHTS[term.start + case];
        self.middlegame += i32::from(middlegame) * count;
        self.ending += i32::from(ending) * count;
    }
}
