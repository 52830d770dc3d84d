//! The opponent's eight levels.

use chess_rules::Position;

use crate::search::Request;
use crate::style::Style;
use crate::{LEVELS, Limits, hash};

#[derive(Clone, Copy)]
pub struct Level {
    depth: u8,
    nodes: u32,
    /// See [`Style`] for these two.
    blindness: u8,
    whim: u8,
}

/// Only the first two overlook captures. A level that plays well and then drops a piece is no fun,
/// so the others are weak only by how far they look.
const LADDER: [Level; LEVELS as usize] = [
    Level { depth: 1, nodes: 1_000, blindness: 42, whim: 45 },
    Level { depth: 1, nodes: 1_000, blindness: 14, whim: 45 },
    Level { depth: 1, nodes: 1_000, blindness: 0, whim: 40 },
    Level { depth: 2, nodes: 1_000, blindness: 0, whim: 35 },
    Level { depth: 4, nodes: 1_500, blindness: 0, whim: 20 },
    Level { depth: Limits::MAX_DEPTH, nodes: 5_000, blindness: 0, whim: 8 },
    Level { depth: Limits::MAX_DEPTH, nodes: 45_000, blindness: 0, whim: 0 },
    Level { depth: Limits::MAX_DEPTH, nodes: 800_000, blindness: 0, whim: 0 },
];

/// A player who has only a king left should be mated, and not chased for fifty moves.
const FINISHER: Level = Level { depth: Limits::MAX_DEPTH, nodes: 14_000, blindness: 0, whim: 0 };

/// Until this move, every level has whim enough to vary its games.
const OPENING_MOVES: u16 = 5;
const OPENING_WHIM: u8 = 20;

/// A move may take a thirtieth of the time left, on a phone that searches 300 nodes a millisecond.
const NODES_PER_MILLI_LEFT: u32 = 10;

impl Level {
    pub fn numbered(number: u8) -> Option<Self> {
        LADDER.get(usize::from(number.checked_sub(1)?)).copied()
    }

    pub fn request(mut self, position: &Position, seed: u32, millis_left: Option<u32>) -> Request {
        let faces_bare_king = position.board().by_color(!position.turn()).len() == 1;
        if faces_bare_king && self.nodes < FINISHER.nodes {
            self = FINISHER;
        }
        if position.setup().move_number <= OPENING_MOVES {
            self.whim = self.whim.max(OPENING_WHIM);
        }
        if let Some(millis) = millis_left {
            self.nodes = self.nodes.min(millis.saturating_mul(NODES_PER_MILLI_LEFT));
        }
        let seed = hash::mix(hash::key(position), seed.into());
        Request {
            limits: Limits { nodes: self.nodes.into(), depth: self.depth },
            style: Style { seed, blindness: self.blindness, whim: self.whim },
            judged: None,
        }
    }
}
