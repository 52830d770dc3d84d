//! The evaluation taken apart, for the program that fits its weights.

use chess_rules::{Color, Position};

use super::terms::{self, Tally, Term};
use super::{FULL_PHASE, count_terms, phase};

/// Each term's name and number of weights, in their order.
pub fn terms() -> impl Iterator<Item = (&'static str, usize)> {
    terms::ALL.iter().map(|(name, term)| (*name, term.cases))
}

/// For each weight, White's count less Black's.
pub fn counts(position: &Position) -> Vec<i32> {
    let [white, black] = Color::ALL.map(|side| {
        let mut counts = vec![0; terms::WEIGHT_COUNT];
        count_terms(position, side, &mut counts);
        counts
    });
    white.iter().zip(black).map(|(white, black)| white - black).collect()
}

/// From 0 to 1, how much the middlegame's weights count.
pub fn middlegame_share(position: &Position) -> f32 {
    phase(position.board()) as f32 / FULL_PHASE as f32
}

impl Tally for Vec<i32> {
    fn add(&mut self, term: Term, case: usize, count: i32) {
        self[term.start + case] += count;
    }
}
