//! A hint, which gives away a little more at each step: the piece, the reason, the move.

use chess_engine::Point;
use chess_rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Piece,
    Reason,
    Move,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Hint {
    /// The engine has yet to answer.
    Asked,
    Given {
        advised: Move,
        point: Option<Point>,
        step: Step,
    },
}

impl Step {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Piece => Some(Self::Reason),
            Self::Reason => Some(Self::Move),
            Self::Move => None,
        }
    }
}
