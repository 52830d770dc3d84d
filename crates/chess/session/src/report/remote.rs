//! How things stand between the two players of a room.

use chess_room::Offer;
use chess_rules::Color;
use room::{Seat, Unplayable};
use serde::Serialize;

use crate::TimeControl;
use crate::activity::Remote;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RemoteReport {
    /// None for a spectator.
    pub side: Option<Color>,
    pub white_seat: Seat,
    pub clock: Option<TimeControl>,
    pub has_started: bool,
    pub is_own_turn: bool,
    pub talk: Option<Talk>,
    /// Until a win can be claimed. Call [`Session::check_clock`](crate::Session::check_clock) then.
    pub claim_in_millis: Option<u32>,
    pub unplayable: Option<Unplayable>,
    pub drifted: Option<Seat>,
}

/// The most pressing of what has passed between the players in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Talk {
    DrawOffered { by: Color },
    TakeBackAsked { by: Color },
    DrawDeclined,
    TakeBackDeclined,
    Disputed,
}

impl RemoteReport {
    pub(crate) fn of(remote: &Remote, now: u64) -> Self {
        let clock = remote.setup().and_then(|setup| setup.clock);
        Self {
            side: remote.side(),
            white_seat: remote.seat_of(Color::White),
            clock: clock.map(TimeControl::from),
            has_started: remote.game().is_some(),
            is_own_turn: remote.check_turn().is_ok(),
            talk: Self::talk(remote),
            claim_in_millis: remote.claimable_at().map(|at| at.saturating_sub(now) as u32),
            unplayable: remote.fold.unplayable(),
            drifted: remote.fold.drifted(),
        }
    }

    pub(crate) fn talk(remote: &Remote) -> Option<Talk> {
        let game = remote.game().filter(|game| !game.is_over())?;
        let own = remote.side().unwrap_or(Color::White);
        // What needs an answer comes first, so that two offers which cross leave nobody waiting.
        for by in [!own, own] {
            if game.offer(Offer::TakeBack, by).is_some() {
                return Some(Talk::TakeBackAsked { by });
            }
            if game.offer(Offer::Draw, by).is_some() {
                return Some(Talk::DrawOffered { by });
            }
        }
        match remote.side().and_then(|side| game.declined(side)) {
            Some(Offer::Draw) => Some(Talk::DrawDeclined),
            Some(Offer::TakeBack) => Some(Talk::TakeBackDeclined),
            None => game.is_disputed().then_some(Talk::Disputed),
        }
    }
}
