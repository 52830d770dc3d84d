//! Playing and watching in a room. The page's own game stays in its save meanwhile.

use std::mem::replace;

use chess_notation::{Score, uci};
use chess_room::{Action, Match, Setup};
use chess_rules::{Color, Move, Position};
use room::{Rules, Transcript};

use super::starting::{chess960, date_tag};
use super::{Session, Start};
use crate::activity::{Activity, Remote};
use crate::report::RemoteReport;
use crate::table::Table;
use crate::{
    Command, Denial, News, Opponent, SavedGame, ShelvedGame, StorageTask, Terms, TimeControl,
};

impl Session {
    /// For a room whose host plays `terms.side`.
    pub fn room_terms(&self, terms: Terms, start: Start) -> String {
        let start = match start {
            Start::Standard => Position::standard(),
            Start::Chess960 => chess960(self.environment.random()),
            Start::Shown => *self.table.position(),
        };
        Match::terms(Setup { host: terms.side, clock: terms.clock.map(Into::into), start }.write())
            .write()
    }

    /// For a room like the game on the board, from its beginning.
    pub fn usual_room_terms(&self) -> String {
        let Terms { side, clock, .. } = self.terms();
        let start = *self.table.score.start();
        Match::terms(Setup { host: side, clock: clock.map(Into::into), start }.write()).write()
    }

    /// `id` is the room's name in storage.
    pub fn enter_room(&mut self, id: String) {
        let activity = Activity::Room(Box::new(Remote { id, ..Remote::default() }));
        self.show(Table::new(Score::new(Position::standard()), activity, Color::White));
        self.file = None;
    }

    pub(super) fn leave_room(&mut self) {
        self.restore(self.save.clone());
    }

    /// `online_since` is when the page last caught up with a relay, if it is still connected.
    pub fn follow_room(&mut self, transcript: Transcript, online_since: Option<u64>) {
        self.change_room(|remote| {
            remote.online_since = online_since;
            let side_before = remote.side();
            remote.fold.follow(transcript) || remote.side() != side_before
        });
        self.check_room_clock();
    }

    /// None for a command that means the same in a room as anywhere.
    pub(super) fn offers_in_room(&self, command: Command) -> Option<bool> {
        let remote = self.table.activity.remote()?;
        match command {
            Command::LeaveRoom => Some(true),
            Command::Hint | Command::AddressGame => Some(false),
            Command::Review | Command::Analyse if remote.game().is_none_or(|it| !it.is_over()) => {
                Some(false)
            }
            Command::ClaimDraw => Some(remote.fold.transcript().can_play && self.can_claim_draw()),
            _ => remote.action_for(command, self.environment.timestamp()).map(|_| true),
        }
    }

    /// False if it is none for the room.
    pub(super) fn send_command(&mut self, command: Command) -> bool {
        let now = self.environment.timestamp();
        let action =
            self.table.activity.remote().and_then(|remote| remote.action_for(command, now));
        action.is_some_and(|action| self.send(&action))
    }

    pub(super) fn send_move(&mut self, legal: Move) -> Result<(), Denial> {
        let remote = self.table.activity.remote().ok_or(Denial::Watching)?;
        let game = remote.game().ok_or(Denial::NotStarted)?;
        let action = Action::Move {
            turn: game.turn(),
            millis: remote.turn_millis(self.environment.timestamp()).unwrap_or(0),
            uci: uci::write(game.game().position(), legal),
        };
        if self.send(&action) { Ok(()) } else { Err(Denial::Over) }
    }

    /// Each player owns up to running out of time.
    pub(super) fn check_room_clock(&mut self) {
        let can_claim = self.offers(Command::ClaimWin);
        let Activity::Room(remote) = &mut self.table.activity else { return };
        self.has_changed = true;
        if !replace(&mut remote.could_claim, can_claim) && can_claim {
            self.news.push(News::Negotiated);
        }
        // Offline, it may not know that the game has gone on, on another device, or has ended.
        let is_sure = remote.online_since.is_some() && remote.check_turn().is_ok();
        let Some(game) = remote.game().filter(|_| is_sure) else { return };
        let left = remote.millis_left(game.game().position().turn(), self.environment.timestamp());
        if left == Some(0) {
            let turn = game.turn();
            self.send(&Action::Flag { turn });
        }
    }

    fn send(&mut self, action: &Action) -> bool {
        let now = self.environment.timestamp();
        let mut text = None;
        self.change_room(|remote| {
            text = remote.fold.play(action, now);
            false
        });
        let is_sent = text.is_some();
        self.sent.extend(text);
        is_sent
    }

    /// Brings the table up to date with what `change` did. That returns true for another game.
    fn change_room(&mut self, change: impl FnOnce(&mut Remote) -> bool) {
        let Activity::Room(remote) = &mut self.table.activity else { return };
        let (talk_before, was_in_play) = (RemoteReport::talk(remote), remote.is_in_play());
        let ending_before = remote.ending();
        let is_other_game = change(remote);
        let has_talked = RemoteReport::talk(remote).is_some_and(|talk| Some(talk) != talk_before);
        let is_new_ending = was_in_play || remote.ending() != ending_before;
        let has_ended = is_new_ending && !remote.is_in_play() && !is_other_game;
        self.has_changed = true;

        if is_other_game {
            let start = remote.setup().map_or_else(Position::standard, |setup| setup.start);
            let bottom = remote.side().unwrap_or(Color::White);
            let activity = replace(&mut self.table.activity, Activity::Figure);
            self.show(Table::new(Score::new(start), activity, bottom));
            self.table.score.tags.set("Date", date_tag(self.environment.date()));
        }
        let news = self.table.follow_moves();
        self.table.follow_tags();
        for item in news.into_iter().filter(|_| !is_other_game) {
            self.revise(item);
        }
        if has_talked {
            self.tell(News::Negotiated);
        }
        if has_ended {
            self.table.go_to(self.table.live());
            self.revise(News::Ended);
            self.shelve_room_game();
        }
    }

    /// A finished game is kept as one between friends, since a rematch takes its place in the room.
    fn shelve_room_game(&mut self) {
        let Some(remote) = self.table.activity.remote() else { return };
        let Some(side) = remote.side().filter(|_| self.table.score.move_count() > 0) else {
            return;
        };
        let clock = remote.setup().and_then(|setup| setup.clock).map(TimeControl::from);
        let terms = Terms { opponent: Opponent::Friend, side, clock, ..Terms::default() };
        let mut saved = SavedGame::new(remote.fold.game_name(&remote.id), terms, false);
        saved.update(&self.table, 0);
        saved.ending = remote.ending();
        saved.played_at = Some(self.environment.timestamp());
        if let Some(game) = ShelvedGame::of(&saved) {
            self.storage.insert(0, StorageTask::Shelve { game: Box::new(game) });
        }
    }
}
