//! What a page asks of the engine, and gets back. Both cross to the worker as bytes, and are never
//! stored.

use chess_rules::{Move, Setup};
use serde::{Deserialize, Serialize};

use crate::Point;

/// The opponent's levels run from 1 to this.
pub const LEVELS: u8 = 8;

/// The score of giving mate now. Each ply until then takes one off.
pub const MATE: i16 = 30_000;

/// The same job always gets the same answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub start: Setup,
    /// They lead to the position in question, which has a legal move. Some may be null moves.
    pub moves: Vec<Move>,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The opponent's move. With little time left, it looks at fewer positions.
    Play { level: u8, seed: u32, millis_left: Option<u32> },
    /// A good move, with its point. A puzzle gives the move, and wants only the point.
    Advise { given: Option<Move> },
    /// The best move with its point, and how the move that was played compares.
    Judge { played: Move },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub chosen: Move,
    /// In hundredths of a pawn, for the side to move.
    pub score: i16,
    /// The same for the move that was judged, and otherwise `score`.
    pub played_score: i16,
    /// None for the opponent's move.
    pub point: Option<Point>,
}

// Inline, so that the page's wasm compiles them for size, and not for speed as this crate is.
impl Job {
    #[inline]
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Answer {
    #[inline]
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
