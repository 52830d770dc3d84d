//! A room, with what only this browser knows of it.

use room::{Fold, Step, Unplayable};
use town_room::{Act, Move, Table, Terms};
use town_rules::{EventKind, Game, Pile, Seat, VERSION};

use crate::Pause;

pub(crate) struct Remote {
    /// Its name in storage.
    pub id: String,
    pub fold: Fold<Table>,
    pub is_online: bool,
    /// What lies on the table behind the waiting room.
    pub blank: Game,
}

impl Remote {
    pub fn table(&self) -> Option<&Table> {
        self.fold.view()
    }

    pub fn game(&self) -> &Game {
        self.table().map_or(&self.blank, Table::game)
    }

    pub fn terms(&self) -> Option<Terms> {
        Terms::read(self.fold.transcript().setup())
    }

    pub fn unplayable(&self) -> Option<Unplayable> {
        let has_newer_deck = self.terms().is_some_and(|terms| terms.version > VERSION);
        if has_newer_deck { Some(Unplayable::Newer) } else { self.fold.unplayable() }
    }

    /// None for a spectator, and until the game begins.
    pub fn seat(&self) -> Option<Seat> {
        self.table()?.seat_of(self.fold.transcript().own?)
    }

    /// The same, unless it has moved to another device or the room has stopped.
    pub fn playing_seat(&self) -> Option<Seat> {
        self.seat().filter(|_| self.fold.transcript().can_play)
    }

    pub fn is_covered(&self, seat: Seat) -> bool {
        self.table().is_some_and(|table| table.is_covered(seat))
    }

    /// By seat. One who gave none has an empty one, and so has a computer.
    pub fn names(&self) -> Vec<String> {
        let names = &self.fold.transcript().names;
        let members = self.table().map_or(&[][..], Table::members);
        let name_of = |&member| names.get(usize::from(member)).cloned().unwrap_or_default();
        members.iter().map(name_of).collect()
    }

    /// How many of the game's turns come before the first own one that no relay has. What later
    /// ones draw stays face down, or a player could look and then withhold the move.
    pub fn shared_turns(&self) -> usize {
        let unshared = self.fold.accepted().find_map(|(step, sent)| match sent {
            Move::Act(act) if step.shared_at.is_none() && self.is_own(step, act) => {
                self.game().place_of(act.seat, act.number as usize)
            }
            _ => None,
        });
        unshared.unwrap_or(usize::MAX)
    }

    fn is_own(&self, step: &Step, act: &Act) -> bool {
        Some(step.seat) == self.fold.transcript().own && Some(act.seat) == self.seat()
    }

    /// The own cards that stay face down for that reason.
    pub fn veiled(&self) -> Pile {
        let mut veiled = Pile::EMPTY;
        for turn in self.game().turns().iter().skip(self.shared_turns()) {
            for event in turn.log.iter().filter(|event| Some(event.seat) == self.seat()) {
                if matches!(event.kind, EventKind::Drew | EventKind::Revealed) {
                    veiled = veiled.with(event.cards);
                }
            }
        }
        veiled
    }

    /// Whoever sent the last move was there just now, so their page moves for the computers. The
    /// others stand by in case it has gone. None for a page that must not.
    pub fn pause_for_computer(&self, usual: Pause) -> Option<Pause> {
        let seat = self.playing_seat().filter(|_| self.is_online)?;
        let is_driver = match self.fold.accepted().next_back() {
            Some((step, _)) => Some(step.seat) == self.fold.transcript().own,
            None => seat == 0,
        };
        Some(if is_driver { usual } else { Pause::StandBy })
    }
}
