//! A refusal with its remedy.

use std::fmt;

use serde::Serialize;

use crate::{Damage, Problem, ReadError};

/// A [`ReadError`], and what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    pub error: ReadError,
    pub remedy: Option<Remedy>,
    /// With [`Problem::BinaryReplay`], when the file is known to be a replay. It says more.
    pub damage: Option<Damage>,
}

/// How to mend typed rows. Its `Display` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Remedy {
    Tiles,
    Hit,
    Total,
    Start,
    Layout,
    SameLength,
    Blanks,
    Labels,
    Gap,
    Comment,
    OneLine,
    Json,
}

impl ReadError {
    pub(crate) fn advise(self, remedy: Remedy) -> Fault {
        Fault { error: self, remedy: Some(remedy), damage: None }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self { error, remedy: None, damage: None }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        ReadError::from(problem).into()
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self { damage: Some(damage), ..Problem::BinaryReplay.into() }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Tiles => {
                "type `.` for a closed tile, `0` to `8` for an open one, `F` for a flag, `*` for \
                 a mine and `-` for no tile, and start a title with `# `"
            }
            Self::Hit => {
                "`X` is the one mine that was hit in a lost position; type `*` for a mine, `.` \
                 for a closed tile or `F` for a flag"
            }
            Self::Total => {
                "give the number of mines once, flagged ones included, on a line such as `mines: 10`"
            }
            Self::Start => {
                "mark one safe tile with `S`, or type `start: X,Y`, where the top left is 0,0"
            }
            Self::Layout => {
                "rows with a `*` or an `o` must show every mine, as `*` or `F`; for a position, \
                 use only `.`, `F` and digits"
            }
            Self::SameLength => {
                "make all rows the same length, with `0` for an empty open tile and `-` for no tile"
            }
            Self::Blanks => {
                "a blank is not a tile, so type `0` for an empty open tile or `-` for no tile, or \
                 else remove the blanks"
            }
            Self::Labels => "these look like row or column numbers, so remove them",
            Self::Gap => "if it is all one board, remove the blank line above this one",
            Self::Comment => "it stands between rows, so remove it or start it with `# `",
            Self::OneLine => {
                "put each row on a line of its own, or if it is one row, remove its spaces"
            }
            Self::Json => {
                "only the `mines` command reads JSON, as objects with `rows`; type each row on a \
                 line of its own, under a line such as `mines: 10`"
            }
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.damage, self.remedy) {
            (Some(damage), _) => damage.fmt(f),
            (None, Some(remedy)) => write!(f, "{}; {remedy}", self.error),
            (None, None) => self.error.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}
