//! A game between two players: its clocks, and the endings that the board does not show.
//! Its score has no variations.

use chess_notation::Score;
use chess_rules::{Color, Move};
use serde::{Deserialize, Serialize};

use crate::clock::Stopwatch;
use crate::{Terms, line};

/// The computer takes a draw when it thinks itself this far behind, in hundredths of a pawn.
const LOSING: i16 = -150;
/// From this move on, it also takes one unless it is ahead by more than `LEVEL`.
const LATE_MOVE: u16 = 30;
const LEVEL: i16 = 20;

/// The score's result says who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Resigned,
    Agreed,
    /// By repetition, or by the fifty-move rule.
    Claimed,
    Timeout,
    /// In a room, before any clock ran.
    Abandoned,
}

pub(crate) struct Contest {
    pub terms: Terms,
    /// With the ply, it decides the computer's choices.
    pub seed: u32,
    pub ending: Option<Ending>,
    /// Whether the side to move has offered its friend a draw.
    pub is_draw_offered: bool,
    /// How the computer saw its chances at its last move.
    pub computer_score: Option<i16>,
    pub stopwatch: Stopwatch,
}

impl Contest {
    pub fn new(terms: Terms, seed: u32) -> Self {
        let stopwatch = Stopwatch::default();
        Self { terms, seed, ending: None, is_draw_offered: false, computer_score: None, stopwatch }
    }

    /// None without clocks.
    pub fn millis_left(&self, score: &Score, side: Color, now: u64) -> Option<u32> {
        let control = self.terms.clock?;
        let before = line::last_clock(score, score.end(), side).unwrap_or(control.initial_millis);
        let spent = if side == turn_at_end(score) { self.stopwatch.read(now) } else { 0 };
        Some(before.saturating_sub(spent))
    }

    /// The clocks wait for a person's first move, so that none runs out in a post nobody reads.
    pub fn have_clocks_started(score: &Score) -> bool {
        score.node(score.end()).clock.is_some()
    }

    pub fn add_move(&mut self, score: &mut Score, legal: Move, now: u64) {
        let mover = turn_at_end(score);
        let is_timed = Self::have_clocks_started(score) || self.terms.computer() != Some(mover);
        let increment = self.terms.clock.map_or(0, |control| control.increment_millis);
        let left = self.millis_left(score, mover, now).filter(|_| is_timed);
        let added = score.add(score.end(), legal);
        score.node_mut(added).clock = left.map(|left| left.saturating_add(increment));
        self.begin_turn();
        if let Some(result) = line::result_by_rules(&score.game_at(added)) {
            score.tags.set("Result", result.into());
        }
    }

    pub fn end(&mut self, score: &mut Score, ending: Ending, winner: Option<Color>) {
        self.ending = Some(ending);
        self.is_draw_offered = false;
        score.tags.set("Result", line::result_text(winner).into());
    }

    /// How many plies taking back would leave. An ending by choice is taken back by itself, and the
    /// computer's reply goes with the player's move.
    pub fn plies_after_take_back(&self, score: &Score) -> Option<usize> {
        let plies = score.move_count();
        match self.ending {
            Some(Ending::Resigned | Ending::Agreed | Ending::Claimed) => Some(plies),
            _ if self.terms.computer() == Some(!turn_at_end(score)) => plies.checked_sub(2),
            _ => plies.checked_sub(1),
        }
    }

    pub fn take_back(&mut self, score: &mut Score) {
        let Some(plies) = self.plies_after_take_back(score) else { return };
        if plies < score.move_count() {
            self.computer_score = None;
            self.begin_turn();
        }
        *score = score.up_to(line::node_at_ply(score, plies));
        self.ending = None;
    }

    pub fn computer_takes_draw(&self, move_number: u16) -> bool {
        let most = if move_number >= LATE_MOVE { LEVEL } else { LOSING };
        self.computer_score.is_some_and(|score| score <= most)
    }

    fn begin_turn(&mut self) {
        self.stopwatch = Stopwatch::default();
        self.is_draw_offered = false;
    }
}

fn turn_at_end(score: &Score) -> Color {
    let first = score.start().turn();
    if score.move_count().is_multiple_of(2) { first } else { !first }
}
