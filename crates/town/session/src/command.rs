//! What a key or a button asks of the session.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Command {
    /// Makes the move that has been put together. If it is not whole, the report says why.
    Confirm,
    /// Takes back the last part of that.
    Cancel,
    /// Puts a good move together.
    Hint,
    /// On a shared device: the next player has it now.
    Uncover,
    First,
    Previous,
    Next,
    Last,
    NewGame,
    /// Back to the URL's own game.
    AddressGame,
    /// From the computer that has been playing it.
    TakeSeatBack,
    LeaveRoom,
}

impl Command {
    pub(crate) const ALL: [Self; 12] = [
        Self::Confirm,
        Self::Cancel,
        Self::Hint,
        Self::Uncover,
        Self::First,
        Self::Previous,
        Self::Next,
        Self::Last,
        Self::NewGame,
        Self::AddressGame,
        Self::TakeSeatBack,
        Self::LeaveRoom,
    ];
}
