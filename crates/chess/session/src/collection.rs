//! The games of one text or file.

use chess_notation::pgn::{Entry, Fault, Reader};
use chess_notation::{Score, decode};
use chess_rules::Position;
use serde::Serialize;

const MOST_BYTES: usize = 4 * 1024 * 1024;
const MOST_GAMES: usize = 20_000;

/// Why there is nothing to show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OpenError {
    TooLarge,
    TooManyGames,
    NoGame,
    /// The URL's `number` is past the last game.
    NoSuchGame {
        count: usize,
    },
    Fault {
        fault: Fault,
    },
    /// A puzzle or a figure has no `#game=`.
    NeedsGame,
    /// A puzzle has neither moves to find nor a mate in three.
    NeedsSolution,
}

/// What the chooser shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    pub white: Option<String>,
    pub black: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub result: Option<String>,
}

impl Heading {
    pub(crate) fn of(score: &Score) -> Self {
        let tag = |name| score.tags.known(name).map(String::from);
        Self {
            white: tag("White"),
            black: tag("Black"),
            event: tag("Event"),
            date: tag("Date"),
            result: tag("Result"),
        }
    }
}

/// It keeps the text, and reads a game again when it is chosen. Their scores would take ten times
/// the memory.
pub(crate) struct Collection {
    text: String,
    pub headings: Vec<Heading>,
    pub first_fault: Option<Fault>,
    /// The number of the first game that has something to show.
    pub first_usable: usize,
}

impl Collection {
    pub fn read(bytes: &[u8]) -> Result<Self, OpenError> {
        if bytes.len() > MOST_BYTES {
            return Err(OpenError::TooLarge);
        }
        let text = decode(bytes).into_owned();
        let (mut headings, mut first_fault, mut first_usable) = (Vec::new(), None, None);
        for entry in Reader::new(&text) {
            if headings.len() == MOST_GAMES {
                return Err(OpenError::TooManyGames);
            }
            headings.push(Heading::of(&entry.score));
            first_usable = first_usable.or(is_usable(&entry).then_some(headings.len()));
            first_fault = first_fault.or(entry.fault);
        }
        match first_usable {
            Some(first_usable) => Ok(Self { text, headings, first_fault, first_usable }),
            None => Err(first_fault.map_or(OpenError::NoGame, |fault| OpenError::Fault { fault })),
        }
    }

    /// Counted from 1. With a fault, it is the game up to there.
    pub fn game(&self, number: usize) -> Result<Entry, OpenError> {
        let missing = OpenError::NoSuchGame { count: self.headings.len() };
        let entry = Reader::new(&self.text).nth(number.wrapping_sub(1)).ok_or(missing)?;
        match entry.fault {
            Some(fault) if !is_usable(&entry) => Err(OpenError::Fault { fault }),
            _ => Ok(entry),
        }
    }
}

fn is_usable(Entry { score, fault, .. }: &Entry) -> bool {
    let is_blank = score.move_count() == 0 && *score.start() == Position::standard();
    fault.as_ref().is_none_or(|fault| fault.problem.leaves_a_game() && !is_blank)
}
