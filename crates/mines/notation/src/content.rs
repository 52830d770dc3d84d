//! The three things that a file can hold.

use rules::{Board, Game, Position, Record};

use crate::Format;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A layout, or a shape whose mines are not laid yet.
    Board(Board),
    /// A game. One that was read is known to replay legally.
    Record(Record),
    /// What a player sees, with no layout behind it.
    Position(Position),
}

/// What [`read`](crate::read) found, and in which format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub content: Content,
    pub format: Format,
}

impl Content {
    /// The board before any move. A position has none.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) | Self::Record(Record { board, .. }) => Some(board),
            Self::Position(_) => None,
        }
    }

    /// What a player sees: of a record, after its last move. None if one of its moves is illegal.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Board(board) => Some(Game::new(board.clone()).position()),
            Self::Record(record) => Some(Game::replay(record, usize::MAX).ok()?.position()),
            Self::Position(position) => Some(position.clone()),
        }
    }
}
