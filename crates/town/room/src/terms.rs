//! What the host asks for.

use room::{Line, Words};
use town_rules::{Level, Setup, VERSION};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// The deck's.
    pub version: u32,
    /// Up to `bots` computers fill the table to this size. More people than that may come.
    pub players: u8,
    pub bots: u8,
    pub level: Level,
}

impl Terms {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = Words(text);
        let level = Level::named(words.word())?;
        Some(Self {
            level,
            version: words.number()?,
            players: words.number()?,
            bots: words.number()?,
        })
    }

    pub fn write(&self) -> String {
        let line = Line::new(self.level.name()).number(self.version);
        line.number(self.players).number(self.bots).end()
    }

    /// None if that makes no table.
    pub fn setup(&self, people: u8, seed: u32) -> Option<Setup> {
        let bots = self.players.saturating_sub(people).min(self.bots);
        let mut setup = Setup::new(people + bots, bots, self.level, seed)?;
        setup.version = self.version;
        (1..=VERSION).contains(&self.version).then_some(setup)
    }
}
