//! Find every tile that can be proved safe or mined. Only proofs count, so no layout is needed.

use rules::{Cell, Position, TileKey};
use serde::Serialize;
use solver::{Chance, Hint, Odds};

pub struct Puzzle {
    pub position: Position,
    odds: Odds,
    /// What the reader has proved, in order.
    pub found: Vec<TileKey>,
    /// What the reader has yet to prove.
    left: Vec<TileKey>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleError {
    Impossible,
    NothingToProve,
    /// Past the solver's bound, we could call a good proof a guess.
    TooTangled,
    /// The author's flags are givens, so each must be provable.
    UnprovenFlag {
        tile: TileKey,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Right {
        mine: bool,
    },
    /// The opposite can be proved.
    Wrong,
    /// Either is possible.
    Guess {
        risk: f64,
    },
}

impl Puzzle {
    pub fn new(position: Position) -> Result<Self, PuzzleError> {
        let odds = solver::odds(&position).map_err(|_| PuzzleError::Impossible)?;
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
        Ok(Self { position, odds, found: Vec::new(), left })
    }

    /// Judges the claim that `tile` is a mine, or is safe. None when it asks nothing new.
    pub fn answer(&mut self, tile: TileKey, mine: bool) -> Option<Answer> {
        if self.is_solved()
            || self.position.cell(tile)? != Cell::Closed
            || self.found.contains(&tile)
        {
            return None;
        }
        Some(match self.odds.chance(tile)? {
            Chance::Between(risk) => Answer::Guess { risk },
            _ if self.is_mine(tile) != mine => Answer::Wrong,
            _ => {
                self.left.retain(|&other| other != tile);
                self.found.push(tile);
                if mine {
                    self.position.set(tile, Cell::Flag);
                }
                Answer::Right { mine }
            }
        })
    }

    pub fn is_mine(&self, tile: TileKey) -> bool {
        matches!(self.odds.chance(tile), Some(Chance::Mine))
    }

    pub fn is_solved(&self) -> bool {
        self.left.is_empty()
    }

    pub fn total(&self) -> usize {
        self.found.len() + self.left.len()
    }

    /// The shortest proof among the next few tiles that are left.
    pub fn hint(&self) -> Option<Hint> {
        let length = |hint: &Hint| (hint.uses_total, hint.clues.len());
        let mut proofs = Vec::new();
        for &tile in self.left.iter().take(12) {
            proofs.extend(solver::explain(&self.position, tile).ok().flatten());
            if proofs.last().is_some_and(|hint| length(hint) == (false, 1)) {
                break;
            }
        }
        proofs.into_iter().min_by_key(length)
    }
}

#[cfg(test)]
mod tests {
    use notation::Content;

    use super::*;

    fn puzzle(rows: &str) -> Result<Puzzle, PuzzleError> {
        let Content::Position(position) = notation::read(rows.as_bytes()).unwrap().content else {
            panic!("not a position")
        };
        Puzzle::new(position)
    }

    #[test]
    fn only_a_proof_counts() {
        let mut puzzle = puzzle("mines: 3\n...\n...\n121").unwrap();
        let mut answer = |x, y, mine| puzzle.answer(TileKey::new(x, y), mine);
        assert!(matches!(answer(0, 0, false), Some(Answer::Guess { .. })));
        assert_eq!(answer(1, 1, true), Some(Answer::Wrong));
        assert_eq!(answer(1, 1, false), Some(Answer::Right { mine: false }));
        assert_eq!(answer(1, 1, false), None);
        answer(0, 1, true);
        answer(2, 1, true);
        assert!(puzzle.is_solved());
    }

    #[test]
    fn the_author_is_told_what_is_wrong() {
        assert_eq!(puzzle("mines: 1\n..\n31").err(), Some(PuzzleError::Impossible));
        assert_eq!(puzzle("mines: 1\n..\n11").err(), Some(PuzzleError::NothingToProve));
        let tile = TileKey::new(0, 0);
        assert_eq!(puzzle("mines: 1\nF.\n11").err(), Some(PuzzleError::UnprovenFlag { tile }));
    }
}
