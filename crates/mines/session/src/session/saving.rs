//! Keeping the save in step with the board, and the board with a save.

use rules::{Move, Status, TileKey};

use super::Session;
use crate::activity::Play;
use crate::{Playfield, Save, StorageTask};

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&mut self) -> &Save {
        self.update_saved_game();
        &self.save
    }

    /// Saves the time since the last move, unless another tab has played on meanwhile.
    pub fn save_clock(&mut self, stored: Option<&Save>) {
        self.update_saved_game();
        let ours = self.save.game.as_ref().map(|game| &game.record);
        let theirs = stored.and_then(|save| save.game.as_ref()).map(|game| &game.record);
        if self.has_unfinished_play() && ours == theirs {
            self.request_save();
        }
    }

    /// Two tabs on one save show one game: each follows what the other stores.
    pub fn follow_other_tab(&mut self, stored: Save) {
        let Some(theirs) = &stored.game else { return };
        self.update_saved_game();
        if let Some(ours) = &self.save.game {
            let is_same_state = theirs.record == ours.record && theirs.paused == ours.paused;
            if is_same_state && theirs.millis <= ours.millis {
                return;
            }
        }
        self.is_stored = true;
        if self.playfield.activity.play().is_some() {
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
        self.update_saved_game();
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
        let millis = play.clock().millis;
        let won = play.game().status() == Status::Won;

        // Only a game's first ending counts, so that an undo cannot count it twice.
        if let Some(summary) = self.playfield.summary()
            && !game.counted
        {
            game.counted = true;
            if let Some(category) = summary.category.clone() {
                let time = (won && summary.ranked).then_some(millis);
                self.outbox.storage.push(StorageTask::Count { category, won, time });
            }
        }
        self.request_save();
    }

    /// While a game is on the board, the save's copy of it lags. This comes before each use of it.
    pub(super) fn update_saved_game(&mut self) {
        if let Some(play) = self.playfield.activity.play_mut()
            && let Some(game) = &mut self.save.game
        {
            game.update(play, self.environment.now());
        }
    }

    pub(super) fn has_unfinished_play(&self) -> bool {
        self.playfield.activity.play().is_some_and(Play::is_unfinished)
    }

    pub(super) fn request_save(&mut self) {
        self.is_stored = true;
        if self.outbox.storage.last() != Some(&StorageTask::Save) {
            self.outbox.storage.push(StorageTask::Save);
        }
    }
}
