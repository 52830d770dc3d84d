//! A puzzle: the reader finds the main line, or any other mate that is as quick.

use chess_notation::{NodeId, Score, san};
use chess_rules::{Color, Move, Position};

use crate::{Denial, OpenError};

/// Longer mates take too long to prove.
const LONGEST_MATE: u8 = 3;

pub(crate) struct Puzzle {
    pub solution: Score,
    /// Where in the solution the reader's part begins.
    pub start: NodeId,
    pub solver: Color,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// The game has followed the solution up to this move.
    Following(NodeId),
    /// It has left the solution for another forced mate, with this many moves to spare.
    Mating(u8),
}

impl Puzzle {
    pub fn new(solution: Score, start: NodeId) -> Result<Self, OpenError> {
        let position = *solution.game_at(start).position();
        let progress = match solution.next(start) {
            Some(_) => Progress::Following(start),
            None => Progress::Mating(shortest_mate(&position).ok_or(OpenError::NeedsSolution)?),
        };
        Ok(Self { solution, start, solver: position.turn(), progress })
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        let is_at_end = self.followed().is_some_and(|node| self.solution.next(node).is_none());
        is_at_end || position.is_checkmate()
    }

    /// The solution's move that was made last, unless the game has left it.
    pub fn followed(&self) -> Option<NodeId> {
        if let Progress::Following(node) = self.progress { Some(node) } else { None }
    }

    /// The move that is due, from either side.
    pub fn due_move(&self, position: &Position) -> Option<Move> {
        match self.progress {
            Progress::Following(node) => Some(self.solution.node(self.solution.next(node)?).played),
            Progress::Mating(moves) if position.turn() == self.solver => {
                position.mate_within(moves)
            }
            Progress::Mating(_) => {
                let holds_out = |defence: &Move| shortest_mate(&position.after(*defence));
                position.legal_moves().to_vec().into_iter().max_by_key(holds_out)
            }
        }
    }

    /// Takes a legal move of the reader's, or the reply that is due.
    pub fn accept(&mut self, position: &Position, legal: Move) -> Result<(), Denial> {
        let next = self.followed().and_then(|node| self.solution.next(node));
        if let Some(next) = next.filter(|&next| self.solution.node(next).played == legal) {
            self.progress = Progress::Following(next);
        } else if position.turn() == self.solver {
            let moves = self.moves_to_mate();
            if !position.forces_mate(legal, moves) {
                let comment = self.comment_on(legal).unwrap_or_default();
                return Err(Denial::Wrong { san: san::write(position, legal), comment });
            }
            self.progress = Progress::Mating(moves - 1);
        }
        Ok(())
    }

    /// How many moves another mate may take. Where the solution is no mate, it must be at once.
    fn moves_to_mate(&self) -> u8 {
        match self.progress {
            Progress::Mating(moves) => moves,
            Progress::Following(node) => {
                let plies = self.solution.line_after(node).count();
                let ends_in_mate =
                    self.solution.game_at(self.solution.end()).position().is_checkmate();
                let moves = if ends_in_mate { plies.div_ceil(2) } else { 1 };
                moves.min(LONGEST_MATE.into()) as u8
            }
        }
    }

    /// What the author says of a wrong move, in a variation.
    fn comment_on(&self, wrong: Move) -> Option<String> {
        let variation = self.solution.child_by(self.followed()?, wrong)?;
        Some(self.solution.node(variation).notes()?.comment.clone())
    }
}

fn shortest_mate(position: &Position) -> Option<u8> {
    (1..=LONGEST_MATE).find(|&moves| position.mate_within(moves).is_some())
}
