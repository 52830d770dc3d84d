//! What is on the board, as a link or a file.

use notation::{Content, Format};
use serde::{Deserialize, Serialize};

use super::Session;

/// What a link leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// The board as it was before the first move.
    Board,
    /// The board as it stands, to play on from.
    Position,
    /// The board with its moves.
    Game,
}

/// The parts of an address that [`Address`](crate::Address) reads back.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub query: Vec<(&'static str, String)>,
    /// For `#game=`.
    pub game: String,
}

impl Session {
    pub fn link(&self, subject: Subject) -> Link {
        // Until the mines are laid, the mode and the seed stand for them.
        let mut query = Vec::new();
        if let Some(play) = self.playfield.activity.play()
            && !play.game().record().board.is_laid()
            && let Some(mode) = play.mode()
        {
            query.push(("mode", mode.name().into()));
            if self.game_is_from_address()
                && let Some(seed) = self.address.seed
            {
                query.push(("seed", seed.to_string()));
            }
        }
        Link { query, game: self.content(subject).to_word() }
    }

    /// The whole game as a record, or a position as a line.
    pub fn text(&self) -> String {
        self.content(Subject::Game).to_text()
    }

    /// The player has saved the game in `format`. If it is live, and that shows its mines, it
    /// counts as help.
    pub fn note_export(&mut self, format: Format) {
        let scrambles_mines = matches!(format, Format::Line | Format::Record | Format::Link);
        let has_mines = self.playfield.activity.record().is_some_and(|game| game.board.is_laid());
        if has_mines && !scrambles_mines && self.playfield.summary().is_none() {
            self.playfield.mark_assisted();
            self.save_changes();
        }
    }

    /// With no game behind it, every subject is the position.
    fn content(&self, subject: Subject) -> Content {
        let activity = &self.playfield.activity;
        let (Some(record), Some(game)) = (activity.record(), activity.game()) else {
            return Content::Position(self.playfield.position().clone());
        };
        match subject {
            Subject::Board => Content::Board(record.board.clone()),
            Subject::Position => Content::Board(game.snapshot()),
            Subject::Game => Content::Record(record.clone()),
        }
    }
}
