//! Question marks. They are the player's notes and no moves, so no record or room knows of them.

use rules::{Cell, Position, TileKey};
use session::{Appearance, TileReport};

#[derive(Default)]
pub struct Questions(Vec<TileKey>);

impl Questions {
    pub fn tiles(&self) -> &[TileKey] {
        &self.0
    }

    pub fn contains(&self, tile: TileKey) -> bool {
        self.0.contains(&tile)
    }

    pub fn toggle(&mut self, tile: TileKey, position: &Position) {
        if let Some(index) = self.0.iter().position(|&other| other == tile) {
            self.0.swap_remove(index);
        } else {
            self.0.push(tile);
            self.follow(position);
        }
    }

    /// A mark goes when its tile is opened or flagged.
    pub fn follow(&mut self, position: &Position) {
        self.0.retain(|&tile| position.cell(tile) == Some(Cell::Closed));
    }

    /// Adds what the session cannot know to its description of a tile.
    pub fn annotate(&self, tile: &mut TileReport) {
        if self.contains(tile.at) {
            tile.appearance = Appearance::Question;
        }
    }
}
