//! All that is fixed before the first move.

use serde::{Deserialize, Serialize};

use crate::{Seat, State, VERSION};

pub const MOST_PLAYERS: u8 = 4;

/// How well the computers play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    #[default]
    Easy,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Setup {
    pub version: u32,
    pub players: u8,
    /// How many of the players are computers. They have the last seats.
    pub bots: u8,
    pub level: Level,
    /// It gives away every hand, so no page is told.
    #[serde(skip)]
    pub seed: u32,
}

impl Level {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Easy, Self::Hard].into_iter().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
        }
    }
}

impl Setup {
    /// With the newest deck. None unless there are one to four players, and no more computers.
    pub fn new(players: u8, bots: u8, level: Level, seed: u32) -> Option<Self> {
        let is_sound = (1..=MOST_PLAYERS).contains(&players) && bots <= players;
        is_sound.then_some(Self { version: VERSION, players, bots, level, seed })
    }

    pub fn people(&self) -> u8 {
        self.players - self.bots
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        seat >= self.people()
    }

    pub fn first_state(&self) -> State {
        State::new(self.version, self.players, self.seed)
    }
}
