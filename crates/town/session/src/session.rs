//! The one owner of a page's game: its address, its save, and the room that may stand before them.

mod commands;
mod moving;
mod reporting;
mod rooms;
mod saving;
mod seats;
mod starting;

use std::mem::take;

use town_rules::{Game, RecordError, Seat};

use crate::remote::Remote;
use crate::replay::Replay;
use crate::selection::Selection;
use crate::{Address, Environment, News, Save, StorageTask};

pub struct Session {
    address: Address,
    environment: Box<dyn Environment>,
    /// The save's game.
    own_game: Game,
    save: Save,
    remote: Option<Remote>,
    /// From the moment at which the game is over.
    replay: Option<Replay>,
    selection: Selection,
    /// On a shared device, who last said that they have it.
    holder: Option<Seat>,
    is_guided: bool,
    is_visible: bool,
    /// Whether the last person to move here was a script, which needs no time to watch.
    is_scripted: bool,
    broken: Option<RecordError>,
    revision: u32,
    /// Whether there may be something new to report.
    has_changed: bool,
    news: Vec<News>,
    storage: Vec<StorageTask>,
    sent: Vec<String>,
}

impl Session {
    /// `stored` must be readable.
    pub fn start(
        mut address: Address,
        stored: Option<Save>,
        environment: Box<dyn Environment>,
    ) -> Self {
        let bad_parameters = take(&mut address.bad_parameters).into_iter();
        let mut session = Self {
            own_game: Game::new(address.setup(0)),
            address,
            environment,
            save: Save::default(),
            remote: None,
            replay: None,
            selection: Selection::default(),
            holder: None,
            is_guided: false,
            is_visible: true,
            is_scripted: false,
            broken: None,
            revision: 0,
            has_changed: true,
            news: bad_parameters.map(|parameter| News::BadParameter { parameter }).collect(),
            storage: Vec::new(),
            sent: Vec::new(),
        };
        session.restore(stored.unwrap_or_default());
        session
    }

    /// Whether a first round is explained.
    pub fn set_guided(&mut self, is_guided: bool) {
        self.is_guided = is_guided;
        self.has_changed = true;
    }

    /// On its own page, the computers wait while nobody looks.
    pub fn set_page_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        self.has_changed = true;
    }

    /// None while a room's game goes on, since its seed gives away every hand.
    pub fn record(&self) -> Option<String> {
        let is_secret = self.remote.is_some() && !self.game().state().is_over();
        (!is_secret).then(|| self.game().write())
    }

    /// As it stands, whatever stop of it is shown.
    fn game(&self) -> &Game {
        self.remote.as_ref().map_or(&self.own_game, Remote::game)
    }

    fn shown_game(&self) -> &Game {
        self.replay.as_ref().map_or(self.game(), |replay| &replay.game)
    }

    fn tell(&mut self, news: News) {
        self.news.push(news);
        self.has_changed = true;
    }

    /// For news that changes the log.
    fn revise(&mut self, news: News) {
        self.revision += 1;
        self.tell(news);
    }

    /// Another game is on the table.
    fn show_anew(&mut self) {
        self.selection = Selection::default();
        self.holder = None;
        self.is_scripted = false;
        self.broken = None;
        self.replay = self.game().state().is_over().then(|| Replay::of(self.game()));
        self.revise(News::Began);
    }
}
