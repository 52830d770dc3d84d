//! The player's own game, with its record.

use territory_rules::{Event, Game, Input, Record, Setup};

use crate::SavedRun;

pub struct Run {
    /// Its name on the shelf.
    pub id: String,
    /// When it was last saved with new ticks, in milliseconds since 1970.
    pub played_at: Option<u64>,
    /// Whether it is the game that the URL asked for.
    pub is_from_address: bool,
    pub record: Record,
    pub game: Game,
}

impl Run {
    pub fn new(id: String, setup: Setup) -> Self {
        let game = Game::new(&setup);
        Self { id, played_at: None, is_from_address: false, record: Record::new(setup), game }
    }

    /// None if its record cannot be read.
    pub fn resume(saved: &SavedRun) -> Option<Self> {
        let record = Record::read(&saved.record).ok()?;
        let SavedRun { played_at, is_from_address, .. } = *saved;
        Some(Self { id: saved.id.clone(), played_at, is_from_address, game: record.play(), record })
    }

    pub fn saved(&self) -> SavedRun {
        SavedRun {
            id: self.id.clone(),
            played_at: self.played_at,
            is_from_address: self.is_from_address,
            record: self.record.to_string(),
        }
    }

    /// When it was last played, if it has begun and not ended.
    pub fn left_unfinished_at(&self) -> Option<u64> {
        self.played_at.filter(|_| !self.game.status().is_over())
    }

    pub fn tick(&mut self, input: Input) -> Vec<Event> {
        if !self.game.status().is_over() {
            self.record.push(input);
        }
        self.game.tick(input)
    }
}
