//! What has happened since the last report.

use serde::Serialize;
use town_rules::{Event, Pile, RecordError, Refusal, Seat};

use crate::{BadParameter, ShelvedGame};

/// For the alerts, the sounds, the screen reader and the host page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum News {
    /// Another game is on the table.
    Began,
    /// The move that is being put together has changed, or another card is looked at.
    Selected,
    Refused,
    /// Its log is as this window may see it.
    Moved {
        seat: Seat,
        log: Vec<Event>,
    },
    /// In a room: a relay has the move that drew these, so they are shown now.
    Unveiled {
        cards: Pile,
    },
    /// A seat went to a computer, or came back.
    SeatChanged {
        seat: Seat,
    },
    /// In a room: two moves crossed, and the one that was shown here has lost.
    Rewritten,
    Uncovered,
    Stepped,
    Ended,
    GuideEnded,
    BadParameter {
        parameter: BadParameter,
    },
    /// The default game stands in for it.
    BadGame {
        error: RecordError,
    },
    /// The player had left the URL's game for another, which is resumed.
    OtherGame,
    /// The game that was here has been deleted, or resumed on another page.
    GameLeft,
}

/// Why a script's move was not made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Denial {
    Unreadable,
    Illegal {
        refusal: Refusal,
    },
    /// The room waits for its players.
    NotStarted,
    /// This window has no seat to play for.
    Watching,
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
