//! The page's calls about the game on the board. A square is its index, from a1 = 0 to h8 = 63.

use bridge::{from_js, to_js};
use chess_engine::Answer;
use chess_rules::{Role, Square};
use chess_session::{
    Command, Denial, Heading, Link, Listing, OpenError, Session, Snapshot, Start, Terms,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::with_session;

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<String>);

#[derive(Serialize, Tsify)]
pub struct Headings(Vec<Heading>);

// Beginning.

#[wasm_bindgen]
pub fn begin(terms: Ts<Terms>, start: Ts<Start>) {
    let (terms, start) = (from_js(terms), from_js(start));
    with_session(|session| session.begin(terms, start));
}

#[wasm_bindgen]
pub fn open(bytes: &[u8]) -> Option<Ts<OpenError>> {
    with_session(|session| session.open(bytes)).err().as_ref().map(to_js)
}

#[wasm_bindgen(js_name = chooseGame)]
pub fn choose_game(number: usize) {
    with_session(|session| session.choose_game(number));
}

// Playing.

#[wasm_bindgen]
pub fn command(command: Ts<Command>) {
    let command = from_js(command);
    with_session(|session| session.command(command));
}

#[wasm_bindgen]
pub fn press(square: u8) {
    with_session(|session| session.press(Square::from_index(square)));
}

#[wasm_bindgen]
pub fn carry(from: u8, to: u8) {
    with_session(|session| session.carry(Square::from_index(from), Square::from_index(to)));
}

/// By the piece's letter.
#[wasm_bindgen]
pub fn promote(letter: char) {
    if let Some(role) = Role::from_letter(letter) {
        with_session(|session| session.promote(role));
    }
}

#[wasm_bindgen]
pub fn play(text: &str) -> Option<Ts<Denial>> {
    with_session(|session| session.play(text)).err().as_ref().map(to_js)
}

#[wasm_bindgen]
pub fn choices() -> Ts<Choices> {
    to_js(&Choices(with_session(Session::choices)))
}

#[wasm_bindgen(js_name = goTo)]
pub fn go_to(node: usize) {
    with_session(|session| session.go_to(node));
}

#[wasm_bindgen(js_name = checkClock)]
pub fn check_clock() {
    with_session(Session::check_clock);
}

#[wasm_bindgen(js_name = setPageVisible)]
pub fn set_page_visible(visible: bool) {
    with_session(|session| session.set_page_visible(visible));
}

// The engine, to and from which the page only carries bytes.

#[wasm_bindgen]
pub fn job() -> Option<Vec<u8>> {
    with_session(Session::job).map(|job| job.to_bytes())
}

#[wasm_bindgen(js_name = takeAnswer)]
pub fn take_answer(bytes: &[u8]) {
    with_session(|session| session.take_answer(Answer::from_bytes(bytes)));
}

// What grows with the game, and so is in no report.

#[wasm_bindgen]
pub fn snapshot() -> Ts<Snapshot> {
    to_js(&with_session(|session| session.snapshot()))
}

#[wasm_bindgen]
pub fn listing() -> Ts<Listing> {
    to_js(&with_session(|session| session.listing()))
}

#[wasm_bindgen]
pub fn headings() -> Ts<Headings> {
    to_js(&Headings(with_session(|session| session.headings().to_vec())))
}

#[wasm_bindgen]
pub fn fen() -> String {
    with_session(|session| session.fen())
}

#[wasm_bindgen]
pub fn pgn() -> String {
    with_session(|session| session.pgn())
}

#[wasm_bindgen(js_name = linkToGame)]
pub fn link_to_game() -> Ts<Link> {
    to_js(&with_session(|session| session.link_to_game()))
}

#[wasm_bindgen(js_name = linkToPosition)]
pub fn link_to_position() -> Ts<Link> {
    to_js(&with_session(|session| session.link_to_position()))
}
