//! What gestures, keys and buttons mean.

use rules::{Cell, Move, TileKey};
use wasm_bindgen::prelude::wasm_bindgen;

use super::App;
use crate::activity::Activity;
use crate::gestures::{Gesture, Input};
use crate::report::{News, Sight};
use crate::scene::Pointing;
use crate::view::{Arrow, ScreenPoint, pick};

/// In pixels: a finger cannot aim at a narrower tile, so a tap zooms to the second width.
const NARROWEST_TAP: f32 = 28.0;
const COMFORTABLE_TAP: f32 = 48.0;
const ZOOM_STEP: f32 = 1.5;

/// What a key or a button can ask for.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Command {
    Up = "up",
    Right = "right",
    Down = "down",
    Left = "left",
    Jump = "jump",
    Open = "open",
    Flag = "flag",
    Undo = "undo",
    Hint = "hint",
    Odds = "odds",
    Pause = "pause",
    Cancel = "cancel",
    Rotate = "rotate",
    RotateBack = "rotateBack",
    ZoomIn = "zoomIn",
    ZoomOut = "zoomOut",
    Fit = "fit",
}

impl App {
    pub fn pointer(&mut self, input: Input) {
        match input {
            Input::Mouse(at, _) => self.mouse = Some(at),
            Input::Cancel | Input::TouchDown(..) => self.mouse = None,
            _ => {}
        }
        match self.gestures.feed(input, self.now) {
            Some(Gesture::Pan(by)) => drop(self.viewpoint.pan(by)),
            Some(Gesture::Pinch { about, factor, pan }) => {
                self.viewpoint.pan(pan);
                self.viewpoint.zoom(factor, about);
            }
            Some(Gesture::Tap(at) | Gesture::LongPress(at))
                if self.is_too_small_to_tap() && self.tile_at(at).is_some() =>
            {
                let factor = COMFORTABLE_TAP / self.viewpoint.goal().tile_width();
                self.viewpoint.gliding(self.now).zoom(factor, at);
                self.news.push(News::ZoomedToTap);
            }
            Some(Gesture::Click(at) | Gesture::Tap(at)) => self.act_at(at, Self::plain_move),
            Some(Gesture::RightClick(at)) => self.act_at(at, |_, tile| Move::Flag(tile)),
            Some(Gesture::Chord(at)) => self.act_at(at, |_, tile| Move::Chord(tile)),
            Some(Gesture::LongPress(at)) => {
                self.news.extend(self.tile_at(at).map(|_| News::LongPress));
                self.act_at(at, |_, tile| Move::Flag(tile));
            }
            None => {}
        }
    }

    fn is_too_small_to_tap(&self) -> bool {
        self.viewpoint.camera(self.now).tile_width() < NARROWEST_TAP
    }

    fn tile_at(&self, point: ScreenPoint) -> Option<TileKey> {
        pick(&self.viewpoint.camera(self.now), &self.scene.position, point)
    }

    fn act_at(&mut self, point: ScreenPoint, choose: fn(&Self, TileKey) -> Move) {
        if let Some(tile) = self.tile_at(point) {
            self.cursor = tile;
            self.act(choose(self, tile));
        }
    }

    fn open_or_chord(&self, tile: TileKey) -> Move {
        let is_open = self.scene.position.is_open(tile);
        if is_open { Move::Chord(tile) } else { Move::Open(tile) }
    }

    fn plain_move(&self, tile: TileKey) -> Move {
        match self.open_or_chord(tile) {
            Move::Open(tile) if self.flag_tool => Move::Flag(tile),
            action => action,
        }
    }

