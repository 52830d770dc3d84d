//! Where things are on screen: the camera, its controls, and its inverse.

mod camera;
mod picking;
mod viewpoint;

pub use camera::{Camera, GridPoint, ScreenPoint};
pub use picking::pick;
pub use viewpoint::{Arrow, Viewpoint};

use rules::Cell;

/// How far turf stands above the sand, in tile sides.
pub const TURF_HEIGHT: f32 = 0.17;
/// How far the island reaches below the sand.
pub const SOIL_DEPTH: f32 = 0.6;

/// The height of a tile's top face. Drawing and picking share it, so they cannot disagree.
pub fn height_of(cell: Cell) -> f32 {
    match cell {
        Cell::Closed | Cell::Flag | Cell::WrongFlag => TURF_HEIGHT,
        Cell::Open(_) | Cell::Hit | Cell::Mine => 0.0,
    }
}
