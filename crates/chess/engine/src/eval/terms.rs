//! What the evaluation counts. Each term owns a run of the weights, one for each of its cases.

use chess_rules::{Color, Role, Square};

#[derive(Clone, Copy)]
pub struct Term {
    pub start: usize,
    pub cases: usize,
}

/// Where the counts go: into a score, or to the tuner.
pub trait Tally {
    fn add(&mut self, term: Term, case: usize, count: i32);
}

/// Declares each term as a constant, with its weights after those of the one before.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $cases:expr,)*) => {
        terms!(@from 0; $($(#[$doc])* $name: $cases,)*);
        #[cfg(feature = "tuning")]
        pub const ALL: &[(&str, Term)] = &[$((stringify!($name), $name)),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $cases:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { start: $start, cases: $cases };
        terms!(@from $name.start + $name.cases; $($rest)*);
    };
    (@from $start:expr;) => {
        pub const WEIGHT_COUNT: usize = $start;
    };
}

// A rank is always counted from the side's own edge.
terms! {
    /// By role.
    MATERIAL: 6,
    /// See [`placement`].
    PLACEMENT: 6 * 32,
    /// Being the side to move.
    TEMPO: 1,
    DOUBLED_PAWN: 1,
    ISOLATED_PAWN: 1,
    /// A pawn that another defends, by rank.
    SUPPORTED_PAWN: 8,
    /// A pawn beside another, by rank.
    ABREAST_PAWN: 8,
    /// By rank.
    PASSED_PAWN: 8,
    /// One with a piece on the square ahead, by rank.
    BLOCKED_PASSED_PAWN: 8,
    /// Each step from its own king to that square, by rank.
    PASSED_PAWN_TO_OWN_KING: 8,
    PASSED_PAWN_TO_ENEMY_KING: 8,
    /// One that the enemy, with only king and pawns, cannot catch.
    RUNAWAY_PAWN: 1,
    /// Each own pawn just ahead of the king, and one rank further.
    SHELTER: 2,
    /// The king's file has no pawn of its own.
    KING_ON_OPEN_FILE: 1,
    /// Each square that a piece can go to and no enemy pawn attacks, by role.
    MOBILITY: 6,
    /// A piece with at most two of them, by role.
    CRAMPED: 6,
    BISHOP_PAIR: 1,
    /// Each own pawn on a bishop's colour.
    BISHOP_PAWNS: 1,
    /// A rook on a file with no pawn, and with only the enemy's.
    ROOK_ON_OPEN_FILE: 2,
    /// A piece that a pawn defends and no pawn can drive off, by role.
    OUTPOST: 6,
    /// Each attack on a square beside the enemy king, by role.
    KING_ATTACK: 6,
    /// How many pieces make such attacks, with a queen on the board.
    KING_ATTACKERS: 5,
    /// A piece that could check from a square that no pawn or king guards, by role.
    CHECK_IN_HAND: 6,
    /// Each attack on a piece that is worth more, by the attacker's role, for the side that waits
    /// and then for the side to move.
    THREAT: 2 * 6,
}

/// The case of [`PLACEMENT`]. The two wings share their weights.
pub fn placement(side: Color, role: Role, square: Square) -> usize {
    let file = square.file().min(7 - square.file());
    role as usize * 32 + usize::from(side.rank(square.rank()) * 4 + file)
}
