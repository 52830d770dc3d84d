//! Who plays whom, and how fast.

use chess_rules::Color;
use serde::{Deserialize, Serialize};

use crate::TimeControl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    Computer,
    /// On the same device.
    Friend,
    /// Analysis: the player tries moves for both sides.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub opponent: Opponent,
    /// The computer's, from 1.
    pub level: u8,
    /// The player's colour, which starts at the bottom.
    pub side: Color,
    pub clock: Option<TimeControl>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { opponent: Opponent::Computer, level: 3, side: Color::White, clock: None }
    }
}

impl Terms {
    pub fn computer(&self) -> Option<Color> {
        (self.opponent == Opponent::Computer).then_some(!self.side)
    }
}
