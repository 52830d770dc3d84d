//! What the player is doing, which gives a move its meaning.

mod contest;
mod puzzle;
mod remote;

use serde::Serialize;

pub(crate) use self::contest::Contest;
pub use self::contest::Ending;
pub(crate) use self::puzzle::Puzzle;
pub(crate) use self::remote::Remote;

pub(crate) enum Activity {
    /// A game between two players, of whom one may be the computer.
    Contest(Contest),
    /// Any move may be tried in any position, and becomes a variation.
    Analysis,
    Puzzle(Box<Puzzle>),
    Figure,
    /// A game in a room, played or watched.
    Room(Box<Remote>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ActivityKind {
    Contest,
    Analysis,
    Puzzle,
    Figure,
    Room,
}

impl Activity {
    pub fn kind(&self) -> ActivityKind {
        match self {
            Self::Contest(_) => ActivityKind::Contest,
            Self::Analysis => ActivityKind::Analysis,
            Self::Puzzle(_) => ActivityKind::Puzzle,
            Self::Figure => ActivityKind::Figure,
            Self::Room(_) => ActivityKind::Room,
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Self::Contest(contest) = self { Some(contest) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn remote(&self) -> Option<&Remote> {
        if let Self::Room(remote) = self { Some(remote) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Contest(contest) => contest.ending,
            Self::Room(remote) => remote.ending(),
            _ => None,
        }
    }

    /// Whether its score is the player's own, and so belongs in the save and on the shelf.
    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Contest(_) | Self::Analysis)
    }
}
