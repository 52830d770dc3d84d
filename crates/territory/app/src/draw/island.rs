//! Soil, sand, turf, and the boundary that runs along the turf's edge.

use std::ops::Range;

use macroquad::math::{Vec2, vec2};
use stage::paint::{BLACK, GOLD, WHITE};
use stage::{Glyph, Paint, grain, overshoot, wall_shade};
use territory_rules::{Direction, Point, TILE};

use super::palette::CREAM;
use super::{Canvas, Frame};
use crate::terrain::Cell;
use crate::view::{RIM, SAND, SOIL_DEPTH, units_of};

/// The two sides of a block that can face the viewer.
const NEAR_SIDES: [Direction; 2] = [Direction::Down, Direction::Right];

/// A rectangle of cells.
#[derive(Clone, Copy)]
struct Block {
    corner: Point,
    size: Point,
}

impl Block {
    fn square(corner: Point, side: i32) -> Self {
        Self { corner, size: Point::new(side, side) }
    }

    fn cells(self) -> impl Iterator<Item = Point> {
        let Self { corner, size } = self;
        (0..size.x * size.y)
            .map(move |index| Point::new(corner.x + index % size.x, corner.y + index / size.x))
    }

    /// The strip of cells in front of a near side.
    fn before(self, side: Direction) -> Self {
        let Self { corner, size } = self;
        match side {
            Direction::Down => {
                Self { corner: corner.moved(side, size.y), size: Point::new(size.x, 1) }
            }
            _ => Self { corner: corner.moved(side, size.x), size: Point::new(1, size.y) },
        }
    }

    fn centre(self) -> Vec2 {
        units_of(self.corner) + units_of(self.size) / 2.0
    }

    fn chequer(self) -> usize {
        ((self.corner.x.div_euclid(TILE) ^ self.corner.y.div_euclid(TILE)) & 1) as usize
    }
}

impl Canvas<'_> {
    pub(super) fn ground(&mut self) {
        // A layer at a time, so that no darker one shows in the seams of a lighter.
        for (depth, paint) in self.frame.palette.ground.strata() {
            for block in self.squares(RIM) {
                self.soil(block, depth, paint);
            }
        }
        for tile in self.squares(TILE) {
            self.sand(tile);
        }
    }

    /// Of these rows of tiles. The rim's is row -1.
    pub(super) fn turf(&mut self, rows: Range<i32>) {
        for y in rows {
            for x in -1..=self.frame.scene.terrain.tiles.x {
                self.tile_of_turf(Block::square(Point::new(x * TILE, y * TILE), TILE));
            }
        }
    }

    pub(super) fn boundary(&mut self) {
        for (from, to) in self.frame.game.land().boundary().edges() {
            self.band(units_of(from), units_of(to), 0.3, CREAM);
        }
    }

    /// They cover the terrain, the furthest first.
    fn squares(&self, side: i32) -> impl Iterator<Item = Block> + use<> {
        let tiles = self.frame.scene.terrain.tiles;
        let size = Point::new((tiles.x + 2) * TILE / side, (tiles.y + 2) * TILE / side);
        let square = move |at: Point| {
            Block::square(Point::new(at.x * side - TILE, at.y * side - TILE), side)
        };
        Block { corner: Point::default(), size }.cells().map(square)
    }

    fn rise(&self, cell: Point) -> f32 {
        self.frame.scene.terrain.rise(cell, self.frame.now)
    }

    fn soil(&mut self, block: Block, depth: f32, paint: Paint) {
        let terrain = &self.frame.scene.terrain;
        let is_sea = |block: Block| terrain.cell(block.corner) == Cell::Sea;
        for side in NEAR_SIDES {
            if !is_sea(block) && is_sea(block.before(side)) {
                self.wall(block, side, SAND - SOIL_DEPTH * depth, SAND, paint);
            }
        }
    }

    fn sand(&mut self, tile: Block) {
        let Frame { scene, palette, .. } = self.frame;
        let is_arena = matches!(scene.terrain.cell(tile.corner), Cell::Sand | Cell::Turf(_));
        if is_arena && tile.cells().any(|cell| self.rise(cell) < 1.0) {
            self.top(tile, SAND, palette.ground.sand[tile.chequer()]);
        }
    }

    /// In as few blocks as it can: rows that are alike make a strip, and a strip has runs of one height.
    fn tile_of_turf(&mut self, tile: Block) {
        let rises = self.frame.scene.terrain.rises(tile.corner, self.frame.now);
        let mut corner = tile.corner;
        for strip in rises.chunk_by(|above, below| above == below) {
            corner.x = tile.corner.x;
            for run in strip[0].chunk_by(|left, right| left == right) {
                self.raised(Block {
                    corner,
                    size: Point::new(run.len() as i32, strip.len() as i32),
                });
                corner.x += run.len() as i32;
            }
            corner.y += strip.len() as i32;
        }
        if rises == [[1.0; TILE as usize]; TILE as usize] {
            self.plants(tile);
        }
    }

    fn raised(&mut self, block: Block) {
        let rise = self.rise(block.corner);
        if rise == 0.0 {
            return;
        }
        let Frame { scene, palette, .. } = self.frame;
        let ground = &palette.ground;
        let height = SAND * (1.0 - overshoot(rise));
        for side in NEAR_SIDES {
            if block.before(side).cells().any(|cell| self.rise(cell) != rise) {
                self.wall(block, side, SAND, height, ground.seam);
            }
        }
        // The rim is darker, so that what the player has claimed stands out from it.
        let paint = match scene.terrain.cell(block.corner) {
            Cell::Rim => ground.turf[1].mix(ground.seam, 0.4),
            _ => ground.turf[block.chequer()].mix(WHITE, 0.3 * (1.0 - rise)),
        };
        self.top(block, height, ground.sand[0].mix(paint, (rise * 3.0).min(1.0)));
    }

    fn plants(&mut self, tile: Block) {
        if self.frame.scene.terrain.cell(tile.corner) == Cell::Rim {
            return;
        }
        let grain = grain((tile.corner.x / TILE) as u8, (tile.corner.y / TILE) as u8);
        let offset = vec2(f32::from(grain % 5) - 2.0, f32::from(grain % 3) - 1.0) * 0.4;
        let place = self.frame.view.place(tile.centre() + offset);
        if grain > 190 {
            let paint = self.frame.palette.ground.seam.faded(0.6);
            self.painter.glyph(Glyph::Tuft, place, self.unit() * 1.1, paint);
        } else if grain < 28 {
            let petals = Vec2::splat(self.unit() * 0.85);
            self.painter.stretched(Glyph::Spikes, place, petals, 0.12, CREAM.faded(0.85));
            self.disc(place, 0.36, GOLD);
        }
    }

    fn top(&mut self, block: Block, height: f32, paint: Paint) {
        let view = &self.frame.view;
        let size = units_of(block.size);
        let centre = view.place(block.centre()) + view.up * height;
        self.painter.face(centre, view.along_x * size.x, view.along_y * size.y, paint);
    }

    fn wall(&mut self, block: Block, side: Direction, low: f32, high: f32, paint: Paint) {
        let view = &self.frame.view;
        let size = units_of(block.size);
        let outward = units_of(side.offset());
        let foot = view.place(block.centre() + outward * size / 2.0);
        let along = view.movement(outward.perp() * size);
        let paint = paint.mix(BLACK, wall_shade(view.movement(outward)));
        self.painter.face(
            foot + view.up * (low + high) / 2.0,
            along,
            view.up * (high - low),
            paint,
        );
    }
}
