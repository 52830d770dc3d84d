//! The player's choice of view, and the camera that follows from it.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

use macroquad::math::{Vec2, vec2};

use crate::{Camera, GridPoint, Outline, Relief, ScreenPoint, ease_out};

const GLIDE_MILLIS: f64 = 280.0;
/// Pixels for a tile side: the most that fitting gives, and the most that zooming gives.
const LARGEST_FIT: f32 = 84.0;
const LARGEST_ZOOM: f32 = 130.0;
/// The pixels at the top of a zoomed view that the page's zoom buttons may cover.
const BUTTON_STRIP: f32 = 56.0;
/// The lean and the pitch of an upright pose.
const UPRIGHT_LEAN: f32 = PI / 15.0;
const UPRIGHT_PITCH: f32 = 0.85;

/// The arrow keys, clockwise.
#[derive(Clone, Copy)]
pub enum Arrow {
    Up,
    Right,
    Down,
    Left,
}

/// How the island is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub quarter_turns: i32,
    /// It leans only a little, and not by an eighth of a turn, so that a long island suits a long
    /// screen. The top-down view has no lean at all.
    pub upright: bool,
}

#[derive(Clone)]
pub struct Viewpoint {
    outline: Outline,
    relief: Relief,
    viewport: Vec2,
    pose: Pose,
    flat: bool,
    largest_fit: f32,
    /// 1 while the whole board fits.
    magnification: f32,
    focus: GridPoint,
    /// The camera that is being left, and when that began.
    glide: Option<(Camera, f64)>,
    pub animated: bool,
}

impl Viewpoint {
    pub fn new(outline: Outline, relief: Relief) -> Self {
        let mut viewpoint = Self {
            outline,
            relief,
            viewport: Vec2::ONE,
            pose: Pose::default(),
            flat: false,
            largest_fit: LARGEST_FIT,
            magnification: 1.0,
            focus: GridPoint::default(),
            glide: None,
            animated: false,
        };
        viewpoint.fit();
        viewpoint
    }

    pub fn set_outline(&mut self, outline: Outline) {
        self.outline = outline;
        self.glide = None;
        self.fit();
    }

