//! Cuts a small exercise out of a game, which can be solved with no sight of the rest.

use rules::{Board, Cell, Position, TileKey};
use solver::{Chance, Odds};

use crate::Exercise;
use crate::exercise::position_of;

/// It must be easy to read on a phone.
const LONGEST_SIDE: u8 = 10;
/// With fewer, a cut does not look like a game.
pub const FEWEST_TILES: usize = 16;

/// A rectangle of tiles, with both corners in it.
#[derive(Clone, Copy)]
pub struct Window {
    origin: TileKey,
    far: TileKey,
}

impl Window {
    /// Around some tiles, with margins to the left, above, to the right and below.
    pub fn around(tiles: &[TileKey], [left, up, right, down]: [u8; 4]) -> Option<Self> {
        let xs = || tiles.iter().map(|tile| tile.x);
        let ys = || tiles.iter().map(|tile| tile.y);
        let origin = TileKey::new(xs().min()?.saturating_sub(left), ys().min()?.saturating_sub(up));
        let far = TileKey::new(xs().max()?.saturating_add(right), ys().max()?.saturating_add(down));
        (origin.steps_to(far) < LONGEST_SIDE).then_some(Self { origin, far })
    }

    /// Where a tile of the game lies in the cut.
    pub fn place(self, tile: TileKey) -> Option<TileKey> {
        let is_inside = tile.x <= self.far.x && tile.y <= self.far.y;
        tile.offset(-i32::from(self.origin.x), -i32::from(self.origin.y)).filter(|_| is_inside)
    }
}

pub struct Cut<'a> {
    pub position: &'a Position,
    /// With the mines behind the position.
    pub board: &'a Board,
    /// Whether the cut's own total is meant to matter.
    pub is_for_counting: bool,
    pub most_answers: usize,
    pub fewest_tiles: usize,
    /// With no flag. Among very few, the answer would be plain without the numbers.
    pub fewest_closed: usize,
    /// Of its rectangle, the share that must be tiles.
    pub least_percent: usize,
}

impl Cut<'_> {
    /// None if it has nothing to prove, or too much, or if it is too full of holes.
    pub fn exercise(&self, window: Window) -> Option<Exercise> {
        let mut position = self.tiles_in(window)?;
        let area = usize::from(position.shape.width()) * usize::from(position.shape.height());
        if position.shape.tile_count() < self.fewest_tiles.max(area * self.least_percent / 100) {
            return None;
        }
        let mut odds = solver::odds(&position).ok()?;
        // The true count may decide the tiles at the rim, which is beside the point.
        if !self.is_for_counting {
            position.mine_count += 1;
            match solver::odds(&position) {
                Ok(looser) if certain_tiles(&looser) < certain_tiles(&odds) => odds = looser,
                _ => position.mine_count -= 1,
            }
        }
        // A flag whose proof lay outside the window is a closed tile again.
        for (tile, _) in odds.tiles().filter(|&(_, chance)| chance != Chance::Mine) {
            position.set(tile, Cell::Closed);
        }
        let flags = position.cells.values().filter(|cell| cell.is_flag()).count();
        let answers = certain_tiles(&odds) - flags;
        let closed = odds.tiles().count() - flags;
        let is_worthwhile =
            (1..=self.most_answers).contains(&answers) && closed >= self.fewest_closed;
        is_worthwhile.then(|| Exercise::of(position))?
    }

    /// A number that counts a tile outside the window becomes a hole, since it would now be false.
    fn tiles_in(&self, window: Window) -> Option<Position> {
        let mut cells = Vec::new();
        let mut mines = 0;
        for y in window.origin.y..=window.far.y {
            for x in window.origin.x..=window.far.x {
                let tile = TileKey::new(x, y);
                let Some(cell) = self.position.cell(tile) else { continue };
                let is_unseen =
                    |(near, cell): (_, Cell)| !cell.is_open() && window.place(near).is_none();
                if !cell.is_open() || !self.position.around(tile).any(is_unseen) {
                    cells.push((window.place(tile)?, cell));
                    mines += usize::from(self.board.is_mine(tile));
                }
            }
        }
        position_of(&cells, mines)
    }
}

fn certain_tiles(odds: &Odds) -> usize {
    odds.tiles().filter(|(_, chance)| !matches!(chance, Chance::Between(_))).count()
}
