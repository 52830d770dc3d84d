//! What one move did to the look of the board, in any activity.

use rules::{Cell, Event, TileKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// Where it spreads from. An undo has no such place.
    pub origin: Option<TileKey>,
    /// Each tile that changed, with its new look.
    pub tiles: Vec<(TileKey, Cell)>,
    pub ending: Option<Ending>,
}

impl Change {
    pub(crate) fn of_events(played: Option<TileKey>, events: &[Event]) -> Self {
        let tiles: Vec<_> = events.iter().filter_map(|event| event.change()).collect();
        // A chord can set off a mine beside the tile that was played.
        let blast = tiles.iter().find(|(_, cell)| *cell == Cell::Hit).map(|(tile, _)| *tile);
        let ending = match events.last() {
            Some(Event::Won) => Some(Ending::Won),
            Some(Event::Lost) => Some(Ending::Lost),
            _ => None,
        };
        Self { origin: blast.or(played), tiles, ending }
    }

    pub(crate) fn of_tile(tile: TileKey, cell: Cell) -> Self {
        Self { origin: Some(tile), tiles: vec![(tile, cell)], ending: None }
    }
}
