//! How a weaker player differs from the engine. Such a player never chooses a move that it knows
//! to be much worse: it fails to see moves, and it has tastes.

use chess_rules::{Move, Position, Role};

use crate::hash;

/// A capture that the player has not noticed is chosen only if every other move is ruinous.
const UNNOTICED: i32 = -1500;

/// The default sees everything and has no tastes.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub seed: u64,
    /// The chance, in percent, of overlooking a move of middling difficulty.
    pub blindness: u8,
    /// How far chance can raise its opinion of a move, in hundredths of a pawn.
    pub whim: u8,
}

impl Style {
    /// Whether the player fails to think of this move. The same move is missed in every line,
    /// as by someone who has not noticed that bishop.
    pub fn overlooks(&self, position: &Position, legal: Move) -> bool {
        if self.blindness == 0 {
            return false;
        }
        let (from, to, us) = (legal.from(), legal.to(), position.turn());
        let is_backward = us.rank(to.rank()) < us.rank(from.rank());
        // From 1 for a step forward to 9 for a retreat across the board.
        let difficulty = crate::eval::distance(from, to) + 2 * i32::from(is_backward);
        // Even a beginner looks twice before risking the queen.
        let care = if position.board().by_role(Role::Queen).has(to) { 3 } else { 1 };
        self.roll(legal, 0) % (300 * care) < i32::from(self.blindness) * difficulty
    }

    /// What the player adds to the score of a move that it could make now.
    pub fn liking(&self, position: &Position, legal: Move) -> i32 {
        let mut liking = self.roll(legal, 1) % (i32::from(self.whim) + 1);
        // The shorter the sight, the more a move appeals for how it looks.
        let naivety = i32::from(self.blindness);
        if position.captured_by(legal).is_some() {
            liking += if self.overlooks(position, legal) { UNNOTICED } else { naivety };
        }
        if position.after(legal).is_check() {
            liking += naivety;
        }
        if position.board().by_role(Role::Pawn).has(legal.from()) {
            liking += naivety / 2;
        }
        liking
    }

    /// A number that is not negative, and is the same each time for that move and purpose.
    fn roll(&self, legal: Move, purpose: usize) -> i32 {
        let subject = purpose << 12 | legal.from().index() << 6 | legal.to().index();
        (hash::mix(self.seed, subject as u64) >> 33) as i32
    }
}
