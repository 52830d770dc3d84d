//! The game as scripts see it. It grows with the boundary, so it is in no report.

use serde::Serialize;
use territory_rules::{FINE, Game, Phase, Point, Record, Status};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Snapshot {
    pub status: Status,
    pub phase: Phase,
    pub stage: u8,
    pub seed: u32,
    pub tick: u32,
    pub lives: u8,
    pub score: u32,
    /// A percentage.
    pub goal: u32,
    pub total: u32,
    pub claimed: u32,
    pub boundary: Vec<(i32, i32)>,
    pub path: Vec<(i32, i32)>,
    pub player: (i32, i32),
    pub boss: (f64, f64),
}

impl Snapshot {
    pub(crate) fn of(record: &Record, game: &Game) -> Self {
        let (player, boss) = (game.player(), game.boss().body.centre);
        let units = |fine: i32| f64::from(fine) / f64::from(FINE);
        Self {
            status: game.status(),
            phase: player.phase(),
            stage: record.setup().number(),
            seed: record.setup().seed(),
            tick: game.ticks(),
            lives: game.lives(),
            score: game.score(),
            goal: game.stage().goal,
            total: game.land().total(),
            claimed: game.land().claimed(),
            boundary: pairs(game.land().boundary().corners()),
            path: pairs(player.path().corners()),
            player: (player.at().x, player.at().y),
            boss: (units(boss.x), units(boss.y)),
        }
    }
}

pub fn pairs(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().map(|point| (point.x, point.y)).collect()
}
