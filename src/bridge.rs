//! The functions that the page calls. They translate arguments and results, and decide nothing.

use std::cell::RefCell;

use macroquad::math::vec2;
use notation::{Content, Format, Problem, ReadError};
use rules::{Board, Level, Mode, Shape, TileKey};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::activity::{Activity, Play, Replay};
use crate::app::{App, Command, Kind, Subject};
use crate::draw::{Paint, Palette};
use crate::gestures::Input;
use crate::report::ListedMove;
use crate::view::ScreenPoint;

thread_local!(static APP: RefCell<App> = RefCell::new(App::new()));

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub fn with_app<T>(call: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| {
        app.now = now();
        call(app)
    })
}

fn to_js(value: impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(&value).unwrap_or(JsValue::UNDEFINED)
}

fn fresh_seed() -> u64 {
    getrandom::u64().ok().unwrap_throw()
}

fn play(board: Board, mode: &str, seed: Option<u64>) -> Play {
    Play::new(board, Mode::from_name(mode).unwrap_or_default(), seed, fresh_seed())
}

/// Begins the game that `next` makes from the app as it stands, if it makes one.
fn begin(next: impl FnOnce(&App) -> Option<Play>) {
    with_app(|app| next(app).map(|play| app.begin(Activity::Play(play))));
}

// Starting something.

/// Each level's name, with its width, height and mines.
#[wasm_bindgen]
pub fn levels() -> JsValue {
    to_js(&Level::ALL.map(|level| (level.name(), level.size()))[..])
}

#[wasm_bindgen(js_name = newGame)]
pub fn new_game(
    width: usize,
    height: usize,
    mines: usize,
    mode: &str,
    seed: Option<u64>,
) -> Result<(), JsValue> {
    let board = Shape::rectangle(width, height)
        .and_then(|shape| Board::unlaid(shape, mines))
        .map_err(to_js)?;
    begin(|_| Some(play(board, mode, seed)));
    Ok(())
}

#[wasm_bindgen(js_name = playAgain)]
pub fn play_again(mode: &str) {
    begin(|app| Some(play(app.similar_board(), mode, None)));
}

#[wasm_bindgen]
pub fn daily(level: &str, day: u32, date: &str) {
    begin(|_| Some(Play::daily(Level::from_name(level)?, day, date)));
}

/// The same board again or, in a replay, the game from the move that is shown.
#[wasm_bindgen]
pub fn retry() {
    begin(|app| match &app.activity {
        Activity::Play(play) => Some(play.retry()),
        Activity::Replay(replay) => Play::take_over(&replay.record, replay.index(), fresh_seed()),
        _ => None,
    });
}

#[wasm_bindgen]
pub fn open(bytes: &[u8], kind: Kind, mode: &str, seed: Option<u64>) -> Result<(), JsValue> {
    with_app(|app| app.open(bytes, kind, &|board| play(board, mode, seed))).map_err(to_js)
}

#[wasm_bindgen]
pub fn resume(record: &str, millis: u32, paused: bool) -> Result<(), JsValue> {
    let saved = match notation::read(record.as_bytes()).map_err(to_js)?.content {
        Content::Record(record) => Play::resume(&record, millis, fresh_seed()),
        _ => None,
    };
    let mut saved = saved.ok_or_else(|| to_js(ReadError::from(Problem::Damaged)))?;
    saved.paused = paused;
    begin(|_| Some(saved));
    Ok(())
}

#[wasm_bindgen(js_name = fallBackToClassic)]
pub fn fall_back_to_classic(x: u8, y: u8) {
    with_app(|app| app.fall_back_to_classic(TileKey { x, y }));
}

// Replays and puzzles.

/// Turns the game on the board into a replay of itself.
#[wasm_bindgen]
pub fn watch() {
    with_app(|app| {
        app.record().cloned().map(|record| app.begin(Activity::Replay(Replay::new(record))))
    });
}

#[wasm_bindgen]
pub fn seek(count: usize) {
    with_app(|app| app.seek(count));
}

#[wasm_bindgen]
pub fn review() {
    with_app(|app| {
        if let Activity::Replay(replay) = &mut app.activity {
            replay.begin_review();
        }
    });
}

#[wasm_bindgen(js_name = showMistake)]
pub fn show_mistake(index: usize) {
    with_app(|app| app.show_mistake(index));
}

/// A replay's tags, moves and judgements.
#[wasm_bindgen]
pub fn score() -> JsValue {
    with_app(|app| match &app.activity {
        Activity::Replay(Replay { record, judgements, .. }) => to_js((
            &record.tags,
            record.moves.iter().map(ListedMove::from).collect::<Vec<_>>(),
            judgements,
        )),
        _ => JsValue::UNDEFINED,
    })
}

