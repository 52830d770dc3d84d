//! The player's choice of view, and the camera that follows from it.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use macroquad::math::{Vec2, vec2};
use rules::{Shape, TileKey};

use super::{Camera, GridPoint, SOIL_DEPTH, ScreenPoint, TURF_HEIGHT};
use crate::motion::ease_out;

const GLIDE_MILLIS: f64 = 280.0;
/// Pixels for a tile side: the most that fitting gives, and the most that zooming gives.
const LARGEST_FIT: f32 = 84.0;
const LARGEST_ZOOM: f32 = 130.0;
/// The pixels at the top of a zoomed view that the page's zoom buttons may cover.
const BUTTON_STRIP: f32 = 56.0;

/// The arrow keys, clockwise.
#[derive(Clone, Copy)]
pub enum Arrow {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone)]
pub struct Viewpoint {
    board: Vec2,
    /// The least and greatest (x - y, x + y) on any tile: the outline that an isometric view fits.
    diagonals: (Vec2, Vec2),
    viewport: Vec2,
    quarter_turns: i32,
    flat: bool,
    /// 1 while the whole board fits.
    magnification: f32,
    focus: GridPoint,
    /// The camera that is being left, and when that began.
    glide: Option<(Camera, f64)>,
    pub animated: bool,
}

impl Viewpoint {
    pub fn new(shape: &Shape) -> Self {
        let mut viewpoint = Self {
            board: Vec2::ZERO,
            diagonals: Default::default(),
            viewport: Vec2::ONE,
            quarter_turns: 0,
            flat: false,
            magnification: 1.0,
            focus: GridPoint::default(),
            glide: None,
            animated: false,
        };
        viewpoint.set_board(shape);
        viewpoint
    }

    pub fn set_board(&mut self, shape: &Shape) {
        self.board = vec2(shape.width().into(), shape.height().into());
        let centres = shape
            .keys()
            .map(GridPoint::centre_of)
            .map(|GridPoint(at)| vec2(at.x - at.y, at.x + at.y));
        self.diagonals = centres.fold((Vec2::MAX, Vec2::MIN), |(least, most), at| {
            (least.min(at - 1.0), most.max(at + 1.0))
        });
        self.glide = None;
        self.fit();
    }

    pub fn resize(&mut self, viewport: Vec2) {
        let before = self.goal().zoom;
        self.viewport = viewport.max(Vec2::ONE);
        if self.is_zoomed() {
            self.magnification *= before / self.goal().zoom;
        }
        self.keep_board_in_view();
    }

    pub fn viewport(&self) -> Vec2 {
        self.viewport
    }

    pub fn is_zoomed(&self) -> bool {
        self.magnification > 1.001
    }

    pub fn is_flat(&self) -> bool {
        self.flat
    }

    pub fn is_gliding(&self, now: f64) -> bool {
        self.glide.is_some_and(|(from, since)| now < since + GLIDE_MILLIS && from != self.goal())
    }

    /// The camera as it is drawn at `now`.
    pub fn camera(&self, now: f64) -> Camera {
        match self.glide {
            Some((from, since)) if self.is_gliding(now) => {
                from.towards(&self.goal(), ease_out(((now - since) / GLIDE_MILLIS) as f32))
            }
            _ => self.goal(),
        }
    }

    /// The camera once it has come to rest.
    pub fn goal(&self) -> Camera {
        let eighth_turns = self.quarter_turns * 2 + if self.flat { 0 } else { 1 };
        let yaw = eighth_turns as f32 * FRAC_PI_4;
        let span =
            if self.flat { self.board } else { (self.diagonals.1 - self.diagonals.0) / SQRT_2 };
        let span = if self.quarter_turns % 2 == 0 { span } else { vec2(span.y, span.x) };
        let margin = (self.viewport.min_element() * 0.04).min(24.0);
        let room = self.viewport - margin;
        // A tall viewport looks down more steeply, which makes the diamonds larger.
        let pitch = if self.flat { 0.98 } else { (room.y / room.x - 0.06).clamp(0.6, 0.9) };
        let mut camera = Camera {
            yaw,
            pitch,
            zoom: 1.0,
            focus: self.focus,
            centre: ScreenPoint(self.viewport / 2.0),
        };
        let drawn = vec2(span.x, span.y * pitch + (TURF_HEIGHT + SOIL_DEPTH) * camera.lift());
        let fit = (room / drawn).min_element().min(LARGEST_FIT);
        camera.zoom = fit * self.magnification;
        camera.centre.0.y -= (SOIL_DEPTH - TURF_HEIGHT) / 2.0 * camera.lift() * fit;
        camera
    }