    pub fn resize(&mut self, viewport: Vec2) {
        let before = self.goal().zoom;
        self.viewport = viewport.max(Vec2::ONE);
        if self.is_zoomed() {
            self.magnification = (self.magnification * before / self.goal().zoom).max(1.0);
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
        let Outline { size, diagonals } = self.outline;
        let Relief { above, below, flat_pitch } = self.relief;
        let margin = (self.viewport.min_element() * 0.04).min(24.0);
        let room = self.viewport - margin;
        let (lean, pitch, span) = if self.flat {
            (0.0, flat_pitch, size)
        } else if self.pose.upright {
            let Vec2 { x: cos, y: sin } = Vec2::from_angle(UPRIGHT_LEAN);
            (UPRIGHT_LEAN, UPRIGHT_PITCH, size * cos + vec2(size.y, size.x) * sin)
        } else {
            // A tall viewport looks down more steeply, which makes the diamonds larger.
            let pitch = (room.y / room.x - 0.06).clamp(0.6, 0.9);
            (FRAC_PI_4, pitch, (diagonals.1 - diagonals.0) / SQRT_2)
        };
        let yaw = self.pose.quarter_turns as f32 * FRAC_PI_2 + lean;
        let span = if self.pose.quarter_turns % 2 == 0 { span } else { vec2(span.y, span.x) };
        let mut camera = Camera {
            yaw,
            pitch,
            zoom: 1.0,
            focus: self.focus,
            centre: ScreenPoint(self.viewport / 2.0),
        };
        let drawn = vec2(span.x, span.y * pitch + (above + below) * camera.lift());
        let fit = (room / drawn).min_element().min(self.largest_fit);
        camera.zoom = fit * self.magnification;
        camera.centre.0.y -= (below - above) / 2.0 * camera.lift() * fit;
        camera
    }

    /// Makes the changes that follow animate, starting from what is on screen.
    pub fn gliding(&mut self, now: f64) -> &mut Self {
        self.glide = self.animated.then(|| (self.camera(now), now));
        self
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn set_pose(&mut self, pose: Pose) {
        self.pose = pose;
        self.keep_board_in_view();
    }

    /// The square pixels of a tile's top face, if the whole board were fitted in this pose.
    pub fn fitted_tile_area(&self, pose: Pose) -> f32 {
        let camera = Self { pose, magnification: 1.0, largest_fit: LARGEST_FIT, ..*self }.goal();
        camera.zoom * camera.zoom * camera.pitch
    }

    /// Fitting makes a tile's side no longer than this many pixels.
    pub fn limit_fit(&mut self, zoom: Option<f32>) {
        self.largest_fit = zoom.unwrap_or(LARGEST_FIT);
    }

    pub fn set_flat(&mut self, flat: bool) {
        self.flat = flat;
        self.keep_board_in_view();
    }

    pub fn fit(&mut self) {
        self.magnification = 1.0;
        self.keep_board_in_view();
    }

    /// Centres on `focus`, with `zoom` pixels for a tile side, as nearly as the board allows.
    pub fn look_at(&mut self, focus: GridPoint, zoom: f32) {
        self.magnification =
            (self.magnification * zoom.min(LARGEST_ZOOM) / self.goal().zoom).max(1.0);
        self.focus = focus;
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

    /// Brings a tile's centre away from the edges of the viewport, if it is near them or beyond.
    pub fn show(&mut self, tile: GridPoint, now: f64) {
        self.frame(&[tile], 1.0, now);
    }

    /// Brings tiles into view, clear of the edges and the buttons. It zooms by `factor`, or by as
    /// much less as it takes for all of them to fit.
    pub fn frame(&mut self, tiles: &[GridPoint], factor: f32, now: f64) {
        let camera = self.goal();
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        // A number is read with its neighbours.
        let margin = vec2(1.0, camera.pitch) * camera.tile_width() * 1.1;
        for &tile in tiles {
            let ScreenPoint(at) = camera.project(tile, 0.0);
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
        let Outline { size, diagonals } = self.outline;
        let sums = diagonals.0 + diagonals.1;
        let middle = if self.flat || self.pose.upright {
            size / 2.0
        } else {
            vec2(sums.y + sums.x, sums.y - sums.x) / 4.0
        };
        let reach = (2.5 * (1.0 - 1.0 / self.magnification)).min(1.0);
        self.focus.0 = self.focus.0.max(middle * (1.0 - reach)).min(middle.lerp(size, reach));
    }

    /// The grid step for an arrow key. Each arrow keeps its direction on screen under every
    /// rotation: straight when top-down, and leaning clockwise when isometric.
    pub fn grid_step(&self, arrow: Arrow) -> (i32, i32) {
        let clockwise = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let turned = (arrow as i32 - self.pose.quarter_turns).rem_euclid(4);
        clockwise[turned as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles(width: u8, height: u8) -> Vec<GridPoint> {
        let centre = |x: u8, y: u8| GridPoint(vec2(x.into(), y.into()) + 0.5);
        (0..height).flat_map(|y| (0..width).map(move |x| centre(x, y))).collect()
    }

    fn viewpoint_of(tiles: &[GridPoint]) -> Viewpoint {
        let size = tiles.iter().fold(Vec2::ZERO, |size, tile| size.max(tile.0 + 0.5));
        let relief = Relief { above: 0.17, below: 0.6, flat_pitch: 0.98 };
        Viewpoint::new(Outline::new(size, tiles.iter().copied(), 1.0), relief)
    }

    fn on_screen(viewpoint: &Viewpoint, point: GridPoint) -> bool {
        let at = viewpoint.goal().project(point, 0.0).0;
        at.cmpge(Vec2::ZERO).all() && at.cmple(viewpoint.viewport).all()
    }

    #[test]
    fn whatever_the_player_does_every_tile_can_be_shown_and_fit_shows_all() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..500 {
            let tiles = tiles(random.u8(1..=60), random.u8(1..=60));
            let mut viewpoint = viewpoint_of(&tiles);
            let mut point = || vec2(random.f32(), random.f32()) * 1500.0;
            viewpoint.resize(point() + 200.0);
            viewpoint.zoom(point().x / 100.0, ScreenPoint(point()));
            viewpoint.pan(point() * 9.0 - 6000.0);
            assert!(on_screen(&viewpoint, viewpoint.focus));
            viewpoint.set_pose(Pose { quarter_turns: random.i32(0..4), upright: random.bool() });
            viewpoint.set_flat(random.bool());

            let tile = tiles[random.usize(..tiles.len())];
            viewpoint.show(tile, 0.0);
            assert!(on_screen(&viewpoint, tile));
            viewpoint.fit();
            for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                assert!(on_screen(&viewpoint, GridPoint(corner * viewpoint.outline.size)));
            }
        }
    }

    #[test]
    fn a_shape_is_fitted_by_its_tiles_and_not_by_its_rectangle() {
        let mut tiles = tiles(9, 9);
        tiles.retain(|tile| tile.0.x <= tile.0.y);
        let mut viewpoint = viewpoint_of(&tiles);
        viewpoint.resize(vec2(300.0, 900.0));
        for quarter_turns in 0..4 {
            viewpoint.set_pose(Pose { quarter_turns, upright: false });
            let camera = viewpoint.goal();
            let across = || tiles.iter().map(|&tile| camera.project(tile, 0.0).0.x);
            let left = across().fold(f32::MAX, f32::min) - camera.tile_width() / 2.0;
            let right = across().fold(f32::MIN, f32::max) + camera.tile_width() / 2.0;
            assert!((left - 6.0).abs() < 0.1 && (right - 294.0).abs() < 0.1, "{left} {right}");
        }
    }

    #[test]
    fn arrows_keep_their_screen_direction_under_every_rotation() {
        let mut viewpoint = viewpoint_of(&tiles(9, 9));
        viewpoint.resize(vec2(700.0, 500.0));
        for turn in 0..12 {
            viewpoint.set_pose(Pose { quarter_turns: turn, upright: turn > 3 });
            viewpoint.set_flat(turn > 7);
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
