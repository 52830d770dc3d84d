//! The things that one can do with a board. None of them knows the screen.

mod play;
mod puzzle;
mod replay;

pub use play::{Dealt, Play, Summary};
pub use puzzle::{Answer, Puzzle, PuzzleError};
pub use replay::Replay;

use rules::{Game, Position};

pub enum Activity {
    Play(Play),
    Replay(Replay),
    /// A position with no layout behind it: it takes flags, hints and odds.
    Analysis(Position),
    Puzzle(Puzzle),
}

impl Activity {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Play(play) => Some(&play.game),
            Self::Replay(replay) => Some(&replay.game),
            Self::Analysis(_) | Self::Puzzle(_) => None,
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Play(Play { game, .. }) | Self::Replay(Replay { game, .. }) => game.position(),
            Self::Analysis(position) | Self::Puzzle(Puzzle { position, .. }) => position.clone(),
        }
    }
}
