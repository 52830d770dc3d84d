//! Playing and watching in a room. The page's own game stays in its save meanwhile.

use room::{Fold, Rules, Transcript};
use town_room::{Move, Table, Terms};
use town_rules::{Action, Game, Level, MOST_PLAYERS, Seat, Setup};

use super::Session;
use crate::remote::Remote;
use crate::selection::Selection;
use crate::{News, RoomStanding, SavedGame, ShelvedGame};

const SEATS: usize = MOST_PLAYERS as usize;

impl Session {
    /// For a room in which up to `bots` computers fill the table to `players`.
    pub fn room_terms(players: u8, bots: u8, level: Level) -> String {
        Table::terms(Terms { players, bots, level }.write()).write()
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
        self.change_room(&mut |remote| {
            remote.is_online = is_online;
            let seat_before = remote.seat();
            remote.fold.follow(transcript.clone()) || remote.seat() != seat_before
        });
    }

    /// Hands that player's seat to a computer, if the game waits for them.
    pub fn cover(&mut self, seat: Seat) {
        self.send(|table| Move::Cover { seat, number: table.number(seat) });
    }

    pub(super) fn take_seat_back(&mut self) {
        self.send(|_| Move::Return);
    }

    pub(super) fn send_action(&mut self, seat: Seat, action: Action) {
        self.send(|table| Move::Act { seat, number: table.number(seat), action });
    }

    pub(super) fn leave_room(&mut self) {
        self.remote = None;
        self.restore(self.save.clone());
    }

    pub(super) fn room_standing(&self) -> Option<RoomStanding> {
        let remote = self.remote.as_ref()?;
        let (table, terms) = (remote.table(), remote.terms());
        let can_cover = |&seat: &Seat| {
            table.zip(remote.playing_seat()).is_some_and(|(table, own)| table.can_cover(own, seat))
        };
        Some(RoomStanding {
            has_started: table.is_some(),
            is_own_turn: self.actor().is_some(),
            members: table.map(|table| table.members().to_vec()).unwrap_or_default(),
            coverable: self.game().state().seats().filter(can_cover).collect(),
            filled_to: terms.filter(|terms| terms.bots > 0).map_or(0, |terms| terms.players),
            level: terms.map(|terms| terms.level).unwrap_or_default(),
            unplayable: remote.fold.unplayable(),
            drifted: remote.fold.drifted(),
        })
    }

    fn send(&mut self, move_at: impl FnOnce(&Table) -> Move) {
        let Some(sent) = self.remote.as_ref().and_then(Remote::table).map(move_at) else { return };
        let now = self.environment.timestamp();
        let mut text = None;
        self.change_room(&mut |remote| {
            text = remote.fold.play(&sent, now);
            false
        });
        self.sent.extend(text);
    }

    /// Tells of what `change` did. That returns true for another game.
    fn change_room(&mut self, change: &mut dyn FnMut(&mut Remote) -> bool) {
        let Some(remote) = &mut self.remote else { return };
        let mut known_turns = [0; SEATS];
        for turn in remote.game().turns() {
            known_turns[usize::from(turn.seat)] += 1;
        }
        let covered = |remote: &Remote| [0, 1, 2, 3].map(|seat| remote.is_covered(seat));
        let due = |remote: &Remote| remote.seat().and_then(|seat| remote.game().state().due(seat));
        let before = (covered(remote), due(remote), remote.veiled(), remote.shared_turns());
        let (covered_before, due_before, veiled_before, shared_before) = before;
        if change(remote) {
            self.show_anew();
            return self.shelve_room_game();
        }
        let (covered, unveiled) = (covered(remote), veiled_before.without(remote.veiled()));
        if due(remote) != due_before {
            self.selection = Selection::default();
        }
        if remote.shared_turns() != shared_before {
            self.revision += 1;
        }
        self.has_changed = true;

        // Choices at a round's end can change places, so each seat's are counted apart.
        for turn in 0..self.game().turns().len() {
            match &mut known_turns[usize::from(self.game().turns()[turn].seat)] {
                0 => self.follow_turn(turn),
                known => *known -= 1,
            }
        }
        for seat in (0..SEATS).filter(|&seat| covered[seat] != covered_before[seat]) {
            self.tell(News::SeatChanged { seat: seat as Seat });
        }
        if !unveiled.is_empty() {
            self.revise(News::Unveiled { cards: unveiled });
        }
        if !self.game().state().is_over() {
            self.replay = None;
        } else if self.follow_ending() {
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
