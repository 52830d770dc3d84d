//! A room, as this page sees it. The room's rules decide the game. What is added here goes by this
//! browser: whose board it shows, and the clock between moves.

use mines_room::{Contest, Field, Setup, Sweep};
use room::{Fold, Seat, Unplayable};
use rules::{Level, Status, TileKey};
use serde::Serialize;

use crate::activity::Shared;
use crate::{Clock, Environment};

#[derive(Default)]
pub(crate) struct Remote {
    /// The room's name in storage.
    pub id: String,
    pub fold: Fold<Sweep>,
    /// In a race, a rival whose board the reader has chosen.
    pub watched: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RemoteReport {
    pub contest: Option<Contest>,
    /// None for a spectator.
    pub own: Option<Seat>,
    /// One for each seat. Empty in the waiting room.
    pub standings: Vec<Standing>,
    /// Whose board is shown, and who last moved on it.
    pub shown: Seat,
    pub mover: Option<Seat>,
    pub can_watch_others: bool,
    pub unplayable: Option<Unplayable>,
    pub drifted: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Standing {
    /// Of the board on which that seat plays.
    pub status: Status,
    pub millis: u32,
    /// The share of the safe tiles that it has opened.
    pub percent: usize,
    pub has_hit_mine: bool,
    pub place: Option<usize>,
}

impl Remote {
    fn setup(&self) -> Option<Setup> {
        Setup::read(self.fold.transcript().setup())
    }

    fn is_race(&self) -> bool {
        self.setup().is_some_and(|setup| setup.contest() == Contest::Race)
    }

    pub fn own(&self) -> Option<Seat> {
        self.fold.transcript().own
    }

    pub fn field_of(&self, seat: Seat) -> Option<&Field> {
        self.fold.view()?.field(seat)
    }

    pub fn shown_seat(&self) -> Seat {
        let watched = self.watched.filter(|&seat| self.is_race() && self.field_of(seat).is_some());
        watched.or(self.own()).unwrap_or(0)
    }

    /// On the board that is shown: who made it, when it was known here, and its first tile.
    pub fn last_move(&self) -> Option<(Seat, u64, TileKey)> {
        let (shown, is_race) = (self.shown_seat(), self.is_race());
        let (step, action) =
            self.fold.accepted().rfind(|(step, _)| !is_race || step.seat == shown)?;
        Some((step.seat, step.known_at, *action.tiles.first()?))
    }

    /// The board to show. In the waiting room it has no mines.
    pub fn shared(&self, environment: &dyn Environment) -> Shared {
        let seat = self.shown_seat();
        let field = self.field_of(seat).cloned().unwrap_or_else(|| {
            let blank = self.setup().and_then(|setup| setup.blank_board());
            Field::new(blank.unwrap_or_else(|| Level::default().board()))
        });
        let status = field.game().status();
        // From the last move's own time, so that every page's clock agrees with the record.
        let mut clock = Clock::stopped_at(field.game().record().millis());
        if let Some((_, known_at, _)) = self.last_move().filter(|_| status == Status::Playing) {
            let since = environment.timestamp().saturating_sub(known_at);
            clock.running_since = Some(environment.now() - since as f64);
        }
        let is_own = self.fold.transcript().can_play && self.own() == Some(seat);
        let takes_moves = is_own && self.fold.view().is_some() && !status.is_over();
        Shared { field, clock, takes_moves, is_common: !self.is_race() }
    }

    pub fn report(&self) -> RemoteReport {
        let mut standings = Vec::new();
        if let Some(view) = self.fold.view() {
            for seat in 0..self.fold.transcript().names.len() as Seat {
                let (percent, has_hit_mine) = view.work_of(seat);
                let (status, millis, place) =
                    (view.status(seat), view.millis(seat), view.place(seat));
                standings.push(Standing { status, millis, percent, has_hit_mine, place });
            }
        }
        let mover = self.last_move().map(|(seat, ..)| seat);
        let rival = self.own().map_or(0, |own| u8::from(own == 0));
        RemoteReport {
            contest: self.setup().map(|setup| setup.contest()),
            own: self.own(),
            standings,
            shown: self.shown_seat(),
            mover,
            can_watch_others: self.is_race() && self.field_of(rival).is_some(),
            unplayable: self.fold.unplayable(),
            drifted: self.fold.drifted(),
        }
    }
}
