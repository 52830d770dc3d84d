//! A moment from one of the player's own games, which comes back at growing intervals.

use serde::{Deserialize, Serialize};

use crate::{Exercise, Topic};

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
/// The wait after each clean answer in a row. After one more, the drill is learned.
const DAYS: [u64; 5] = [1, 3, 7, 21, 60];
/// So that it is there for a player who comes a little earlier in the day.
const EARLY: u64 = 6 * HOUR;
const AFTER_A_MISS: u64 = 10 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Guess,
    Hesitation,
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Drill {
    /// The game's id on the shelf, and the index of the move.
    pub id: String,
    pub cause: Cause,
    pub played_at: u64,
    /// The exercise, as it lay in the game, as a position line.
    pub text: String,
    pub topic: Topic,
    /// None once it is learned.
    pub due: Option<u64>,
    /// Clean answers in a row, and all answers.
    pub streak: usize,
    pub tries: u32,
}

impl Drill {
    pub(crate) fn new(
        exercise: &Exercise,
        cause: Cause,
        game: &str,
        index: usize,
        played_at: u64,
    ) -> Self {
        Self {
            id: format!("{game}/{index}"),
            cause,
            played_at,
            text: exercise.text(),
            topic: exercise.topic,
            due: Some(0),
            streak: 0,
            tries: 0,
        }
    }

    pub fn is_due(&self, now: u64) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// Never as it lay in the game, nor as last time: it is the pattern that must be learned.
    pub fn exercise(&self) -> Option<Exercise> {
        const TURNS: [u32; 7] = [5, 1, 6, 3, 4, 2, 7];
        Some(Exercise::read(&self.text)?.turned(TURNS[self.tries as usize % TURNS.len()]))
    }

    pub(crate) fn note(&mut self, is_clean: bool, now: u64) {
        self.tries = self.tries.saturating_add(1);
        if is_clean {
            self.due = DAYS.get(self.streak).map(|days| now + days * 24 * HOUR - EARLY);
            self.streak = self.streak.saturating_add(1);
        } else {
            self.due = Some(now + AFTER_A_MISS);
            self.streak = 0;
        }
    }
}
