//! What the page shows. It changes a few times in a second at most, however the world moves.

use serde::Serialize;
use territory_rules::{Game, Phase, Place, Record, STAGES, Status};

use crate::{News, OpenError, Pace, StorageTask};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub title: Title,
    pub status: Status,
    pub phase: Phase,
    pub pace: Pace,
    /// Whether the run or the replay is under way. Only then does the game take swipes.
    pub is_going: bool,
    /// Whether an arrow would do anything. If not, it is left to the page.
    pub takes_steering: bool,
    pub lives: u8,
    pub score: u32,
    /// Both in thousandths.
    pub share: u32,
    pub goal: u32,
    pub lesson: Option<Lesson>,
    pub geometry: Option<Geometry>,
    pub replay: Option<ReplayReport>,
    pub has_next_stage: bool,
    /// Whether the URL names a game, and another is shown.
    pub has_left_address: bool,
    /// The id of the unfinished run that last left for the shelf.
    pub left_run: Option<String>,
    /// Why an embed shows no game.
    pub broken: Option<OpenError>,
    pub news: Vec<News>,
    pub storage: Vec<StorageTask>,
}

/// Which game it is. The shelf stores this, so its names are released.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Title {
    pub stage: u8,
    /// Of a daily stage, counted from 1970-01-01 UTC.
    pub day: Option<u32>,
    pub is_typed: bool,
    pub is_stepped: bool,
}

/// What the first stage has to teach now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Cut,
    Close,
    Goal,
    Cancel,
    Corner,
}

/// For a post that explains the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Geometry {
    pub corners: usize,
    pub crossings: usize,
    pub claimed: u32,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReplayReport {
    /// Both are rounded up, so they are equal at the end.
    pub second: u32,
    pub seconds: u32,
    pub is_own: bool,
}

impl Title {
    pub(crate) fn of(record: &Record) -> Self {
        let place = record.setup().place();
        Self {
            stage: record.setup().number(),
            day: if let Place::Daily(day) = place { Some(*day) } else { None },
            is_typed: matches!(place, Place::Typed(_)),
            is_stepped: record.is_stepped,
        }
    }

    pub(crate) fn has_next_stage(&self) -> bool {
        self.day.is_none() && !self.is_typed && usize::from(self.stage) < STAGES.len()
    }
}

impl Lesson {
    pub(crate) fn of(title: Title, game: &Game) -> Option<Self> {
        if title.stage != 1 || game.status().is_over() {
            return None;
        }
        let is_cutting = game.player().phase() != Phase::OnPath;
        Some(match (game.land().share(), is_cutting) {
            (0, false) => Self::Cut,
            (0, true) => Self::Close,
            (_, true) => Self::Cancel,
            (..400, false) => Self::Goal,
            (_, false) => Self::Corner,
        })
    }
}

impl Geometry {
    pub(crate) fn of(game: &Game) -> Self {
        let land = game.land();
        Self {
            corners: land.boundary().corners().len(),
            crossings: land.boundary().crossings(game.boss().body.centre.cell()).count(),
            claimed: land.claimed(),
            total: land.total(),
        }
    }
}
