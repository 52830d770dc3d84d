//! The school's puzzles, on a page that is for play. Its own game stays in its save meanwhile.

use notation::Content;

use super::Session;
use super::opening::read_content;
use crate::activity::Puzzle;
use crate::{Kind, Playfield};

impl Session {
    /// False if `text` is no position with something to find.
    pub fn begin_exercise(&mut self, text: &str, allows_hints: bool) -> bool {
        let Ok(Content::Position(position)) = read_content(text.as_bytes()) else { return false };
        let Some(puzzle) = Puzzle::exercise(&position, allows_hints) else { return false };
        self.begin_other(Playfield::of_puzzle(puzzle, position));
        true
    }

    pub(crate) fn shows_exercise(&self) -> bool {
        self.address.kind == Kind::Play && self.playfield.activity.puzzle().is_some()
    }

    pub(super) fn leave_exercise(&mut self) {
        if self.shows_exercise() && !self.resume() {
            self.begin_address_board();
        }
    }
}
