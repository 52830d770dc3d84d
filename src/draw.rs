//! Draws a scene back to front: the island, what lies on it, what stands on it, then effects.

mod effects;
mod island;
mod overlays;
mod palette;
mod pieces;

pub use palette::{PLAYER_COLOURS, Palette};

use std::ops::Range;

use macroquad::math::{Vec2, vec2};
use room::Seat;
use rules::{Cell, Position, TileKey};
use session::Mark;
use solver::Odds;
use stage::{Camera, GridPoint, Paint, Painter, ScreenPoint, ease_out};

use crate::scene::Scene;
use crate::stage::Pointing;
use crate::view::{TURF_HEIGHT, height_of};

/// All that drawing may know. It has a position, so it cannot know a hidden mine.
pub struct Frame<'a> {
    pub position: &'a Position,
    pub odds: Option<&'a Odds>,
    /// In a room, the seat whose work a tile is.
    pub owner: &'a dyn Fn(TileKey) -> Option<Seat>,
    pub scene: &'a Scene,
    /// While there are any, only these tiles and their neighbours are drawn at full strength.
    pub spotlights: &'a [TileKey],
    pub questions: &'a [TileKey],
    pub pointing: Pointing,
    pub palette: &'a Palette,
    pub camera: Camera,
    pub size: Vec2,
    /// Paused: every tile is drawn as plain turf.
    pub covered: bool,
    pub now: f64,
}

/// A tile as it looks at this instant.
#[derive(Clone, Copy)]
struct Tile {
    key: TileKey,
    cell: Cell,
    /// The look that it is leaving, and how far it has, from 0 to 1.
    from: Cell,
    change: f32,
    /// The middle of its footprint, on screen.
    ground: Vec2,
    height: f32,
    /// 1 for turf, 0 for sand.
    turf: f32,
}

/// A frame with the camera reduced to three screen vectors, which is all that a tile needs.
struct Canvas<'a> {
    frame: &'a Frame<'a>,
    painter: &'a mut Painter,
    origin: Vec2,
    along_x: Vec2,
    along_y: Vec2,
    up: Vec2,
    /// The height of a digit that fills most of a tile.
    em: f32,
}

pub fn draw(painter: &mut Painter, frame: &Frame, ratio: f32) {
    painter.begin(frame.palette.background, ratio);
    let mut canvas = Canvas::new(painter, frame);
    let tiles = canvas.visible_tiles();
    canvas.island(&tiles);
    if !frame.covered {
        let marked = frame.marked(&tiles);
        canvas.ground_overlays(&tiles, &marked);
        canvas.pieces(&tiles);
        canvas.upright_overlays(&tiles, &marked);
        canvas.effects();
    }
    painter.flush();
}

impl Frame<'_> {
    /// Those of `tiles` that have a mark.
    fn marked(&self, tiles: &[Tile]) -> Vec<(Tile, Mark)> {
        if !self.scene.has_marks() {
            return Vec::new();
        }
        tiles.iter().filter_map(|tile| Some((*tile, self.scene.mark(tile.key)?))).collect()
    }
}

impl<'a> Canvas<'a> {
    fn new(painter: &'a mut Painter, frame: &'a Frame<'a>) -> Self {
        let camera = &frame.camera;
        let project = |x, y, height| camera.project(GridPoint(vec2(x, y)), height).0;
        let origin = project(0.5, 0.5, 0.0);
        Self {
            frame,
            painter,
            origin: origin + effects::shake(frame),
            along_x: project(1.5, 0.5, 0.0) - origin,
            along_y: project(0.5, 1.5, 0.0) - origin,
            up: project(0.5, 0.5, 1.0) - origin,
            em: camera.zoom * (0.3 + 0.33 * camera.pitch),
        }
    }

    fn ground(&self, key: TileKey) -> Vec2 {
        self.origin + self.along_x * f32::from(key.x) + self.along_y * f32::from(key.y)
    }

    fn tile(&self, key: TileKey) -> Option<Tile> {
        let Frame { position, scene, now, covered, pointing, .. } = self.frame;
        let entity = position.shape.entity(key)?;
        let (from, change) =
            if *covered { (Cell::Closed, 0.0) } else { scene.motion.change(entity, *now) };
        let cell = if *covered { Cell::Closed } else { position.cells[entity] };
        let level = height_of(from) + (height_of(cell) - height_of(from)) * ease_out(change);
        let pressed = if pointing.pressed.contains(&key) { 0.3 } else { 1.0 };
        let height = level * pressed + effects::wave_height(self.frame, key);
        Some(Tile {
            key,
            cell,
            from,
            change,
            ground: self.ground(key),
            height,
            turf: level / TURF_HEIGHT,
        })
    }

    /// The tiles in view, furthest first.
    fn visible_tiles(&self) -> Vec<Tile> {
        let middle = self.frame.size / 2.0;
        // What stands on a tile just out of view can reach into it.
        let reach = middle + self.frame.camera.zoom * 1.5;
        let (columns, rows) = self.grid_under(middle - reach, middle + reach);
        let columns = far_first(columns, self.along_x);
        let rows = far_first(rows, self.along_y);
        let mut tiles = Vec::with_capacity(columns.len() * rows.len());
        for &y in &rows {
            for &x in &columns {
                let key = TileKey::new(x, y);
                let off_centre = (self.ground(key) - middle).abs();
                if off_centre.x < reach.x
                    && off_centre.y < reach.y
                    && let Some(tile) = self.tile(key)
                {
                    tiles.push(tile);
                }
            }
        }
        tiles
    }

    /// The columns and rows that a rectangle on screen can touch.
    fn grid_under(&self, from: Vec2, to: Vec2) -> (Range<u8>, Range<u8>) {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for corner in [from, to, vec2(from.x, to.y), vec2(to.x, from.y)] {
            let GridPoint(point) = self.frame.camera.unproject(ScreenPoint(corner), 0.0);
            least = least.min(point);
            most = most.max(point);
        }
        // A cast to u8 stops at 0 and 255.
        let span = |least: f32, most: f32, side: u8| least as u8..side.min((most + 1.0) as u8);
        let shape = &self.frame.position.shape;
        (span(least.x, most.x, shape.width()), span(least.y, most.y, shape.height()))
    }

    /// Draws each tile, veiled if it lies outside the spotlights.
    fn draw_each(&mut self, tiles: &[Tile], draw: &dyn Fn(&mut Self, &Tile)) {
        let Frame { spotlights, palette, .. } = self.frame;
        for tile in tiles {
            let lit = spotlights.is_empty()
                || spotlights.iter().any(|light| light.steps_to(tile.key) <= 1);
            self.painter.veil = (!lit).then_some(palette.background);
            draw(self, tile);
        }
        self.painter.veil = None;
    }

    /// The middle of a tile's top face.
    fn top(&self, tile: &Tile) -> Vec2 {
        tile.ground + self.up * tile.height
    }

    /// A level square around `centre`, `size` tiles across.
    fn diamond(&mut self, centre: Vec2, size: f32, paint: Paint) {
        self.painter.face(centre, self.along_x * size, self.along_y * size, paint);
    }

    /// Below this size, detail is only noise and cost.
    fn is_tiny(&self) -> bool {
        self.frame.camera.zoom < 7.0
    }
}

/// Columns or rows in drawing order, which is reversed where their axis runs away from the viewer.
fn far_first(range: Range<u8>, axis: Vec2) -> Vec<u8> {
    let mut indices: Vec<u8> = range.collect();
    if axis.y < 0.0 {
        indices.reverse();
    }
    indices
}
