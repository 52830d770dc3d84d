//! When a search ends, and what it tells its caller.

use chess_rules::Move;

use super::score::{is_mate, plies_to_mate};

/// The search ends at whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub nodes: u64,
    /// In plies.
    pub depth: u8,
}

impl Limits {
    pub const MAX_DEPTH: u8 = 64;
    pub const NONE: Self = Self::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: Self::MAX_DEPTH }
    }
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub best: Move,
    /// In hundredths of a pawn, for the side to move. See also [`crate::MATE`].
    pub score: i16,
    pub depth: u8,
    pub nodes: u64,
    pub(crate) judged_score: Option<i16>,
}

impl Report {
    /// The moves until mate, if the score is one. Negative when the side to move is mated.
    pub fn mate_in(&self) -> Option<i32> {
        let score = i32::from(self.score);
        is_mate(score).then(|| score.signum() * (plies_to_mate(score) + 1) / 2)
    }
}

/// How a caller that has a clock, or a user, follows a search and ends it. `()` does neither.
pub trait Watcher {
    /// Asked about once a millisecond.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Asked each time that a depth is finished, with the play that is expected.
    fn should_deepen(&mut self, _report: &Report, _line: &[Move]) -> bool {
        true
    }
}

impl Watcher for () {}
