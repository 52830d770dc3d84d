//! Soil, sand and turf.

use macroquad::math::{Vec2, vec2};
use rules::Cell;
use stage::paint::{BLACK, BLUSH, RED, WHITE};
use stage::{Glyph, Paint, grain, wall_shade};

use super::{Canvas, Frame, Tile};
use crate::view::SOIL_DEPTH;

/// One of the two upright faces of a tile that the viewer can see.
#[derive(Clone, Copy)]
struct Side {
    /// The grid step to the tile in front of it.
    step: (i32, i32),
    /// From the middle of the tile to the middle of its foot, and along that foot.
    outward: Vec2,
    along: Vec2,
    shade: f32,
}

impl Canvas<'_> {
    pub(super) fn island(&mut self, tiles: &[Tile]) {
        let (toward_x, toward_y) = (self.along_x.y.signum(), self.along_y.y.signum());
        let sides = [
            side((toward_x as i32, 0), self.along_x * toward_x, self.along_y),
            side((0, toward_y as i32), self.along_y * toward_y, self.along_x),
        ];
        self.draw_each(tiles, &|canvas, tile| {
            for side in sides {
                canvas.wall(tile, side);
            }
            canvas.surface(tile);
        });
    }

    fn wall(&mut self, tile: &Tile, side: Side) {
        let Frame { palette, position, .. } = self.frame;
        let up = self.up;
        let in_front = tile.key.offset(side.step.0, side.step.1).and_then(|key| position.cell(key));
        let tiny = self.is_tiny();
        let mut band = |low: f32, high: f32, paint: Paint| {
            let centre = tile.ground + side.outward + up * ((low + high) / 2.0);
            self.painter.face(centre, side.along, up * (high - low), paint.mix(BLACK, side.shade));
        };
        if in_front.is_none() {
            for (depth, paint) in palette.ground.strata() {
                band(-SOIL_DEPTH * depth, 0.0, paint);
            }
        }
        if tile.height > 0.0 && (in_front.is_none() || !tiny) {
            band(0.0, tile.height, palette.ground.soil.mix(palette.turf_side, tile.turf));
        }
    }

    fn surface(&mut self, tile: &Tile) {
        let Frame { palette, pointing, .. } = self.frame;
        let sand = match tile.cell {
            Cell::Hit => RED,
            Cell::Mine => palette.sand(None).mix(BLUSH, 0.75),
            Cell::Open(_) => palette.sand((self.frame.owner)(tile.key)),
            _ => palette.sand(None),
        };
        let top = self.top(tile);
        if self.is_tiny() {
            return self.diamond(top, 1.0, sand.mix(palette.turf, tile.turf));
        }
        let grain = grain(tile.key.x, tile.key.y);
        let mut turf = palette.turf.mix(WHITE, f32::from(grain % 4) * 0.018);
        if pointing.pressed.contains(&tile.key) {
            turf = turf.mix(BLACK, 0.14);
        } else if pointing.hover == Some(tile.key) {
            turf = turf.mix(WHITE, 0.3);
        }
        // Every tile has edges and none a chequer, which would join tiles that meet only at a corner.
        self.diamond(top, 1.0, palette.grid.mix(palette.ground.seam, tile.turf));
        self.diamond(top, 0.95 - 0.9 / self.frame.camera.zoom, sand.mix(turf, tile.turf));
        let is_bare = || self.frame.odds.is_none() && !self.frame.questions.contains(&tile.key);
        if grain > 205 && tile.cell == Cell::Closed && self.em > 13.0 && is_bare() {
            let offset =
                vec2(f32::from(grain % 7) - 3.0, f32::from(grain % 3) - 1.0) * (self.em * 0.09);
            self.painter.glyph(
                Glyph::Tuft,
                top + offset,
                self.em * 0.42,
                palette.ground.seam.faded(0.6),
            );
        }
    }
}

fn side(step: (i32, i32), outward: Vec2, along: Vec2) -> Side {
    Side { step, outward: outward / 2.0, along, shade: wall_shade(outward) }
}
