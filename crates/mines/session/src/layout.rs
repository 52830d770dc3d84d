//! What the player knows of one layout of mines, whichever game, page or day taught it.

use rules::Board;
use serde::{Deserialize, Serialize};

use crate::digest::digest;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LayoutFacts {
    /// The id of the first game on it.
    pub game: String,
    /// Whether it was met outside that game too.
    pub repeated: bool,
    /// Whether a hint, the odds, an undo or a review was used on it.
    pub helped: bool,
    /// Whether its mines were shown, as they are at every ending.
    pub shown: bool,
}

impl LayoutFacts {
    pub fn joined(&self, later: &Self) -> Self {
        Self {
            game: self.game.clone(),
            repeated: self.repeated || later.repeated || self.game != later.game,
            helped: self.helped || later.helped,
            shown: self.shown || later.shown,
        }
    }
}

/// The same for every board with these mines, however much of it is open.
pub(crate) fn layout_name(board: &Board) -> String {
    let mut bytes = vec![board.shape().width(), board.shape().height()];
    for mine in board.mines() {
        bytes.extend([mine.x, mine.y]);
    }
    digest(&[&bytes])
}
