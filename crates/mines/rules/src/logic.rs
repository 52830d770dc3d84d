//! How much reasoning a no-guess board takes.

use serde::{Deserialize, Serialize};

/// At every depth, "no mines are left" at the very end is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Logic {
    /// Whichever of `Easy` and `Medium` the seed happens to give.
    #[default]
    Any,
    /// One number at a time clears it.
    Easy,
    /// It needs two numbers together at least once, and never more.
    Medium,
    /// It needs three or more numbers, or the mine total, at least once.
    Hard,
}

impl Logic {
    pub const ALL: [Self; 4] = [Self::Any, Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|logic| logic.name().eq_ignore_ascii_case(name))
    }
}
