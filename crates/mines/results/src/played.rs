//! A game as the trends and the calendar know it: without its board or its moves.

use rules::{Game, Level, Measures, Move, Record, Status};
use serde::{Deserialize, Serialize};

/// What a result is worth, the most first. Each kind counts for all that the later ones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Merit {
    /// A first, unaided try at a board that nobody could know.
    Ranked,
    /// The same on a board that others have too: a seeded, daily or shared one.
    Fair,
    /// The player had met the layout, but not been shown its mines.
    Retried,
    Helped,
    /// Its mines had been shown. It counts for nothing.
    Seen,
}

/// How a game first ended. The shelf stores it, so these names must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    /// Its place in the statistics.
    pub category: String,
    pub merit: Merit,
    pub won: bool,
    pub millis: u32,
    pub solved_bv3: u32,
    pub clicks: u32,
    /// Whether a flag was ever planted.
    pub flagged: bool,
}

impl GameResult {
    /// None if the game has never ended. What follows the undo of a loss is left out.
    pub fn of(record: &Record, category: String, merit: Merit) -> Option<Self> {
        let mut game = Game::replay(record, 0).ok()?;
        let mut moves = record.moves.iter();
        let mut flagged = false;
        while !game.status().is_over() {
            let timed = moves.next()?;
            game.play(timed.action, timed.millis).ok()?;
            flagged |= matches!(timed.action, Move::Flag(_));
        }
        let measures = game.measures();
        Some(Self {
            category,
            merit,
            won: game.status() == Status::Won,
            millis: measures.millis,
            solved_bv3: measures.solved_bv3,
            clicks: measures.clicks,
            flagged,
        })
    }

    /// Whether it was won, and is worth at least `merit`.
    pub(crate) fn is_win(&self, merit: Merit) -> bool {
        self.won && self.merit <= merit
    }

    /// Of the part of the board that was cleared, which for a win is all of it.
    pub(crate) fn measures(&self) -> Measures {
        let Self { solved_bv3, clicks, millis, .. } = *self;
        Measures { bv3: solved_bv3, solved_bv3, clicks, millis }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayedGame {
    /// Its name on the shelf.
    pub id: String,
    /// In milliseconds since 1970.
    pub played_at: u64,
    pub level: Option<Level>,
    /// Of a daily board: its UTC day, counted from 1970-01-01.
    pub day: Option<i32>,
    /// Whether it stands won now, perhaps after the undo of a loss.
    pub cleared: bool,
    /// None until it has ended.
    pub result: Option<GameResult>,
}
