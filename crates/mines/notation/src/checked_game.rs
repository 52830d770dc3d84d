//! Plays moves as they are read, so that a record is legal and cheap to replay.

use rules::{Board, Game, Move, Status};

use crate::Problem;

/// Tile changes in one game. Clearing the largest board takes 65,025, but a file can open and
/// undo a huge area over and over.
const MOST_CHANGES: usize = 20_000_000;

pub struct CheckedGame {
    game: Game,
    changes: usize,
}

impl CheckedGame {
    pub fn new(board: Board) -> Self {
        Self { game: Game::new(board), changes: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The work so far, in tiles changed.
    pub fn changes(&self) -> usize {
        self.changes
    }

    pub fn play(&mut self, action: Move, millis: u32) -> Result<(), Problem> {
        if millis < self.game.record().millis() {
            return Err(Problem::TimeOrder);
        }
        let number = self.game.record().moves.len() + 1;
        let events = self
            .game
            .play(action, millis)
            .map_err(|refusal| Problem::IllegalMove { number, refusal })?;
        self.changes += events.len();
        if self.game.status() == Status::Lost {
            // A loss visits every tile, however few of them it changes.
            self.changes += self.game.record().board.shape().tile_count() / 8;
        }
        if self.changes > MOST_CHANGES { Err(Problem::TooMuchWork) } else { Ok(()) }
    }
}
