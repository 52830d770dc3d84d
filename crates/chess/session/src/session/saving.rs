//! Keeping the save in step with the table, and the table with a save or the shelf.

use chess_notation::san;

use super::Session;
use crate::activity::Activity;
use crate::clock::Stopwatch;
use crate::table::Table;
use crate::{Kind, News, Save, SavedGame, ShelvedGame, StorageTask, line};

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&mut self) -> &Save {
        self.update_save();
        &self.save
    }

    /// Saves what no move has: the time since the last one, and how the board is shown. Not if
    /// another tab has played on, or is further on in time.
    pub fn save_clock(&mut self, stored: Option<&Save>) {
        self.update_save();
        let Some(theirs) = stored.and_then(|save| save.game.as_ref()) else { return };
        let Some(ours) = &self.save.game else { return };
        if is_same_play(ours, theirs) && ours.turn_millis >= theirs.turn_millis && ours != theirs {
            self.request_save();
        }
    }

    /// Two tabs on one save show one game: each follows what the other stores.
    pub fn follow_other_tab(&mut self, stored: Save) {
        self.update_save();
        if self.broken.is_some() {
            return;
        }
        if !self.table.activity.is_kept() {
            let differs = self.table.activity.puzzle().is_some()
                && self.address_file().is_some()
                && (stored.number, &stored.puzzle_line)
                    != (self.save.number, &self.save.puzzle_line);
            return if differs { self.restore(stored) } else { self.save = stored };
        }
        self.save.left_game = stored.left_game;
        self.has_changed = true;
        match (&self.save.game, stored.game) {
            (Some(ours), Some(theirs)) if is_same_play(ours, &theirs) => {
                // The clock that is furthest on is the game's, so it never goes back.
                if let Activity::Contest(contest) = &mut self.table.activity {
                    contest.stopwatch =
                        Stopwatch::stopped_at(ours.turn_millis.max(theirs.turn_millis));
                }
                self.set_clock_going();
            }
            // The other tab may have stored its clock before it had heard of our last move.
            (Some(ours), Some(theirs))
                if ours.id == theirs.id && ours.played_at > theirs.played_at =>
            {
                self.request_save();
            }
            // Or of our game, which it then cannot have shelved.
            (Some(ours), Some(theirs))
                if theirs.played_at.is_some() && ours.played_at > theirs.played_at =>
            {
                self.shelve_own_game();
                self.resume(theirs);
            }
            (_, Some(theirs)) => _ = self.resume(theirs),
            (Some(ours), None) if ours.played_at.is_some() => {
                self.save.game = None;
                self.begin_from_address(None);
                self.tell(News::GameLeft);
            }
            (_, None) => {}
        }
    }

    /// Makes a game from the shelf the one in play. `is_home` says whether it was last played at
    /// this address. False if it cannot be read, and then nothing has changed.
    pub fn resume_shelved(&mut self, mut game: SavedGame, is_home: bool) -> bool {
        self.update_save();
        game.is_from_address &= is_home;
        // The shelf's copy is the later one only if it was imported.
        if let Some(ours) = &self.save.game
            && ours.id == game.id
            && ours.played_at >= game.played_at
        {
            game = ours.clone();
        }
        let Some(table) = game.resume() else { return false };
        self.save.game.take_if(|ours| ours.id == game.id);
        self.save.left_game.take_if(|left| *left == game.id);
        self.replace_game(game, table);
        self.request_save();
        true
    }

    /// Also for when storage would not take this game, and another tab's is about to take its place.
    pub fn shelve_own_game(&mut self) {
        self.update_save();
        let Some(game) = self.save.shelved_game() else { return };
        self.shelve(game);
    }

    /// At the start: the stored game, or else the address's with its stored progress.
    pub(super) fn restore(&mut self, stored: Save) {
        // Even if there is a game to resume, since an embed must not hide its error.
        self.save.game = None;
        self.begin_from_address(stored.number.map(|number| number as usize));
        self.save.left_game = stored.left_game;
        if self.address.kind != Kind::Play || self.broken.is_some() {
            self.save.game = stored.game;
            self.replay_puzzle(&stored.puzzle_line.unwrap_or_default());
        } else if let Some(game) = stored.game {
            let has_left =
                !game.is_from_address && self.address.game.is_some() && stored.number.is_none();
            if self.resume(game) && has_left {
                self.file = None;
                self.tell(News::OtherGame);
            }
        }
    }

    fn replay_puzzle(&mut self, line: &str) {
        let given = self.table.shown().moves().len();
        for word in line.split_ascii_whitespace().skip(given) {
            let Ok(legal) = san::read(self.table.position(), word) else { return };
            if self.table.activity.puzzle().is_none() || self.table.add_move(legal, 0).is_err() {
                return;
            }
        }
    }

    /// Shows a game that has come from storage. The one before it is there already, or on the shelf.
    fn resume(&mut self, game: SavedGame) -> bool {
        let Some(table) = game.resume() else { return false };
        self.show(table);
        self.save.game = Some(game);
        true
    }

    /// The only way in which a game leaves the save, so that none is lost.
    pub(super) fn replace_game(&mut self, game: SavedGame, table: Table) {
        self.shelve_own_game();
        self.show(table);
        self.save.game = Some(game);
    }

    fn shelve(&mut self, game: ShelvedGame) {
        if game.unfinished {
            self.save.left_game = Some(game.id.clone());
        }
        // A save that is waiting will be written as it is by then, without this game.
        self.storage.insert(0, StorageTask::Shelve { game: Box::new(game) });
        self.has_changed = true;
    }

    pub(super) fn show(&mut self, table: Table) {
        self.update_save();
        self.table = table;
        self.broken = None;
        self.set_clock_going();
        self.revise(News::Began);
    }

    /// Follows every change to the score.
    pub(super) fn keep_change(&mut self, is_by_person: bool) {
        if let Some(game) = self.save.game.as_mut().filter(|_| self.table.activity.is_kept()) {
            game.changes = game.changes.wrapping_add(1);
            if is_by_person || game.played_at.is_some() {
                // The shelf keeps the later of two copies, even if the date has been set back.
                let earliest = game.played_at.map_or(0, |before| before + 1);
                game.played_at = Some(self.environment.timestamp().max(earliest));
            }
        }
        self.set_clock_going();
        self.request_save();
    }

    pub(super) fn request_save(&mut self) {
        self.has_changed = true;
        if !matches!(self.storage.last(), Some(StorageTask::Save)) {
            self.storage.push(StorageTask::Save);
        }
    }

    /// The save lags behind the table. This comes before each use of it.
    fn update_save(&mut self) {
        let table = &self.table;
        let is_address_text = self.address_file().is_some();
        self.save.number =
            self.place().filter(|_| is_address_text).map(|(number, _)| number as u32);
        if table.activity.puzzle().is_some() && is_address_text {
            self.save.is_puzzle_solved = table.is_solved();
            self.save.puzzle_line = Some(line::write(&table.live_game()));
        }
        if let Some(game) = self.save.game.as_mut().filter(|_| table.activity.is_kept()) {
            game.update(table, self.environment.now());
        }
    }
}

fn is_same_play(one: &SavedGame, other: &SavedGame) -> bool {
    (&one.id, one.played_at, one.changes) == (&other.id, other.played_at, other.changes)
}
