//! Find every tile that can be proved safe or mined. Only proofs count, so no layout is needed.

use rules::{Cell, Move, Position, TileKey};
use serde::Serialize;
use solver::{Chance, Hint, Odds};

use super::Outcome;
use crate::{Change, Ending};

/// Equal odds can differ in their last digits.
const AS_SAFE: f64 = 1e-9;

pub struct Puzzle {
    odds: Odds,
    /// What the reader has proved, in order.
    found: Vec<TileKey>,
    /// What the reader has yet to prove.
    left: Vec<TileKey>,
    /// Nothing can be proved, and `left` has the tiles with the least risk. Any one solves it.
    pub seeks_safest: bool,
    pub allows_hints: bool,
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
        Ok(Self { odds, found: Vec::new(), left, seeks_safest: false, allows_hints: true })
    }

    /// One of the school's. Where nothing can be proved, it asks for the best guess.
    pub fn exercise(position: &Position, allows_hints: bool) -> Option<Self> {
        match Self::new(position) {
            Ok(puzzle) => Some(Self { allows_hints, ..puzzle }),
            Err(PuzzleError::NothingToProve) => {
                let odds = solver::odds(position).ok()?;
                let least = odds.tiles().fold(1.0, |least, (_, chance)| chance.risk().min(least));
                let safest = odds.tiles().filter(|(_, chance)| chance.risk() < least + AS_SAFE);
                let left = safest.map(|(tile, _)| tile).collect();
                Some(Self { odds, found: Vec::new(), left, seeks_safest: true, allows_hints })
            }
            Err(_) => None,
        }
    }

    /// With nothing found yet.
    pub fn afresh(&self) -> Self {
        let left = [&self.found[..], &self.left[..]].concat();
        Self { odds: self.odds.clone(), found: Vec::new(), left, ..*self }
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
        let is_best_guess = self.seeks_safest && self.left.contains(&tile);
        let answer = if self.seeks_safest && claims_mine {
            Answer::Wrong
        } else if let Some(Chance::Between(risk)) = self.odds.chance(tile)
            && !is_best_guess
        {
            Answer::Guess { percent: solver::percent(risk) }
        } else if self.is_mine(tile) != claims_mine {
            Answer::Wrong
        } else {
            self.left.retain(|&other| other != tile && !is_best_guess);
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

    pub fn has_found_safest(&self) -> bool {
        self.seeks_safest && self.is_solved()
    }

    pub fn proved_safe(&self) -> Vec<TileKey> {
        let is_proved_safe = |&tile: &TileKey| self.odds.chance(tile) == Some(Chance::Safe);
        self.found.iter().copied().filter(is_proved_safe).collect()
    }

    pub fn hint(&self, position: &Position) -> Option<Hint> {
        if self.seeks_safest {
            return solver::hint(position).ok()?;
        }
        tutor::simplest_proof(position, &self.left)
    }
}
