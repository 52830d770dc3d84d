//! What can go wrong. Each case is data, so that a page can word it in any language.

use std::fmt;

use rules::{BoardError, Refusal, TileKey};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub problem: Problem,
}

/// Why input cannot be read. A `String` quotes a short piece of the input, or a keyword.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Problem {
    Empty,
    /// The input, or what a link expands to, is over [`MAX_INPUT`](crate::MAX_INPUT).
    TooLarge,
    /// The moves undo and redo so much that replaying them would take too long.
    TooMuchWork,
    Unrecognised,
    /// Not text, and neither MBF nor a whole replay. [`Fault`](crate::Fault) may say more.
    BinaryReplay,
    /// A Tatham ID that names a seed or a size, and holds no layout.
    TathamSeed,
    NewerVersion {
        found: u32,
    },
    /// A position line or link was cut short or changed.
    Damaged,
    /// The input holds more than one board.
    Several,
    /// No line starts with this keyword.
    Missing {
        field: &'static str,
    },
    BadValue {
        found: String,
    },
    BadLine {
        found: String,
    },
    BadCharacter {
        found: char,
    },
    RowLength {
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        expected: usize,
    },
    /// Bytes of MBF, or hex digits of a Tatham ID.
    DataLength {
        found: usize,
        expected: usize,
    },
    /// The layout has `found` mines, and its header says `expected`.
    MineCount {
        found: usize,
        expected: usize,
    },
    /// An open tile shows `found`, and touches `expected` mines.
    WrongNumber {
        tile: TileKey,
        found: u8,
        expected: u8,
    },
    Board {
        error: BoardError,
    },
    /// `number` counts moves from 1.
    IllegalMove {
        number: usize,
        refusal: Refusal,
    },
    /// A move is earlier than the one before it.
    TimeOrder,
}

impl Problem {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), problem: self }
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        Self::Board { error }
    }
}

impl<P: Into<Problem>> From<P> for ReadError {
    fn from(problem: P) -> Self {
        Self { line: None, problem: problem.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the input is empty"),
            Self::TooLarge => write!(f, "the input is over the limit of 4 MB, or expands past it"),
            Self::TooMuchWork => write!(f, "the game undoes and redoes too much to be replayed"),
            Self::Unrecognised => write!(
                f,
                "this is no known format: expected a position line, a record, a link, rows, \
                 MBF, a Tatham game ID, a .mine position, Metasweeper's board text, or a RAWVF, AVF, \
                 EVF, RMV or MVF replay"
            ),
            Self::BinaryReplay => write!(
                f,
                "this binary file is not a whole MBF board, or a whole AVF, EVF, RMV or MVF replay"
            ),
            Self::TathamSeed => write!(
                f,
                "this Tatham ID holds no layout, only a seed or a size; make the first click in \
                 Mines, then copy the descriptive game ID (Game > Specific)"
            ),
            Self::NewerVersion { found } => {
                write!(f, "this is format version {found}, which needs a newer Isomines")
            }
            Self::Damaged => write!(f, "the code is cut short or changed; copy all of it again"),
            Self::Several => write!(f, "a second board starts here; give one at a time"),
            Self::Missing { field } => write!(f, "a `{field}:` line is missing"),
            Self::BadValue { found } => write!(f, "`{found}` is not a valid value here"),
            Self::BadLine { found } => write!(f, "cannot understand `{found}`"),
            Self::BadCharacter { found } => write!(f, "the character {found:?} is not allowed"),
            Self::RowLength { found, expected } => {
                write!(f, "this row has {found} tiles, not {expected}")
            }
            Self::RowCount { found, expected } => {
                write!(f, "the board has {found} rows, not {expected}")
            }
            Self::DataLength { found, expected } => {
                write!(f, "the board's data has length {found}, but its header needs {expected}")
            }
            Self::MineCount { found, expected } => {
                write!(f, "the layout has {found} mines, but its header says {expected}")
            }
            Self::WrongNumber { tile: TileKey { x, y }, found, expected } => {
                write!(f, "the tile at {x},{y} shows {found}, but touches {expected} mines")
            }
            Self::Board { error } => error.fmt(f),
            Self::IllegalMove { number, refusal } => {
                write!(f, "move {number} cannot be played: {refusal}")
            }
            Self::TimeOrder => write!(f, "this move is earlier than the one before it"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

/// Something that the format written has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Loss {
    Start,
    /// Tiles that are open before the first move.
    Opened,
    /// Some or all of the flags that stand before the first move.
    Flags,
    Moves,
    /// Undos, and the moves that they took back.
    Undos,
    WastedClicks,
    Tags,
    /// The mines that a lost position shows.
    ShownMines,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "the start tile is left out, so the first click may be a mine",
            Self::Opened => "the open tiles are written as closed",
            Self::Flags => "flags are left out",
            Self::Moves => "the moves are left out; only the board is written",
            Self::Undos => "moves that were undone are left out",
            Self::WastedClicks => "the count of wasted clicks is left out",
            Self::Tags => "tags are left out",
            Self::ShownMines => "the mines shown after the loss are written as closed",
        })
    }
}

/// Why a format cannot hold something at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum WriteError {
    NeedsLayout,
    Holes,
    /// The moves follow on from open or flagged tiles.
    StartsMidGame,
    IllegalMove,
    /// Tatham's Mines refuses boards this small.
    TathamLimits,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NeedsLayout => "this format needs the mine layout, and the input has none",
            Self::Holes => "this format cannot hold a board with holes",
            Self::StartsMidGame => "this format cannot hold a game that starts from a position",
            Self::IllegalMove => "the record holds a move that cannot be played",
            Self::TathamLimits => "Tatham's Mines needs a board with at least ten tiles",
        })
    }
}

impl std::error::Error for WriteError {}
