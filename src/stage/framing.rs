//! How the board is turned and sized while the player does not pan or zoom it.

use macroquad::math::Vec2;
use rules::TileKey;
use stage::{GridPoint, Pose};

use super::Stage;
use crate::view::centre_of;

/// In pixels. A viewport that is narrower or lower than this is a phone's.
const PHONE: Vec2 = Vec2::new(500.0, 300.0);
/// In square pixels. A board that fits with tiles this large has no need to turn.
const ROOMY_AREA: f32 = 28.0 * 28.0;
/// A board turns by itself only if the area of its tiles grows by this much.
const LEAST_GAIN: f32 = 1.45;

/// In pixels. A hint zooms to this when tiles are much narrower.
const READABLE_WIDTH: f32 = 38.0;
/// A smaller zoom than this is not worth the disturbance.
const LEAST_ENLARGEMENT: f32 = 1.4;

#[derive(Default)]
pub struct Framing {
    /// Pixels for a tile side, where the player wants them the same on every board.
    tile_size: Option<f32>,
    /// As the player left it. A turn to fit comes on top.
    quarter_turns: i32,
    /// Whether they turned this very board, so that it must stay so.
    is_turn_chosen: bool,
    /// Not a puzzle or a figure, whose text may speak of left and right.
    may_turn: bool,
}

impl Stage {
    /// For a board that has just come. It does not glide, since a fast player is aiming already.
    pub fn frame_anew(&mut self, is_new_shape: bool, may_turn: bool) {
        self.framing.is_turn_chosen &= !is_new_shape;
        if is_new_shape || may_turn != self.framing.may_turn {
            self.framing.may_turn = may_turn;
            self.turn_to_fit();
        }
        self.rest();
    }

    /// Shows the whole board, unless the player wants their tiles left as they are.
    pub fn frame_ending(&mut self) {
        if self.framing.tile_size.is_none() {
            self.gliding().fit();
        }
    }

    pub fn resize(&mut self, viewport: Vec2) {
        // The height also changes with the panels, and the board must not swing about in play.
        let is_other_screen = viewport.x != self.viewpoint.viewport().x;
        let kept = self.zoom_to_keep();
        self.viewpoint.resize(viewport);
        if is_other_screen {
            self.turn_to_fit();
        }
        self.keep_zoom(kept);
    }

    pub fn set_flat(&mut self, flat: bool) {
        if flat != self.viewpoint.is_flat() {
            let kept = self.zoom_to_keep();
            self.gliding().set_flat(flat);
            self.turn_to_fit();
            self.keep_zoom(kept);
        }
    }

    pub fn set_tile_size(&mut self, tile_size: Option<f32>) {
        if tile_size != self.framing.tile_size {
            self.framing.tile_size = tile_size;
            self.gliding().limit_fit(tile_size);
            self.rest();
        }
    }

    pub fn has_fixed_size(&self) -> bool {
        self.framing.tile_size.is_some_and(|size| (self.viewpoint.goal().zoom - size).abs() < 0.01)
    }

    pub fn rotate(&mut self, quarter_turns: i32) {
        self.choose_turn(self.viewpoint.pose().quarter_turns + quarter_turns);
    }

    pub fn choose_turn(&mut self, quarter_turns: i32) {
        self.framing.quarter_turns = quarter_turns;
        self.framing.is_turn_chosen = true;
        let kept = self.zoom_to_keep();
        self.gliding();
        self.turn_to_fit();
        self.keep_zoom(kept);
    }

    /// From 0 to 3.
    pub fn chosen_turn(&self) -> Option<i32> {
        self.framing.is_turn_chosen.then_some(self.framing.quarter_turns.rem_euclid(4))
    }

    pub fn show(&mut self, tile: TileKey) {
        self.viewpoint.show(centre_of(tile), self.now);
    }

    /// Shows all of these tiles, as large as a hint needs them if there is room.
    pub fn frame(&mut self, tiles: &[TileKey]) {
        let factor = READABLE_WIDTH / self.viewpoint.goal().tile_width();
        let enlarges = factor > LEAST_ENLARGEMENT && !self.has_fixed_size();
        let centres: Vec<_> = tiles.iter().copied().map(centre_of).collect();
        self.viewpoint.frame(&centres, if enlarges { factor } else { 1.0 }, self.now);
    }

    /// The whole board, or as much of it around the cursor as the fixed tile size allows.
    fn rest(&mut self) {
        self.viewpoint.look_at(centre_of(self.cursor), self.framing.tile_size.unwrap_or(0.0));
    }

    /// A focus and a zoom that the player asked for, and that should outlast a change of view.
    fn zoom_to_keep(&self) -> Option<(GridPoint, f32)> {
        let camera = self.viewpoint.goal();
        (self.viewpoint.is_zoomed() || self.has_fixed_size()).then_some((camera.focus, camera.zoom))
    }

    fn keep_zoom(&mut self, kept: Option<(GridPoint, f32)>) {
        if let Some((focus, zoom)) = kept {
            self.viewpoint.look_at(focus, zoom);
        }
    }

    fn turn_to_fit(&mut self) {
        let Framing { quarter_turns, is_turn_chosen, may_turn, .. } = self.framing;
        let mut best = Pose { quarter_turns, upright: false };
        let plain_area = self.viewpoint.fitted_tile_area(best);
        if may_turn && plain_area < ROOMY_AREA && self.viewpoint.viewport().cmplt(PHONE).any() {
            let mut area_to_beat = plain_area * LEAST_GAIN;
            for extra in 0..if is_turn_chosen { 1 } else { 2 } {
                let pose = Pose { quarter_turns: quarter_turns + extra, upright: true };
                let area = self.viewpoint.fitted_tile_area(pose);
                if area > area_to_beat {
                    (best, area_to_beat) = (pose, area);
                }
            }
        }
        self.viewpoint.set_pose(best);
    }
}
