//! Input, and questions about the game. Points are in CSS pixels from the top left of the canvas.

use bridge::{from_js, to_js};
use macroquad::math::vec2;
use serde::Serialize;
use stage::{Input, ScreenPoint};
use territory_rules::Direction;
use territory_session::{Choice, Command, Link, OpenError, Outlook, Pace, Session, Snapshot};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{with_app, with_session};

/// Time has passed.
#[wasm_bindgen]
pub fn tick() {
    with_session(Session::advance);
}

#[wasm_bindgen]
pub fn command(command: Ts<Command>) {
    let command = from_js(command);
    with_session(|session| session.command(command));
}

#[wasm_bindgen]
pub fn press(direction: Ts<Direction>) {
    let direction = from_js(direction);
    with_session(|session| session.press(direction));
}

#[wasm_bindgen]
pub fn release(direction: Ts<Direction>) {
    let direction = from_js(direction);
    with_session(|session| session.release(direction));
}

#[wasm_bindgen(js_name = setPace)]
pub fn set_pace(pace: Ts<Pace>) {
    let pace = from_js(pace);
    with_session(|session| session.set_pace(pace));
}

#[wasm_bindgen(js_name = chooseStage)]
pub fn choose_stage(number: u8) {
    with_session(|session| session.choose_stage(number));
}

/// Returns why the text did not open.
#[wasm_bindgen]
pub fn open(text: &str) -> Option<Ts<OpenError>> {
    with_session(|session| session.open(text)).err().as_ref().map(to_js)
}

#[wasm_bindgen]
pub fn seek(second: u32) {
    with_session(|session| session.seek(second));
}

// Pointers.

fn feed(input: Input) {
    with_app(|app| app.pointer(input));
}

/// The mouse moved, or the set of held buttons changed.
#[wasm_bindgen]
pub fn mouse(x: f32, y: f32, buttons: u8) {
    feed(Input::Mouse(ScreenPoint(vec2(x, y)), buttons));
}

#[wasm_bindgen(js_name = touchDown)]
pub fn touch_down(id: i32, x: f32, y: f32) {
    feed(Input::TouchDown(id, ScreenPoint(vec2(x, y))));
}

#[wasm_bindgen(js_name = touchMove)]
pub fn touch_move(id: i32, x: f32, y: f32) {
    feed(Input::TouchMove(id, ScreenPoint(vec2(x, y))));
}

#[wasm_bindgen(js_name = touchUp)]
pub fn touch_up(id: i32) {
    feed(Input::TouchUp(id));
}

#[wasm_bindgen(js_name = cancelPointer)]
pub fn cancel_pointer() {
    feed(Input::Cancel);
}

// Questions.

#[wasm_bindgen]
pub fn snapshot() -> Ts<Snapshot> {
    to_js(&with_session(|session| session.snapshot()))
}

#[wasm_bindgen]
pub fn outlook() -> Ts<Outlook> {
    to_js(&with_session(|session| Outlook::of(session.game())))
}

/// Of the game that is shown.
#[wasm_bindgen]
pub fn record() -> String {
    with_session(|session| session.record().to_string())
}

/// The name under which the run's best score is kept.
#[wasm_bindgen]
pub fn contest() -> String {
    with_session(|session| session.contest())
}

#[wasm_bindgen(js_name = linkToStage)]
pub fn link_to_stage() -> Ts<Link> {
    to_js(&with_session(|session| Link::to(session.record().setup())))
}

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<Choice>);

#[wasm_bindgen]
pub fn choices() -> Ts<Choices> {
    to_js(&Choices(with_session(|session| session.choices())))
}
