//! The kinds of reasoning that the school tells apart. Each has a lesson.

use rules::Position;
use serde::{Deserialize, Serialize};
use solver::{Hint, Reason};
use tutor::Pattern;

/// In the order of the course. Stored progress has these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    OneNumber,
    Corner,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the four before, once its flags are taken off.
    Reduction,
    Hole,
    /// Any other two numbers.
    Pair,
    /// Three or more.
    Chain,
    Counting,
    Guessing,
}

impl Topic {
    pub const ALL: [Self; 12] = [
        Self::OneNumber,
        Self::Corner,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Pair,
        Self::Chain,
        Self::Counting,
        Self::Guessing,
    ];

    /// All but guessing, which has no proof and so no puzzles.
    pub fn provable() -> &'static [Self] {
        &Self::ALL[..Self::ALL.len() - 1]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }

    pub fn of(position: &Position, hint: &Hint) -> Self {
        let named = tutor::pattern(position, hint).map(|named| (named.pattern, named.reduced));
        match (named, hint.reason) {
            (Some((Pattern::Corner, _)), _) => Self::Corner,
            (Some((Pattern::Hole, _)), _) => Self::Hole,
            (Some((_, true)), _) => Self::Reduction,
            (Some((Pattern::OneOne, _)), _) => Self::OneOne,
            (Some((Pattern::OneTwo, _)), _) => Self::OneTwo,
            (Some((Pattern::OneTwoOne, _)), _) => Self::OneTwoOne,
            (Some((Pattern::OneTwoTwoOne, _)), _) => Self::OneTwoTwoOne,
            (_, Reason::Satisfied { .. } | Reason::Crowded { .. }) => Self::OneNumber,
            (_, Reason::PairSafe { .. } | Reason::PairMine { .. }) => Self::Pair,
            (_, Reason::Set { .. }) => Self::Chain,
            (_, Reason::Total { .. }) => Self::Counting,
            (_, Reason::Guess { .. }) => Self::Guessing,
        }
    }

    /// Of a puzzle that is one such step and no more. These are our own estimates.
    pub fn rating(self) -> i32 {
        match self {
            Self::OneNumber => 500,
            Self::Corner => 550,
            Self::OneOne => 750,
            Self::OneTwo => 850,
            Self::OneTwoOne => 900,
            Self::OneTwoTwoOne => 1000,
            Self::Reduction => 1100,
            Self::Hole => 1150,
            Self::Pair => 1300,
            Self::Counting | Self::Guessing => 1450,
            Self::Chain => 1600,
        }
    }
}
