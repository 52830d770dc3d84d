//! What one page keeps between visits. The page stores it as JSON, with a version and a date.
//! Released saves have these names.

use notation::{Content, Problem, ReadError};
use rules::{Logic, Mode};
use serde::{Deserialize, Serialize};

use crate::activity::Play;
use crate::digest::digest;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Save {
    /// For the next new game.
    pub mode: Mode,
    /// Likewise. The first releases have none.
    pub logic: Option<Logic>,
    /// On a daily page: the date whose board it last dealt.
    pub day: Option<String>,
    /// The latest game. It stays here while a replay or a position is on the board.
    pub game: Option<SavedGame>,
    /// The id of the unfinished game that last left this page for the shelf.
    pub left: Option<String>,
    /// Where the first release, which had no shelf, kept that game.
    pub previous: Option<SavedGame>,
    /// A puzzle's right answers: column, row, and whether it is a mine.
    pub answers: Option<Vec<(u8, u8, bool)>>,
    /// The page sets this whenever it stores the save.
    pub saved_at: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SavedGame {
    /// Its name on the shelf. The first release gave none.
    #[serde(default)]
    pub id: String,
    /// When the player last moved in it, in milliseconds since 1970. None until the first time.
    pub played_at: Option<u64>,
    /// In the record format of `docs/formats.md`.
    pub record: String,
    pub millis: u32,
    pub paused: bool,
    /// Whether the player has opened a tile in it, and it has not ended.
    pub unfinished: bool,
    /// Whether it has had its first ending, which alone counts in the statistics.
    pub counted: bool,
    /// Whether it is the game that the URL asked for.
    #[serde(rename = "given")]
    pub from_address: bool,
}

/// A saved game that cannot be resumed.
pub(crate) struct Unreadable {
    /// Whether a newer release wrote it.
    pub newer: bool,
}

impl Save {
    /// Gives the first release's games their ids and dates, alike wherever it is done.
    pub(crate) fn upgraded(mut self) -> Self {
        let saved_at = self.saved_at.unwrap_or_default();
        for game in self.game.iter_mut().chain(&mut self.previous) {
            if game.id.is_empty() {
                game.id = digest(&[game.record.as_bytes(), &saved_at.to_le_bytes()]);
                // A record's moves follow a blank line.
                let has_moves = !game.record.ends_with("\n\n");
                game.played_at = has_moves.then_some(saved_at);
            }
        }
        self
    }

    /// The game in play is checked when it is resumed.
    pub fn has_unreadable_previous(&self) -> bool {
        self.previous.as_ref().is_some_and(|game| game.resume(0).is_err())
    }
}

impl SavedGame {
    /// Takes on the state of the game in play.
    pub(crate) fn update(&mut self, play: &mut Play, now: f64) {
        self.record = play.write_record();
        self.millis = play.clock().read(now);
        self.paused = play.is_paused();
        self.unfinished = play.is_unfinished();
    }

    pub(crate) fn resume(&self, random_seed: u64) -> Result<Play, Unreadable> {
        let play = match notation::read_common(self.record.as_bytes()).map(|read| read.content) {
            Ok(Content::Record(record)) => {
                Play::resume(&record, self.millis, self.paused, random_seed)
            }
            Err(ReadError { problem: Problem::NewerVersion { .. }, .. }) => {
                return Err(Unreadable { newer: true });
            }
            Ok(_) | Err(_) => None,
        };
        play.ok_or(Unreadable { newer: false })
    }
}
