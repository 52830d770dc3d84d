//! Playing and watching in a room. The page's own game stays in its save meanwhile.

use room::{Fold, Rules, Transcript};
use town_room::{Move, Table, Terms};
use town_rules::{Action, Game, Level, MOST_PLAYERS, Seat, Setup, VERSION};

use super::Session;
use crate::remote::Remote;
use crate::snapshot::Snapshot;
use crate::{News, RoomStanding, SavedGame, ShelvedGame};

impl Session {
    /// For a room in which up to `bots` computers fill the table to `players`.
    pub fn room_terms(players: u8, bots: u8, level: Level) -> String {
        Table::terms(Terms { version: VERSION, players, bots, level }.write()).write()
    }

    /// For a room like the game on the table.
    pub fn usual_room_terms(&self) -> String {
        let Setup { players, bots, level, .. } = self.game().setup();
        Self::room_terms(players, bots, level)
    }

    /// `id` is the room's name in storage.
    pub fn enter_room(&mut self, id: String) {
        let blank = Game::new(self.address.setup(0));
        self.remote = Some(Remote { id, fold: Fold::default(), is_online: false, blank });
        self.show_anew();
    }

    pub fn follow_room(&mut self, transcript: Transcript, is_online: bool) {
        let Some(remote) = &mut self.remote else { return };
        let (before, seat_before) = (Snapshot::of(remote), remote.seat());
        remote.is_online = is_online;
        let is_other_game = remote.fold.follow(transcript);
        if is_other_game || remote.seat() != seat_before {
            self.show_anew();
            self.shelve_room_game();
        } else {
            self.tell_changes(&before);
        }
    }

    /// Hands that player's seat to a computer, if the game waits for them.
    pub fn cover(&mut self, seat: Seat) {
        if self.can_cover(seat) {
            self.send(Move::Cover(seat));
        }
    }

    pub(super) fn take_seat_back(&mut self) {
        self.send(Move::Return);
    }

    pub(super) fn send_action(&mut self, seat: Seat, action: Action) {
        if let Some(table) = self.remote.as_ref().and_then(Remote::table) {
            self.send(table.act(seat, action));
        }
    }

    pub(super) fn leave_room(&mut self) {
        self.remote = None;
        self.restore(self.save.clone());
    }

    pub(super) fn room_standing(&self) -> Option<RoomStanding> {
        let remote = self.remote.as_ref()?;
        let (table, terms) = (remote.table(), remote.terms());
        Some(RoomStanding {
            has_started: table.is_some(),
            is_own_turn: self.actor().is_some(),
            members: table.map(|table| table.members().to_vec()).unwrap_or_default(),
            coverable: self.game().state().seats().filter(|&seat| self.can_cover(seat)).collect(),
            has_computers: terms.is_some_and(|terms| terms.bots > 0),
            unplayable: remote.unplayable(),
            drifted: remote.fold.drifted(),
        })
    }

    fn can_cover(&self, seat: Seat) -> bool {
        let own = self.remote.as_ref().and_then(Remote::playing_seat);
        let is_awaited = self.game().state().due(seat).is_some();
        own.is_some_and(|own| own != seat) && is_awaited && !self.is_computer(seat)
    }

    fn send(&mut self, sent: Move) {
        let Some(remote) = &mut self.remote else { return };
        let before = Snapshot::of(remote);
        self.sent.extend(remote.fold.play(&sent, self.environment.timestamp()));
        self.tell_changes(&before);
    }

    fn tell_changes(&mut self, before: &Snapshot) {
        let Some(remote) = &self.remote else { return };
        let now = Snapshot::of(remote);
        self.has_changed = true;
        let Some(new_turns) = before.turns_added_in(remote.game()) else {
            self.show_anew();
            return self.tell(News::Rewritten);
        };
        for turn in new_turns {
            self.follow_turn(turn);
        }
        for seat in (0..MOST_PLAYERS).filter(|&it| now.is_covered(it) != before.is_covered(it)) {
            self.tell(News::SeatChanged { seat });
        }
        let cards = before.veiled.without(now.veiled);
        if !cards.is_empty() {
            self.revise(News::Unveiled { cards });
        } else if now.shared_turns != before.shared_turns {
            self.revision += 1;
        }
        if self.follow_ending() {
            self.shelve_room_game();
        }
    }

    /// A finished game goes to the shelf, since a rematch takes its place in the room.
    fn shelve_room_game(&mut self) {
        let Some(remote) = self.remote.as_ref().filter(|it| it.seat().is_some()) else { return };
        let last_step = remote.fold.accepted().next_back();
        let saved = SavedGame {
            id: remote.fold.game_name(&remote.id),
            played_at: last_step.map(|(step, _)| step.known_at),
            is_from_address: false,
            record: remote.game().write(),
            names: remote.names(),
        };
        if let Some(game) = ShelvedGame::of(&saved).filter(|game| !game.unfinished) {
            self.shelve(game);
        }
    }
}
