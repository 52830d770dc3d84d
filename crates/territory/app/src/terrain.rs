//! The land as cells, for drawing. The rules have only polygons.

use std::collections::VecDeque;
use std::ops::Range;

use territory_rules::{Arena, Capture, Direction, Point, Polygon, TILE};

use crate::view::RIM;

/// The sweep takes this long for each unit, but no longer than `SWEEP_MILLIS` in all.
const UNIT_MILLIS: f64 = 16.0;
const SWEEP_MILLIS: f64 = 480.0;
const RISE_MILLIS: f64 = 240.0;
const SIDE: usize = TILE as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Sea,
    Rim,
    Sand,
    /// With the time at which it began to rise.
    Turf(f64),
}

pub struct Terrain {
    /// In tiles, without the margin of one on each side.
    pub tiles: Point,
    cells: Vec<Cell>,
    /// When the last sweep ends.
    pub rests_at: f64,
    /// The rows of tiles that change until then.
    pub rising_rows: Range<i32>,
}

impl Terrain {
    pub fn new(arena: &Arena, boundary: &Polygon) -> Self {
        let tiles = Point::new(arena.width(), arena.height());
        let count = (tiles.x + 2) * (tiles.y + 2) * TILE * TILE;
        let mut terrain = Self {
            tiles,
            cells: vec![Cell::Sea; count as usize],
            rests_at: f64::MIN,
            rising_rows: 0..0,
        };
        for (margin, cell) in [(RIM, Cell::Rim), (0, Cell::Turf(f64::MIN))] {
            for tile in arena.tiles() {
                for y in -margin..TILE + margin {
                    for x in -margin..TILE + margin {
                        terrain.set(Point::new(tile.x * TILE + x, tile.y * TILE + y), cell);
                    }
                }
            }
        }
        terrain.fill(boundary, Cell::Sand);
        terrain
    }

    fn index(&self, cell: Point) -> Option<usize> {
        let width = (self.tiles.x + 2) * TILE;
        let (column, row) = (cell.x + TILE, cell.y + TILE);
        ((0..width).contains(&column) && row >= 0).then_some((row * width + column) as usize)
    }

    pub fn cell(&self, cell: Point) -> Cell {
        self.index(cell).and_then(|index| self.cells.get(index)).copied().unwrap_or(Cell::Sea)
    }

    fn set(&mut self, cell: Point, value: Cell) {
        if let Some(place) = self.index(cell).and_then(|index| self.cells.get_mut(index)) {
            *place = value;
        }
    }

    /// Row by row: each edge that a row crosses leads in or out.
    fn fill(&mut self, polygon: &Polygon, value: Cell) {
        let width = self.tiles.x * TILE;
        for y in 0..self.tiles.y * TILE {
            let mut has_edge = vec![false; width as usize + 1];
            for x in polygon.crossings(Point::new(-1, y)) {
                has_edge[x as usize] = true;
            }
            let mut is_inside = false;
            for x in 0..width {
                is_inside ^= has_edge[x as usize];
                if is_inside {
                    self.set(Point::new(x, y), value);
                }
            }
        }
    }

    /// Raises the captured land in a wave that starts at the cut.
    pub fn sweep(&mut self, capture: &Capture, now: f64) {
        const WAITING: Cell = Cell::Turf(f64::MAX);
        self.fill(&capture.land, WAITING);
        let mut front = VecDeque::new();
        for (from, to) in capture.path.segments() {
            let direction = from.direction_to(to);
            for units in 0..from.steps_to(to) {
                front.extend(
                    from.moved(direction, units).cells_beside(direction).map(|cell| (cell, 0.0)),
                );
            }
        }
        let mut reached = Vec::new();
        while let Some((cell, distance)) = front.pop_front() {
            if self.cell(cell) == WAITING {
                self.set(cell, Cell::Turf(now));
                reached.push((cell, distance));
                front.extend(Direction::ALL.map(|way| (cell.moved(way, 1), distance + 1.0)));
            }
        }
        let furthest = reached.last().map_or(0.0, |&(_, distance)| distance);
        let unit_millis = UNIT_MILLIS.min(SWEEP_MILLIS / furthest);
        if now >= self.rests_at {
            self.rising_rows = Range { start: self.tiles.y, end: 0 };
        }
        for (cell, distance) in reached {
            // The wall of the cell behind goes as this one rises.
            self.rising_rows.start = self.rising_rows.start.min((cell.y - 1).div_euclid(TILE));
            self.rising_rows.end = self.rising_rows.end.max(cell.y / TILE + 1);
            self.set(cell, Cell::Turf(now + distance * unit_millis));
        }
        self.rests_at = self.rests_at.max(now + furthest * unit_millis + RISE_MILLIS);
    }

    /// How far a cell has risen, from 0 to 1.
    pub fn rise(&self, cell: Point, now: f64) -> f32 {
        self.rise_of(self.cell(cell), now)
    }

    /// The same for each cell of the tile with this corner, row by row.
    pub fn rises(&self, corner: Point, now: f64) -> [[f32; SIDE]; SIDE] {
        let mut rises = [[0.0; SIDE]; SIDE];
        for (y, row) in (corner.y..).zip(&mut rises) {
            let Some(first) = self.index(Point::new(corner.x, y)) else { continue };
            for (rise, &cell) in row.iter_mut().zip(&self.cells[first..]) {
                *rise = self.rise_of(cell, now);
            }
        }
        rises
    }

    #[inline(always)]
    fn rise_of(&self, cell: Cell, now: f64) -> f32 {
        match cell {
            Cell::Sea | Cell::Sand => 0.0,
            Cell::Turf(since) if now < self.rests_at => {
                ((now - since) / RISE_MILLIS).clamp(0.0, 1.0) as f32
            }
            Cell::Rim | Cell::Turf(_) => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use territory_rules::{Event, Game, Record};

    use super::*;

    #[test]
    fn a_sweep_starts_at_the_cut_and_ends_as_the_rules_have_it() {
        let record = Record::read("territory1.2.1.live.stage.U20R100.120").unwrap();
        let arena = record.setup().arena();
        let mut game = Game::new(record.setup());
        let mut terrain = Terrain::new(&arena, game.land().boundary());
        for event in record.inputs().flat_map(|input| game.tick(input)) {
            if let Event::Captured(capture) = event {
                terrain.sweep(&capture, 0.0);
            }
        }
        assert!(terrain.rise(Point::new(30, 35), 100.0) > terrain.rise(Point::new(30, 39), 100.0));
        assert_eq!(terrain.rising_rows, 8..10);

        let fresh = Terrain::new(&arena, game.land().boundary());
        let mut turf = 0;
        for cell in (0..60 * 60).map(|index| Point::new(index % 60 - 6, index / 60 - 6)) {
            assert_eq!(terrain.rise(cell, terrain.rests_at - 0.001).round(), fresh.rise(cell, 0.0));
            assert_eq!(fresh.cell(cell) == Cell::Sand, game.land().boundary().contains(cell));
            turf += u32::from(matches!(terrain.cell(cell), Cell::Turf(_)));
        }
        assert_eq!((turf, game.land().claimed()), (120, 120));
    }
}
