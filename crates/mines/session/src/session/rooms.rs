//! Playing and watching in a room. The page's own game stays in its save meanwhile.

use mines_room::{Contest, Setup, Sweep};
use notation::RecordWriter;
use room::{Rules, Seat, Transcript};
use rules::{Level, Move};

use super::{Session, Size};
use crate::activity::Replay;
use crate::remote::Remote;
use crate::{News, Playfield, SavedGame};

impl Session {
    /// None for a size that no room can have.
    pub fn room_terms(contest: Contest, Size { width, height, mines }: Size) -> Option<String> {
        let setup = Setup::new(contest, width as u32, height as u32, mines as u32)?;
        Some(Sweep::terms(setup.write()).write())
    }

    /// For a co-op of the size on the board, or else of the usual one.
    pub fn usual_room_terms(&self) -> Option<String> {
        let position = self.playfield.position();
        let (width, height) = (position.shape.width().into(), position.shape.height().into());
        Self::room_terms(Contest::Coop, Size { width, height, mines: position.mine_count })
            .or_else(|| Self::room_terms(Contest::Coop, Size::of(Level::default())))
    }

    /// `id` is the room's name in storage.
    pub fn enter_room(&mut self, id: String) {
        self.leave_playfield();
        self.room = Some(Remote { id, ..Remote::default() });
        self.show_room();
    }

    pub(super) fn leave_room(&mut self) {
        if self.room.take().is_some() {
            self.restore(None);
        }
    }

    pub fn follow_room(&mut self, transcript: Transcript) {
        let Some(remote) = &mut self.room else { return };
        let shown_before = remote.shown_seat();
        let was_in_play = Self::is_own_board_in_play(remote);
        if remote.fold.follow(transcript) {
            remote.watched = None;
            self.show_room();
        } else if remote.shown_seat() != shown_before {
            self.show_room();
        } else {
            self.update_room(was_in_play);
        }
    }

    /// Shows that seat's board in a race, if the reader may see it.
    pub fn watch(&mut self, seat: Seat) {
        if let Some(remote) = self.room.as_mut().filter(|remote| remote.field_of(seat).is_some()) {
            remote.watched = Some(seat);
            self.show_room();
        }
    }

    pub(super) fn show_room(&mut self) {
        let Some(remote) = &self.room else { return };
        self.show(Playfield::of_shared(remote.shared(&*self.environment)));
    }

    /// A finished board becomes a replay of itself. The room goes on behind it.
    pub(super) fn replay_room(&mut self) {
        let finished = self.playfield.activity.shared().and(self.playfield.activity.record());
        if let Some(record) = finished {
            self.show(Playfield::of_replay(Replay::new(record.clone(), true)));
        }
    }

    pub(super) fn send_move(&mut self, press: Move) {
        let shared = self.playfield.activity.shared().filter(|shared| shared.takes_moves);
        let (Some(remote), Some(shared)) = (&mut self.room, shared) else { return };
        match shared.field.action_for(press, shared.clock.read(self.environment.now())) {
            Ok(action) => {
                self.outbox.sent.extend(remote.fold.play(&action, self.environment.timestamp()));
                self.update_room(true);
            }
            Err(refusal) => self.outbox.news.push(News::Refused { refusal }),
        }
    }

    fn is_own_board_in_play(remote: &Remote) -> bool {
        let own = remote.own().and_then(|seat| remote.field_of(seat));
        own.is_some_and(|field| !field.game().status().is_over())
    }

    fn update_room(&mut self, was_in_play: bool) {
        let Some(remote) = &self.room else { return };
        if self.playfield.activity.shared().is_some() {
            let last = remote.last_move().map(|(.., tile)| tile);
            self.playfield.follow_room(remote.shared(&*self.environment), last, &mut self.outbox);
        }
        // A rematch will take its place in the room. It counts in no statistics.
        if was_in_play
            && !Self::is_own_board_in_play(remote)
            && let Some(field) = remote.own().and_then(|seat| remote.field_of(seat))
        {
            self.shelve(&SavedGame {
                id: remote.fold.game_name(&remote.id),
                played_at: Some(self.environment.timestamp()),
                record: RecordWriter::default().write(field.game().record()),
                millis: field.game().record().millis(),
                counted: true,
                ..SavedGame::default()
            });
        }
    }
}
