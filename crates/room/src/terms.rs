//! What a room's first entry fixes for good.

use crate::{Line, Words};

pub const MOST_SEATS: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomTerms {
    /// The game's id, and the version of its rules.
    pub game: String,
    pub version: u32,
    pub seating: Seating,
    /// One line, which only the game's rules can read.
    pub setup: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    pub least: u8,
    pub most: u8,
    /// Otherwise the host starts the first game.
    pub starts_when_full: bool,
    /// Whether the players draw a seed together before each game.
    pub has_chance: bool,
}

impl RoomTerms {
    pub fn write(&self) -> String {
        let Seating { least, most, starts_when_full, has_chance } = self.seating;
        let line = Line::new(&self.game).number(self.version).number(least).number(most);
        line.number(starts_when_full).number(has_chance).word(&self.setup).end()
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = Words(text);
        let (game, version) = (words.word().into(), words.number()?);
        let mut small = || words.number::<u8>().filter(|&number| number <= MOST_SEATS);
        let seating = Seating {
            least: small()?,
            most: small()?.max(1),
            starts_when_full: small()? == 1,
            has_chance: small()? == 1,
        };
        Some(Self { game, version, seating, setup: words.0.into() })
    }
}
