//! What a move is for, as a fact that the rules can confirm.

use chess_rules::{Role, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub idea: Idea,
    /// The pieces that the idea names, in its order.
    pub first: Option<(Role, Square)>,
    pub second: Option<(Role, Square)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Idea {
    MateInOne,
    MateInTwo,
    MateInThree,
    /// It is the only legal move.
    OnlyMove,
    /// It takes `first`, and no legal move can take back.
    TakesUndefended,
    /// It takes `first`, which is worth more than the piece that takes it.
    TakesBigger,
    /// The piece that moved then attacks `first` and `second`. Each is the king, undefended, or
    /// worth more than it.
    Fork,
    /// It pins `first` to `second`, which is the king or worth more.
    Pin,
    /// It attacks `first`, the king or a piece worth more than `second`, which stands behind it.
    Skewer,
    /// The opponent threatened mate in one, and after it has none.
    StopsMate,
    /// The mover's own `first` could be taken at a profit, and after it cannot.
    Saves,
    /// If the opponent passed, mate in one would follow.
    ThreatensMate,
    Promotes,
    /// The king is in check, and this is one way out.
    EscapesCheck,
    /// It takes `first`.
    Takes,
    Checks,
    Castles,
    /// It brings a knight or a bishop off its own back rank.
    Develops,
    /// It puts a pawn on one of the four middle squares.
    TakesCentre,
    /// It advances a pawn that no enemy pawn can stop.
    PushesPassedPawn,
    /// Nothing that the rules could confirm: the engine simply prefers it.
    Quiet,
}