#[wasm_bindgen]
pub fn answer(x: u8, y: u8, mine: bool) {
    with_app(|app| app.answer(TileKey { x, y }, mine));
}

// Input.

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pointer {
    Mouse = "mouse",
    Down = "down",
    Move = "move",
    Up = "up",
    Cancel = "cancel",
    Tick = "tick",
}

/// `detail` is a touch's id, or the mouse's buttons.
#[wasm_bindgen]
pub fn pointer(kind: Pointer, x: f32, y: f32, detail: i32) {
    let at = ScreenPoint(vec2(x, y));
    let input = match kind {
        Pointer::Mouse => Input::Mouse(at, detail as u8),
        Pointer::Down => Input::TouchDown(detail, at),
        Pointer::Move => Input::TouchMove(detail, at),
        Pointer::Up => Input::TouchUp(detail),
        Pointer::Tick => Input::Tick,
        _ => Input::Cancel,
    };
    with_app(|app| app.pointer(input));
}

#[wasm_bindgen]
pub fn command(command: Command) {
    with_app(|app| app.command(command));
}

#[wasm_bindgen]
pub fn zoom(factor: f32, x: f32, y: f32) {
    with_app(|app| app.viewpoint.zoom(factor, ScreenPoint(vec2(x, y))));
}

/// False when the board cannot move that way.
#[wasm_bindgen]
pub fn pan(x: f32, y: f32) -> bool {
    with_app(|app| app.viewpoint.pan(vec2(x, y)))
}

/// Does long work for about `millis`.
#[wasm_bindgen]
pub fn work(millis: f64) {
    let until = now() + millis;
    while now() < until && with_app(|app| app.progress().map(|_| app.work())).is_some() {}
}

// Settings and surroundings.

#[wasm_bindgen(js_name = setFrame)]
pub fn set_frame(width: f32, height: f32, pixel_ratio: f32) {
    with_app(|app| {
        app.pixel_ratio = pixel_ratio;
        app.viewpoint.resize(vec2(width, height));
    });
}

#[wasm_bindgen(js_name = setColours)]
pub fn set_colours(background: u32, accent: u32, closed: u32, open: u32) {
    with_app(|app| app.palette = Palette::new([background, accent, closed, open].map(Paint::hex)));
}

#[wasm_bindgen(js_name = setFlat)]
pub fn set_flat(flat: bool) {
    with_app(|app| app.viewpoint.gliding(app.now).set_flat(flat));
}

#[wasm_bindgen(js_name = setAnimated)]
pub fn set_animated(animated: bool) {
    with_app(|app| app.viewpoint.animated = animated);
}

#[wasm_bindgen(js_name = setFlagTool)]
pub fn set_flag_tool(on: bool) {
    with_app(|app| app.flag_tool = on);
}

#[wasm_bindgen(js_name = setCursorVisible)]
pub fn set_cursor_visible(visible: bool) {
    with_app(|app| app.cursor_visible = visible);
}

#[wasm_bindgen(js_name = setPageVisible)]
pub fn set_page_visible(visible: bool) {
    with_app(|app| app.set_page_visible(visible));
}

// Reading.

/// The state, and the news since the last call.
#[wasm_bindgen]
pub fn report() -> JsValue {
    with_app(|app| {
        let news = std::mem::take(&mut app.news);
        to_js(app.report(&news))
    })
}

/// The state alone, which leaves the news for the next report.
#[wasm_bindgen]
pub fn peek() -> JsValue {
    with_app(|app| to_js(app.report(&[])))
}

#[wasm_bindgen(js_name = isMoving)]
pub fn is_moving() -> bool {
    with_app(|app| app.is_moving())
}

#[wasm_bindgen]
pub fn rows() -> String {
    with_app(|app| app.scene.position.rows().join("\n"))
}

#[wasm_bindgen]
pub fn locate(x: u8, y: u8) -> Vec<f32> {
    with_app(|app| app.locate(TileKey { x, y }).0.to_array().into())
}

#[wasm_bindgen]
pub fn surroundings() -> JsValue {
    with_app(|app| to_js(app.surroundings()))
}

/// The bytes, and the losses that the format caused.
#[wasm_bindgen]
pub fn write(subject: Subject, format: &str) -> Result<Vec<JsValue>, JsValue> {
    let format = Format::from_name(format).ok_or_else(|| JsError::new("unknown format"))?;
    let written = with_app(|app| app.write(subject, format)).map_err(to_js)?;
    Ok(vec![written.bytes.into(), to_js(written.losses)])
}