    /// Makes the changes that follow animate, starting from what is on screen.
    pub fn gliding(&mut self, now: f64) -> &mut Self {
        self.glide = self.animated.then(|| (self.camera(now), now));
        self
    }

    pub fn rotate(&mut self, quarter_turns: i32) {
        self.quarter_turns += quarter_turns;
    }

    pub fn set_flat(&mut self, flat: bool) {
        self.flat = flat;
        self.keep_board_in_view();
    }

    pub fn fit(&mut self) {
        self.magnification = 1.0;
        self.keep_board_in_view();
    }

    /// Zooms so that the point of the board under `about` stays there.
    pub fn zoom(&mut self, factor: f32, about: ScreenPoint) {
        let before = self.goal();
        let factor = factor.min(LARGEST_ZOOM / before.zoom);
        self.magnification = (self.magnification * factor).max(1.0);
        self.focus.0 += before.unproject(about, 0.0).0 - self.goal().unproject(about, 0.0).0;
        self.keep_board_in_view();
    }

    /// Drags the board by some pixels. False when it could not move.
    pub fn pan(&mut self, by: Vec2) -> bool {
        let before = self.goal();
        self.focus = before.unproject(ScreenPoint(before.centre.0 - by), 0.0);
        self.keep_board_in_view();
        self.focus.0.distance(before.focus.0) > 0.001
    }

    /// Whether a drag this way would move the board, and not merely slide along its edge.
    pub fn can_pan(&self, by: Vec2) -> bool {
        let mut trial = self.clone();
        trial.pan(by);
        let moved = trial.goal().project(self.focus, 0.0).0 - self.goal().centre.0;
        moved.dot(by) > by.length_squared() / 4.0
    }

    /// Brings a tile away from the edges of the viewport, if it is near them or beyond.
    pub fn show(&mut self, tile: TileKey, now: f64) {
        self.frame(&[tile], 1.0, now);
    }

    /// Brings tiles into view, clear of the edges and the buttons. It zooms by `factor`, or by as
    /// much less as it takes for all of them to fit.
    pub fn frame(&mut self, tiles: &[TileKey], factor: f32, now: f64) {
        let camera = self.goal();
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        // A number is read with its neighbours.
        let margin = vec2(1.0, camera.pitch) * camera.tile_width() * 1.1;
        for &tile in tiles {
            let ScreenPoint(at) = camera.project(GridPoint::centre_of(tile), 0.0);
            least = least.min(at - margin);
            most = most.max(at + margin);
        }
        let corner = vec2(0.0, BUTTON_STRIP);
        let is_in_view = least.cmpge(corner).all() && most.cmple(self.viewport).all();
        if factor == 1.0 && (is_in_view || !self.is_zoomed()) {
            return;
        }
        let room = self.viewport - corner;
        // One tile fits at any zoom that the player has chosen.
        let most_that_fits = (room / (most - least)).min_element();
        let factor = if tiles.len() > 1 { factor.min(most_that_fits) } else { factor };

        self.gliding(now).magnification = (self.magnification * factor).max(1.0);
        self.focus = camera.unproject(ScreenPoint((least + most) / 2.0), 0.0);
        self.pan((corner + self.viewport) / 2.0 - self.goal().centre.0);
    }

