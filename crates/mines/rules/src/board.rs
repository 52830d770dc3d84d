//! What a game starts from. A `Board` that exists can be played.

use std::fmt;

use serde::Serialize;

use crate::{Components, MAX_SIDE, Shape, TileKey};

/// A generated board keeps this many tiles clear, for the first click and its neighbours.
pub const FREE_TILES: usize = 9;

/// A shape with its mines, or with only their number until the first click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    mine_count: usize,
    pub(crate) mines: Option<Components<bool>>,
    start: Option<TileKey>,
    pub(crate) opened: Components<bool>,
    pub(crate) flagged: Components<bool>,
}

impl Board {
    /// A board whose mines are laid after the first click.
    ///
    /// # Errors
    /// Unless there is at least one mine and [`FREE_TILES`] are left.
    pub fn unlaid(shape: Shape, mine_count: usize) -> Result<Self, BoardError> {
        let tiles = shape.tile_count();
        if tiles <= FREE_TILES {
            return Err(BoardError::TooSmall { tiles });
        }
        let most = tiles - FREE_TILES;
        if !(1..=most).contains(&mine_count) {
            return Err(BoardError::MineCount { found: mine_count, most });
        }
        Ok(Self::untouched(shape, mine_count, None))
    }

    /// A board with its mines in place.
    ///
    /// # Errors
    /// When a mine is off the board or listed twice, or no tile is safe.
    pub fn laid(shape: Shape, mines: &[TileKey]) -> Result<Self, BoardError> {
        let marked = shape.mark(mines)?;
        if marked.values().filter(|&&mine| mine).count() < mines.len() {
            return Err(BoardError::RepeatedMine);
        }
        if mines.len() == shape.tile_count() {
            return Err(BoardError::NoSafeTile);
        }
        Ok(Self::untouched(shape, mines.len(), Some(marked)))
    }

    fn untouched(shape: Shape, mine_count: usize, mines: Option<Components<bool>>) -> Self {
        let none = shape.components(|_| false);
        Self { shape, mine_count, mines, start: None, opened: none.clone(), flagged: none }
    }

    /// Marks the tile that is safe to open first.
    ///
    /// # Errors
    /// When there is no such tile, or it holds a mine.
    pub fn with_start(mut self, tile: TileKey) -> Result<Self, BoardError> {
        if self.shape.entity(tile).is_none() {
            return Err(BoardError::NoSuchTile { tile });
        }
        if self.is_mine(tile) {
            return Err(BoardError::NotSafe { tile });
        }
        self.start = Some(tile);
        Ok(self)
    }

    /// Sets exactly which tiles are open and flagged before the first move. Zeros do not cascade.
    ///
    /// # Errors
    /// When a tile does not exist, or an open one is flagged or not known to be safe.
    pub fn with_progress(
        mut self,
        opened: &[TileKey],
        flagged: &[TileKey],
    ) -> Result<Self, BoardError> {
        self.opened = self.shape.mark(opened)?;
        self.flagged = self.shape.mark(flagged)?;
        let unsafe_tile = self.shape.entities().find(|&entity| {
            let may_be_mine = self.mines.as_ref().is_none_or(|mines| mines[entity]);
            self.opened[entity] && (may_be_mine || self.flagged[entity])
        });
        match unsafe_tile {
            Some(entity) => Err(BoardError::NotSafe { tile: self.shape.key(entity) }),
            None => Ok(self),
        }
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn safe_count(&self) -> usize {
        self.shape.tile_count() - self.mine_count
    }

    pub fn start(&self) -> Option<TileKey> {
        self.start
    }

    pub fn is_laid(&self) -> bool {
        self.mines.is_some()
    }

    /// False everywhere until the mines are laid.
    pub fn is_mine(&self, tile: TileKey) -> bool {
        let Some(mines) = &self.mines else { return false };
        self.shape.entity(tile).is_some_and(|entity| mines[entity])
    }

    /// The mines in reading order; empty until they are laid.
    pub fn mines(&self) -> Vec<TileKey> {
        self.mines.as_ref().map_or(Vec::new(), |mines| self.keys_of(mines))
    }

    /// The tiles that are open before the first move.
    pub fn opened(&self) -> Vec<TileKey> {
        self.keys_of(&self.opened)
    }

    /// The tiles that are flagged before the first move.
    pub fn flagged(&self) -> Vec<TileKey> {
        self.keys_of(&self.flagged)
    }

    fn keys_of(&self, marked: &Components<bool>) -> Vec<TileKey> {
        let entities = self.shape.entities().filter(|&entity| marked[entity]);
        entities.map(|entity| self.shape.key(entity)).collect()
    }
}

/// Why a board cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoardError {
    Width { found: usize },
    Height { found: usize },
    TooSmall { tiles: usize },
    MineCount { found: usize, most: usize },
    NoSafeTile,
    RepeatedMine,
    NoSuchTile { tile: TileKey },
    NotSafe { tile: TileKey },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Width { found } => write!(f, "width must be 1 to {MAX_SIDE}, not {found}"),
            Self::Height { found } => write!(f, "height must be 1 to {MAX_SIDE}, not {found}"),
            Self::TooSmall { tiles } => {
                write!(f, "a generated board needs more than {FREE_TILES} tiles, not {tiles}")
            }
            Self::MineCount { found, most } => {
                write!(f, "mines must be 1 to {most} on this board, not {found}")
            }
            Self::NoSafeTile => write!(f, "a board needs at least one safe tile"),
            Self::RepeatedMine => write!(f, "a mine is listed twice"),
            Self::NoSuchTile { tile } => write!(f, "there is no tile at {},{}", tile.x, tile.y),
            Self::NotSafe { tile } => write!(f, "the tile at {},{} must be safe", tile.x, tile.y),
        }
    }
}

impl std::error::Error for BoardError {}
