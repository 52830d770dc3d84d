//! One browser's copy of a room: the log, and what its own seat has done and not yet written.

mod reading;
mod writing;

use std::cell::OnceCell;

use crate::action::Action;
use crate::lobby::{Lobby, Member};
use crate::log::Log;
use crate::order::Order;
use crate::{Phase, RoomReport, RoomTerms, Seat, SeatReport, Transcript};

pub struct Room {
    log: Log,
    identity: Option<Identity>,
    drafts: Vec<Draft>,
    is_newer: bool,
    /// Worked out from all the above when it is first wanted, and again after each change.
    state: OnceCell<State>,
}

#[derive(Clone, Debug)]
pub struct Identity {
    /// The public key that signs its events.
    pub key: String,
    /// Any text that only this seat knows.
    pub secret: String,
    /// Empty on the device that first took the seat.
    pub device: String,
}

/// An action that is in no event yet. It counts at once, as if it came after the whole log.
struct Draft {
    action: Action,
    at: u64,
}

struct State {
    order: Order,
    /// None until the host's first entry has come.
    opened: Option<Opened>,
}

struct Opened {
    terms: RoomTerms,
    door: String,
    lobby: Lobby,
}

/// An action, with who did it and when.
struct Authored<'a> {
    author: &'a str,
    action: &'a Action,
    known_at: u64,
    shared_at: Option<u64>,
}

impl Room {
    /// `host` is the key in the room's link.
    pub fn new(host: String) -> Self {
        let mut log = Log::default();
        log.host = host;
        Self { log, identity: None, drafts: Vec::new(), is_newer: false, state: OnceCell::new() }
    }

    /// Without this, it only watches.
    pub fn identify(&mut self, identity: Identity) {
        self.identity = Some(identity);
        self.state.take();
    }

    pub fn report(&self) -> RoomReport {
        let State { order, opened } = self.state();
        let Some(Opened { lobby, .. }) = opened else {
            let phase = if self.is_newer { Phase::Newer } else { Phase::Unknown };
            return RoomReport { phase, ..RoomReport::default() };
        };
        let seat_report = |seat| SeatReport {
            name: lobby.member(seat).name.clone(),
            is_ready: lobby.is_ready(seat),
        };
        let taken = lobby.members.len() as Seat;
        RoomReport {
            phase: match lobby.deal {
                0 => Phase::Waiting,
                _ if lobby.is_dealt() => Phase::Playing,
                _ => Phase::Dealing,
            },
            seats: (0..taken).map(seat_report).collect(),
            free_seats: lobby.seating.most - taken,
            own: self.own_seat(),
            is_elsewhere: self.is_elsewhere(),
            is_spent: self.is_spent(),
            forker: order.forker.as_ref().and_then(|key| lobby.seat_of(key)),
            can_start: self.writer().is_some_and(|(lobby, seat)| lobby.start_by(seat).is_some()),
        }
    }

    pub fn transcript(&self) -> Transcript {
        let Some(Opened { terms, lobby, .. }) = &self.state().opened else {
            return Transcript::default();
        };
        Transcript {
            terms: Some(terms.clone()),
            names: lobby.members.iter().map(|member| member.name.clone()).collect(),
            deal: lobby.dealt(),
            steps: lobby.steps.clone(),
            own: self.own_seat(),
            can_play: self.writer().is_some(),
        }
    }

    fn lobby(&self) -> Option<&Lobby> {
        self.state().opened.as_ref().map(|opened| &opened.lobby)
    }

    fn own_seat(&self) -> Option<Seat> {
        self.lobby()?.seat_of(&self.identity.as_ref()?.key)
    }

    fn is_elsewhere(&self) -> bool {
        match (self.lobby(), self.own_seat(), &self.identity) {
            (Some(lobby), Some(seat), Some(own)) => lobby.member(seat).device != own.device,
            _ => false,
        }
    }

    /// The own seat, if this device may act for it.
    fn writer(&self) -> Option<(&Lobby, Seat)> {
        if self.is_elsewhere() || self.is_spent() || self.state().order.forker.is_some() {
            return None;
        }
        Some((self.lobby()?, self.own_seat()?))
    }

    fn state(&self) -> &State {
        self.state.get_or_init(|| {
            let order = Order::of(&self.log);
            let mut actions = Vec::new();
            for logged in order.standing.iter().map(|&index| &self.log.entries[index]) {
                let (author, known_at, shared_at) =
                    (&logged.author, logged.known_at, logged.shared_at);
                for action in &logged.entry.actions {
                    actions.push(Authored { author, action, known_at, shared_at });
                }
            }
            if let Some(own) = &self.identity {
                for Draft { action, at } in &self.drafts {
                    actions.push(Authored {
                        author: &own.key,
                        action,
                        known_at: *at,
                        shared_at: None,
                    });
                }
            }
            State { opened: self.fold_lobby(&actions), order }
        })
    }

    fn fold_lobby(&self, actions: &[Authored]) -> Option<Opened> {
        let host = &self.log.host;
        let mut by_host = actions.iter().filter(|it| it.author == host).map(|it| it.action);
        let Action::Open { terms, door } = by_host.next()? else { return None };

        // Those who knocked sit down without waiting for the host, who may be away for days.
        let mut members = vec![Member::new(host.clone(), true)];
        let mut seat = |key: &String, is_admitted| {
            if members.len() < terms.seating.most.into() && members.iter().all(|it| it.key != *key)
            {
                members.push(Member::new(key.clone(), is_admitted));
            }
        };
        for action in by_host {
            if let Action::Admit { key } = action {
                seat(key, true);
            }
        }
        for key in &self.log.knocks {
            seat(key, false);
        }

        let mut lobby = Lobby::new(terms.seating, members);
        for done in actions {
            if let Some(seat) = lobby.seat_of(done.author) {
                lobby.apply(seat, done.action, done.known_at, done.shared_at);
            }
        }
        Some(Opened { terms: terms.clone(), door: door.clone(), lobby })
    }
}
