//! The text of a link or a post: an arena's rows, or a record.

use serde::Serialize;
use territory_rules::{Arena, ArenaError, Record, RecordError};

/// The longest record has under 150,000.
const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OpenError {
    TooLarge,
    Arena { error: ArenaError },
    Record { error: RecordError },
}

pub enum Reading {
    Arena(Arena),
    Record(Record),
}

pub fn read(text: &str) -> Result<Reading, OpenError> {
    if text.len() > MOST_BYTES {
        Err(OpenError::TooLarge)
    } else if Record::is_meant_by(text) {
        Record::read(text).map(Reading::Record).map_err(|error| OpenError::Record { error })
    } else {
        Arena::read(text).map(Reading::Arena).map_err(|error| OpenError::Arena { error })
    }
}
