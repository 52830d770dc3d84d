//! The fastest wins.

use serde::Serialize;

use crate::{GameResult, PlayedGame};

const BEST_TIMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BestTime {
    pub id: String,
    pub played_at: u64,
    pub millis: u32,
    pub bv3_per_second: Option<f64>,
    pub flagged: bool,
}

/// Fastest first. Of two equal times, the one that was set first leads.
pub(crate) fn best_times(wins: &[(&PlayedGame, &GameResult)]) -> Vec<BestTime> {
    let mut wins = wins.to_vec();
    wins.sort_unstable_by_key(|(game, result)| (result.millis, game.played_at));
    let best = wins.iter().take(BEST_TIMES).map(|(game, result)| BestTime {
        id: game.id.clone(),
        played_at: game.played_at,
        millis: result.millis,
        bv3_per_second: result.measures().bv3_per_second(),
        flagged: result.flagged,
    });
    best.collect()
}
