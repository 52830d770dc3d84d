//! A game as the shelf holds it: all that it takes to resume it, and enough to list it unread.

use rules::{Level, Mode, Status, tag};
use serde::Serialize;

use crate::{Save, SavedGame};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShelvedGame {
    pub id: String,
    pub played_at: u64,
    pub unfinished: bool,
    pub saved: SavedGame,
    pub status: Status,
    pub width: u8,
    pub height: u8,
    pub mines: usize,
    pub level: Option<Level>,
    pub mode: Option<Mode>,
    /// The date of a daily board.
    pub daily: Option<String>,
    /// The share of the safe tiles that are open.
    pub percent: usize,
    pub assisted: bool,
    pub retried: bool,
}

impl ShelvedGame {
    /// None for a game that the player has not moved in, or that cannot be read.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let played_at = saved.played_at?;
        let play = saved.resume(0).ok()?;
        let game = play.game();
        let board = &game.record().board;
        let safe_tiles = board.shape().tile_count() - board.mine_count();
        let facts = play.facts();
        Some(Self {
            id: saved.id.clone(),
            played_at,
            unfinished: !game.status().is_over(),
            saved: saved.clone(),
            status: game.status(),
            width: board.shape().width(),
            height: board.shape().height(),
            mines: board.mine_count(),
            level: Level::of(board),
            mode: play.mode(),
            daily: game.record().tag(tag::DAILY).map(String::from),
            percent: safe_tiles.saturating_sub(game.safe_left()) * 100 / safe_tiles,
            assisted: facts.helped,
            retried: facts.repeated,
        })
    }
}

impl SavedGame {
    /// The position as the script API gives it. Empty if the game cannot be read.
    pub fn rows(&self) -> Vec<String> {
        self.resume(0).map(|play| play.game().position().rows()).unwrap_or_default()
    }
}

impl Save {
    /// Those of its games that belong on the shelf.
    pub fn shelved_games(self) -> Vec<ShelvedGame> {
        let save = self.upgraded();
        save.game.iter().chain(&save.previous).filter_map(ShelvedGame::of).collect()
    }

    /// Whether its page has nothing to carry on with, so that the shelf alone may keep its games.
    pub fn is_finished(&self) -> bool {
        let has_answers = self.answers.as_ref().is_some_and(|answers| !answers.is_empty());
        !has_answers && !self.game.iter().chain(&self.previous).any(|game| game.unfinished)
    }

    /// For when a game is deleted, or resumed on another page. None if this save knows nothing of it.
    pub fn without_game(self, id: &str) -> Option<Self> {
        let mut save = self.upgraded();
        let was_in_play = save.game.take_if(|game| game.id == id).is_some();
        let was_previous = save.previous.take_if(|game| game.id == id).is_some();
        let was_left = save.left.take_if(|left| left == id).is_some();
        (was_in_play || was_previous || was_left).then_some(save)
    }
}
