//! Which tiles exist, and which touch which.

use std::sync::Arc;

use serde::Serialize;

use crate::{BoardError, Components, Entity};

/// The longest side of a board, in tiles.
pub const MAX_SIDE: usize = 255;

/// A place on the grid: column and row, from 0 at the top left. Serializes as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = "[x: number, y: number]"))]
#[serde(into = "[u8; 2]")]
pub struct TileKey {
    pub x: u8,
    pub y: u8,
}

impl TileKey {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The key some steps away, unless that leaves the largest grid.
    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        let x = u8::try_from(i32::from(self.x) + dx).ok()?;
        let y = u8::try_from(i32::from(self.y) + dy).ok()?;
        Some(Self { x, y })
    }

    /// Distance in king's moves: 1 for a neighbour.
    pub fn steps_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<TileKey> for [u8; 2] {
    fn from(key: TileKey) -> Self {
        [key.x, key.y]
    }
}

/// A grid that may have holes, with the lookup from key to entity and back. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    width: u8,
    height: u8,
    lookup: Arc<[Option<Entity>]>,
    positions: Arc<Components<TileKey>>,
}

impl Shape {
    /// A full rectangle.
    ///
    /// # Errors
    /// When a side is not 1 to [`MAX_SIDE`].
    pub fn rectangle(width: usize, height: usize) -> Result<Self, BoardError> {
        Self::new(width, height, &|_| true)
    }

    /// The tiles of a rectangle for which `has_tile` holds.
    ///
    /// # Errors
    /// When a side is not 1 to [`MAX_SIDE`], or no tile is left.
    pub fn new(
        width: usize,
        height: usize,
        has_tile: &dyn Fn(TileKey) -> bool,
    ) -> Result<Self, BoardError> {
        let side = |length| u8::try_from(length).ok().filter(|&length| length > 0);
        let width = side(width).ok_or(BoardError::Width { found: width })?;
        let height = side(height).ok_or(BoardError::Height { found: height })?;
        let mut positions = Vec::new();
        let mut lookup = Vec::new();
        for y in 0..height {
            for x in 0..width {
                let key = TileKey { x, y };
                if has_tile(key) {
                    lookup.push(Some(Entity(positions.len() as u16)));
                    positions.push(key);
                } else {
                    lookup.push(None);
                }
            }
        }
        if positions.is_empty() {
            return Err(BoardError::NoSafeTile);
        }
        Ok(Self {
            width,
            height,
            lookup: lookup.into(),
            positions: Arc::new(Components(positions)),
        })
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub fn tile_count(&self) -> usize {
        self.positions.0.len()
    }

    pub fn has_holes(&self) -> bool {
        self.tile_count() < self.lookup.len()
    }

    /// The tile at `key`: none in a hole or off the board.
    pub fn entity(&self, key: TileKey) -> Option<Entity> {
        if key.x >= self.width || key.y >= self.height {
            return None;
        }
        self.lookup[usize::from(key.y) * usize::from(self.width) + usize::from(key.x)]
    }

    pub fn key(&self, entity: Entity) -> TileKey {
        self.positions[entity]
    }

    /// Every tile, in reading order.
    pub fn entities(&self) -> impl Iterator<Item = Entity> + use<> {
        (0..self.tile_count() as u16).map(Entity)
    }

    /// Every tile's key, in reading order.
    pub fn keys(&self) -> impl Iterator<Item = TileKey> {
        self.positions.values().copied()
    }

    /// The up to eight tiles that touch `entity`, in reading order.
    pub fn neighbours(&self, entity: Entity) -> impl Iterator<Item = Entity> + use<> {
        let key = self.key(entity);
        let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        around.map(|(dx, dy)| self.entity(key.offset(dx, dy)?)).into_iter().flatten()
    }

    /// The tile nearest the middle of the grid.
    pub fn centre(&self) -> TileKey {
        let middle = TileKey::new(self.width / 2, self.height / 2);
        self.keys().min_by_key(|key| key.steps_to(middle)).unwrap_or(middle)
    }

    /// A component map with a value for each tile.
    pub fn components<T>(&self, value: impl FnMut(Entity) -> T) -> Components<T> {
        Components(self.entities().map(value).collect())
    }

    /// A component map that is true at `keys`.
    pub(crate) fn mark(&self, keys: &[TileKey]) -> Result<Components<bool>, BoardError> {
        let mut marked = self.components(|_| false);
        for &tile in keys {
            let entity = self.entity(tile).ok_or(BoardError::NoSuchTile { tile })?;
            marked[entity] = true;
        }
        Ok(marked)
    }
}
