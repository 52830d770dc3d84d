//! What a player can see. Hidden mines have no place in these types.

use crate::{Components, Entity, Shape, TileKey};

/// How one tile looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Closed,
    Flag,
    /// With the number of mines that it touches.
    Open(u8),
    /// After a loss: the mine that was opened.
    Hit,
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a flag on a safe tile.
    WrongFlag,
}

impl Cell {
    /// Its character in the rows of a position.
    pub fn symbol(self) -> char {
        match self {
            Self::Closed => '.',
            Self::Flag | Self::WrongFlag => 'F',
            Self::Open(number) => char::from(b'0' + number),
            Self::Hit => 'X',
            Self::Mine => '*',
        }
    }

    pub fn is_flag(self) -> bool {
        matches!(self, Self::Flag | Self::WrongFlag)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// Every tile's look and the mine total. It may be typed by hand, so no layout need fit it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub shape: Shape,
    pub mine_count: usize,
    pub cells: Components<Cell>,
}

impl Position {
    pub fn new(shape: Shape, mine_count: usize, cell: impl FnMut(Entity) -> Cell) -> Self {
        Self { cells: shape.components(cell), shape, mine_count }
    }

    /// None in a hole or off the board.
    pub fn cell(&self, tile: TileKey) -> Option<Cell> {
        self.shape.entity(tile).map(|entity| self.cells[entity])
    }

    pub fn is_open(&self, tile: TileKey) -> bool {
        self.cell(tile).is_some_and(Cell::is_open)
    }

    pub fn is_flagged(&self, tile: TileKey) -> bool {
        self.cell(tile).is_some_and(Cell::is_flag)
    }

    /// Changes one tile, if it exists.
    pub fn set(&mut self, tile: TileKey, cell: Cell) {
        if let Some(entity) = self.shape.entity(tile) {
            self.cells[entity] = cell;
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (TileKey, Cell)> {
        self.shape.keys().zip(self.cells.values().copied())
    }

    /// The tiles that touch `tile`, in reading order.
    pub fn around(&self, tile: TileKey) -> impl Iterator<Item = (TileKey, Cell)> {
        let neighbours = self.shape.entity(tile).map(|entity| self.shape.neighbours(entity));
        let neighbours = neighbours.into_iter().flatten();
        neighbours.map(|entity| (self.shape.key(entity), self.cells[entity]))
    }

    /// Those of them that are closed, with no flag.
    pub fn closed_around(&self, tile: TileKey) -> Vec<TileKey> {
        self.around(tile).filter(|&(_, cell)| cell == Cell::Closed).map(|(near, _)| near).collect()
    }

    /// Rows of [`Cell::symbol`], with `-` where there is no tile.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |x, y| self.cell(TileKey { x, y }).map_or('-', Cell::symbol);
        let row = |y| (0..self.shape.width()).map(|x| symbol(x, y)).collect();
        (0..self.shape.height()).map(row).collect()
    }
}
