//! The log: what came of an action.

use serde::Serialize;

use crate::{Pile, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Event {
    pub seat: Seat,
    pub kind: EventKind,
    /// Coins, goods, workers or tokens, as the kind suggests.
    pub amount: u16,
    pub cards: Pile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum EventKind {
    /// A worker, to a public workplace.
    Sent,
    /// The same, to an own building.
    Used,
    Drew,
    Discarded,
    /// The same, to come down to the hand limit.
    Cut,
    TookGoods,
    Earned,
    Built,
    Hired,
    Trained,
    Revealed,
    Picked,
    Reserved,
    GainedTokens,
    Led,
    Sold,
    PaidWages,
    LeftUnpaid,
    /// The seat begins it. The amount is the round, and the cards are the workplaces that open.
    RoundBegan,
}

impl Event {
    pub(crate) fn of_cards(seat: Seat, kind: EventKind, cards: Pile) -> Self {
        Self { seat, kind, amount: 0, cards }
    }

    pub(crate) fn of_amount(seat: Seat, kind: EventKind, amount: u16) -> Self {
        Self { seat, kind, amount, cards: Pile::EMPTY }
    }

    /// None is a spectator.
    pub fn seen_by(mut self, viewer: Option<Seat>) -> Self {
        use EventKind::{Cut, Discarded, Drew, Picked, Revealed};
        if matches!(self.kind, Drew | Discarded | Cut | Revealed | Picked)
            && viewer != Some(self.seat)
        {
            self.cards = self.cards.hidden();
        }
        self
    }
}
