//! What stands on a tile: flags, question marks, mines and digits. All stay upright under any camera.

use macroquad::math::{Vec2, vec2};
use rules::Cell;
use stage::paint::{BLACK, INK, RED, WHITE};
use stage::{Camera, Glyph, Paint, ease_out, overshoot};

use super::{Canvas, PLAYER_COLOURS, Tile};
use crate::view::TURF_HEIGHT;

/// In pixels. The lower the camera, the less of a tile shows between the turf before and behind it.
fn digit_size(camera: &Camera) -> f32 {
    camera.zoom * (0.17 + 0.46 * camera.pitch)
}

impl Canvas<'_> {
    pub(super) fn pieces(&mut self, tiles: &[Tile]) {
        for &key in self.frame.questions {
            if let Some(tile) = self.tile(key) {
                self.question(&tile);
            }
        }
        self.draw_each(tiles, &Self::piece);
        // Digits come last, so that nothing hides one.
        self.draw_each(tiles, &Self::digit);
    }

    fn piece(&mut self, tile: &Tile) {
        let top = self.top(tile);
        let planter = (self.frame.owner)(tile.key);
        let cloth = planter.map_or(RED, |seat| Paint::hex(PLAYER_COLOURS[usize::from(seat)]));
        match (tile.from, tile.cell) {
            (from, cell) if cell.is_flag() && from.is_flag() => self.flag(top, cloth, 1.0),
            (_, cell) if cell.is_flag() => self.flag(top, cloth, tile.change),
            (from, _) if from.is_flag() => self.flag(top, cloth, 1.0 - tile.change),
            (_, Cell::Mine | Cell::Hit) => self.mine(self.label_spot(tile), overshoot(tile.change)),
            _ => {}
        }
        if tile.cell == Cell::WrongFlag {
            self.cross(top, tile.change);
        }
    }

    fn question(&mut self, tile: &Tile) {
        let size = digit_size(&self.frame.camera);
        self.painter.haloed(Glyph::Query, self.top(tile), size, WHITE, INK.faded(0.6));
    }

    pub(super) fn cross(&mut self, top: Vec2, grown: f32) {
        let foot = top + vec2(0.1, 0.22) * self.em;
        self.painter.haloed(Glyph::Cross, foot, self.em * 0.62 * grown, INK, WHITE);
    }

    fn digit(&mut self, tile: &Tile) {
        if let Cell::Open(number @ 1..) = tile.cell {
            let paint = self.frame.palette.digit(number).faded(ease_out(tile.change));
            let size = digit_size(&self.frame.camera) * overshoot(tile.change);
            self.painter.glyph(Glyph::Digit(number), self.label_spot(tile), size, paint);
        }
    }

    /// The middle of what shows of a tile. Turf in front hides the near edge of sand.
    pub(super) fn label_spot(&self, tile: &Tile) -> Vec2 {
        self.top(tile) + self.up * (TURF_HEIGHT / 2.0 * (1.0 - tile.turf))
    }

    /// As `planted` goes from 0 to 1, the pole drops in and the pennant unfurls.
    fn flag(&mut self, top: Vec2, cloth: Paint, planted: f32) {
        if planted == 0.0 {
            return;
        }
        let em = self.em;
        let opacity = (planted * 4.0).min(1.0);
        let rest = top + vec2(-0.16, 0.36) * em;
        let foot = rest - vec2(0.0, em * (1.0 - ease_out(planted)));
        let tip = foot - vec2(0.0, em * 1.02);
        if !self.is_tiny() {
            self.painter.stretched(
                Glyph::Disc,
                rest,
                vec2(0.5, 0.2) * em,
                0.0,
                BLACK.faded(0.25 * planted),
            );
            self.painter.line(foot, tip, em * 0.07, Paint::hex(0xfffaf0).faded(opacity));
        }
        let pennant = vec2(0.72 * overshoot(planted), 0.68) * em;
        let centre = tip + vec2(pennant.x / 2.0, em * 0.28);
        self.painter.stretched(
            Glyph::Pennant,
            centre,
            pennant,
            0.07,
            cloth.mix(BLACK, 0.3).faded(opacity),
        );
        self.painter.stretched(Glyph::Pennant, centre, pennant, 0.0, cloth.faded(opacity));
    }

    fn mine(&mut self, centre: Vec2, grown: f32) {
        let size = self.em * 1.12 * grown;
        let rim = WHITE.faded(0.6);
        self.painter.stretched(Glyph::Spikes, centre, Vec2::splat(size), 0.09, rim);
        self.painter.glyph(Glyph::Disc, centre, size * 0.77, rim);
        self.painter.glyph(Glyph::Spikes, centre, size, INK);
        self.painter.glyph(Glyph::Disc, centre, size * 0.7, INK);
        self.painter.glyph(Glyph::Disc, centre - size * 0.11, size * 0.17, WHITE.faded(0.85));
    }
}

#[cfg(test)]
mod tests {
    use rules::{Position, Shape, TileKey};
    use stage::ScreenPoint;

    use super::*;
    use crate::view::{centre_of, pick};

    #[test]
    fn a_digit_among_turf_has_sand_all_around_it() {
        let middle = TileKey::new(1, 1);
        let mut position = Position::new(Shape::new(3, 3, &|_| true).unwrap(), 8, |_| Cell::Closed);
        position.set(middle, Cell::Open(8));
        for (degrees, pitch) in [(45.0_f32, 0.6), (45.0, 0.9), (12.0, 0.85), (0.0, 0.98)] {
            let (focus, centre) = (centre_of(middle), ScreenPoint::default());
            let camera = Camera { yaw: degrees.to_radians(), pitch, zoom: 40.0, focus, centre };
            let spot = camera.project(focus, TURF_HEIGHT / 2.0).0;
            // The widest digit's box, and a tenth more.
            let reach = vec2(0.4, 0.5) * digit_size(&camera) * 1.1;
            for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE] {
                let under = pick(&camera, &position, ScreenPoint(spot + reach * corner));
                assert_eq!(under, Some(middle), "at {degrees}°, {pitch}, {corner}");
            }
        }
    }
}
