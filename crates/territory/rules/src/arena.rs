//! The island that a game starts with: tiles that make one piece, without holes.

mod rows;

use serde::Serialize;

use crate::{Direction, Point, Polygon};

/// The side of a tile, in units.
pub const TILE: i32 = 4;
/// In tiles.
const LONGEST_SIDE: usize = 32;
const FEWEST_TILES: usize = 9;

/// Lines of the text, and rows and columns of the arena, count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ArenaError {
    BadCharacter {
        line: usize,
        character: char,
    },
    /// Some tiles have a space between them and some have not, so it may be meant as water.
    Gap {
        line: usize,
    },
    Ragged {
        line: usize,
        length: usize,
        expected: usize,
    },
    /// With `#`, `.` and `-` all there, a dot could be land or water.
    MixedSigns,
    TooLarge {
        most: usize,
    },
    TooSmall {
        fewest: usize,
    },
    /// This tile cannot be reached from the first.
    Pieces {
        row: usize,
        column: usize,
    },
    /// This water cannot be reached from the sea.
    Hole {
        row: usize,
        column: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    /// True for land. They are of one length, and land touches all four sides.
    rows: Vec<Vec<bool>>,
}

impl Arena {
    /// Reads rows of `#` for land and `.` for water, or of `.` for land and `-` for water.
    ///
    /// ```
    /// use territory_rules::{Arena, ArenaError};
    ///
    /// assert_eq!(Arena::read("####\n####\n##..").unwrap().outline().corners().len(), 6);
    /// assert_eq!(Arena::read("####\n#.##\n####"), Err(ArenaError::Hole { row: 2, column: 2 }));
    /// ```
    ///
    /// # Errors
    /// When the text is no such rows, or they are not one piece without holes.
    pub fn read(text: &str) -> Result<Self, ArenaError> {
        Self::new(rows::read(text)?)
    }

    pub(crate) fn new(rows: Vec<Vec<bool>>) -> Result<Self, ArenaError> {
        let arena = Self { rows };
        let tiles: Vec<Point> = arena.tiles().collect();
        if tiles.len() < FEWEST_TILES {
            return Err(ArenaError::TooSmall { fewest: FEWEST_TILES });
        }
        if let Some((row, column)) = arena.first_cut_off_from(tiles[0]) {
            return Err(ArenaError::Pieces { row, column });
        }
        // This also refuses land that meets itself at a corner, which always shuts some water in.
        if let Some((row, column)) = arena.first_cut_off_from(Point::new(-1, -1)) {
            return Err(ArenaError::Hole { row, column });
        }
        Ok(arena.cropped())
    }

    /// In tiles.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn has_tile(&self, tile: Point) -> bool {
        let row = self.rows.get(tile.y as usize);
        row.and_then(|row| row.get(tile.x as usize)) == Some(&true)
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        self.grid().filter(|&tile| self.has_tile(tile))
    }

    fn grid(&self) -> impl Iterator<Item = Point> {
        (0..self.height()).flat_map(|y| (0..self.width()).map(move |x| Point::new(x, y)))
    }

    /// Its rows, with `x` for land and `-` for water.
    pub fn to_text(&self, separator: char) -> String {
        let mut text = String::new();
        for row in &self.rows {
            text.extend(row.iter().map(|&is_land| if is_land { 'x' } else { '-' }));
            text.push(separator);
        }
        text.pop();
        text
    }

    /// In units. It walks the coast with the land on its right.
    pub fn outline(&self) -> Polygon {
        let first = self.tiles().next().unwrap_or_default();
        let mut points = Vec::new();
        let mut at = first;
        while points.is_empty() || at != first {
            points.push(Point::new(at.x * TILE, at.y * TILE));
            let is_coast = |direction: &Direction| {
                at.cells_beside(*direction).map(|tile| self.has_tile(tile)) == [false, true]
            };
            at = at.moved(Direction::ALL.into_iter().find(is_coast).expect("a coast goes on"), 1);
        }
        Polygon::new(points)
    }

    /// The row and column of the first tile that is like `start`, land or water, but not joined to it.
    fn first_cut_off_from(&self, start: Point) -> Option<(usize, usize)> {
        let is_like = |tile: Point| self.has_tile(tile) == self.has_tile(start);
        // The fill may go round the arena, in a margin of one tile.
        let (columns, rows) = (-1..=self.width(), -1..=self.height());
        let index = |tile: Point| ((tile.y + 1) * (self.width() + 2) + tile.x + 1) as usize;
        let mut reached = vec![false; index(Point::new(self.width(), self.height())) + 1];
        let mut waiting = vec![start];
        while let Some(tile) = waiting.pop() {
            let is_within = columns.contains(&tile.x) && rows.contains(&tile.y);
            if is_within && is_like(tile) && !reached[index(tile)] {
                reached[index(tile)] = true;
                waiting.extend(Direction::ALL.map(|direction| tile.moved(direction, 1)));
            }
        }
        let tile = self.grid().find(|&tile| is_like(tile) && !reached[index(tile)])?;
        Some((tile.y as usize + 1, tile.x as usize + 1))
    }

    fn cropped(mut self) -> Self {
        let left = self.tiles().map(|tile| tile.x).min().unwrap_or(0) as usize;
        let right = self.tiles().map(|tile| tile.x).max().unwrap_or(0) as usize;
        self.rows.retain(|row| row.contains(&true));
        for row in &mut self.rows {
            *row = row[left..=right].to_vec();
        }
        self
    }
}
