//! The next step of a puzzle, in which a tile that is proved safe stays closed.

use rules::{Cell, Position, Shape, TileKey};
use solver::Hint;

/// The search looks at this many tiles.
const CANDIDATES: usize = 12;

/// The position with holes for tiles that are known to be safe, so that no proof repeats theirs.
pub fn without(position: &Position, safe: &[TileKey]) -> Position {
    let (width, height) = (position.shape.width().into(), position.shape.height().into());
    let is_kept = |tile| position.cell(tile).is_some() && !safe.contains(&tile);
    let Ok(shape) = Shape::new(width, height, &is_kept) else { return position.clone() };
    let cell = |entity| position.cell(shape.key(entity)).unwrap_or(Cell::Closed);
    Position::new(shape.clone(), position.mine_count, cell)
}

/// The shortest proof for one of `tiles`. None if none of them is certain.
pub fn simplest_proof(position: &Position, tiles: &[TileKey]) -> Option<Hint> {
    // Any proof without the mine total is shorter than one with it.
    let length = |hint: &Hint| (hint.uses_total, hint.clues.len());
    let mut shortest: Option<Hint> = None;
    for &tile in tiles.iter().take(CANDIDATES) {
        let Ok(Some(hint)) = solver::explain(position, tile) else { continue };
        if length(&hint) == (false, 1) {
            return Some(hint);
        }
        if shortest.as_ref().is_none_or(|best| length(&hint) < length(best)) {
            shortest = Some(hint);
        }
    }
    shortest
}