    /// The focus stays on the board, and closes in on its middle as the zoom nears the fit.
    fn keep_board_in_view(&mut self) {
        let sums = self.diagonals.0 + self.diagonals.1;
        let middle =
            if self.flat { self.board / 2.0 } else { vec2(sums.y + sums.x, sums.y - sums.x) / 4.0 };
        let reach = (2.5 * (1.0 - 1.0 / self.magnification)).min(1.0);
        self.focus.0 = self.focus.0.max(middle * (1.0 - reach)).min(middle.lerp(self.board, reach));
    }

    /// The grid step for an arrow key. Each arrow keeps its direction on screen under every
    /// rotation: straight when top-down, an eighth of a turn clockwise when isometric.
    pub fn grid_step(&self, arrow: Arrow) -> (i32, i32) {
        let clockwise = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let turned = (arrow as i32 - self.quarter_turns).rem_euclid(4);
        clockwise[turned as usize]
    }
}

#[cfg(test)]
mod tests {
    use rules::Random;

    use super::*;

    fn on_screen(viewpoint: &Viewpoint, point: GridPoint) -> bool {
        let at = viewpoint.goal().project(point, 0.0).0;
        at.cmpge(Vec2::ZERO).all() && at.cmple(viewpoint.viewport).all()
    }

    #[test]
    fn whatever_the_player_does_every_tile_can_be_shown_and_fit_shows_all() {
        let mut random = Random::from_seed(2);
        for _ in 0..500 {
            let shape = Shape::rectangle(1 + random.below(60), 1 + random.below(60)).unwrap();
            let keys: Vec<_> = shape.keys().collect();
            let mut viewpoint = Viewpoint::new(&shape);
            let mut point = || vec2(random.below(1500) as f32, random.below(1500) as f32);
            viewpoint.resize(point() + 200.0);
            viewpoint.zoom(point().x / 100.0, ScreenPoint(point()));
            viewpoint.pan(point() * 9.0 - 6000.0);
            assert!(on_screen(&viewpoint, viewpoint.focus));
            viewpoint.rotate(random.below(4) as i32);
            viewpoint.set_flat(random.below(2) == 0);

            let tile = keys[random.below(keys.len())];
            viewpoint.show(tile, 0.0);
            assert!(on_screen(&viewpoint, GridPoint::centre_of(tile)));
            viewpoint.fit();
            for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                assert!(on_screen(&viewpoint, GridPoint(corner * viewpoint.board)));
            }
        }
    }

    #[test]
    fn a_shape_is_fitted_by_its_tiles_and_not_by_its_rectangle() {
        let shape = Shape::new(9, 9, &|tile| tile.x <= tile.y).unwrap();
        let mut viewpoint = Viewpoint::new(&shape);
        viewpoint.resize(vec2(300.0, 900.0));
        for _ in 0..4 {
            viewpoint.rotate(1);
            let camera = viewpoint.goal();
            let across =
                || shape.keys().map(|tile| camera.project(GridPoint::centre_of(tile), 0.0).0.x);
            let left = across().fold(f32::MAX, f32::min) - camera.tile_width() / 2.0;
            let right = across().fold(f32::MIN, f32::max) + camera.tile_width() / 2.0;
            assert!((left - 6.0).abs() < 0.1 && (right - 294.0).abs() < 0.1, "{left} {right}");
        }
    }

    #[test]
    fn arrows_keep_their_screen_direction_under_every_rotation() {
        let mut viewpoint = Viewpoint::new(&Shape::rectangle(9, 9).unwrap());
        viewpoint.resize(vec2(700.0, 500.0));
        for turn in 0..8 {
            viewpoint.rotate(1);
            viewpoint.set_flat(turn > 3);
            let camera = viewpoint.goal();
            let arrows = [Arrow::Up, Arrow::Right, Arrow::Down, Arrow::Left];
            for (arrow, wanted) in arrows.into_iter().zip([-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X]) {
                let (dx, dy) = viewpoint.grid_step(arrow);
                let next = GridPoint(camera.focus.0 + vec2(dx as f32, dy as f32));
                let moved = (camera.project(next, 0.0).0 - camera.centre.0).normalize();
                assert!(moved.dot(wanted) > 0.5);
            }
        }
    }
}
