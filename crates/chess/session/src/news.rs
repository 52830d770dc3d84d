//! What has happened since the last report.

use chess_notation::pgn::Fault;
use chess_notation::san::SanError;
use chess_rules::{Color, Refusal, Role};
use serde::Serialize;

use crate::{BadParameter, OpenError, ShelvedGame};

/// For the caption, the alerts, the screen reader and the host page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    /// Another game is on the board.
    Began,
    /// A piece was picked up or put down.
    Picked,
    Moved {
        color: Color,
        san: String,
        captured: Option<Role>,
    },
    Denied {
        denial: Denial,
    },
    /// Another position of the same game is shown.
    Stepped,
    TookBack,
    Rotated,
    Hinted,
    DrawOffered,
    DrawDeclined,
    /// In a room: an offer was made or answered, or a win can be claimed.
    Negotiated,
    Ended,
    Solved,
    Reviewing,
    Reviewed,
    BadParameter {
        parameter: BadParameter,
    },
    /// The default game stands in for it, or the last game stays.
    BadGame {
        error: OpenError,
    },
    /// A game of the file has a fault. The file opened all the same.
    Faulty {
        fault: Fault,
    },
    /// The player had left the URL's game for another, which is resumed.
    OtherGame,
    /// The game that was here has been deleted, or resumed on another page.
    GameLeft,
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Denial {
    Illegal {
        refusal: Refusal,
    },
    Unreadable,
    ForeignLetter,
    Over,
    /// It is the opponent's turn, or a puzzle's reply is due.
    Waiting,
    /// The room waits for a player.
    NotStarted,
    /// This page has no seat to play for in the room.
    Watching,
    Figure,
    /// The score has as many moves, or variations as deep, as can be read again.
    Full,
    /// A legal move that does not solve the puzzle. `comment` is the author's on it, or empty.
    Wrong {
        san: String,
        comment: String,
    },
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Illegal { refusal }
    }
}

impl From<SanError> for Denial {
    fn from(error: SanError) -> Self {
        match error {
            SanError::Illegal(refusal) => refusal.into(),
            SanError::ForeignLetter => Self::ForeignLetter,
            _ => Self::Unreadable,
        }
    }
}

/// To be done in the order given.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StorageTask {
    /// Store [`Session::save`](crate::Session::save).
    Save,
    /// A game has left the save. This comes before the save that no longer has it.
    Shelve { game: Box<ShelvedGame> },
}
