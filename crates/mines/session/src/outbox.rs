//! What has happened since the session's owner last looked: one list for each kind of reader.

use rules::{BoardError, Cell, Refusal, TileKey};
use serde::Serialize;

use crate::{Answer, BadParameter, Change, MoveKind, OpenError, ShelvedGame, TileReport};

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outbox {
    /// For the camera, the cursor and the animations.
    pub cues: Vec<Cue>,
    /// For storage, to be done in this order.
    pub storage: Vec<StorageTask>,
    /// For the caption, the screen reader and the host page.
    pub news: Vec<News>,
    /// For the room to send.
    pub sent: Vec<String>,
    /// For an alert.
    pub problems: Vec<AddressProblem>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Another game, replay or position is on the board.
    Began {
        cursor: TileKey,
    },
    /// `earlier` has the look that each tile of the change had before it.
    Changed {
        change: Change,
        earlier: Vec<Cell>,
    },
    /// The position was replaced at a stroke.
    Jumped,
    /// The game is over, and the whole board should show.
    Ended,
    /// A hint speaks of these tiles, so they must all be in view, and large enough to read.
    Frame(Vec<TileKey>),
    /// This tile should be in view.
    Show(TileKey),
    MoveCursor(TileKey),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StorageTask {
    /// Store [`Session::save`](crate::Session::save).
    Save,
    /// The stored save cannot be read. Move it away, so that the next one does not replace it.
    SetAside { newer: bool },
    /// A game has left the save. This comes before the save that no longer has it.
    Shelve { game: Box<ShelvedGame> },
    /// Add a result to the statistics. Only a win that may stand as a best has a `time`, in ms.
    Count { category: String, result: Counted, time: Option<u32> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Counted {
    Win,
    Loss,
    /// A win with help: it was played, but it neither adds to a streak nor ends one.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    /// Another game, replay or position is on the board.
    Began,
    Moved {
        action: MoveKind,
        tile: Option<TileReport>,
        opened: usize,
    },
    Refused {
        refusal: Refusal,
    },
    Ended,
    /// No no-guess layout was found. [`Command::PlayClassic`](crate::Command) is the way on.
    GaveUp,
    Advised,
    NoAdvice {
        cause: NoAdvice,
    },
    Answered {
        tile: TileKey,
        answer: Answer,
    },
    Reviewed,
}

/// Why a hint or the odds were asked for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NoAdvice {
    Impossible,
    NothingLeft,
    /// The first click is safe, whatever the odds would say.
    TooEarly,
}

/// Why the page does not show what its URL asks for, or what it showed last time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AddressProblem {
    BadParameter {
        parameter: BadParameter,
    },
    BadSize {
        error: BoardError,
    },
    BadGame {
        error: OpenError,
    },
    /// A puzzle or a figure has no `#game=`.
    NeedsGame,
    /// The player left its board for another game, which is resumed.
    OtherGame,
    /// The game that was left here was another day's.
    NewDay,
    /// The game that was here has been deleted, or resumed on another page.
    GameLeft,
}
