//! Find every tile that can be proved safe or mined. Only proofs count, so no layout is needed.

use rules::{Cell, Move, Position, TileKey};
use serde::Serialize;
use solver::{Chance, Hint, Odds};

use super::Outcome;
use crate::{Change, Ending};

/// A hint is the shortest proof among this many of the tiles that are left.
const HINT_CANDIDATES: usize = 12;

pub struct Puzzle {
    odds: Odds,
    /// What the reader has proved, in order.
    found: Vec<TileKey>,
    /// What the reader has yet to prove.
    left: Vec<TileKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleError {
    Impossible,
    NothingToProve,
    /// Past the solver's bound, we could call a good proof a guess.
    TooTangled,
    /// The author's flags are taken as true, so each must be provable.
    UnprovenFlag {
        tile: TileKey,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Right {
        mine: bool,
    },
    /// The opposite can be proved.
    Wrong,
    /// Either is possible. `percent` is the chance of a mine.
    Guess {
        percent: u8,
    },
}

impl Puzzle {
    pub fn new(position: &Position) -> Result<Self, PuzzleError> {
        let odds = solver::odds(position).map_err(|_| PuzzleError::Impossible)?;
        if !odds.exact {
            return Err(PuzzleError::TooTangled);
        }
        let mut left = Vec::new();
        for (tile, cell) in position.tiles() {
            match (cell, odds.chance(tile)) {
                (Cell::Closed, Some(Chance::Safe | Chance::Mine)) => left.push(tile),
                (Cell::Flag, Some(Chance::Safe | Chance::Between(_))) => {
                    return Err(PuzzleError::UnprovenFlag { tile });
                }
                _ => {}
            }
        }
        if left.is_empty() {
            return Err(PuzzleError::NothingToProve);
        }
        Ok(Self { odds, found: Vec::new(), left })
    }

    /// With nothing found yet.
    pub fn afresh(&self) -> Self {
        let left = [&self.found[..], &self.left[..]].concat();
        Self { odds: self.odds.clone(), found: Vec::new(), left }
    }

    /// What was found, as it is saved: column, row, and whether it is a mine.
    pub fn answers(&self) -> Vec<(u8, u8, bool)> {
        self.found.iter().map(|&tile| (tile.x, tile.y, self.is_mine(tile))).collect()
    }

    /// Opening a tile claims that it is safe, and flagging it that it is a mine.
    pub fn make_move(&mut self, action: Move, position: &Position) -> Outcome {
        let (tile, claims_mine) = match action {
            Move::Open(tile) => (tile, false),
            Move::Flag(tile) => (tile, true),
            Move::Chord(_) | Move::Undo => return Outcome::Ignored,
        };
        let is_undecided = position.cell(tile) == Some(Cell::Closed) && !self.found.contains(&tile);
        if self.is_solved() || !is_undecided {
            return Outcome::Ignored;
        }

        let mut change = Change { origin: Some(tile), tiles: Vec::new(), ending: None };
        let answer = if let Some(Chance::Between(risk)) = self.odds.chance(tile) {
            Answer::Guess { percent: solver::percent(risk) }
        } else if self.is_mine(tile) != claims_mine {
            Answer::Wrong
        } else {
            self.left.retain(|&other| other != tile);
            self.found.push(tile);
            if claims_mine {
                change.tiles.push((tile, Cell::Flag));
            }
            if self.is_solved() {
                change.ending = Some(Ending::Won);
            }
            Answer::Right { mine: claims_mine }
        };
        Outcome::Answered(tile, answer, change)
    }

    pub fn is_mine(&self, tile: TileKey) -> bool {
        self.odds.chance(tile) == Some(Chance::Mine)
    }

    pub fn is_solved(&self) -> bool {
        self.left.is_empty()
    }

    pub fn found(&self) -> &[TileKey] {
        &self.found
    }

    pub fn total(&self) -> usize {
        self.found.len() + self.left.len()
    }

    pub fn hint(&self, position: &Position) -> Option<Hint> {
        // Any proof without the mine total is shorter than one with it.
        let length = |hint: &Hint| (hint.uses_total, hint.clues.len());
        let mut shortest: Option<Hint> = None;
        for &tile in self.left.iter().take(HINT_CANDIDATES) {
            let Ok(Some(hint)) = solver::explain(position, tile) else { continue };
            let takes_one_number = !hint.uses_total && hint.clues.len() == 1;
            if shortest.as_ref().is_none_or(|best| length(&hint) < length(best)) {
                shortest = Some(hint);
            }
            if takes_one_number {
                break;
            }
        }
        shortest
    }
}
