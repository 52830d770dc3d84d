//! Every way to begin a game.

use town_rules::{Game, Level, RecordError, Setup};

use super::Session;
use crate::{News, Save, SavedGame};

impl Session {
    /// It does nothing if those make no table.
    pub fn begin(&mut self, players: u8, bots: u8, level: Level) {
        if let Some(setup) = Setup::new(players, bots, level, self.environment.random()) {
            self.begin_with(Game::new(setup), false);
            self.request_save();
        }
    }

    /// Opens a record at its last move.
    ///
    /// # Errors
    /// What is wrong with it. Then nothing has changed.
    pub fn open(&mut self, text: &str) -> Result<(), RecordError> {
        self.begin_with(Game::read(text)?, false);
        self.request_save();
        Ok(())
    }

    /// A post's game begins again from the post's position, and any other with a new deal.
    pub(super) fn begin_another(&mut self) {
        if self.remote.is_none() && self.is_from_address() {
            self.return_to_address();
        } else {
            let Setup { players, bots, level, .. } = self.own_game.setup();
            self.begin(players, bots, level);
        }
    }

    pub(super) fn has_left_address(&self) -> bool {
        self.address.game.is_some() && self.remote.is_none() && !self.is_from_address()
    }

    pub(super) fn return_to_address(&mut self) {
        self.begin_from_address();
        self.request_save();
    }

    /// At the start: the stored game, or else the address's.
    pub(super) fn restore(&mut self, stored: Save) {
        // Even if there is a game to resume, since an embed must not hide its error.
        self.save = Save { game: None, ..stored };
        self.begin_from_address();
        let Some(saved) = stored.game else { return };
        if self.broken.is_some() {
            self.save.game = Some(saved);
        } else if self.resume(saved) && self.has_left_address() {
            self.tell(News::OtherGame);
        }
    }

    pub(super) fn begin_from_address(&mut self) {
        let read = self.address.game.as_deref().map(Game::read).transpose();
        let (game, error) = match read {
            Ok(game) => (game, None),
            Err(error) => (None, Some(error)),
        };
        let dealt = || Game::new(self.address.setup(self.environment.random()));
        self.begin_with(game.unwrap_or_else(dealt), true);
        match error {
            Some(error) if self.address.is_embed => self.broken = Some(error),
            Some(error) => self.tell(News::BadGame { error }),
            None => {}
        }
    }

    fn is_from_address(&self) -> bool {
        self.save.game.as_ref().is_some_and(|game| game.is_from_address)
    }

    fn begin_with(&mut self, game: Game, is_from_address: bool) {
        let id = [0; 2].map(|_| self.environment.random().to_string()).join("-");
        self.shelve_own_game();
        self.remote = None;
        let saved = SavedGame { id, is_from_address, record: game.write(), ..SavedGame::default() };
        self.take_up(saved, game);
    }
}
