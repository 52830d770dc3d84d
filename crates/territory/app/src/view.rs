//! Where the game's units are, for the camera. The game is played at height 0, on top of the turf.

use macroquad::math::{Vec2, vec2};
use stage::{Camera, GridPoint, Outline, Relief};
use territory_rules::{Arena, FINE, Fine, Point, TILE};

/// Turf surrounds the arena by this many units, so that the boundary is always a turf's edge.
pub const RIM: i32 = 2;
/// Heights, in units.
pub const SAND: f32 = -1.0;
pub const SOIL_DEPTH: f32 = 2.4;

const TILE_UNITS: f32 = TILE as f32;

pub const RELIEF: Relief =
    Relief { above: 0.3, below: (SOIL_DEPTH - SAND) / TILE_UNITS, flat_pitch: 0.9 };

pub fn units_of(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

pub fn units_of_fine(fine: Fine) -> Vec2 {
    vec2(fine.x as f32, fine.y as f32) / FINE as f32
}

fn on_grid(units: Vec2) -> GridPoint {
    GridPoint((units + RIM as f32) / TILE_UNITS)
}

pub fn outline_of(arena: &Arena) -> Outline {
    let rims = 2.0 * RIM as f32 / TILE_UNITS;
    let size = units_of(Point::new(arena.width(), arena.height())) + rims;
    let centres = arena.tiles().map(|tile| on_grid((units_of(tile) + 0.5) * TILE_UNITS));
    Outline::new(size, centres, 1.0 + rims)
}

/// A camera, reduced to what one unit is on screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    origin: Vec2,
    pub along_x: Vec2,
    pub along_y: Vec2,
    pub up: Vec2,
    /// In pixels, for what faces the viewer.
    pub unit: f32,
}

impl Projection {
    pub fn of(camera: &Camera) -> Self {
        let project = |units, height: f32| camera.project(on_grid(units), height / TILE_UNITS).0;
        let origin = project(Vec2::ZERO, 0.0);
        Self {
            origin,
            along_x: project(Vec2::X, 0.0) - origin,
            along_y: project(Vec2::Y, 0.0) - origin,
            up: project(Vec2::ZERO, 1.0) - origin,
            unit: camera.zoom / TILE_UNITS,
        }
    }

    pub fn place(&self, units: Vec2) -> Vec2 {
        self.origin + self.movement(units)
    }

    pub fn movement(&self, units: Vec2) -> Vec2 {
        self.along_x * units.x + self.along_y * units.y
    }
}
