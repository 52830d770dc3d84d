//! For a post that explains the game: each corner's coordinates, and the ray from the boss.

use macroquad::math::{Vec2, vec2};
use stage::Glyph;
use stage::paint::{INK, RED};
use territory_rules::{Point, TILE};

use super::palette::CREAM;
use super::{Canvas, DIGIT_WIDTH, digit_count};
use crate::view::{RIM, units_of, units_of_fine};

/// In pixels.
const LABEL_HEIGHT: f32 = 10.0;

impl Canvas<'_> {
    pub(super) fn geometry(&mut self) {
        let game = self.frame.game;
        let view = self.frame.view;
        let boundary = game.land().boundary();
        let boss = game.boss().body.centre;
        let level = units_of_fine(boss).y;
        let on_ray = |x: i32| view.place(vec2(x as f32, level));
        let end = on_ray(self.frame.scene.terrain.tiles.x * TILE + RIM);
        self.painter.line(view.place(units_of_fine(boss)), end, 1.5, RED);
        for x in boundary.crossings(boss.cell()) {
            self.painter.haloed(Glyph::Cross, on_ray(x), 12.0, RED, CREAM);
        }

        for &corner in boundary.corners() {
            // The label lies off the corner, on its wider side, and so away from its neighbours.
            let cells = [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(x, y)| Point::new(x, y));
            let is_free =
                |cell: &Point| boundary.contains(Point::new(corner.x + cell.x, corner.y + cell.y));
            let free: Vec<Vec2> =
                cells.into_iter().filter(is_free).map(|cell| units_of(cell) + 0.5).collect();
            let inward = view.movement(free.iter().sum()).normalize_or_zero();
            let outward = if free.len() == 1 { -inward } else { inward };
            self.painter.glyph(Glyph::Disc, self.at(corner), 7.0, INK);
            self.label(corner, self.at(corner) + outward * 17.0);
        }
    }

    fn label(&mut self, corner: Point, middle: Vec2) {
        let (x, y) = (corner.x as u32, corner.y as u32);
        let gap = LABEL_HEIGHT * 0.7;
        let width = (digit_count(x) + digit_count(y)) as f32 * LABEL_HEIGHT * DIGIT_WIDTH + gap;
        let left = (middle.x - width / 2.0).min(self.frame.size.x - width - 2.0).max(2.0);
        let comma = self.number(x, vec2(left, middle.y), LABEL_HEIGHT, [INK, CREAM]);
        self.number(y, comma + vec2(gap, 0.0), LABEL_HEIGHT, [INK, CREAM]);
        let dot = comma + vec2(gap * 0.55, LABEL_HEIGHT * 0.35);
        self.painter.glyph(Glyph::Disc, dot, 6.0, CREAM);
        self.painter.glyph(Glyph::Disc, dot, 2.8, INK);
        self.painter.line(dot, dot + vec2(-1.2, 3.5), 0.8, INK);
    }
}
