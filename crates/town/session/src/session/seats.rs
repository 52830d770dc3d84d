//! Who may act in this window, and whose cards it may show.

use town_rules::{Event, Pile, Seat, View};

use super::Session;
use crate::chooser::Chooser;
use crate::remote::Remote;

impl Session {
    pub(super) fn is_computer(&self, seat: Seat) -> bool {
        self.game().setup().is_bot(seat)
            || self.remote.as_ref().is_some_and(|remote| remote.is_covered(seat))
    }

    /// The seat that is called "you".
    pub(super) fn you(&self) -> Option<Seat> {
        match &self.remote {
            Some(remote) => remote.seat(),
            None => (self.own_game.setup().people() == 1).then_some(0),
        }
    }

    /// The person in this window whom the game waits for. At a round's end, whoever has the device
    /// finishes first.
    pub(super) fn actor(&self) -> Option<Seat> {
        let state = self.game().state();
        let is_awaited = |&seat: &Seat| state.due(seat).is_some() && !self.is_computer(seat);
        match &self.remote {
            _ if self.broken.is_some() => None,
            Some(remote) => remote.playing_seat().filter(is_awaited),
            None => self.holder.filter(is_awaited).or_else(|| state.seats().find(is_awaited)),
        }
    }

    /// Whose hand is shown. After the game, that is whoever made the move that is shown.
    pub(super) fn viewer(&self) -> Option<Seat> {
        if let Some(replay) = &self.replay {
            let mover = replay.game.turns().last().map_or(0, |turn| turn.seat);
            return if replay.at == replay.last() { self.you() } else { Some(mover) };
        }
        let is_next = |&holder: &Seat| self.actor().is_none_or(|actor| actor == holder);
        self.you().or(self.holder.filter(is_next))
    }

    pub(super) fn veiled(&self) -> Pile {
        self.remote.as_ref().map_or(Pile::EMPTY, Remote::veiled)
    }

    pub(super) fn view(&self) -> View {
        self.shown_game().state().view(self.viewer()).veiling(self.veiled())
    }

    /// None unless the person at the screen is to act, and may see their cards.
    pub(super) fn chooser(&self) -> Option<Chooser> {
        if self.actor() != self.viewer() || !self.veiled().is_empty() {
            return None;
        }
        Chooser::new(self.view(), self.selection.clone())
    }

    /// The log of that turn, as this window may see it. A finished game has no secrets.
    pub(super) fn log_of(&self, turn: usize, shared_turns: usize) -> Vec<Event> {
        let viewer = self.viewer().filter(|_| turn < shared_turns);
        let mut log = self.game().turns()[turn].log.clone();
        for event in log.iter_mut().filter(|_| self.replay.is_none()) {
            *event = event.seen_by(viewer);
        }
        log
    }

    pub(super) fn shared_turns(&self) -> usize {
        self.remote.as_ref().map_or(usize::MAX, Remote::shared_turns)
    }
}
