//! Which commands are on offer, and what each does.

use chess_notation::{NodeId, Score};

use super::Session;
use crate::hint::Hint;
use crate::review::Review;
use crate::selection::Selection;
use crate::{ActivityKind, Command, Ending, News};

impl Session {
    pub fn command(&mut self, command: Command) {
        self.check_clock();
        if !self.offers(command) {
            return;
        }
        if self.send_command(command) {
            return;
        }
        match command {
            Command::First
            | Command::Previous
            | Command::Next
            | Command::Last
            | Command::Variation
            | Command::NextMistake => self.go_to(self.destination(command).unwrap_or_default()),
            Command::Rotate => {
                self.table.bottom = !self.table.bottom;
                self.tell(News::Rotated);
            }
            Command::Cancel => {
                self.table.go_to(self.table.at());
                self.tell(News::Picked);
            }
            Command::Hint => self.step_hint(),
            Command::TakeBack => {
                self.table.take_back();
                self.revise(News::TookBack);
                self.keep_change(true);
            }
            Command::Reply => self.reply(),
            Command::Resign => self.resign(),
            Command::OfferDraw => self.offer_draw(),
            Command::AcceptDraw => self.end(Ending::Agreed, None),
            Command::DeclineDraw => self.decline_draw(),
            Command::ClaimDraw => self.claim_draw(),
            Command::AcceptTakeBack | Command::DeclineTakeBack | Command::ClaimWin => {}
            Command::LeaveRoom => self.leave_room(),
            Command::Review => {
                self.table.review = Some(Review::default());
                self.tell(News::Reviewing);
            }
            Command::Retry => self.retry(),
            Command::Analyse => self.analyse(),
            Command::NewGame => self.begin_another(),
            Command::NextGame => self.choose_game(self.place().map_or(1, |(number, _)| number + 1)),
            Command::AddressGame => self.return_to_address(),
        }
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        if let Some(is_offered) = self.offers_in_room(command) {
            return is_offered;
        }
        let table = &self.table;
        let activity = table.activity.kind();
        let is_in_play = self.contest_in_play().is_some();
        let is_draw_offered = self.contest_in_play().is_some_and(|contest| contest.is_draw_offered);
        let is_unsolved = activity == ActivityKind::Puzzle && !table.is_solved();
        match command {
            _ if self.broken.is_some() => false,
            Command::First
            | Command::Previous
            | Command::Next
            | Command::Last
            | Command::Variation
            | Command::NextMistake => self.destination(command).is_some_and(|to| to != table.at()),
            Command::Rotate | Command::NewGame => true,
            Command::Cancel => table.selection != Selection::None || table.hint.is_some(),
            Command::Hint => table.check_turn().is_ok() && !matches!(table.hint, Some(Hint::Asked)),
            Command::TakeBack => table.can_take_back(),
            Command::Reply => is_unsolved && table.is_waiting(),
            Command::Resign => is_in_play,
            Command::OfferDraw => is_in_play && !is_draw_offered,
            Command::AcceptDraw | Command::DeclineDraw => is_draw_offered,
            Command::ClaimDraw => self.can_claim_draw(),
            Command::AcceptTakeBack
            | Command::DeclineTakeBack
            | Command::ClaimWin
            | Command::LeaveRoom => false,
            Command::Review => {
                let is_reviewable = !is_in_play && activity != ActivityKind::Puzzle;
                is_reviewable && table.review.is_none() && table.score.move_count() > 0
            }
            Command::Retry => table.finding().is_some(),
            Command::Analyse => activity != ActivityKind::Analysis && !is_unsolved,
            Command::NextGame => self.place().is_some_and(|(number, count)| number < count),
            Command::AddressGame => {
                let is_elsewhere = match self.kept_game() {
                    Some(game) => !game.is_from_address,
                    None => self.address_file().is_none(),
                };
                self.address.game.is_some() && is_elsewhere
            }
        }
    }

    /// Where a command that steps through the game would lead.
    fn destination(&self, command: Command) -> Option<NodeId> {
        let (score, at) = (&self.table.score, self.table.at());
        match command {
            Command::First => Some(Score::ROOT),
            Command::Previous => score.parent(at),
            Command::Next => score.next(at),
            Command::Last => Some(score.end_of_line(at)),
            Command::Variation => self.table.next_variation(),
            _ => self.table.next_mistake(),
        }
    }
}