    pub fn command(&mut self, command: Command) {
        let middle = ScreenPoint(self.viewpoint.frame() / 2.0);
        let about = match self.cursor_visible {
            true => self.locate(self.cursor),
            false => middle,
        };
        match command {
            Command::Up => self.step(Arrow::Up),
            Command::Right => self.step(Arrow::Right),
            Command::Down => self.step(Arrow::Down),
            Command::Left => self.step(Arrow::Left),
            Command::Jump => self.jump(),
            Command::Open => self.act(self.open_or_chord(self.cursor)),
            Command::Flag => self.act(Move::Flag(self.cursor)),
            Command::Undo => self.act(Move::Undo),
            Command::Hint => self.hint(),
            Command::Odds => self.toggle_odds(),
            Command::Pause => self.set_paused(!self.is_paused()),
            Command::Cancel => self.cancel(),
            Command::Rotate => self.viewpoint.gliding(self.now).rotate(1),
            Command::RotateBack => self.viewpoint.gliding(self.now).rotate(-1),
            Command::ZoomIn => self.viewpoint.gliding(self.now).zoom(ZOOM_STEP, about),
            Command::ZoomOut => self.viewpoint.gliding(self.now).zoom(1.0 / ZOOM_STEP, about),
            Command::Fit => self.viewpoint.gliding(self.now).fit(),
            Command::__Invalid => {}
        }
        if self.cursor_visible && self.advice.is_none() {
            self.viewpoint.show(self.cursor, self.now);
        }
    }

    /// The cursor crosses holes too, so that it reaches every island.
    fn step(&mut self, arrow: Arrow) {
        let (dx, dy) = self.viewpoint.step(arrow);
        let shape = &self.scene.position.shape;
        let next =
            self.cursor.offset(dx, dy).filter(|to| to.x < shape.width() && to.y < shape.height());
        self.move_cursor(next.unwrap_or(self.cursor));
    }

    /// To the next number that still has a closed neighbour, or else to any closed tile.
    fn jump(&mut self) {
        let position = &self.scene.position;
        let is_after = |tile: &TileKey| (tile.y, tile.x) > (self.cursor.y, self.cursor.x);
        let onward = || position.shape.keys().filter(is_after).chain(position.shape.keys());
        let is_unfinished = |tile: &TileKey| {
            position.is_open(*tile) && position.around(*tile).any(|(_, cell)| cell == Cell::Closed)
        };
        let is_closed = |tile: &TileKey| position.cell(*tile) == Some(Cell::Closed);
        let next = onward().find(is_unfinished).or_else(|| onward().find(is_closed));
        self.move_cursor(next.unwrap_or(self.cursor));
    }

    fn move_cursor(&mut self, to: TileKey) {
        self.cursor = to;
        if !self.is_paused() {
            self.news.push(News::Cursor { tile: self.sight(to) });
        }
    }

    /// The cursor's tile, then the eight around it: clockwise from where the up arrow leads.
    pub fn surroundings(&self) -> Vec<Option<Sight>> {
        let ((up_x, up_y), (right_x, right_y)) =
            (self.viewpoint.step(Arrow::Up), self.viewpoint.step(Arrow::Right));
        let compass =
            [(0, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let sight = |(right, up): (i32, i32)| {
            let tile =
                self.cursor.offset(right * right_x + up * up_x, right * right_y + up * up_y)?;
            self.scene.position.cell(tile).filter(|_| !self.is_paused()).map(|_| self.sight(tile))
        };
        compass.into_iter().map(sight).collect()
    }

    /// The middle of a tile's top face.
    pub fn locate(&self, tile: TileKey) -> ScreenPoint {
        let height = self.scene.position.cell(tile).map_or(0.0, crate::view::height_of);
        self.viewpoint.camera(self.now).project(crate::view::GridPoint::centre_of(tile), height)
    }

    pub(super) fn pointing(&self) -> Pointing {
        let position = &self.scene.position;
        let follows_moves =
            matches!(&self.activity, Activity::Replay(replay) if replay.index() > 0);
        let live = matches!(self.activity, Activity::Play(_) | Activity::Puzzle(_));
        let live = live && !self.read_only && self.summary.is_none() && !self.is_paused();
        let pressed = self.gestures.pressing().filter(|_| live).and_then(|at| self.tile_at(at));
        let under_chord = pressed.filter(|&tile| position.is_open(tile));
        let sinking =
            under_chord.into_iter().flat_map(|tile| position.around(tile).map(|near| near.0));
        Pointing {
            hover: self.mouse.and_then(|at| self.tile_at(at)).or(under_chord),
            cursor: (self.cursor_visible || follows_moves).then_some(self.cursor),
            pressed: sinking
                .chain(pressed)
                .filter(|&tile| position.cell(tile) == Some(Cell::Closed))
                .collect(),
            hold: pressed.filter(|_| under_chord.is_none()).zip(self.gestures.hold(self.now)),
        }
    }
}
