//! The page's calls about the game on the table.

use bridge::{from_js, to_js};
use serde::Serialize;
use town_rules::{Event, Level, RecordError};
use town_session::{Command, Denial, Session, Spot};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::with_session;

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<String>);

#[derive(Serialize, Tsify)]
pub struct Log(Vec<Vec<Event>>);

#[wasm_bindgen]
pub fn begin(players: u8, bots: u8, level: Ts<Level>) {
    let level = from_js(level);
    with_session(|session| session.begin(players, bots, level));
}

#[wasm_bindgen]
pub fn open(text: &str) -> Option<Ts<RecordError>> {
    with_session(|session| session.open(text)).err().as_ref().map(to_js)
}

#[wasm_bindgen]
pub fn press(spot: Ts<Spot>) {
    let spot = from_js(spot);
    with_session(|session| session.press(spot));
}

#[wasm_bindgen]
pub fn command(command: Ts<Command>) {
    let command = from_js(command);
    with_session(|session| session.command(command));
}

#[wasm_bindgen(js_name = goTo)]
pub fn go_to(stop: usize) {
    with_session(|session| session.go_to(stop));
}

#[wasm_bindgen]
pub fn play(text: &str) -> Option<Ts<Denial>> {
    with_session(|session| session.play(text)).err().as_ref().map(to_js)
}

#[wasm_bindgen]
pub fn choices() -> Ts<Choices> {
    to_js(&Choices(with_session(|session| session.choices())))
}

#[wasm_bindgen(js_name = moveComputer)]
pub fn move_computer() {
    with_session(Session::move_computer);
}

#[wasm_bindgen(js_name = setGuided)]
pub fn set_guided(is_guided: bool) {
    with_session(|session| session.set_guided(is_guided));
}

#[wasm_bindgen(js_name = setPageVisible)]
pub fn set_page_visible(is_visible: bool) {
    with_session(|session| session.set_page_visible(is_visible));
}

// What grows with the game, and so is in no report.

#[wasm_bindgen]
pub fn log() -> Ts<Log> {
    to_js(&Log(with_session(|session| session.log())))
}

/// Undefined while a room's game goes on.
#[wasm_bindgen]
pub fn record() -> Option<String> {
    with_session(|session| session.record())
}
