//! Where a board's tiles are, for the camera.

mod picking;

pub use picking::pick;

use macroquad::math::vec2;
use rules::{Cell, Shape, TileKey};
use stage::{GridPoint, Outline, Relief};

/// How far turf stands above the sand, in tile sides.
pub const TURF_HEIGHT: f32 = 0.11;
/// How far the island reaches below the sand.
pub const SOIL_DEPTH: f32 = 0.6;

pub const RELIEF: Relief = Relief { above: TURF_HEIGHT, below: SOIL_DEPTH, flat_pitch: 0.98 };

pub fn centre_of(tile: TileKey) -> GridPoint {
    GridPoint(vec2(f32::from(tile.x) + 0.5, f32::from(tile.y) + 0.5))
}

pub fn outline_of(shape: &Shape) -> Outline {
    let size = vec2(shape.width().into(), shape.height().into());
    Outline::new(size, shape.keys().map(centre_of), 1.0)
}

/// The height of a tile's top face. Drawing and picking share it, so they cannot disagree.
pub fn height_of(cell: Cell) -> f32 {
    match cell {
        Cell::Closed | Cell::Flag | Cell::WrongFlag => TURF_HEIGHT,
        Cell::Open(_) | Cell::Hit | Cell::Mine => 0.0,
    }
}
