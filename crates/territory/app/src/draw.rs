//! Draws a frame back to front: the island, the marks on it, the figures, and then effects.

mod cache;
mod effects;
mod enemies;
mod figures;
mod geometry;
mod island;
mod marks;
mod palette;

pub use cache::IslandCache;
pub use palette::Palette;

use macroquad::math::Vec2;
use stage::{Glyph, Paint, Painter};
use territory_rules::{Direction, Fine, Game, Point};
use territory_session::Lesson;

use crate::scene::Scene;
use crate::view::{Projection, units_of, units_of_fine};

pub struct Frame<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene,
    pub palette: &'a Palette,
    pub view: Projection,
    pub size: Vec2,
    pub pixel_ratio: f32,
    pub now: f64,
    /// How many ticks the picture is behind the game.
    pub lag: f32,
    /// Where the player is asking to go.
    pub wanted: Option<Direction>,
    pub lesson: Option<Lesson>,
    pub shows_geometry: bool,
    /// False for a reader who prefers reduced motion.
    pub is_animated: bool,
}

/// Places are in pixels here, and sizes in units.
struct Canvas<'a> {
    frame: &'a Frame<'a>,
    painter: &'a mut Painter,
}

pub fn draw(painter: &mut Painter, frame: &Frame, island: &mut IslandCache) {
    painter.begin(frame.palette.background, frame.pixel_ratio);
    island.draw(painter, frame);
    let mut canvas = Canvas { frame, painter };
    canvas.gifts();
    canvas.marks();
    if frame.shows_geometry {
        canvas.geometry();
    }
    canvas.enemies();
    canvas.player();
    canvas.effects();
    painter.flush();
}

impl Canvas<'_> {
    fn at(&self, point: Point) -> Vec2 {
        self.frame.view.place(units_of(point))
    }

    /// Where something that moves is seen at this instant.
    fn moving(&self, centre: Fine, last_move: Fine) -> Vec2 {
        self.frame.view.place(units_of_fine(centre) - units_of_fine(last_move) * self.frame.lag)
    }

    /// One unit long on screen, the way that `movement` looks.
    fn towards(&self, movement: Fine) -> Vec2 {
        self.frame.view.movement(units_of_fine(movement)).normalize_or_zero() * self.unit()
    }

    fn unit(&self) -> f32 {
        self.frame.view.unit
    }

    /// Seconds of play, for legs and wings. It stands still under reduced motion and in frost.
    fn beat(&self) -> f32 {
        let Frame { game, lag, is_animated, .. } = self.frame;
        if *is_animated && game.frost() == 0 { (game.ticks() as f32 - lag) / 60.0 } else { 0.0 }
    }

    fn disc(&mut self, centre: Vec2, across: f32, paint: Paint) {
        self.painter.glyph(Glyph::Disc, centre, across * self.unit(), paint);
    }

    fn ring(&mut self, centre: Vec2, across: f32, paint: Paint) {
        let size = across * self.unit();
        // A small ring's line would be thinner than a pixel.
        self.painter.stretched(
            Glyph::Ring,
            centre,
            Vec2::splat(size),
            (1.5 / size).min(0.2),
            paint,
        );
    }

    fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        self.painter.line(from, to, width * self.unit(), paint);
    }

    /// A level band between two places on one grid line, with square ends that join others.
    fn band(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let view = &self.frame.view;
        let size = (to - from).abs() + width;
        let centre = view.place((from + to) / 2.0);
        self.painter.face(centre, view.along_x * size.x, view.along_y * size.y, paint);
    }

    /// A chevron whose tip is at `tip`, and which points along `forward`.
    fn chevron(&mut self, tip: Vec2, forward: Vec2, width: f32, paint: Paint) {
        for side in [forward.perp(), -forward.perp()] {
            self.line(tip, tip - forward + side, width, paint);
        }
        self.disc(tip, width, paint);
    }

    /// Its left end is at `start`, and its digits are `height` pixels. Returns its right end.
    fn number(&mut self, number: u32, start: Vec2, height: f32, [paint, halo]: [Paint; 2]) -> Vec2 {
        let digits = digit_count(number);
        let advance = Vec2::X * height * DIGIT_WIDTH;
        // Every halo first, or each would cut into the digit before it.
        for (boldness, paint) in [(0.4, halo), (0.0, paint)] {
            for place in 0..digits {
                let digit = Glyph::Digit((number / 10_u32.pow(digits - 1 - place) % 10) as u8);
                let centre = start + advance * (place as f32 + 0.5);
                self.painter.stretched(digit, centre, Vec2::splat(height), boldness, paint);
            }
        }
        start + advance * digits as f32
    }
}

/// As a share of its height.
const DIGIT_WIDTH: f32 = 0.8;

fn digit_count(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}
