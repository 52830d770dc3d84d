//! Keeping the save in step with the board, and the board with a save.

use rules::Status;

use super::Session;
use crate::activity::Play;
use crate::{AddressProblem, Playfield, Save, StorageTask};

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&mut self) -> &Save {
        self.update_saved_game();
        &self.save
    }

    /// Saves the time since the last move, unless another tab has played on or is further on.
    pub fn save_clock(&mut self, stored: Option<&Save>) {
        self.update_saved_game();
        let Some(ours) = &self.save.game else { return };
        let Some(theirs) = stored.and_then(|save| save.game.as_ref()) else { return };
        if self.has_unfinished_play() && ours.record == theirs.record && ours.millis > theirs.millis
        {
            self.request_save();
        }
    }

    /// Two tabs on one save show one game: each follows what the other stores. The clock that is
    /// furthest on is the game's, so it never goes back.
    pub fn follow_other_tab(&mut self, stored: Save) {
        self.update_saved_game();
        let ours = self.save.game.take();
        self.adopt(stored);
        self.show_saved_answers();
        let now = self.now();
        let Some(play) = self.playfield.activity.play_mut() else { return };

        match (ours, &mut self.save.game) {
            (Some(ours), Some(theirs)) if ours.id == theirs.id && ours.record == theirs.record => {
                play.follow_clock(theirs.millis, theirs.paused, now);
            }
            // The other tab may have stored its clock before it had heard of our last move.
            (Some(ours), Some(theirs))
                if ours.id == theirs.id && ours.played_at > theirs.played_at =>
            {
                *theirs = ours;
                self.request_save();
            }
            // Or of our game, which it then cannot have shelved.
            (Some(ours), Some(theirs))
                if theirs.played_at.is_some() && ours.played_at > theirs.played_at =>
            {
                self.shelve(&ours);
                if !self.resume() {
                    self.save.game = Some(ours);
                }
            }
            (ours, Some(theirs)) => {
                if let Some(ours) = &ours
                    && ours.id == theirs.id
                    && !theirs.counted
                {
                    theirs.millis = theirs.millis.max(ours.millis);
                }
                if !self.resume() {
                    self.save.game = ours;
                }
            }
            (Some(ours), None) if ours.played_at.is_none() => self.save.game = Some(ours),
            (_, None) => {
                self.outbox.problems.push(AddressProblem::GameLeft);
                self.begin_address_board();
            }
        }
    }

    /// At the start: the stored game, or else the address's board with its stored answers.
    pub(super) fn restore(&mut self, stored: Option<Save>) {
        // Read even if there is a game to resume, since an embed must not hide its error.
        let address_board = self.address_board();
        if let Some(stored) = stored {
            self.adopt(stored);
        }
        let is_broken = address_board.as_ref().is_err_and(|problem| self.breaks_page(problem));
        let today = self.environment.today().date;
        let is_of_another_day = self.save.day.as_ref().is_some_and(|day| *day != today);

        if !is_broken && self.resume() {
            if !is_of_another_day {
                if self.has_left_address() {
                    self.outbox.problems.push(AddressProblem::OtherGame);
                }
                return;
            }
            if self.save.game.as_ref().is_some_and(|game| game.played_at.is_some()) {
                self.outbox.problems.push(AddressProblem::NewDay);
            }
        }
        self.begin_from_address(address_board);
        self.show_saved_answers();
    }

    fn adopt(&mut self, stored: Save) {
        self.save = stored.upgraded();
        self.is_stored = true;
        if let Some(previous) = self.save.previous.take() {
            self.shelve(&previous);
        }
    }

    pub(super) fn back_to_game(&mut self) {
        if self.room.is_some() {
            self.show_room();
        } else if self.shows_exercise() {
            self.leave_exercise();
        } else if self.playfield.activity.play().is_none() {
            self.resume();
        }
    }

    /// Shows the save's game. False if it has none, or one that cannot be read.
    pub(super) fn resume(&mut self) -> bool {
        let Some(game) = &self.save.game else { return false };
        match game.resume(self.environment.random_seed()) {
            Ok(play) => {
                self.show(Playfield::of_play(play));
                true
            }
            Err(unreadable) => {
                self.save.game = None;
                self.outbox.storage.push(StorageTask::SetAside { newer: unreadable.newer });
                false
            }
        }
    }

    /// Follows every move and command.
    pub(super) fn save_changes(&mut self) {
        self.save_answers();
        let Some(play) = self.playfield.activity.play_mut() else { return self.exchange_facts() };
        let Some(game) = &mut self.save.game else { return };
        if !play.take_needs_saving() {
            return;
        }
        if play.take_was_played() {
            // The shelf keeps the later of two copies, even if the date has been set back.
            let earliest = game.played_at.map_or(0, |before| before + 1);
            game.played_at = Some(self.environment.timestamp().max(earliest));
        }
        self.exchange_facts();
        self.count_ending();
        self.request_save();
    }

    /// Only a game's first ending counts, so that an undo cannot count it twice.
    fn count_ending(&mut self) {
        if let Some(summary) = self.playfield.summary()
            && let Some(game) = &mut self.save.game
            && !game.counted
        {
            game.counted = true;
            let activity = &self.playfield.activity;
            let won = activity.status() == Status::Won;
            self.outbox.storage.extend(summary.count(won, activity.clock().millis));
        }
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
