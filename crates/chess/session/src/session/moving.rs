//! Every way to make a move: by squares, as text, and for the other side.

use chess_notation::san;
use chess_rules::{Move, Position, Role, Square};

use super::Session;
use crate::selection::{Choice, Selection};
use crate::{Denial, News};

impl Session {
    /// A click, a tap or a key on a square.
    pub fn press(&mut self, square: Square) {
        let is_empty = self.table.position().board().role_at(square).is_none();
        if is_empty && self.table.selection == Selection::None {
            return;
        }
        self.select(&|selection, position| selection.press(position, square));
    }

    /// The end of a drag.
    pub fn carry(&mut self, from: Square, to: Square) {
        self.select(&|selection, position| selection.carry(position, from, to));
    }

    /// Completes the move of a pawn that waits on the last rank.
    pub fn promote(&mut self, role: Role) {
        let Selection::Promoting(pawn) = self.table.selection else { return };
        let attempt = pawn.promoting(role);
        self.select(&|_, position| position.check(attempt).map(|()| Some(attempt)));
    }

    /// A move in SAN, or as two squares.
    ///
    /// # Errors
    /// When it is not made. The news has the same.
    pub fn play(&mut self, text: &str) -> Result<(), Denial> {
        self.reply();
        self.check_clock();
        let outcome = self.table.check_turn().and_then(|()| {
            let legal = san::read(self.table.live_game().position(), text)?;
            self.make_move(legal)
        });
        outcome.inspect_err(|denial| self.deny(denial.clone()))
    }

    /// The moves that `play` would consider, in SAN. A puzzle's reply comes first, if it is due.
    pub fn choices(&mut self) -> Vec<String> {
        self.reply();
        self.check_clock();
        if self.table.check_turn().is_err() {
            return Vec::new();
        }
        let position = *self.table.live_game().position();
        let moves = position.legal_moves().to_vec().into_iter();
        moves.map(|legal| san::write(&position, legal)).collect()
    }

    /// Shows the position after a move of the listing.
    pub fn go_to(&mut self, node: usize) {
        if node <= self.table.score.move_count() {
            self.table.go_to(node);
            self.tell(News::Stepped);
        }
    }

    fn select(&mut self, choose: &dyn Fn(&mut Selection, &Position) -> Choice) {
        self.check_clock();
        if let Err(denial) = self.table.check_turn() {
            return self.deny(denial);
        }
        // Whoever reaches for a piece in an earlier position wants to play on.
        if self.table.at() != self.table.live() {
            return self.go_to(self.table.live());
        }
        let position = *self.table.position();
        let outcome = match choose(&mut self.table.selection, &position) {
            Ok(Some(legal)) => self.make_move(legal),
            Ok(None) => return self.tell(News::Picked),
            Err(refusal) => Err(refusal.into()),
        };
        if let Err(denial) = outcome {
            self.deny(denial);
        }
    }

    pub(super) fn deny(&mut self, denial: Denial) {
        self.table.selection = Selection::None;
        self.tell(News::Denied { denial });
    }

    /// Plays a puzzle's reply, if one is due.
    pub(super) fn reply(&mut self) {
        let Some(puzzle) = self.table.activity.puzzle() else { return };
        if self.table.is_waiting()
            && let Some(reply) = puzzle.due_move(self.table.live_game().position())
        {
            _ = self.make_move(reply);
        }
    }

    /// A legal move in the live position, by whoever has the turn.
    pub(super) fn make_move(&mut self, legal: Move) -> Result<(), Denial> {
        if self.table.activity.remote().is_some() {
            return self.send_move(legal);
        }
        let before = *self.table.live_game().position();
        let is_by_person = !self.table.is_waiting();
        self.table.add_move(legal, self.environment.now())?;
        let (san, captured) = (san::write(&before, legal), before.captured_by(legal));
        self.revise(News::Moved { color: before.turn(), san, captured });
        if self.table.is_solved() {
            self.tell(News::Solved);
        } else if self.table.activity.contest().is_some() && self.table.standing().is_over() {
            self.tell(News::Ended);
        }
        self.keep_change(is_by_person);
        Ok(())
    }
}
