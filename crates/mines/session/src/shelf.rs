//! A game as the shelf holds it: all that it takes to resume it, and enough to list it unread.

use results::GameResult;
use rules::{Level, Logic, Mode, Status, tag};
use serde::Serialize;

use crate::digest::digest;
use crate::summary::result_of;
use crate::{Save, SavedGame};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShelvedGame {
    pub id: String,
    pub played_at: u64,
    /// Whether it has not ended, even if its only moves are flags.
    pub unfinished: bool,
    pub saved: SavedGame,
    pub status: Status,
    pub width: u8,
    pub height: u8,
    pub mines: usize,
    pub level: Option<Level>,
    pub mode: Option<Mode>,
    /// An entry that an earlier release stored has neither this nor `result`.
    pub logic: Logic,
    /// The date of a daily board.
    pub daily: Option<String>,
    /// The share of the safe tiles that are open.
    pub percent: usize,
    pub assisted: bool,
    pub retried: bool,
    /// Kept here so that the trends need not replay every game.
    pub result: Option<GameResult>,
}

impl ShelvedGame {
    /// None for a game that the player has not moved in, or that cannot be read.
    pub(crate) fn of(saved: &SavedGame) -> Option<Self> {
        let played_at = saved.played_at?;
        let play = saved.resume(0).ok()?;
        let game = play.game();
        let board = &game.record().board;
        let safe_tiles = board.safe_count();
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
            logic: play.logic(),
            daily: game.record().tag(tag::DAILY).map(String::from),
            percent: safe_tiles.saturating_sub(game.safe_left()) * 100 / safe_tiles,
            assisted: facts.helped,
            retried: facts.repeated,
            result: result_of(&play),
        })
    }

    /// A game from a file. If it and `ours`, the copy that is here, went on differently, it takes
    /// another id, so that neither replaces the other. None as for any game that is not shelved.
    pub fn imported(mut saved: SavedGame, ours: Option<&SavedGame>) -> Option<Self> {
        if let Some(ours) = ours
            && ours.record != saved.record
            && let Ok(our_play) = ours.resume(0)
        {
            let their_play = saved.resume(0).ok()?;
            let their_moves = &their_play.game().record().moves;
            if our_play.game().record().moves.iter().zip(their_moves).any(|(a, b)| a != b) {
                saved.id = digest(&[saved.id.as_bytes(), saved.record.as_bytes()]);
            }
        }
        Self::of(&saved)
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
    pub fn is_finished(self) -> bool {
        let save = self.upgraded();
        let has_answers = save.answers.is_some_and(|answers| !answers.is_empty());
        let mut played =
            save.game.iter().chain(&save.previous).filter(|game| game.played_at.is_some());
        // One that cannot be read would never reach the shelf.
        !has_answers
            && played.all(|game| ShelvedGame::of(game).is_some_and(|game| !game.unfinished))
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
