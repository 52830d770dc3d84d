//! The named board sizes, and the two ways to lay mines.

use serde::{Deserialize, Serialize};

use crate::{Board, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    #[default]
    Casual,
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Casual, Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Casual => "casual",
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// Width, height and mines.
    pub fn size(self) -> (usize, usize, usize) {
        match self {
            Self::Casual => (10, 10, 14),
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        }
    }

    /// This level's board, before its first click.
    pub fn board(self) -> Board {
        let (width, height, mines) = self.size();
        let board = Shape::rectangle(width, height).and_then(|shape| Board::unlaid(shape, mines));
        board.unwrap_or_else(|_| unreachable!("every level is a legal size"))
    }

    /// The level with this board's size and mine count, if there is one.
    pub fn of(board: &Board) -> Option<Self> {
        let shape = board.shape();
        let size = (shape.width().into(), shape.height().into(), board.mine_count());
        Self::ALL.into_iter().find(|level| level.size() == size && !shape.has_holes())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Logic alone clears the board from its first click.
    #[default]
    NoGuess,
    /// Every layout is equally likely.
    Classic,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::NoGuess, Self::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Classic => "classic",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}
