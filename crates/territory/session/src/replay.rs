//! A record that is being watched.

use territory_rules::{Event, Game, Input, Record};

pub struct Replay {
    pub record: Record,
    /// As it is at the tick that is shown.
    pub game: Game,
    /// Whether it is one of the player's own, and not a link's.
    pub is_own: bool,
    inputs: Vec<Input>,
}

impl Replay {
    /// It opens at its end, which shows what came of it.
    pub fn new(record: Record, is_own: bool) -> Self {
        let game = record.play();
        // A record may go on after its game has ended.
        let inputs = record.inputs().take(game.ticks() as usize).collect();
        Self { record, game, is_own, inputs }
    }

    pub fn length(&self) -> u32 {
        self.inputs.len() as u32
    }

    pub fn is_at_end(&self) -> bool {
        self.game.ticks() == self.length()
    }

    pub fn tick(&mut self) -> Vec<Event> {
        let input = self.inputs.get(self.game.ticks() as usize);
        input.map(|&input| self.game.tick(input)).unwrap_or_default()
    }

    /// A game cannot go back, so an earlier tick is reached from the start.
    pub fn seek(&mut self, tick: u32) {
        if tick < self.game.ticks() {
            self.game = Game::new(self.record.setup());
        }
        while self.game.ticks() < tick.min(self.length()) {
            self.tick();
        }
    }
}
