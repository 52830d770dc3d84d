//! Every way in which another game comes to be shown.

use territory_rules::{Record, Setup, Status};

use super::Session;
use crate::reading::{Reading, read};
use crate::replay::Replay;
use crate::run::Run;
use crate::{News, OpenError, SavedRun, Title};

impl Session {
    /// It does nothing for a number that is no stage's.
    pub fn choose_stage(&mut self, number: u8) {
        if Setup::is_stage(number) {
            self.begin(Setup::of_stage(number, self.seed()));
        }
    }

    /// Plays on an arena, or shows a record.
    ///
    /// # Errors
    /// When the text is neither. Then nothing has changed.
    pub fn open(&mut self, text: &str) -> Result<(), OpenError> {
        match read(text)? {
            Reading::Arena(arena) => {
                self.begin(Setup::on_arena(arena, self.address.stage.unwrap_or(1), self.seed()));
            }
            Reading::Record(record) => self.show_replay(record, false),
        }
        Ok(())
    }

    pub(super) fn begin_from_address(&mut self) {
        let number = self.address.stage.unwrap_or(1);
        let seed = self.seed();
        let mut replay = None;
        let mut broken = None;
        let setup = match self.address.game.as_deref().map(read) {
            Some(Ok(Reading::Arena(arena))) => Setup::on_arena(arena, number, seed),
            Some(Ok(Reading::Record(record))) => {
                let setup = record.setup().clone();
                replay = Some(Replay::new(record, false));
                setup
            }
            Some(Err(error)) => {
                broken = Some(error);
                Setup::of_stage(number, seed)
            }
            None if self.address.is_daily => Setup::daily(self.environment.today()),
            None => Setup::of_stage(number, seed),
        };
        self.begin(setup);
        self.run.is_from_address = true;
        self.replay = replay;
        match broken {
            // A post speaks of one arena, so no other may stand in for it there.
            Some(error) if self.address.is_embed => self.broken = Some(error),
            Some(error) => self.news.push(News::BadGame { error }),
            None => {}
        }
    }

    pub(super) fn again(&mut self) {
        if self.broken.is_some() {
            return;
        }
        let setup = self.record().setup().clone();
        let is_own_run = self.record().setup() == self.run.record.setup();
        let is_link = self.replay.as_ref().is_some_and(|replay| !replay.is_own);
        let is_from_address = self.run.is_from_address && is_own_run && !is_link;
        self.begin(if is_link { setup } else { setup.reseeded(self.seed()) });
        self.run.is_from_address = is_from_address;
    }

    pub(super) fn daily(&mut self) {
        self.begin(Setup::daily(self.environment.today()));
        self.run.is_from_address = self.address.is_daily_page();
    }

    pub(super) fn next_stage(&mut self) {
        let title = Title::of(self.record());
        if title.has_next_stage() && self.game().status() == Status::Cleared {
            self.choose_stage(title.stage + 1);
        }
    }

    pub(super) fn watch(&mut self) {
        if self.replay.is_none() && self.run.game.ticks() > 0 {
            self.show_replay(self.run.record.clone(), true);
            self.go();
        }
    }

    /// The run in play waits beneath it. It does nothing if the record cannot be read.
    pub fn watch_shelved(&mut self, saved: &SavedRun) {
        if let Ok(record) = Record::read(&saved.record) {
            self.show_replay(record, true);
        }
    }

    pub(super) fn stop_watching(&mut self) {
        if self.replay.take().is_some() {
            self.show_anew();
        }
    }

    fn show_replay(&mut self, record: Record, is_own: bool) {
        self.pause();
        self.replay = Some(Replay::new(record, is_own));
        self.broken = None;
        self.show_anew();
    }

    pub(super) fn begin(&mut self, setup: Setup) {
        let id = format!("{}-{}", self.environment.timestamp(), self.environment.random());
        self.shelve_run();
        self.show_run(Run::new(id, setup));
        self.request_save();
    }

    pub(super) fn show_run(&mut self, run: Run) {
        self.set_run(run);
        self.replay = None;
        self.broken = None;
        self.show_anew();
    }

    pub(super) fn set_run(&mut self, run: Run) {
        self.saved_ticks = run.game.ticks();
        self.run = run;
    }

    fn seed(&self) -> u32 {
        self.address.seed.unwrap_or_else(|| self.environment.random())
    }
}
