//! All that drawing may know. It holds a position, so it cannot know a hidden mine.

use rules::{Event, Position, TileKey};
use solver::Odds;

use crate::motion::Motion;

/// Each mark has a shape of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A target: the tile that is safe to open first.
    Start,
    /// A ring around a number.
    Clue,
    /// A box around the second number of a pair.
    SecondClue,
    /// Stripes.
    Region,
    /// A tick.
    Safe,
    /// An exclamation mark.
    Mine,
    /// A question mark.
    Guess,
    /// A cross, at the foot of a flag on a safe tile.
    WrongFlag,
    /// A small tick: a puzzle's reader has shown this tile to be safe.
    Proved,
}

pub type Marks = Vec<(TileKey, Mark)>;

/// What the player is pointing at.
#[derive(Default)]
pub struct Pointing {
    pub hover: Option<TileKey>,
    pub cursor: Option<TileKey>,
    pub pressed: Vec<TileKey>,
    /// A long press under way, from 0 to 1.
    pub hold: Option<(TileKey, f32)>,
}

pub struct Scene {
    pub position: Position,
    pub motion: Motion,
    pub odds: Option<Odds>,
    flags: usize,
}

impl Scene {
    pub fn new(position: Position) -> Self {
        let flags = position.cells.values().filter(|cell| cell.is_flag()).count();
        Self { motion: Motion::new(&position.shape), position, odds: None, flags }
    }

    pub fn apply(&mut self, events: &[Event]) {
        for (tile, cell) in events.iter().filter_map(|event| event.change()) {
            self.flags -= usize::from(self.position.is_flagged(tile));
            self.flags += usize::from(cell.is_flag());
            self.position.set(tile, cell);
        }
    }

    /// Negative when there are more flags than mines.
    pub fn mines_left(&self) -> i32 {
        self.position.mine_count as i32 - self.flags as i32
    }
}
