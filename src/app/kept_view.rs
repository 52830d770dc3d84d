//! What the page keeps of the stage through a reload.

use macroquad::math::vec2;
use rules::TileKey;
use serde::Serialize;
use stage::GridPoint;
use tsify::Tsify;

use super::App;

/// It is stored, so its fields keep their meanings.
#[derive(Serialize, Tsify)]
pub struct KeptView {
    /// The quarter turns that the player chose.
    pub turn: Option<i32>,
    /// Pixels for a tile side, or 0 while the board fits.
    pub zoom: f32,
    /// The point of the board in the middle of the view, in tile sides.
    pub x: f32,
    pub y: f32,
    pub questions: Vec<TileKey>,
}

impl App {
    /// None when a reload would show the same anyway.
    pub fn kept_view(&self) -> Option<KeptView> {
        let viewpoint = &self.stage.viewpoint;
        let camera = viewpoint.goal();
        let view = KeptView {
            turn: self.stage.chosen_turn(),
            zoom: if viewpoint.is_zoomed() { camera.zoom } else { 0.0 },
            x: camera.focus.0.x,
            y: camera.focus.0.y,
            questions: self.stage.questions.tiles().to_vec(),
        };
        (view.turn.is_some() || view.zoom > 0.0 || !view.questions.is_empty()).then_some(view)
    }

    pub fn restore_camera(&mut self, turn: Option<i32>, zoom: f32, x: f32, y: f32) {
        if let Some(turn) = turn {
            self.stage.choose_turn(turn % 4);
        }
        if zoom > 0.0 {
            self.stage.viewpoint.look_at(GridPoint(vec2(x, y)), zoom);
        }
    }

    pub fn restore_question(&mut self, tile: TileKey) {
        self.stage.questions.toggle(tile, self.session.playfield().position());
    }
}
