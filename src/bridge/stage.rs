//! The page's calls to the stage. Points are in CSS pixels from the top left of the canvas.

use bridge::{from_js, to_js};
use macroquad::math::vec2;
use rules::TileKey;
use serde::Serialize;
use session::TileReport;
use stage::{Input, Paint, ScreenPoint};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::with_app;
use crate::app::KeptView;
use crate::draw::Palette;
use crate::stage::{Control, Options};

fn point(x: f32, y: f32) -> ScreenPoint {
    ScreenPoint(vec2(x, y))
}

fn feed(input: Input) {
    with_app(|app| app.pointer(input));
}

// Input.

/// The mouse moved, or the set of held buttons changed.
#[wasm_bindgen]
pub fn mouse(x: f32, y: f32, buttons: u8) {
    feed(Input::Mouse(point(x, y), buttons));
}

#[wasm_bindgen(js_name = touchDown)]
pub fn touch_down(id: i32, x: f32, y: f32) {
    feed(Input::TouchDown(id, point(x, y)));
}

#[wasm_bindgen(js_name = touchMove)]
pub fn touch_move(id: i32, x: f32, y: f32) {
    feed(Input::TouchMove(id, point(x, y)));
}

#[wasm_bindgen(js_name = touchUp)]
pub fn touch_up(id: i32) {
    feed(Input::TouchUp(id));
}

#[wasm_bindgen(js_name = cancelPointer)]
pub fn cancel_pointer() {
    feed(Input::Cancel);
}

/// Time has passed, which may complete a long press.
#[wasm_bindgen]
pub fn tick() {
    feed(Input::Tick);
}

#[wasm_bindgen]
pub fn control(control: Ts<Control>) {
    let control = from_js(control);
    with_app(|app| app.control(control));
}

#[wasm_bindgen]
pub fn zoom(factor: f32, x: f32, y: f32) {
    with_app(|app| app.stage.viewpoint.zoom(factor, point(x, y)));
}

/// False when the board cannot move that way.
#[wasm_bindgen]
pub fn pan(x: f32, y: f32) -> bool {
    with_app(|app| app.stage.viewpoint.pan(vec2(x, y)))
}

/// Whether a drag this way would move the board.
#[wasm_bindgen(js_name = canPan)]
pub fn can_pan(x: f32, y: f32) -> bool {
    with_app(|app| app.stage.viewpoint.can_pan(vec2(x, y)))
}

// Settings.

#[wasm_bindgen(js_name = setViewport)]
pub fn set_viewport(width: f32, height: f32, pixel_ratio: f32) {
    with_app(|app| {
        app.stage.pixel_ratio = pixel_ratio;
        app.stage.resize(vec2(width, height));
    });
}

#[wasm_bindgen(js_name = setColours)]
pub fn set_colours(background: u32, accent: u32, closed: u32, open: u32) {
    let palette = Palette::new([background, accent, closed, open].map(Paint::hex));
    with_app(|app| app.stage.palette = palette);
}

#[wasm_bindgen(js_name = setFlat)]
pub fn set_flat(flat: bool) {
    with_app(|app| app.stage.set_flat(flat));
}

/// Pixels for a tile side. With none, tiles are as large as fits.
#[wasm_bindgen(js_name = setTileSize)]
pub fn set_tile_size(pixels: Option<u8>) {
    with_app(|app| app.stage.set_tile_size(pixels.map(f32::from)));
}

#[wasm_bindgen(js_name = setOptions)]
pub fn set_options(questions: bool, number_flags: bool, tap_zoom: bool, long_press_millis: f64) {
    with_app(|app| {
        app.stage.options = Options { questions, number_flags, tap_zoom };
        app.stage.gestures.long_press_millis = long_press_millis;
    });
}

#[wasm_bindgen(js_name = setAnimated)]
pub fn set_animated(animated: bool) {
    with_app(|app| app.stage.viewpoint.animated = animated);
}

#[wasm_bindgen(js_name = setFlagTool)]
pub fn set_flag_tool(on: bool) {
    with_app(|app| app.stage.flag_tool = on);
}

#[wasm_bindgen(js_name = setCursorVisible)]
pub fn set_cursor_visible(visible: bool) {
    with_app(|app| app.stage.cursor_visible = visible);
}

// Through a reload. A view comes back in parts, since reading fractions from JSON would add to the
// download.

#[wasm_bindgen(js_name = keptView)]
pub fn kept_view() -> Option<Ts<KeptView>> {
    with_app(|app| app.kept_view()).as_ref().map(to_js)
}

#[wasm_bindgen(js_name = restoreCamera)]
pub fn restore_camera(turn: Option<i8>, zoom: f32, x: f32, y: f32) {
    with_app(|app| app.restore_camera(turn.map(i32::from), zoom, x, y));
}

#[wasm_bindgen(js_name = restoreQuestion)]
pub fn restore_question(column: u8, row: u8) {
    with_app(|app| app.restore_question(TileKey::new(column, row)));
}

// Questions.

#[wasm_bindgen(js_name = isZoomed)]
pub fn is_zoomed() -> bool {
    with_app(|app| app.stage.viewpoint.is_zoomed())
}

/// Whether the picture will change with no further input.
#[wasm_bindgen(js_name = isMoving)]
pub fn is_moving() -> bool {
    with_app(|app| app.is_moving())
}

#[derive(Serialize, Tsify)]
pub struct Point {
    x: f32,
    y: f32,
}

/// The middle of a tile's top face.
#[wasm_bindgen]
pub fn locate(column: u8, row: u8) -> Ts<Point> {
    let tile = TileKey::new(column, row);
    let ScreenPoint(at) =
        with_app(|app| app.stage.locate(tile, app.session().playfield().position()));
    to_js(&Point { x: at.x, y: at.y })
}

#[derive(Serialize, Tsify)]
pub struct Surroundings {
    centre: Option<TileReport>,
    /// Clockwise from where the up arrow leads.
    around: Vec<Option<TileReport>>,
}

/// The cursor's tile, and the eight around it.
#[wasm_bindgen]
pub fn surroundings() -> Ts<Surroundings> {
    let [centre, around @ ..] = with_app(|app| app.stage.surroundings(app.session().playfield()));
    to_js(&Surroundings { centre, around: around.into() })
}
