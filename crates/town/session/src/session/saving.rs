//! Keeping the save in step with the game, and the game with a save or the shelf.

use town_rules::Game;

use super::Session;
use crate::{News, Save, SavedGame, ShelvedGame, StorageTask};

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Two tabs on one save show one game: each follows what the other stores.
    pub fn follow_other_tab(&mut self, stored: Save) {
        if self.broken.is_some() {
            return;
        }
        self.save.left_game = stored.left_game;
        self.has_changed = true;
        match (&self.save.game, stored.game) {
            (Some(ours), Some(theirs)) if *ours == theirs => {}
            // Both tabs make a computer's moves, and the slower must not undo what came after.
            (Some(ours), Some(theirs))
                if ours.id == theirs.id && ours.record.starts_with(&theirs.record) =>
            {
                if ours.record != theirs.record {
                    self.request_save();
                }
            }
            (_, Some(theirs)) => _ = self.resume(theirs),
            (Some(ours), None) if ours.played_at.is_some() => {
                self.save.game = None;
                if self.remote.is_none() {
                    self.begin_from_address();
                    self.tell(News::GameLeft);
                }
            }
            (_, None) => {}
        }
    }

    /// Makes a game from the shelf the one in play. `is_home` says whether it was last played at
    /// this address. False if it cannot be read, and then nothing has changed.
    pub fn resume_shelved(&mut self, mut saved: SavedGame, is_home: bool) -> bool {
        if Game::read(&saved.record).is_err() {
            return false;
        }
        saved.is_from_address &= is_home;
        // The shelf's copy is the later one only if it was imported.
        if let Some(ours) = self.save.game.take_if(|ours| ours.id == saved.id)
            && ours.played_at >= saved.played_at
        {
            saved = ours;
        }
        self.save.left_game.take_if(|left| *left == saved.id);
        self.shelve_own_game();
        self.remote = None;
        self.request_save();
        self.resume(saved)
    }

    /// It comes before any other game takes its place, so that none is lost.
    pub fn shelve_own_game(&mut self) {
        let Some(game) = self.save.shelved_game() else { return };
        if game.unfinished {
            self.save.left_game = Some(game.id.clone());
        }
        self.shelve(game);
    }

    pub(super) fn shelve(&mut self, game: ShelvedGame) {
        // A save that is waiting will be written as it is by then, without this game.
        self.storage.insert(0, StorageTask::Shelve { game: Box::new(game) });
        self.has_changed = true;
    }

    /// False if it cannot be read.
    pub(super) fn resume(&mut self, saved: SavedGame) -> bool {
        let Ok(game) = Game::read(&saved.record) else { return false };
        self.take_up(saved, game);
        true
    }

    /// Makes it the save's game. The one before is in storage already, or on the shelf.
    pub(super) fn take_up(&mut self, saved: SavedGame, game: Game) {
        self.own_game = game;
        self.save.game = Some(saved);
        if self.remote.is_none() {
            self.show_anew();
        }
    }

    pub(super) fn keep_move(&mut self, is_by_person: bool) {
        let Some(saved) = &mut self.save.game else { return };
        saved.record = self.own_game.write();
        if is_by_person || saved.played_at.is_some() {
            // The shelf keeps the later of two copies, even if the date has been set back.
            let earliest = saved.played_at.map_or(0, |before| before + 1);
            saved.played_at = Some(self.environment.timestamp().max(earliest));
        }
        self.request_save();
    }

    pub(super) fn request_save(&mut self) {
        self.has_changed = true;
        if !matches!(self.storage.last(), Some(StorageTask::Save)) {
            self.storage.push(StorageTask::Save);
        }
    }
}
