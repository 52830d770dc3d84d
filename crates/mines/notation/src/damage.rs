//! Why a binary replay cannot be read.

use std::fmt;

use rules::BoardError;
use serde::Serialize;

use crate::ReadOnlyFormat;

/// The most presses and releases in a binary replay. Its record then fits
/// [`MAX_INPUT`](crate::MAX_INPUT).
pub const MAX_BUTTON_EVENTS: usize = 150_000;

/// A file that starts as a replay in `format` does, and what is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Damage {
    pub format: ReadOnlyFormat,
    pub flaw: Flaw,
}

/// Its meanings are in [`Damage`]'s `Display`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Flaw {
    CutShort,
    /// `offset` counts bytes from 0.
    BadByte {
        offset: usize,
    },
    BadLayout,
    WrongEnding,
    UnknownVersion,
    OtherRules,
    TooLong,
}

impl From<BoardError> for Flaw {
    fn from(_: BoardError) -> Self {
        Self::BadLayout
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "this {} replay ", self.format.name().to_ascii_uppercase())?;
        match self.flaw {
            Flaw::CutShort => write!(f, "is cut short; download or copy the whole file again"),
            Flaw::BadByte { offset } => write!(f, "is damaged at byte {offset}"),
            Flaw::BadLayout => write!(f, "is damaged: its mines do not fit its board"),
            Flaw::WrongEnding => {
                write!(
                    f,
                    "may be cut or damaged: its clicks do not lead to the ending that it records"
                )
            }
            Flaw::UnknownVersion => write!(f, "is of a version that Isomines does not know"),
            Flaw::OtherRules => {
                write!(f, "was played with recursive chords or flags, which Isomines does not have")
            }
            Flaw::TooLong => {
                write!(f, "is over the limit of {MAX_BUTTON_EVENTS} presses and releases")
            }
        }
    }
}
