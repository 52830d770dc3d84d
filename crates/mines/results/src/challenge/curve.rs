//! How much of a board was open as a game went on.

use rules::{Game, Record};
use serde::{Deserialize, Serialize};

/// Too few to tell one move from the next, and enough for a bar that seems to run.
const SAMPLES: u64 = 48;

/// The percent of the safe tiles that were open at even steps of the game's time, from its start.
/// Its end, when all were, is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Curve(Vec<u8>);

impl Curve {
    /// None if a move is illegal.
    pub fn of(record: &Record) -> Option<Self> {
        let safe_tiles = record.board.safe_count();
        let mut game = Game::new(record.board.clone());
        let mut moves = record.moves.iter().peekable();
        let mut percents = Vec::new();
        let mut highest = 0;
        for sample in 0..SAMPLES {
            let time = u64::from(record.millis()) * sample / SAMPLES;
            while let Some(timed) = moves.next_if(|timed| u64::from(timed.millis) <= time) {
                game.play(timed.action, timed.millis).ok()?;
            }
            // An undo does not take it back.
            highest = highest.max((safe_tiles - game.safe_left()) * 100 / safe_tiles);
            percents.push(highest as u8);
        }
        Some(Self(percents))
    }

    pub fn is_valid(&self) -> bool {
        self.0.is_sorted() && self.0.last().is_some_and(|&last| last <= 100)
    }

    /// The share that was open when `elapsed` of the time had passed. Both are from 0 to 1.
    pub fn at(&self, elapsed: f64) -> f64 {
        let place = elapsed * self.0.len() as f64;
        let sample = |index: usize| f64::from(self.0.get(index).copied().unwrap_or(100));
        let [from, to] = [place as usize, place as usize + 1].map(sample);
        (from + (to - from) * place.fract()) / 100.0
    }
}
