//! What a key or a button asks of the session.

use serde::{Deserialize, Serialize};

/// One that the report does not offer does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    First,
    Previous,
    Next,
    Last,
    /// To the next of the moves that were tried in place of this one.
    Variation,
    Rotate,
    /// Puts down the piece, and drops a hint or a choice of promotion.
    Cancel,
    /// Its next step. After the last, it makes the move.
    Hint,
    TakeBack,
    /// A puzzle's reply, for which the page waits a moment.
    Reply,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    /// In a room, where a takeback is only asked for.
    AcceptTakeBack,
    DeclineTakeBack,
    /// In a room, when the opponent has gone.
    ClaimWin,
    /// Back to this page's own game.
    LeaveRoom,
    Review,
    NextMistake,
    /// Plays on from before the mistake that is shown.
    Retry,
    /// Tries moves in a copy of the game.
    Analyse,
    /// Another game like this one, or a puzzle afresh.
    NewGame,
    /// The following game of the file.
    NextGame,
    /// Back to what the URL asks for.
    AddressGame,
}

impl Command {
    pub const ALL: [Self; 26] = [
        Self::First,
        Self::Previous,
        Self::Next,
        Self::Last,
        Self::Variation,
        Self::Rotate,
        Self::Cancel,
        Self::Hint,
        Self::TakeBack,
        Self::Reply,
        Self::Resign,
        Self::OfferDraw,
        Self::AcceptDraw,
        Self::DeclineDraw,
        Self::ClaimDraw,
        Self::AcceptTakeBack,
        Self::DeclineTakeBack,
        Self::ClaimWin,
        Self::LeaveRoom,
        Self::Review,
        Self::NextMistake,
        Self::Retry,
        Self::Analyse,
        Self::NewGame,
        Self::NextGame,
        Self::AddressGame,
    ];
}
