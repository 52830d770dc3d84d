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

impl Session {
    /// What follows `#game=` in a link. None until the mines are laid: its reader would get others.
    pub fn link(&self, subject: Subject) -> Option<String> {
        let is_unlaid = self
            .playfield
            .activity
            .play()
            .is_some_and(|play| !play.game().record().board.is_laid());
        (!is_unlaid).then(|| self.content(subject).to_word())
    }

    pub(super) fn lay_mines(&mut self) {
        if let Some(play) = self.playfield.activity.play_mut() {
            play.lay_mines();
        }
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
