//! Approximate odds, for what is too tangled to count.

use crate::Chance;
use crate::field::{Field, Place};
use crate::plan::Group;

/// Clue visits in all, and the range of rounds that they may be spread over.
const VISITS: usize = 60_000;
const FEWEST_ROUNDS: usize = 2;
const MOST_ROUNDS: usize = 30;

/// Reports a chance for each tile of `groups`, never a certain one.
///
/// Every tile starts at `density`. Each clue in turn then scales its tiles' odds until they add
/// up to its need (iterative proportional fitting).
pub fn fit(field: &Field, groups: &[Group], density: f64, report: &mut dyn FnMut(Place, Chance)) {
    let mut risks = vec![density as f32; field.squares.len()];
    let clues = || groups.iter().flat_map(|group| &group.clues);
    let rounds = (VISITS / clues().count().max(1)).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
    for _ in 0..rounds {
        for &clue in clues() {
            let square = field.squares[clue];
            let tiles = square.undecided.count_ones() as f32;
            let need = f32::from(square.need);
            let expected: f32 = field.undecided(clue).map(|tile| risks[tile]).sum();
            let mine_factor = need * (tiles - expected);
            let safe_factor = (tiles - need) * expected;
            for tile in field.undecided(clue) {
                let mine = risks[tile] * mine_factor;
                let safe = (1.0 - risks[tile]) * safe_factor;
                risks[tile] = (mine / (mine + safe)).clamp(0.001, 0.999);
            }
        }
    }
    for &tile in groups.iter().flat_map(|group| &group.tiles) {
        report(tile, Chance::Between(risks[tile].into()));
    }
}

/// The share of `tiles` that `mines` would cover, kept short of certainty.
pub fn density(mines: f64, tiles: usize) -> f64 {
    short_of_certain(mines / tiles.max(1) as f64)
}

pub fn short_of_certain(chance: f64) -> f64 {
    chance.clamp(0.001, 0.999)
}
