//! Presses and commands.

use super::Session;
use crate::chooser::Chooser;
use crate::selection::Selection;
use crate::{Command, News, Spot};

impl Session {
    /// It chooses the card if it can be chosen, and looks at it in any case.
    pub fn press(&mut self, spot: Spot) {
        let Some(card) = spot.card(&self.view()) else { return };
        let Some(mut chooser) = self.chooser() else {
            let looked_at = Some((spot, card)).filter(|&it| Some(it) != self.selection.looked_at);
            return self.select(Selection { looked_at, ..Selection::default() });
        };
        let is_barred = matches!(chooser.verdict(spot, card), Some(Err(_)));
        if chooser.is_confirmed_by(spot) {
            return self.confirm(chooser);
        }
        chooser.press(spot, card);
        self.select(chooser.selection);
        if is_barred {
            self.tell(News::Refused);
        }
    }

    /// It does nothing unless the report offers it.
    pub fn command(&mut self, command: Command) {
        let chooser = self.chooser();
        if !self.offers(command, chooser.as_ref()) {
            return;
        }
        let stop = self.replay.as_ref().map_or(0, |replay| replay.at);
        match (command, chooser) {
            (Command::Confirm, Some(chooser)) => self.confirm(chooser),
            (Command::Cancel, Some(mut chooser)) => {
                chooser.cancel();
                self.select(chooser.selection);
            }
            (Command::Hint, Some(mut chooser)) => {
                chooser.suggest();
                self.select(chooser.selection);
            }
            (Command::Confirm | Command::Cancel | Command::Hint, None) => {
                self.select(Selection::default());
            }
            (Command::Uncover, _) => {
                self.holder = self.actor();
                self.selection = Selection::default();
                self.revise(News::Uncovered);
            }
            (Command::First, _) => self.go_to(0),
            (Command::Previous, _) => self.go_to(stop - 1),
            (Command::Next, _) => self.go_to(stop + 1),
            (Command::Last, _) => self.go_to(usize::MAX),
            (Command::NewGame, _) => self.begin_another(),
            (Command::AddressGame, _) => self.return_to_address(),
            (Command::TakeSeatBack, _) => self.take_seat_back(),
            (Command::LeaveRoom, _) => self.leave_room(),
        }
    }

    /// Shows that stop of a finished game.
    pub fn go_to(&mut self, stop: usize) {
        let Some(mut replay) = self.replay.take() else { return };
        replay.go_to(self.game(), stop);
        self.replay = Some(replay);
        self.selection = Selection::default();
        self.revise(News::Stepped);
    }

    pub(super) fn offers(&self, command: Command, chooser: Option<&Chooser>) -> bool {
        let replay = self.replay.as_ref();
        match command {
            Command::Confirm | Command::Hint => chooser.is_some(),
            Command::Cancel => {
                self.selection.looked_at.is_some() || chooser.is_some_and(Chooser::can_cancel)
            }
            Command::Uncover => self.actor().is_some() && self.viewer().is_none(),
            Command::First | Command::Previous => replay.is_some_and(|replay| replay.at > 0),
            Command::Next | Command::Last => replay.is_some_and(|replay| replay.at < replay.last()),
            Command::NewGame => self.broken.is_none(),
            Command::AddressGame => self.has_left_address(),
            Command::TakeSeatBack => {
                let seat = self.remote.as_ref().and_then(|remote| remote.playing_seat());
                replay.is_none() && seat.is_some_and(|seat| self.is_computer(seat))
            }
            Command::LeaveRoom => self.remote.is_some(),
        }
    }

    fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.tell(News::Selected);
    }

    fn confirm(&mut self, chooser: Chooser) {
        let (Some(Ok(actions)), Some(seat)) = (chooser.proposal(), self.actor()) else {
            self.selection.is_refused = true;
            return self.tell(News::Refused);
        };
        self.is_scripted = false;
        for action in actions {
            // The proposal has been tried.
            _ = self.make_move(seat, action);
        }
    }
}
