//! What explains the board: outlines, the cursor, a hint's marks and the odds.

use macroquad::math::{Vec2, vec2};
use rules::{Cell, TileKey};
use session::Mark;
use solver::Chance;
use stage::paint::{BLUSH, GOLD, INK, SKY, WHITE};
use stage::{Glyph, Paint};

use super::{Canvas, Tile};

const LOW_RISK: Paint = Paint::hex(0xd9ee8a);
const HIGH_RISK: Paint = Paint::hex(0xff9d4d);
const SUPPOSED: Paint = Paint::hex(0x5b2aa8);

impl Canvas<'_> {
    /// Drawn flat on the tiles, under their pieces.
    pub(super) fn ground_overlays(&mut self, tiles: &[Tile], marked: &[(Tile, Mark)]) {
        let frame = self.frame;
        for tile in tiles {
            let paint = match self.chance(tile) {
                Some(Chance::Safe) => SKY,
                Some(Chance::Mine) => BLUSH,
                Some(Chance::Between(risk)) if self.is_frontier(tile.key) => {
                    LOW_RISK.mix(HIGH_RISK, risk as f32)
                }
                Some(Chance::Between(_)) => WHITE.faded(0.36),
                None => continue,
            };
            self.diamond(self.top(tile), 0.94, paint);
        }
        for (tile, mark) in marked {
            self.ground_mark(tile, *mark);
        }
        for key in [frame.pointing.hover, frame.pointing.cursor].into_iter().flatten() {
            if matches!(frame.position.cell(key), Some(Cell::Open(1..))) {
                self.outline_neighbours(key);
            }
        }
        if let Some(key) = frame.pointing.cursor {
            let top = self.tile(key).map_or(self.ground(key), |tile| self.top(&tile));
            self.outline(top, 0.96, 3.0, INK);
            self.outline(top, 0.96, 1.1, WHITE);
        }
    }

    /// Drawn upright, over the pieces.
    pub(super) fn upright_overlays(&mut self, tiles: &[Tile], marked: &[(Tile, Mark)]) {
        for tile in tiles.iter().filter(|tile| tile.cell == Cell::Closed) {
            match self.chance(tile) {
                Some(_) if self.is_tiny() || self.frame.scene.mark(tile.key).is_some() => {}
                Some(Chance::Safe) => self.upright_mark(tile, Mark::Safe),
                Some(Chance::Mine) => self.upright_mark(tile, Mark::Mine),
                Some(Chance::Between(risk)) => self.percent(self.top(tile), risk),
                None => {}
            }
        }
        for (tile, mark) in marked {
            self.upright_mark(tile, *mark);
        }
    }

    fn chance(&self, tile: &Tile) -> Option<Chance> {
        self.frame.odds?.chance(tile.key)
    }

    fn is_frontier(&self, key: TileKey) -> bool {
        self.frame.position.around(key).any(|(_, cell)| cell.is_open())
    }

    fn ground_mark(&mut self, tile: &Tile, mark: Mark) {
        let top = self.top(tile);
        match mark {
            Mark::Safe | Mark::Start | Mark::WrongFlag => self.diamond(top, 0.94, SKY),
            Mark::Mine => self.diamond(top, 0.94, BLUSH),
            Mark::Guess => self.diamond(top, 0.94, GOLD.mix(WHITE, 0.5)),
            Mark::Shared => {
                self.diamond(top, 0.94, GOLD.mix(WHITE, 0.45));
                for offset in [-0.3, 0.0, 0.3] {
                    let (width, length) = (self.along_x * 0.08, self.along_y * 0.92);
                    self.painter.face(
                        top + self.along_x * offset,
                        width,
                        length,
                        Paint::hex(0xa86a00),
                    );
                }
            }
            Mark::Proved | Mark::LeftOut => self.diamond(top, 0.94, WHITE.faded(0.75)),
            Mark::Supposed { is_latest, .. } => {
                self.diamond(top, 0.94, SUPPOSED.mix(WHITE, 0.8));
                if is_latest {
                    self.outline(top, 0.88, 1.6, SUPPOSED);
                }
            }
            Mark::Clue | Mark::SecondClue => {}
        }
    }

    fn upright_mark(&mut self, tile: &Tile, mark: Mark) {
        let spot = self.label_spot(tile);
        let (glyph, size, paint) = match mark {
            Mark::Start => {
                self.painter.glyph(Glyph::Disc, spot, self.em * 0.36, INK);
                (Glyph::Ring, 0.85, INK)
            }
            Mark::Clue => (Glyph::Ring, 1.55, self.frame.palette.clue),
            Mark::SecondClue => (Glyph::Box, 1.42, self.frame.palette.ground.ink),
            Mark::Safe => (Glyph::Tick, 0.8, Paint::hex(0x0d4a9e)),
            Mark::Mine => (Glyph::Bang, 0.85, Paint::hex(0x9c1408)),
            Mark::Guess => (Glyph::Query, 0.85, INK),
            Mark::Proved => (Glyph::Tick, 0.6, Paint::hex(0x1b6e2d)),
            Mark::WrongFlag => return self.cross(self.top(tile), 1.0),
            Mark::Supposed { mine: true, .. } => (Glyph::Disc, 0.7, SUPPOSED),
            Mark::Supposed { mine: false, .. } => (Glyph::Ring, 0.7, SUPPOSED),
            Mark::Shared | Mark::LeftOut => return,
        };
        self.painter.stretched(glyph, spot, Vec2::splat(self.em * size), 0.02, paint);
    }

    fn percent(&mut self, centre: Vec2, risk: f64) {
        let percent = solver::percent(risk);
        let size = self.em * 0.68;
        let shift = vec2(if percent < 10 { 0.0 } else { size * 0.39 }, 0.0);
        if percent >= 10 {
            self.painter.glyph(Glyph::Digit(percent / 10), centre - shift, size, INK);
        }
        self.painter.glyph(Glyph::Digit(percent % 10), centre + shift, size, INK);
    }

    fn outline_neighbours(&mut self, number: TileKey) {
        let accent = self.frame.palette.accent;
        for (key, _) in self.frame.position.around(number) {
            let Some(tile) = self.tile(key) else { continue };
            if tile.cell.is_open() {
                self.outline(
                    self.label_spot(&tile),
                    0.8,
                    0.1,
                    accent.mix(self.frame.palette.ground.sand[0], 0.45),
                );
            } else {
                self.outline(self.top(&tile), 0.84, 0.8, WHITE.mix(GOLD, 0.35));
            }
        }
    }

    fn outline(&mut self, centre: Vec2, size: f32, weight: f32, paint: Paint) {
        let width = weight * (0.04 + 0.2 / self.frame.camera.zoom);
        for (across, along) in [(self.along_x, self.along_y), (self.along_y, self.along_x)] {
            for side in [-0.5, 0.5] {
                self.painter.face(
                    centre + across * size * side,
                    across * width,
                    along * (size + width),
                    paint,
                );
            }
        }
    }
}
