//! Games on their way to the shelf, and back from it.

use super::Session;
use crate::activity::Replay;
use crate::{Playfield, SavedGame, ShelvedGame, StorageTask};

impl Session {
    /// Makes a game from the shelf the one in play. `is_home` says whether it was last played at
    /// this address. False if it cannot be read, and then nothing has changed.
    pub fn resume_shelved(&mut self, mut game: SavedGame, is_home: bool) -> bool {
        // The shelf's copy is the later one only if it was imported.
        let is_as_late = |ours: &SavedGame| ours.id == game.id && ours.played_at >= game.played_at;
        if self.save.game.as_ref().is_some_and(is_as_late) {
            self.room = None;
            self.back_to_game();
            return true;
        }
        let Ok(play) = game.resume(self.environment.random_seed()) else { return false };
        game.from_address &= is_home;
        self.leave_playfield();
        self.room = None;
        self.save.game.take_if(|ours| ours.id == game.id);
        self.save.left.take_if(|left| *left == game.id);
        self.replace_game(game);
        self.show(Playfield::of_play(play));
        self.request_save();
        true
    }

    /// False if it cannot be read.
    pub fn replay_shelved(&mut self, game: &SavedGame) -> bool {
        let Ok(play) = game.resume(0) else { return false };
        self.begin_replay(Replay::new(play.game().record().clone(), game.counted));
        true
    }

    /// For when storage would not take this game, and another tab's is about to take its place.
    pub fn shelve_own_game(&mut self) {
        self.update_saved_game();
        if let Some(game) = self.save.game.clone() {
            self.shelve(&game);
        }
    }

    /// The only way in which a game leaves the save, so that none is lost.
    pub(super) fn replace_game(&mut self, game: SavedGame) {
        if let Some(replaced) = self.save.game.replace(game) {
            self.shelve(&replaced);
        }
    }

    pub(super) fn shelve(&mut self, game: &SavedGame) {
        let Some(shelved) = ShelvedGame::of(game) else { return };
        if shelved.unfinished {
            self.save.left = Some(shelved.id.clone());
        }
        // A save that is waiting will be written as it is by then, without this game.
        self.outbox.storage.insert(0, StorageTask::Shelve { game: Box::new(shelved) });
    }
}
