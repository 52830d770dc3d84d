//! How the player's results in one category have gone.

use serde::{Deserialize, Serialize};

use crate::best_times::best_times;
use crate::chart::{Sample, Scale};
use crate::{BestTime, Chart, GameResult, Merit, PlayedGame};

const RECENT_WINS: usize = 10;
/// A rate takes more games to settle than a time does.
const RECENT_GAMES: usize = 20;

const WHOLE_SECONDS: Scale = Scale::Fitted { finest: 1000.0 };
const HUNDREDTHS: Scale = Scale::Fitted { finest: 0.01 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Style {
    All,
    Flags,
    NoFlags,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
pub struct Selection {
    pub category: String,
    pub style: Style,
    /// Limits the charts, but not the best times, to this many of the latest games.
    pub latest: Option<usize>,
}

/// A chart is None until some game can be put on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trends {
    /// These three are of the wins that may set a best time. Times are in milliseconds.
    pub time: Option<Chart>,
    pub bv3_per_second: Option<Chart>,
    pub efficiency: Option<Chart>,
    /// Of every game that counts. As in the statistics, a win with help is only a game played.
    pub win_rate: Option<Chart>,
    pub best_times: Vec<BestTime>,
}

type Counted<'a> = (&'a PlayedGame, &'a GameResult);

impl Trends {
    pub fn of(games: &[PlayedGame], selection: &Selection) -> Self {
        let mut all = counted(games);
        all.retain(|(_, result)| selection.includes(result));
        let skipped = all.len().saturating_sub(selection.latest.unwrap_or(usize::MAX));
        let chart = |measure: &dyn Fn(&GameResult) -> Option<f64>, recent, scale| {
            let samples = samples_of(&all, measure);
            let shown = samples.len() - samples_of(&all[..skipped], measure).len();
            Chart::of(&samples, shown, recent, scale)
        };
        let of_wins = |measure: fn(&GameResult) -> Option<f64>, scale| {
            chart(&|result| measure(result).filter(|_| is_timed(result)), RECENT_WINS, scale)
        };
        let is_won = |result: &GameResult| Some(f64::from(result.is_win(Merit::Retried)));
        let wins: Vec<_> = all.iter().copied().filter(|(_, result)| is_timed(result)).collect();
        Self {
            time: of_wins(|result| Some(result.millis.into()), WHOLE_SECONDS),
            bv3_per_second: of_wins(|result| result.measures().bv3_per_second(), HUNDREDTHS),
            efficiency: of_wins(|result| result.measures().efficiency(), HUNDREDTHS),
            win_rate: chart(&is_won, RECENT_GAMES, Scale::Share),
            best_times: best_times(&wins),
        }
    }
}

impl Selection {
    fn includes(&self, result: &GameResult) -> bool {
        let has_style = match self.style {
            Style::All => true,
            Style::Flags => result.flagged,
            Style::NoFlags => !result.flagged,
        };
        has_style && result.category == self.category
    }
}

/// Those that have a game that counts, the last played first.
pub fn categories(games: &[PlayedGame]) -> Vec<String> {
    let mut found = Vec::new();
    for (_, result) in counted(games).into_iter().rev() {
        if !found.contains(&result.category) {
            found.push(result.category.clone());
        }
    }
    found
}

/// The earliest first.
fn counted(games: &[PlayedGame]) -> Vec<Counted<'_>> {
    let ended = games.iter().filter_map(|game| Some((game, game.result.as_ref()?)));
    let mut counted: Vec<_> = ended.filter(|(_, result)| result.merit != Merit::Seen).collect();
    counted.sort_unstable_by_key(|(game, _)| (game.played_at, &game.id));
    counted
}

fn is_timed(result: &GameResult) -> bool {
    result.is_win(Merit::Ranked)
}

/// Of the games that have this measure.
fn samples_of(games: &[Counted], measure: &dyn Fn(&GameResult) -> Option<f64>) -> Vec<Sample> {
    let sample_of = |(game, result): &Counted| {
        Some(Sample { played_at: game.played_at, value: measure(result)? })
    };
    games.iter().filter_map(sample_of).collect()
}
