//! What the page shows. None of it grows with the game.

mod advice;
mod board;
mod players;
mod remote;

use chess_rules::Status;
use serde::Serialize;

pub(crate) use self::advice::{AdviceReport, ReviewReport};
pub(crate) use self::board::{BoardReport, placement};
pub(crate) use self::players::PlayerReport;
pub(crate) use self::remote::RemoteReport;
use crate::{ActivityKind, Command, Ending, ListedMove, News, OpenError, StorageTask, Terms};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    pub activity: ActivityKind,
    /// Only a contest has an opponent.
    pub terms: Terms,
    pub board: BoardReport,
    pub white: PlayerReport,
    pub black: PlayerReport,
    /// Of the live position.
    pub status: Standing,
    /// As in PGN, where the game has one at the shown position.
    pub result: Option<String>,
    /// The move that led to the shown position.
    pub last_move: Option<ListedMove>,
    /// The author's, on the shown position.
    pub comment: String,
    /// Whether the shown position is the one in which moves are made.
    pub is_live: bool,
    /// Whether it is a contest, or a room's game, that has not ended.
    pub is_in_play: bool,
    /// Whether the opponent's move or a puzzle's reply is due.
    pub is_waiting: bool,
    pub is_solved: bool,
    pub hint: Option<AdviceReport>,
    pub review: Option<ReviewReport>,
    pub room: Option<RemoteReport>,
    /// For the room to send.
    pub sent: Vec<String>,
    pub offers: Vec<Command>,
    /// The id of the unfinished game that last left this page.
    pub left_game: Option<String>,
    /// The game's number in its file, and how many that has, if there are several.
    pub place: Option<(usize, usize)>,
    /// It changes whenever the listing does.
    pub revision: u32,
    /// Whether [`Session::job`](crate::Session::job) has something for the engine.
    pub needs_engine: bool,
    /// Why an embed shows no board.
    pub broken: Option<OpenError>,
    pub news: Vec<News>,
    pub storage: Vec<StorageTask>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Standing {
    Rules(Status),
    Ended(Ending),
}

impl Standing {
    pub fn is_over(self) -> bool {
        match self {
            Self::Rules(status) => status.is_over(),
            Self::Ended(_) => true,
        }
    }
}

/// What scripts get from `state()`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Snapshot {
    pub status: Standing,
    /// Of the shown position.
    pub fen: String,
    /// The main line.
    pub moves: Vec<String>,
    /// How many moves lead to the shown position.
    pub ply: usize,
    /// Of the main line.
    pub result: String,
    pub solved: bool,
}
