//! The names that players give to the commonest proofs.

use rules::{Cell, Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Pattern {
    /// A 1 whose only closed tile lies at its corner.
    #[serde(rename = "corner")]
    Corner,
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2")]
    OneTwo,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// A number in a gap of a wall, whose mines the number before the gap has placed.
    #[serde(rename = "hole")]
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Named {
    pub pattern: Pattern,
    /// Whether it shows only once the flags are taken off its numbers.
    pub reduced: bool,
}

/// None for a proof that has no name.
pub fn pattern(position: &Position, hint: &Hint) -> Option<Named> {
    match (hint.reason, &hint.clues[..]) {
        (Reason::Crowded { number: 1 }, [clue]) => {
            let is_diagonal = clue.x != hint.tile.x && clue.y != hint.tile.y;
            is_diagonal.then_some(Named { pattern: Pattern::Corner, reduced: false })
        }
        // Each line begins with the number that needs fewer mines.
        (Reason::PairSafe { .. }, &[larger, smaller])
        | (Reason::PairMine { .. }, &[smaller, larger]) => {
            Line::through(position, smaller, larger)?.pattern(&hint.region)
        }
        _ => None,
    }
}

/// The row or column through two numbers that lie side by side.
struct Line<'a> {
    position: &'a Position,
    first: TileKey,
    step: (i32, i32),
}

impl<'a> Line<'a> {
    fn through(position: &'a Position, first: TileKey, second: TileKey) -> Option<Self> {
        let step = steps_between(first, second);
        (step.0.abs() + step.1.abs() == 1).then_some(Self { position, first, step })
    }

    fn pattern(&self, shared: &[TileKey]) -> Option<Named> {
        let side = self.side_of(*shared.first()?);
        let is_gap = shared.iter().any(|&tile| self.side_of(tile) != side);
        let need = |index| Some(self.number(index)?.1);
        // Further numbers count only while the wall goes on, flat, on the same side.
        let further = |index| need(index).filter(|_| self.faces_only(index, side));

        let (pattern, length) = match (need(0)?, need(1)?) {
            (first, second) if is_gap && first == second => (Pattern::Hole, 2),
            (1, 1) => (Pattern::OneOne, 2),
            (1, 2) => match (further(1), further(2), further(3)) {
                (Some(2), Some(1), _) => (Pattern::OneTwoOne, 3),
                (Some(2), Some(2), Some(1)) => (Pattern::OneTwoTwoOne, 4),
                _ => (Pattern::OneTwo, 2),
            },
            _ => return None,
        };
        let mut numbers = (0..length).filter_map(|index| self.number(index));
        Some(Named { pattern, reduced: numbers.any(|(shown, need)| shown != need) })
    }

    fn tile(&self, index: i32) -> Option<TileKey> {
        self.first.offset(self.step.0 * index, self.step.1 * index)
    }

    /// What a tile of the line shows, and how many mines it lacks beyond its flags.
    fn number(&self, index: i32) -> Option<(usize, usize)> {
        let tile = self.tile(index)?;
        let Cell::Open(shown) = self.position.cell(tile)? else { return None };
        let flags = self.position.around(tile).filter(|(_, cell)| cell.is_flag()).count();
        Some((shown.into(), usize::from(shown).checked_sub(flags)?))
    }

    fn faces_only(&self, index: i32, side: i32) -> bool {
        let mut around = self.tile(index).into_iter().flat_map(|tile| self.position.around(tile));
        around.all(|(tile, cell)| cell != Cell::Closed || self.side_of(tile) == side)
    }

    /// -1, 0 or 1, for a tile beside the line.
    fn side_of(&self, tile: TileKey) -> i32 {
        let (dx, dy) = steps_between(self.first, tile);
        dx * self.step.1 - dy * self.step.0
    }
}

fn steps_between(from: TileKey, to: TileKey) -> (i32, i32) {
    (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
}
