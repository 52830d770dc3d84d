//! What the host asks for.

use room::{Line, Words};
use town_rules::{Level, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// Up to `bots` computers fill the table to this size. More people than that may come.
    pub players: u8,
    pub bots: u8,
    pub level: Level,
}

impl Terms {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = Words(text);
        let level = Level::named(words.word())?;
        Some(Self { level, players: words.number()?, bots: words.number()? })
    }

    pub fn write(&self) -> String {
        Line::new(self.level.name()).number(self.players).number(self.bots).end()
    }

    /// None if that makes no table.
    pub fn setup(&self, people: u8, seed: u32) -> Option<Setup> {
        let bots = self.players.saturating_sub(people).min(self.bots);
        Setup::new(people + bots, bots, self.level, seed)
    }
}
