//! Moves, by people, scripts and computers.

use town_rules::{Action, Due, Refusal, Seat};

use super::Session;
use crate::replay::Replay;
use crate::selection::Selection;
use crate::{Denial, News, Pause, guide};

impl Session {
    /// The moves of whoever may act in this window, whatever the screen shows.
    pub fn choices(&self) -> Vec<String> {
        let Some(seat) = self.actor() else { return Vec::new() };
        self.game().state().choices(seat).iter().map(Action::write).collect()
    }

    /// Makes one of those.
    ///
    /// # Errors
    /// Why it was not made.
    pub fn play(&mut self, text: &str) -> Result<(), Denial> {
        let action = Action::read(text).ok_or(Denial::Unreadable)?;
        let seat = self.actor().ok_or_else(|| self.why_nobody_acts())?;
        self.make_move(seat, action).map_err(|refusal| Denial::Illegal { refusal })?;
        self.is_scripted = true;
        Ok(())
    }

    /// Makes one move, if a computer is to.
    pub fn move_computer(&mut self) {
        let Some((seat, _)) = self.computer_to_move() else { return };
        let game = self.game();
        if let Some(action) = town_bots::choose(&game.state().view(Some(seat)), game.setup().level)
        {
            // A computer chooses among the legal moves.
            _ = self.make_move(seat, action);
        }
    }

    pub(super) fn computer_to_move(&self) -> Option<(Seat, Pause)> {
        let state = self.game().state();
        // A move from an absent player's own page would count as their return.
        let seat =
            state.awaited().find(|&seat| self.is_computer(seat) && self.you() != Some(seat))?;
        let pause = match state.due(seat)? {
            _ if self.is_scripted => Pause::None,
            Due::Send => Pause::Long,
            Due::Discard(_) | Due::Build(_) | Due::Pick => Pause::Short,
            Due::Sell(_) | Due::Cut(_) | Due::Wages(_) => Pause::None,
        };
        match &self.remote {
            Some(remote) => Some((seat, remote.pause_for_computer(pause)?)),
            None => (self.is_visible && self.broken.is_none()).then_some((seat, pause)),
        }
    }

    pub(super) fn make_move(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.game().state().check(seat, &action)?;
        if self.remote.is_some() {
            self.send_action(seat, action);
        } else {
            self.own_game.play(seat, action)?;
            self.keep_move(!self.is_computer(seat));
            self.follow_turn(self.own_game.turns().len() - 1);
            self.follow_ending();
        }
        Ok(())
    }

    /// Tells of a turn that is new to this window.
    pub(super) fn follow_turn(&mut self, turn: usize) {
        let seat = self.game().turns()[turn].seat;
        // Another's move at a round's end must not upset what is being chosen here.
        if Some(seat) == self.viewer() || self.viewer().is_none() {
            self.selection = Selection::default();
        }
        self.revise(News::Moved { seat, log: self.log_of(turn, self.shared_turns()) });

        let is_taught =
            |&seat: &Seat| !self.is_computer(seat) && self.you().is_none_or(|it| it == seat);
        // Whoever opens a game in its middle has not seen the guide yet.
        if self.is_guided && is_taught(&seat) && guide::has_just_ended(&self.view(), seat) {
            self.is_guided = false;
            self.tell(News::GuideEnded);
        }
    }

    /// True if the game has just ended.
    pub(super) fn follow_ending(&mut self) -> bool {
        let has_ended = self.game().state().is_over() && self.replay.is_none();
        if has_ended {
            self.replay = Some(Replay::of(self.game()));
            self.selection = Selection::default();
            self.revise(News::Ended);
        }
        has_ended
    }

    fn why_nobody_acts(&self) -> Denial {
        let has_seat = match &self.remote {
            Some(remote) if remote.table().is_none() => return Denial::NotStarted,
            Some(remote) => remote.playing_seat().is_some(),
            None => self.broken.is_none() && self.own_game.setup().people() > 0,
        };
        if self.game().state().is_over() {
            Denial::Illegal { refusal: Refusal::GameOver }
        } else if has_seat {
            Denial::Illegal { refusal: Refusal::NotYourTurn }
        } else {
            Denial::Watching
        }
    }
}
