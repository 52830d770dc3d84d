//! What the page shows. It is sent after each change, and holds nothing that this window may not see.

mod table;

use room::Unplayable;
use serde::Serialize;
use town_rules::{Card, Due, Pile, Rank, RecordError, Refusal, Score, Seat, Setup, State};

pub(crate) use self::table::Marker;
pub use self::table::{Mark, Piece, PlayerReport, TableReport};
use crate::{Command, Lesson, News, Spot, StorageTask};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    pub setup: Setup,
    pub table: TableReport,
    /// Whose hand is shown.
    pub viewer: Option<Seat>,
    /// The seat that is called "you": the only person on this device, or the own seat in a room.
    pub you: Option<Seat>,
    /// By seat, where a room gave them.
    pub names: Vec<String>,
    pub task: Task,
    /// Once the game is over, whatever stop of it is shown.
    pub ending: Option<Ending>,
    pub focus: Option<Focus>,
    pub lesson: Option<Lesson>,
    /// Set when a computer is to move. The page waits, and then calls `move_computer`.
    pub computer: Option<Pause>,
    pub offers: Vec<Command>,
    pub room: Option<RoomStanding>,
    /// Moves for the room.
    pub sent: Vec<String>,
    pub left_game: Option<String>,
    /// It changes with the game and its log.
    pub revision: u32,
    /// Why an embed shows no game.
    pub broken: Option<RecordError>,
    pub news: Vec<News>,
    pub storage: Vec<StorageTask>,
}

/// What the person at this window has to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Task {
    Choose {
        need: Due,
        /// Where the worker is, or is to go.
        place: Option<Card>,
        /// What is to be built or kept.
        target: Option<Card>,
        /// How many cards must be given, and those that are, with what they would sell for.
        price: Option<u8>,
        given: Pile,
        raised: u16,
        is_ready: bool,
        is_hint: bool,
        /// Why Confirm was refused, or would refuse a sale.
        refusal: Option<Refusal>,
    },
    Wait,
    /// The device is to go to that player, and no hand is shown until it has.
    HandOver {
        seat: Seat,
    },
    /// Cards stay face down until a relay has the move that drew them.
    Deliver,
    /// A computer has the own seat.
    Away,
    /// The game is over, and is shown at that stop. The last has the result.
    Review {
        stop: usize,
        last: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Ending {
    pub winners: Vec<Seat>,
    pub scores: Vec<Score>,
    /// Only for a game alone.
    pub rank: Option<Rank>,
}

impl Ending {
    pub(crate) fn of(state: &State) -> Option<Self> {
        let scores: Vec<_> = state.players.iter().map(|player| player.score()).collect();
        let rank = (scores.len() == 1).then(|| Rank::of(scores[0].total));
        state.is_over().then(|| Self { winners: state.winners(), scores, rank })
    }
}

/// The card that is being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Focus {
    pub spot: Spot,
    pub card: Card,
    /// Why it cannot be chosen.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Pause {
    /// There is nothing to see, or a script is playing.
    None,
    /// Within a turn.
    Short,
    /// Long enough to see the last move.
    Long,
    /// Another page of the room should make this move.
    StandBy,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoomStanding {
    pub has_started: bool,
    pub is_own_turn: bool,
    /// The room's seat for each person at the table.
    pub members: Vec<u8>,
    /// The seats that this player could hand to a computer now.
    pub coverable: Vec<Seat>,
    /// Whether computers take the seats that people leave free.
    pub has_computers: bool,
    pub unplayable: Option<Unplayable>,
    pub drifted: Option<u8>,
}
