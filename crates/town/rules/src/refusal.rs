//! Why an action is not allowed.

use serde::Serialize;

use crate::{Card, Due};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Refusal {
    GameOver,
    NotYourTurn,
    /// Another kind of action is awaited.
    NotNow {
        due: Due,
    },
    /// It is not in the hand, the town, the public square or among the revealed cards.
    NotThere {
        card: Card,
    },
    Occupied,
    /// A landmark takes no worker.
    NoWork,
    /// All that it gives would come in the next round.
    LastRound,
    TooFewCards {
        needed: u8,
        held: u8,
    },
    HouseholdShort {
        needed: u8,
        held: u16,
    },
    NothingToBuild,
    WorkerLimit {
        limit: u8,
    },
    NotABuilding,
    /// `held` counts the other cards, since a building cannot pay for itself.
    TooDear {
        needed: u8,
        held: u8,
    },
    WrongCount {
        needed: u8,
        chosen: u8,
    },
    Unsaleable,
    SaleTooSmall {
        missing: u16,
    },
    /// The bill could be met without selling that.
    SaleTooLarge {
        card: Card,
    },
}
