//! Time and input: live, step by step, and in a replay.

use territory_rules::{
    Direction, Event, Input, Phase, STRIDE_TICKS, Status, TICKS_PER_SECOND, Way,
};

use super::Session;
use crate::metronome::Metronome;
use crate::steering::Steering;
use crate::{Cue, News, Pace, StorageTask};

/// A crash, unlike a reload, gives no chance to save. It then costs at most this.
const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;

impl Session {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether the run or the replay is under way.
    pub fn is_going(&self) -> bool {
        self.metronome.is_some()
    }

    /// Whether the world moves by itself.
    pub fn is_live(&self) -> bool {
        self.is_going() && (self.pace == Pace::Live || self.replay.is_some())
    }

    /// How much of the last tick has yet to be shown, from 1 down to 0.
    pub fn lag(&self) -> f32 {
        let metronome = self.metronome.filter(|_| self.is_live());
        metronome.map_or(0.0, |metronome| metronome.lag(self.environment.now()))
    }

    /// Plays the ticks that are due. Each input does so first, and so falls in the same tick at any
    /// frame rate.
    pub fn advance(&mut self) {
        let now = self.environment.now();
        let due = self.metronome.as_mut().map_or(0, |metronome| metronome.take_due(now));
        for _ in 0..due {
            if !self.is_live() {
                return;
            }
            if let Some(replay) = &mut self.replay {
                let events = replay.tick();
                self.metronome.take_if(|_| replay.is_at_end());
                self.announce(events);
            } else {
                let input = self.steering.next_input(&self.run.game);
                self.tick(input);
            }
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        if pace != self.pace {
            self.pause();
            self.pace = pace;
        }
    }

    /// It starts or resumes the run.
    pub fn press(&mut self, direction: Direction) {
        if !self.takes_steering() {
            return;
        }
        self.advance();
        self.go();
        let game = &self.run.game;
        if self.pace == Pace::Live {
            self.steering.press(direction);
        } else if game.player().way(game.land().boundary(), direction) == Way::Blocked {
            self.news.push(News::Blocked);
        } else {
            self.step(Input::Go(direction));
        }
    }

    /// Whether a press would do anything. In a post, a paused run leaves the arrows to the page,
    /// unless it goes step by step, where it is only ever waiting for one.
    pub(super) fn takes_steering(&self) -> bool {
        let is_open = self.replay.is_none() && self.broken.is_none();
        let may_start =
            self.run.game.ticks() == 0 || self.pace == Pace::Step || !self.address.is_embed;
        is_open && !self.run.game.status().is_over() && (self.is_going() || may_start)
    }

    pub fn release(&mut self, direction: Direction) {
        self.advance();
        self.steering.release(direction);
    }

    /// Lets go, but keeps going as far as the way stays what it is.
    pub fn flick(&mut self, direction: Direction) {
        self.advance();
        self.steering.flick(direction);
    }

    pub fn stop_gliding(&mut self) {
        self.advance();
        self.steering.stop_gliding();
    }

    /// Shows a replay at that second, and holds it there.
    pub fn seek(&mut self, second: u32) {
        if let Some(replay) = &mut self.replay {
            replay.seek(second.saturating_mul(TICKS_PER_SECOND));
            self.metronome = None;
            self.cues.push(Cue::Reset);
        }
    }

    pub(super) fn go(&mut self) {
        if self.replay.as_ref().is_some_and(|replay| replay.is_at_end()) {
            self.seek(0);
        }
        if self.metronome.is_none() && self.broken.is_none() && !self.game().status().is_over() {
            self.metronome = Some(Metronome::start(self.environment.now()));
            self.news.push(News::Started);
        }
    }

    /// No key counts as held afterwards, since its release may go to another window.
    pub(super) fn pause(&mut self) {
        if self.metronome.take().is_some() {
            self.steering = Steering::default();
            self.cues.push(Cue::Paused);
            self.news.push(News::Paused);
            self.save_progress();
        }
    }

    pub(super) fn cancel(&mut self) {
        if !self.takes_steering() || self.run.game.player().phase() != Phase::Pushing {
            return;
        }
        match self.pace {
            Pace::Live if self.is_going() => self.steering.cancel(),
            Pace::Live => {}
            Pace::Step => self.step(Input::Cancel),
        }
    }

    pub(super) fn wait(&mut self) {
        if self.takes_steering() && self.pace == Pace::Step {
            self.step(Input::Wait);
        }
    }

    /// One step's time, and then whatever the player has no say in: the way back after a hit.
    fn step(&mut self, input: Input) {
        self.go();
        self.run.record.is_stepped = true;
        self.finish_stride();
        for tick in 0..STRIDE_TICKS {
            // A hit may have turned the player back, and the step must not begin again there.
            let is_stepping = tick == 0 || !self.run.game.player().can_step();
            self.tick(if is_stepping { input } else { Input::Wait });
        }
        self.finish_stride();
        self.cues.push(Cue::Stepped);
        self.news.push(News::Stepped);
        self.save_progress();
    }

    fn finish_stride(&mut self) {
        while !self.run.game.player().can_step() && !self.run.game.status().is_over() {
            self.tick(Input::Wait);
        }
    }

    fn tick(&mut self, input: Input) {
        let was_pushing = self.run.game.player().phase() == Phase::Pushing;
        let events = self.run.tick(input);
        let game = &self.run.game;
        // A key that is still held must not begin the same cut again.
        if was_pushing && game.player().phase() == Phase::Back {
            self.steering = Steering::default();
        }
        if events.contains(&Event::Ended) {
            self.metronome = None;
            self.steering = Steering::default();
            self.left_run = None;
            self.storage.push(StorageTask::Score {
                contest: self.contest(),
                score: game.score(),
                is_cleared: game.status() == Status::Cleared,
            });
        }
        let is_lasting =
            |event: &Event| matches!(event, Event::Captured(_) | Event::Hit { .. } | Event::Ended);
        if events.iter().any(is_lasting) || game.ticks() >= self.saved_ticks + TICKS_BETWEEN_SAVES {
            self.save_progress();
        }
        self.announce(events);
    }

    fn announce(&mut self, events: Vec<Event>) {
        for event in events {
            self.news.push(News::of(&event));
            self.cues.push(Cue::Event(event));
        }
    }
}
