//! A puzzle's answers: saving them, sharing them between tabs, and starting over.

use rules::{Move, TileKey};

use super::Session;

impl Session {
    /// Only those to the author's own puzzle, since only that one is there at the next visit.
    pub(super) fn save_answers(&mut self) {
        let Some(puzzle) = self.playfield.activity.puzzle() else { return };
        let saved_count = self.save.answers.as_ref().map_or(0, Vec::len);
        if self.shows_address && puzzle.found().len() != saved_count {
            self.save.answers = Some(puzzle.answers());
            self.request_save();
        }
    }

    /// Answers that were given before are no news.
    pub(super) fn give_answers(&mut self, answers: &[(u8, u8, bool)]) {
        let news_count = self.outbox.news.len();
        for &(x, y, is_mine) in answers {
            let tile = TileKey::new(x, y);
            let action = if is_mine { Move::Flag(tile) } else { Move::Open(tile) };
            self.playfield.make_move(action, self.environment.now(), &mut self.outbox);
        }
        self.outbox.news.truncate(news_count);
    }

    /// Makes the author's puzzle show the answers that are in the save.
    pub(super) fn show_saved_answers(&mut self) {
        let Some(puzzle) = self.playfield.activity.puzzle() else { return };
        if !self.shows_address {
            return;
        }
        let saved = self.save.answers.clone().unwrap_or_default();
        if !saved.starts_with(&puzzle.answers()) {
            self.show(self.playfield.afresh());
        }
        self.give_answers(&saved);
    }

    /// The puzzle or figure that is on the board, whether the author or a script put it there.
    pub(super) fn start_over(&mut self) {
        if let Some(puzzle) = self.playfield.activity.puzzle()
            && !puzzle.found().is_empty()
        {
            self.cleared_answers = puzzle.answers();
        }
        if self.broken.is_none() {
            self.show(self.playfield.afresh());
        }
    }
}
