//! One tile, as a screen reader tells it.

use rules::{Cell, TileKey};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TileReport {
    pub at: TileKey,
    pub appearance: Appearance,
    /// Its chance of being a mine, while the odds are shown or once a puzzle has proved it.
    pub percent: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Appearance {
    Closed,
    /// Closed, with the player's question mark. Only the stage knows of those.
    Question,
    Flag,
    WrongFlag,
    Hit,
    Mine,
    Hole,
    Blank,
    Number {
        number: u8,
    },
}

impl From<Option<Cell>> for Appearance {
    fn from(cell: Option<Cell>) -> Self {
        match cell {
            Some(Cell::Closed) => Self::Closed,
            Some(Cell::Flag) => Self::Flag,
            Some(Cell::WrongFlag) => Self::WrongFlag,
            Some(Cell::Hit) => Self::Hit,
            Some(Cell::Mine) => Self::Mine,
            Some(Cell::Open(0)) => Self::Blank,
            Some(Cell::Open(number)) => Self::Number { number },
            None => Self::Hole,
        }
    }
}
