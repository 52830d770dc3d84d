//! Keeping the save in step with the board, and the board with a save.

use rules::{Move, Status, TileKey};

use super::Session;
use crate::{Playfield, Save, StorageTask};

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Saves the time since the last move, unless another tab has played on meanwhile.
    pub fn save_clock(&mut self, stored: Option<&Save>) {
        let theirs = stored.and_then(|save| save.game.as_ref()).map(|game| &game.record);
        let is_same_game = theirs == self.save.game.as_ref().map(|game| &game.record);
        if self.note_clock() && is_same_game {
            self.request_save();
        }
    }

    /// Two tabs on one save show one game: each follows what the other stores.
    pub fn follow_other_tab(&mut self, stored: Save) {
        let Some(theirs) = &stored.game else { return };
        let play = self.playfield.activity.play();
        if let Some(ours) = &self.save.game {
            let our_millis = play.map_or(ours.millis, |play| play.clock().read(self.now()));
            let is_same_state = theirs.record == ours.record && theirs.paused == ours.paused;
            if is_same_state && theirs.millis <= our_millis {
                return;
            }
        }
        self.is_stored = true;
        if play.is_some() {
            self.resume(stored);
        } else {
            self.save = stored;
        }
    }

    /// At the start: the stored game, or else the address's board with its stored answers.
    pub(super) fn restore(&mut self, mut stored: Save) {
        let answers = stored.answers.take().unwrap_or_default();
        let today = self.environment.today().date;
        let is_of_another_day = stored.day.as_ref().is_some_and(|day| *day != today);
        self.is_stored = self.resume(stored);
        if self.is_stored && !is_of_another_day {
            return;
        }
        // On a new day, this makes an unfinished daily board the previous game.
        self.begin_address_board();
        if self.playfield.activity.puzzle().is_some() {
            for (x, y, is_mine) in answers {
                let tile = TileKey::new(x, y);
                self.make_move(if is_mine { Move::Flag(tile) } else { Move::Open(tile) });
            }
        }
    }

    pub(super) fn back_to_game(&mut self) {
        if self.playfield.activity.play().is_none() {
            self.resume(self.save.clone());
        }
    }

    /// The game on the board, if it is unfinished, becomes the previous one in its turn.
    pub(super) fn resume_previous(&mut self) {
        self.note_clock();
        let swapped = Save {
            game: self.save.previous.clone(),
            previous: self.save.unfinished_game().cloned(),
            ..self.save.clone()
        };
        if self.resume(swapped) {
            self.request_save();
        }
    }

    /// Adopts a save and shows its game. False if it has none, or one that cannot be read.
    fn resume(&mut self, save: Save) -> bool {
        let Some(game) = &save.game else { return false };
        match game.resume(self.environment.random_seed()) {
            Ok(play) => {
                self.save = save;
                self.show(Playfield::of_play(play));
                true
            }
            Err(unreadable) => {
                self.outbox.storage.push(StorageTask::SetAside { newer: unreadable.newer });
                false
            }
        }
    }

    /// Follows every move and command.
    pub(super) fn save_changes(&mut self) {
        self.save_answers();
        self.save_game();
    }

    /// Only those to the author's own puzzle, since only that one is there at the next visit.
    fn save_answers(&mut self) {
        let Some(puzzle) = self.playfield.activity.puzzle() else { return };
        let saved_count = self.save.answers.as_ref().map_or(0, Vec::len);
        if self.shows_address && puzzle.found().len() > saved_count {
            let answers = puzzle.found().iter().map(|&tile| (tile.x, tile.y, puzzle.is_mine(tile)));
            self.save.answers = Some(answers.collect());
            self.request_save();
        }
    }

    fn save_game(&mut self) {
        let Some(play) = self.playfield.activity.play_mut() else { return };
        let Some(game) = &mut self.save.game else { return };
        if !play.take_needs_saving() {
            return;
        }
        game.update(play, self.environment.now());
        let won = play.game().status() == Status::Won;

        // Only a game's first ending counts, so that an undo cannot count it twice.
        if let Some(summary) = self.playfield.summary()
            && !game.counted
        {
            game.counted = true;
            if let Some(category) = summary.category.clone() {
                let time = (won && summary.ranked).then_some(game.millis);
                self.outbox.storage.push(StorageTask::Count { category, won, time });
            }
        }
        self.request_save();
    }

    /// Copies the clock of an unfinished game on the board into the save. False if there is none.
    pub(super) fn note_clock(&mut self) -> bool {
        match (self.playfield.activity.play(), &mut self.save.game) {
            (Some(play), Some(game)) if game.unfinished => {
                game.millis = play.clock().read(self.environment.now());
                true
            }
            _ => false,
        }
    }

    pub(super) fn request_save(&mut self) {
        self.is_stored = true;
        if self.outbox.storage.last() != Some(&StorageTask::Save) {
            self.outbox.storage.push(StorageTask::Save);
        }
    }
}
