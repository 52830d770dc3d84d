//! Each closed tile's chance of being a mine, if every layout that fits is equally likely.

use std::fmt;

use rules::{Components, Position, Shape, TileKey};

use crate::budget::Budget;
use crate::clues::Clues;
use crate::solve::{Solution, solve};
use crate::weight::Weight;

/// No layout fits the numbers and the mine total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("no layout fits these numbers and this mine total")
    }
}

impl std::error::Error for Impossible {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// Proven: no layout that fits has a mine here.
    Safe,
    /// Proven: every layout that fits has one.
    Mine,
    /// Strictly between 0 and 1.
    Between(f64),
}

impl Chance {
    /// From the layouts in which a tile is safe, and those in which it is a mine.
    #[inline(never)]
    pub(crate) fn of(safe: Weight, mine: Weight) -> Self {
        if mine.is_zero() {
            return Self::Safe;
        }
        if safe.is_zero() {
            return Self::Mine;
        }
        let mut all = safe;
        all += mine;
        Self::Between(mine.divided_by(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    /// The probability of a mine.
    pub fn risk(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Between(risk) => risk,
        }
    }
}

/// A risk as a whole percentage. Only a certainty gives 0 or 100.
///
/// ```
/// use isomines_solver::percent;
///
/// assert_eq!([0.0, 0.001, 0.125, 0.999, 1.0].map(percent), [0, 1, 13, 99, 100]);
/// ```
pub fn percent(risk: f64) -> u8 {
    let rounded = (risk * 100.0 + 0.5) as u8;
    let is_certain = risk == 0.0 || risk == 1.0;
    if is_certain { rounded } else { rounded.clamp(1, 99) }
}

#[derive(Clone, Debug)]
pub struct Odds {
    /// False if the position was too tangled to count in full. `Safe` and `Mine` are still
    /// proven then, but `Between` is an estimate and may hide a certain tile.
    pub exact: bool,
    shape: Shape,
    chances: Components<Option<Chance>>,
}

impl Odds {
    pub(crate) fn new(position: &Position, solution: &Solution) -> Self {
        let shape = position.shape.clone();
        let mut chances =
            shape.components(|tile| (!position.cells[tile].is_open()).then_some(solution.free));
        for &(tile, chance) in &solution.touched {
            if let Some(entity) = shape.entity(tile) {
                chances[entity] = Some(chance);
            }
        }
        Self { exact: solution.exact, shape, chances }
    }

    /// None where a tile is open, or there is none.
    #[inline(never)]
    pub fn chance(&self, tile: TileKey) -> Option<Chance> {
        self.chances[self.shape.entity(tile)?]
    }

    /// Every closed tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (TileKey, Chance)> {
        let tiles = self.shape.keys().zip(self.chances.values());
        tiles.filter_map(|(tile, &chance)| Some((tile, chance?)))
    }
}

/// The odds of every tile that is not open. Flags are not trusted.
///
/// # Errors
/// When no layout fits. A position that is too tangled to count may hide that.
pub fn odds(position: &Position) -> Result<Odds, Impossible> {
    let clues = Clues::of(position)?;
    let mut budget = Budget::for_odds(clues.list.len());
    let solution = solve(&clues, &mut budget)?;
    Ok(Odds::new(position, &solution))
}
