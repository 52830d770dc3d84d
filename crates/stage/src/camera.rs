//! Three coordinate spaces, and the one projection between them.

use macroquad::math::{Vec2, vec2};

/// On the board. Tile (x, y) covers x to x + 1 and y to y + 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GridPoint(pub Vec2);

/// The board as the viewer faces it: `ground.x` runs right, `ground.y` towards the viewer.
#[derive(Clone, Copy)]
struct WorldPoint {
    ground: Vec2,
    height: f32,
}

/// CSS pixels from the top left of the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenPoint(pub Vec2);

/// An orthographic view. Isometric, rotated and top-down are only different values of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Clockwise, in radians.
    pub yaw: f32,
    /// How much depth is foreshortened: a diamond's height over its width.
    pub pitch: f32,
    /// Pixels for one tile side.
    pub zoom: f32,
    /// The point of the board that appears at `centre`.
    pub focus: GridPoint,
    pub centre: ScreenPoint,
}

impl Camera {
    /// How much height is foreshortened: 0 when looking straight down.
    pub fn lift(&self) -> f32 {
        (1.0 - self.pitch * self.pitch).sqrt()
    }

    pub fn project(&self, point: GridPoint, height: f32) -> ScreenPoint {
        let ground = Vec2::from_angle(self.yaw).rotate(point.0 - self.focus.0);
        self.to_screen(WorldPoint { ground, height })
    }

    fn to_screen(self, WorldPoint { ground, height }: WorldPoint) -> ScreenPoint {
        let flattened = vec2(ground.x, ground.y * self.pitch - height * self.lift());
        ScreenPoint(self.centre.0 + flattened * self.zoom)
    }

    /// The point at `height` that is drawn at `point`.
    pub fn unproject(&self, point: ScreenPoint, height: f32) -> GridPoint {
        let flattened = (point.0 - self.centre.0) / self.zoom;
        let ground = vec2(flattened.x, (flattened.y + height * self.lift()) / self.pitch);
        GridPoint(self.focus.0 + Vec2::from_angle(-self.yaw).rotate(ground))
    }

    /// The width of one tile's top face, in pixels.
    pub fn tile_width(&self) -> f32 {
        let turn = Vec2::from_angle(self.yaw).abs();
        (turn.x + turn.y) * self.zoom
    }

    /// The camera part of the way to `goal`.
    pub fn towards(&self, goal: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            yaw: mix(self.yaw, goal.yaw),
            pitch: mix(self.pitch, goal.pitch),
            zoom: mix(self.zoom, goal.zoom),
            focus: GridPoint(self.focus.0.lerp(goal.focus.0, share)),
            centre: ScreenPoint(self.centre.0.lerp(goal.centre.0, share)),
        }
    }
}
