//! The positions that lead to the one being searched, which the draws depend on.

use chess_rules::{Game, Position};

use super::MAX_PLY;
use crate::hash;

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub key: u64,
    /// The evaluation, with no search. None in check.
    pub estimate: Option<i32>,
    /// Whether the search is trying a null move from here.
    pub is_passing: bool,
}

pub struct Path {
    /// The game's positions, and then one for each ply of the search.
    steps: Vec<Step>,
    root: usize,
}

impl Path {
    pub fn new(game: &Game) -> Self {
        let root = game.moves().len();
        let mut steps = vec![Step::default(); root + MAX_PLY + 1];
        for (step, (position, _)) in steps.iter_mut().zip(game.history()) {
            step.key = hash::key(position);
        }
        steps[root].key = hash::key(game.position());
        Self { steps, root }
    }

    pub fn at(&mut self, ply: usize) -> &mut Step {
        &mut self.steps[self.root + ply]
    }

    pub fn is_draw(&self, position: &Position, key: u64, ply: usize) -> bool {
        let quiet_plies = position.setup().quiet_plies;
        if quiet_plies >= 100 {
            return !position.is_checkmate();
        }
        let board = position.board();
        board.occupied().len() <= 4 && board.is_dead() || self.repeats(key, ply, quiet_plies.into())
    }

    /// Within the search one repetition is enough, since whoever chose it can choose it again. A
    /// position of the game itself must have occurred twice.
    fn repeats(&self, key: u64, ply: usize, quiet_plies: usize) -> bool {
        let now = self.root + ply;
        let mut is_in_game = false;
        for earlier in (now.saturating_sub(quiet_plies)..now).rev() {
            let step = &self.steps[earlier];
            if step.is_passing {
                break;
            }
            if step.key == key {
                if earlier > self.root || is_in_game {
                    return true;
                }
                is_in_game = true;
            }
        }
        false
    }
}
