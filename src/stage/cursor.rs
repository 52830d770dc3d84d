//! What the keys for the cursor and the camera mean.

use rules::{Cell, Move, Position, TileKey};
use serde::Deserialize;
use session::{Playfield, TileReport};
use stage::{Arrow, ScreenPoint};
use tsify::Tsify;

use super::{Stage, StageNews};

const ZOOM_STEP: f32 = 1.5;
/// Steps to the right and up: none, then the eight neighbours clockwise from straight up.
const COMPASS: [(i32, i32); 9] =
    [(0, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// What a key or a button can ask of the stage.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Up,
    Right,
    Down,
    Left,
    Jump,
    /// These three act on the cursor's tile.
    Open,
    Flag,
    Question,
    Rotate,
    RotateBack,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Stage {
    /// Returns the move that this control makes, if any.
    pub fn control(&mut self, control: Control, playfield: &Playfield) -> Option<Move> {
        let position = playfield.position();
        match control {
            Control::Open if position.is_open(self.cursor) => {
                return Some(Move::Chord(self.cursor));
            }
            Control::Open => return Some(Move::Open(self.cursor)),
            Control::Flag => return Some(Move::Flag(self.cursor)),
            Control::Question => self.toggle_question(playfield),
            Control::Up => self.follow_arrow(Arrow::Up, playfield),
            Control::Right => self.follow_arrow(Arrow::Right, playfield),
            Control::Down => self.follow_arrow(Arrow::Down, playfield),
            Control::Left => self.follow_arrow(Arrow::Left, playfield),
            Control::Jump => self.move_cursor(next_unfinished(self.cursor, position), playfield),
            Control::Rotate => self.rotate(1),
            Control::RotateBack => self.rotate(-1),
            Control::ZoomIn => self.zoom_about_cursor(ZOOM_STEP, position),
            Control::ZoomOut => self.zoom_about_cursor(1.0 / ZOOM_STEP, position),
            Control::Fit => self.gliding().fit(),
        }
        None
    }

    /// On the cursor's tile, which is then told again.
    pub fn toggle_question(&mut self, playfield: &Playfield) {
        self.questions.toggle(self.cursor, playfield.position());
        self.move_cursor(None, playfield);
    }

    fn describe(&self, tile: TileKey, playfield: &Playfield) -> TileReport {
        let mut report = playfield.describe(tile);
        self.questions.annotate(&mut report);
        report
    }

    fn zoom_about_cursor(&mut self, factor: f32, position: &Position) {
        let about = if self.cursor_visible {
            self.locate(self.cursor, position)
        } else {
            ScreenPoint(self.viewpoint.viewport() / 2.0)
        };
        self.gliding().zoom(factor, about);
    }

    /// The cursor crosses holes too, so that it reaches every island.
    fn follow_arrow(&mut self, arrow: Arrow, playfield: &Playfield) {
        let shape = &playfield.position().shape;
        let (dx, dy) = self.viewpoint.grid_step(arrow);
        let is_on_grid = |tile: &TileKey| tile.x < shape.width() && tile.y < shape.height();
        self.move_cursor(self.cursor.offset(dx, dy).filter(is_on_grid), playfield);
    }

    /// With nowhere to go, it stays, and its tile is told again.
    fn move_cursor(&mut self, to: Option<TileKey>, playfield: &Playfield) {
        self.cursor = to.unwrap_or(self.cursor);
        if !playfield.is_paused() {
            self.news.push(StageNews::CursorMoved { tile: self.describe(self.cursor, playfield) });
        }
    }

    /// The cursor's tile, then the eight around it: clockwise from where the up arrow leads.
    /// None stands for no tile, or for one that a pause hides.
    pub fn surroundings(&self, playfield: &Playfield) -> [Option<TileReport>; 9] {
        let (up_x, up_y) = self.viewpoint.grid_step(Arrow::Up);
        let (right_x, right_y) = self.viewpoint.grid_step(Arrow::Right);
        COMPASS.map(|(right, up)| {
            let dx = right * right_x + up * up_x;
            let dy = right * right_y + up * up_y;
            let tile = self.cursor.offset(dx, dy)?;
            let is_visible = playfield.position().cell(tile).is_some() && !playfield.is_paused();
            is_visible.then(|| self.describe(tile, playfield))
        })
    }
}

/// The next number after `from` that still has a closed neighbour, or else any closed tile.
fn next_unfinished(from: TileKey, position: &Position) -> Option<TileKey> {
    let is_after = |tile: &TileKey| (tile.y, tile.x) > (from.y, from.x);
    let onward = || position.shape.keys().filter(is_after).chain(position.shape.keys());
    let is_unfinished = |tile: &TileKey| {
        position.is_open(*tile) && position.around(*tile).any(|(_, cell)| cell == Cell::Closed)
    };
    let is_closed = |tile: &TileKey| position.cell(*tile) == Some(Cell::Closed);
    onward().find(is_unfinished).or_else(|| onward().find(is_closed))
}
