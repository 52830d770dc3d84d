//! What a viewpoint must know of an island to fit it. Lengths are in tile sides.

use macroquad::math::{Vec2, vec2};

use crate::GridPoint;

/// The island seen from above.
#[derive(Clone, Copy)]
pub struct Outline {
    pub(crate) size: Vec2,
    /// The least and greatest (x - y, x + y) on the island: what an isometric view fits.
    pub(crate) diagonals: (Vec2, Vec2),
}

impl Outline {
    /// An island within `size`, made of squares that are `side` long.
    pub fn new(size: Vec2, centres: impl IntoIterator<Item = GridPoint>, side: f32) -> Self {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for GridPoint(centre) in centres {
            let turned = vec2(centre.x - centre.y, centre.x + centre.y);
            least = least.min(turned - side);
            most = most.max(turned + side);
        }
        Self { size, diagonals: (least, most) }
    }
}

/// The island seen from the side.
#[derive(Clone, Copy)]
pub struct Relief {
    /// How far it reaches above height 0, and below.
    pub above: f32,
    pub below: f32,
    /// The camera's pitch in the top-down view. Under 1, the near walls show.
    pub flat_pitch: f32,
}
