//! Keeping the save in step with the run, and the run with a save or the shelf.

use super::Session;
use crate::run::Run;
use crate::{News, Save, SavedRun, ShelvedRun, StorageTask, Title};

/// A daily run that was played within the last hour is resumed, though midnight has passed.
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
            // Until a run has begun here, this page shows its address, and the stored one is old.
            Some(theirs) if self.is_passed_over(&theirs) => {}
            Some(theirs) => _ = self.resume(&theirs),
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

    /// At the start: the stored run, unless the address has something newer to show.
    pub(super) fn restore(&mut self, stored: Save) {
        self.left_run = stored.left_run;
        let Some(saved) = stored.run.filter(|_| self.broken.is_none()) else { return };
        if !self.is_passed_over(&saved) {
            if self.resume(&saved) && !saved.is_from_address && self.address.game.is_some() {
                self.news.push(News::OtherGame);
            }
        } else if let Some(run) = ShelvedRun::read(&saved) {
            self.shelve(run);
            self.request_save();
        }
    }

    /// A link to a replay shows that replay, and the daily page today's stage, unless the player is
    /// in the middle of the stored run.
    fn is_passed_over(&self, saved: &SavedRun) -> bool {
        let Some(run) = Run::resume(saved) else { return true };
        let unfinished_at = run.played_at.filter(|_| !run.game.status().is_over());
        if self.replay.as_ref().is_some_and(|replay| !replay.is_own) {
            return unfinished_at.is_none();
        }
        let day = Title::of(&run.record).day;
        let is_old_daily =
            run.is_from_address && day.is_some_and(|day| day != self.environment.today());
        let is_recent =
            unfinished_at.is_some_and(|time| time + RECENT_MILLIS > self.environment.timestamp());
        is_old_daily && !is_recent && self.run.played_at.is_none()
    }

    /// Shows a run that has come from storage. The one before it is there already, or on the shelf.
    fn resume(&mut self, saved: &SavedRun) -> bool {
        Run::resume(saved).map(|run| self.show_run(run)).is_some()
    }

    pub(super) fn request_save(&mut self) {
        if !self.storage.contains(&StorageTask::Save) {
            self.storage.push(StorageTask::Save);
        }
    }
}
