//! Keeping the save in step with the run, and the run with a save or the shelf.

use super::Session;
use crate::run::Run;
use crate::{News, Save, SavedRun, ShelvedRun, StorageTask, Title};

/// An hour.
const RECENT_MILLIS: u64 = 3_600_000;

impl Session {
    /// What [`StorageTask::Save`] asks to have stored.
    pub fn save(&self) -> Save {
        Save { run: Some(self.run.saved()), left_run: self.left_run.clone() }
    }

    /// Asks for a save if the run has ticks that the last one has not.
    pub fn save_progress(&mut self) {
        if self.run.game.ticks() == self.saved_ticks {
            return;
        }
        self.saved_ticks = self.run.game.ticks();
        // The shelf keeps the later of two copies, even if the date has been set back.
        let earliest = self.run.played_at.map_or(0, |before| before + 1);
        self.run.played_at = Some(self.environment.timestamp().max(earliest));
        self.request_save();
    }

    /// Two tabs on one save show one run: each follows what the other stores.
    pub fn follow_other_tab(&mut self, stored: Save) {
        if self.broken.is_some() {
            return;
        }
        self.left_run = stored.left_run;
        match stored.run {
            Some(theirs) if theirs.id == self.run.id && theirs.played_at <= self.run.played_at => {}
            Some(theirs) => match Run::resume(&theirs) {
                Some(run) if self.replay.is_some() => self.set_run(run),
                Some(run) => self.show_run(run),
                None => {}
            },
            None if self.run.played_at.is_some() => {
                // It must not go back to the shelf that it was deleted from.
                self.run.played_at = None;
                self.saved_ticks = self.run.game.ticks();
                self.begin_from_address();
                self.storage.clear();
                self.news.push(News::GameLeft);
            }
            None => {}
        }
    }

    /// Makes a run from the shelf the one in play. `is_home` says whether it was last played at
    /// this address. False if it cannot be read, and then nothing has changed.
    pub fn resume_shelved(&mut self, saved: &SavedRun, is_home: bool) -> bool {
        let Some(mut run) = Run::resume(saved) else { return false };
        self.pause();
        if run.id != self.run.id {
            self.shelve_run();
        } else if run.played_at <= self.run.played_at {
            self.stop_watching();
            return true;
        }
        run.is_from_address &= is_home;
        self.left_run.take_if(|left| *left == run.id);
        self.show_run(run);
        self.request_save();
        true
    }

    /// The only way in which a run leaves the save, so that none is lost.
    pub fn shelve_run(&mut self) {
        self.save_progress();
        if let Some(run) = ShelvedRun::of(&self.run) {
            self.shelve(run);
        }
    }

    fn shelve(&mut self, run: ShelvedRun) {
        if run.unfinished {
            self.left_run = Some(run.id.clone());
        }
        // A save that is waiting will be written as it is by then, without this run.
        self.storage.insert(0, StorageTask::Shelve { run: Box::new(run) });
    }

    /// At the start: the stored run, unless it gives way to the address. Then it goes to the shelf.
    pub(super) fn restore(&mut self, stored: Save) {
        self.left_run = stored.left_run;
        let Some(run) = stored.run.as_ref().and_then(Run::resume) else { return };
        if self.broken.is_some() || self.gives_way_to_replay(&run) || self.gives_way_to_daily(&run)
        {
            if let Some(shelved) = ShelvedRun::of(&run) {
                self.shelve(shelved);
            }
            return self.request_save();
        }
        self.show_run(run);
        if self.has_left_address() {
            self.news.push(News::OtherGame);
        }
    }

    /// A link to a replay shows that replay, unless the player has a run there to finish.
    fn gives_way_to_replay(&self, run: &Run) -> bool {
        self.replay.is_some() && run.left_unfinished_at().is_none()
    }

    /// The daily page shows today's stage, unless the player has only just left another run there.
    fn gives_way_to_daily(&self, run: &Run) -> bool {
        let is_todays = Title::of(&run.record).day == Some(self.environment.today());
        let since = |time| self.environment.timestamp().saturating_sub(time);
        let is_recent = run.left_unfinished_at().is_some_and(|time| since(time) < RECENT_MILLIS);
        self.address.is_daily_page() && !is_todays && !is_recent
    }

    pub(super) fn request_save(&mut self) {
        if !self.storage.contains(&StorageTask::Save) {
            self.storage.push(StorageTask::Save);
        }
    }
}
