//! A contest's clocks, and its endings off the board.

use chess_rules::{Color, Move, Status};

use super::Session;
use crate::activity::{Activity, Contest};
use crate::{Command, Ending, News};

impl Session {
    /// The clocks stand while the game cannot be seen.
    pub fn set_page_visible(&mut self, is_visible: bool) {
        self.check_clock();
        self.is_visible = is_visible;
        self.set_clock_going();
        self.has_changed = true;
    }

    /// Ends the game if the side to move has run out of time. It loses only if it could be mated.
    pub fn check_clock(&mut self) {
        self.check_room_clock();
        let Some(contest) = self.contest_in_play() else { return };
        let position = *self.table.live_game().position();
        let (turn, now) = (position.turn(), self.environment.now());
        if contest.millis_left(&self.table.score, turn, now) == Some(0) {
            self.end(Ending::Timeout, position.board().can_mate(!turn).then_some(!turn));
        }
    }

    /// Starts or stops the clock, whichever is right now.
    pub(super) fn set_clock_going(&mut self) {
        let should_run = self.is_visible
            && self.contest_in_play().is_some()
            && Contest::have_clocks_started(&self.table.score);
        if let Activity::Contest(contest) = &mut self.table.activity {
            contest.stopwatch.set_running(should_run, self.environment.now());
        }
    }

    /// None once it is over.
    pub(super) fn contest_in_play(&self) -> Option<&Contest> {
        self.table.activity.contest().filter(|_| !self.table.standing().is_over())
    }

    /// Between friends it is the side to move that resigns.
    pub(super) fn resign(&mut self) {
        let turn = self.table.live_game().position().turn();
        self.end(Ending::Resigned, Some(self.terms().computer().unwrap_or(!turn)));
    }

    pub(super) fn offer_draw(&mut self) {
        let move_number = self.table.live_game().position().setup().move_number;
        let Activity::Contest(contest) = &mut self.table.activity else { return };
        if contest.terms.computer().is_none() {
            contest.is_draw_offered = true;
            self.tell(News::DrawOffered);
        } else if contest.computer_takes_draw(move_number) {
            self.end(Ending::Agreed, None);
        } else {
            self.tell(News::DrawDeclined);
        }
    }

    pub(super) fn decline_draw(&mut self) {
        if let Activity::Contest(contest) = &mut self.table.activity {
            contest.is_draw_offered = false;
            self.tell(News::DrawDeclined);
        }
    }

    pub(super) fn can_claim_draw(&self) -> bool {
        self.is_in_play()
            && (self.table.live_game().status().is_claimable() || self.claiming_move().is_some())
    }

    /// The player's move that a claim needs, if the position does not allow one already.
    fn claiming_move(&self) -> Option<Move> {
        let game = self.table.live_game();
        let needs_move = game.status() == Status::Playing && self.table.check_turn().is_ok();
        needs_move.then(|| game.claiming_move()).flatten()
    }

    pub(super) fn claim_draw(&mut self) {
        if let Some(claiming) = self.claiming_move() {
            _ = self.make_move(claiming);
        }
        if !self.send_command(Command::ClaimDraw) && self.contest_in_play().is_some() {
            self.end(Ending::Claimed, None);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, winner: Option<Color>) {
        let Activity::Contest(contest) = &mut self.table.activity else { return };
        contest.end(&mut self.table.score, ending, winner);
        self.table.go_to(self.table.live());
        self.revise(News::Ended);
        self.keep_change(self.table.score.move_count() > 0);
    }
}
