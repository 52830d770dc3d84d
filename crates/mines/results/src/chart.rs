//! One measure over a run of games. Its size has a bound, however many games there are.

use serde::Serialize;

use crate::axis;

const MOST_POINTS: usize = 100;
/// Where a point stands for several games, the moving average spans at least this many points.
const POINTS_IN_WINDOW: usize = 5;
/// A value further than this factor from the median is off the scale, so that one game that was
/// left running cannot flatten the rest.
const OUTLIER_RATIO: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    /// The earliest first. There is at least one.
    pub points: Vec<Point>,
    /// Round values for its side, rising. A point may lie beyond them.
    pub ticks: Vec<f64>,
    /// How many games it covers, and their mean.
    pub games: usize,
    pub mean: f64,
    pub recent: Recent,
}

/// The latest few games, however the chart groups them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
pub struct Recent {
    pub games: usize,
    pub mean: f64,
    /// From the mean of as many games before them, once there are that many.
    pub change: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Point {
    /// How many games it stands for, and their mean.
    pub games: usize,
    pub value: f64,
    /// The moving average, as of the last of them.
    pub average: f64,
    /// When the last of them was played.
    pub played_at: u64,
}

pub(crate) struct Sample {
    pub played_at: u64,
    pub value: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// As wide as the values, in steps of at least `finest`.
    Fitted { finest: f64 },
    /// From none to all.
    Share,
}

impl Chart {
    /// Of the last `games` samples. The earlier ones only go into averages, which so begin
    /// settled. `recent` is how many games count as the latest. None without games.
    pub(crate) fn of(
        samples: &[Sample],
        games: usize,
        recent: usize,
        scale: Scale,
    ) -> Option<Self> {
        if games == 0 {
            return None;
        }
        let all = samples.len();
        let skipped = all - games;
        let in_a_point = games.div_ceil(MOST_POINTS);
        let window = recent.max(POINTS_IN_WINDOW * in_a_point);
        let before = |end: usize, count: usize| &samples[end.saturating_sub(count)..end];

        // Counted back from the latest game, so that only the earliest point can be short.
        let ends = (skipped + 1..all + 1).rev().step_by(in_a_point).rev();
        let point_at = |end: usize| {
            let games = in_a_point.min(end - skipped);
            let [value, average] = [games, window].map(|count| mean(before(end, count)));
            Point { games, value, average, played_at: samples[end - 1].played_at }
        };
        let points: Vec<Point> = ends.map(point_at).collect();

        let latest = mean(before(all, recent));
        let change = (all >= 2 * recent).then(|| latest - mean(before(all - recent, recent)));
        Some(Self {
            ticks: scale.ticks(&points),
            points,
            games,
            mean: mean(before(all, games)),
            recent: Recent { games: recent.min(all), mean: latest, change },
        })
    }
}

impl Scale {
    fn ticks(self, points: &[Point]) -> Vec<f64> {
        let Self::Fitted { finest } = self else { return vec![0.0, 0.5, 1.0] };
        let mut values: Vec<f64> = points.iter().map(|point| point.value).collect();
        values.sort_unstable_by(f64::total_cmp);
        let median = values[values.len() / 2];
        let usual = median / OUTLIER_RATIO..=median * OUTLIER_RATIO;
        let averages = points.iter().map(|point| point.average);
        let shown = values.iter().copied().chain(averages).filter(|value| usual.contains(value));
        axis::ticks(shown.clone().fold(median, f64::min), shown.fold(median, f64::max), finest)
    }
}

fn mean(samples: &[Sample]) -> f64 {
    samples.iter().map(|sample| sample.value).sum::<f64>() / samples.len() as f64
}
