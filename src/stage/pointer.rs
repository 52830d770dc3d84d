//! What the mouse and fingers mean.

use rules::{Cell, Move, Position, TileKey};
use session::Playfield;
use stage::{Gesture, Input, ScreenPoint};

use super::{Stage, StageNews};
use crate::view::pick;

/// In pixels: a finger cannot aim at a narrower tile, so a tap zooms to the second width.
const NARROWEST_TAP: f32 = 28.0;
const COMFORTABLE_TAP: f32 = 48.0;
/// A press this soon after the tap that zoomed in is the second half of a double tap.
const DOUBLE_TAP_MILLIS: f64 = 350.0;

/// What the player is pointing at.
pub struct Pointing {
    pub hover: Option<TileKey>,
    pub cursor: Option<TileKey>,
    pub pressed: Vec<TileKey>,
    /// A long press under way, from 0 to 1.
    pub hold: Option<(TileKey, f32)>,
}

impl Stage {
    /// Returns the move that this input completes, if any.
    pub fn pointer(&mut self, input: Input, position: &Position) -> Option<Move> {
        match input {
            Input::Mouse(at, _) => self.mouse = Some(at),
            Input::Cancel | Input::TouchDown(..) => self.mouse = None,
            Input::TouchMove(..) | Input::TouchUp(_) | Input::Tick => {}
        }
        if self.gestures.is_idle() {
            self.is_aimed = self.is_still();
        }
        let action = match self.gestures.feed(input, self.now, self.viewpoint.is_zoomed())? {
            Gesture::Pan(by) => {
                self.viewpoint.pan(by);
                return None;
            }
            Gesture::Pinch { about, factor, pan } => {
                self.viewpoint.pan(pan);
                self.viewpoint.zoom(factor, about);
                return None;
            }
            _ if !self.is_aimed || !self.is_still() => return None,
            Gesture::Tap(at) | Gesture::LongPress(at) if self.wants_zoom_to_tap() => {
                if self.tile_at(at, position).is_some() {
                    self.zoom_to_tap(at);
                }
                return None;
            }
            Gesture::Click(at) | Gesture::Tap(at) => {
                self.plain_move(self.tile_at(at, position)?, position)
            }
            Gesture::RightClick(at) => Move::Flag(self.tile_at(at, position)?),
            Gesture::Chord(at) => Move::Chord(self.tile_at(at, position)?),
            Gesture::LongPress(at) => {
                let tile = self.tile_at(at, position)?;
                self.news.push(StageNews::LongPress);
                Move::Flag(tile)
            }
        };
        self.cursor = action.tile()?;
        Some(action)
    }

    /// Nobody can aim at a board that moves, or that has only just jumped.
    fn is_still(&self) -> bool {
        !self.viewpoint.is_gliding(self.now) && self.now - self.zoomed_at >= DOUBLE_TAP_MILLIS
    }

    fn wants_zoom_to_tap(&self) -> bool {
        self.options.tap_zoom
            && !self.has_fixed_size()
            && self.camera().tile_width() < NARROWEST_TAP
    }

    fn zoom_to_tap(&mut self, at: ScreenPoint) {
        let factor = COMFORTABLE_TAP / self.viewpoint.goal().tile_width();
        self.gliding().zoom(factor, at);
        self.zoomed_at = self.now;
        self.news.push(StageNews::ZoomedToTap);
    }

    fn tile_at(&self, point: ScreenPoint, position: &Position) -> Option<TileKey> {
        pick(&self.camera(), position, point)
    }

    fn plain_move(&self, tile: TileKey, position: &Position) -> Move {
        if position.is_open(tile) {
            Move::Chord(tile)
        } else if self.flag_tool {
            Move::Flag(tile)
        } else {
            Move::Open(tile)
        }
    }

    pub fn pointing(&self, playfield: &Playfield) -> Pointing {
        let position = playfield.position();
        let shows_cursor = self.cursor_visible || playfield.shows_replayed_move();
        let mut pointing = Pointing {
            hover: self.mouse.and_then(|at| self.tile_at(at, position)),
            cursor: shows_cursor.then_some(self.cursor),
            pressed: Vec::new(),
            hold: None,
        };
        if playfield.takes_openings()
            && self.is_aimed
            && let Some(at) = self.gestures.pressing()
            && let Some(tile) = self.tile_at(at, position)
        {
            if position.is_open(tile) {
                // A chord is coming, so the tiles that it would open give way.
                pointing.hover = pointing.hover.or(Some(tile));
                pointing.pressed.extend(position.around(tile).map(|(near, _)| near));
            } else {
                pointing.hold = self.gestures.hold(self.now).map(|share| (tile, share));
                pointing.pressed.push(tile);
            }
            pointing.pressed.retain(|&tile| position.cell(tile) == Some(Cell::Closed));
        }
        pointing
    }
}
