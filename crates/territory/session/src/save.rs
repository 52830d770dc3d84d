//! What one page keeps between visits. The page stores it as JSON, with a version and a date.
//! Released saves have these names.

use serde::{Deserialize, Serialize};
use territory_rules::{Record, Status};

use crate::Title;
use crate::run::Run;
use crate::snapshot::pairs;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Save {
    pub run: Option<SavedRun>,
    /// The id of the unfinished run that last left this page for the shelf.
    pub left_run: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SavedRun {
    /// Its name on the shelf.
    pub id: String,
    /// When the player last played in it, in milliseconds since 1970. None until the first time.
    pub played_at: Option<u64>,
    pub is_from_address: bool,
    pub record: String,
}

/// A run that has begun, with what My games shows of it. The shelf stores all of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShelvedRun {
    pub id: String,
    pub played_at: u64,
    pub unfinished: bool,
    pub saved: SavedRun,
    pub title: Title,
    pub status: Status,
    pub score: u32,
    /// In thousandths.
    pub share: u32,
    pub arena: Vec<(i32, i32)>,
    pub boundary: Vec<(i32, i32)>,
}

impl Save {
    pub fn is_readable(&self) -> bool {
        self.run.as_ref().is_none_or(|run| Record::read(&run.record).is_ok())
    }

    pub fn shelved_run(&self) -> Option<ShelvedRun> {
        ShelvedRun::read(self.run.as_ref()?)
    }

    /// None if it knows nothing of that run.
    pub fn without_run(mut self, id: &str) -> Option<Self> {
        let run = self.run.take_if(|run| run.id == id);
        let left_run = self.left_run.take_if(|left| left == id);
        (run.is_some() || left_run.is_some()).then_some(self)
    }
}

impl ShelvedRun {
    /// None if the run cannot be read, or never began.
    pub fn read(saved: &SavedRun) -> Option<Self> {
        Self::of(&Run::resume(saved)?)
    }

    pub(crate) fn of(run: &Run) -> Option<Self> {
        let Run { game, record, .. } = run;
        Some(Self {
            id: run.id.clone(),
            played_at: run.played_at?,
            unfinished: !game.status().is_over(),
            saved: run.saved(),
            title: Title::of(record),
            status: game.status(),
            score: game.score(),
            share: game.land().share(),
            arena: pairs(record.setup().arena().outline().corners()),
            boundary: pairs(game.land().boundary().corners()),
        })
    }
}
