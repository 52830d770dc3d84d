//! One level's daily boards: how each day went, the streak, and the times.

use std::cmp::Reverse;

use rules::Level;
use serde::Serialize;

use crate::best_times::best_times;
use crate::{BestTime, Merit, PlayedGame};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dailies {
    /// Those that were played, the earliest first.
    pub days: Vec<DailyDay>,
    pub cleared: usize,
    /// Days in a row that were cleared, up to today. Until today's is, up to yesterday.
    pub streak: usize,
    pub best_streak: usize,
    /// Of the timed days.
    pub mean_millis: Option<f64>,
    pub best_times: Vec<BestTime>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
pub struct DailyDay {
    /// Counted from 1970-01-01, in UTC.
    pub day: i32,
    pub mark: DayMark,
    /// The game that earned the mark.
    pub id: String,
}

/// The best first. A day takes the best mark of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DayMark {
    /// Won unaided, at the first try.
    Timed {
        millis: u32,
    },
    /// Won with help, or at a later try.
    Cleared,
    Unfinished,
    Lost,
}

impl DayMark {
    fn of(game: &PlayedGame) -> Self {
        match &game.result {
            Some(result) if result.is_win(Merit::Fair) => Self::Timed { millis: result.millis },
            _ if game.cleared => Self::Cleared,
            Some(_) => Self::Lost,
            None => Self::Unfinished,
        }
    }

    fn is_cleared(self) -> bool {
        self <= Self::Cleared
    }
}

impl Dailies {
    pub fn of(games: &[PlayedGame], level: Level, today: i32) -> Self {
        let of_level = games.iter().filter(|game| game.level == Some(level));
        let mut marked: Vec<_> =
            of_level.filter_map(|game| Some((game.day?, DayMark::of(game), game))).collect();
        marked.sort_unstable_by_key(|&(day, mark, game)| (day, mark, Reverse(game.played_at)));
        marked.dedup_by_key(|(day, ..)| *day);

        let cleared: Vec<i32> =
            marked.iter().filter(|(_, mark, _)| mark.is_cleared()).map(|&(day, ..)| day).collect();
        let runs = || cleared.chunk_by(|earlier, later| earlier + 1 == *later);
        let current = runs().find(|run| run.contains(&today) || run.contains(&(today - 1)));

        let timed: Vec<_> = marked
            .iter()
            .filter(|(_, mark, _)| matches!(mark, DayMark::Timed { .. }))
            .filter_map(|&(.., game)| Some((game, game.result.as_ref()?)))
            .collect();
        let total_millis: f64 = timed.iter().map(|(_, result)| f64::from(result.millis)).sum();

        let days =
            marked.iter().map(|&(day, mark, game)| DailyDay { day, mark, id: game.id.clone() });
        Self {
            days: days.collect(),
            cleared: cleared.len(),
            streak: current.map_or(0, <[i32]>::len),
            best_streak: runs().map(<[i32]>::len).max().unwrap_or(0),
            mean_millis: (!timed.is_empty()).then(|| total_millis / timed.len() as f64),
            best_times: best_times(&timed),
        }
    }
}
