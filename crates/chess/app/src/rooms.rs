//! The page's calls about a room.

use bridge::from_js;
use chess_session::{Start, Terms};
use room::Transcript;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::with_session;

#[wasm_bindgen(js_name = roomTerms)]
pub fn room_terms(terms: Ts<Terms>, start: Ts<Start>) -> String {
    let (terms, start) = (from_js(terms), from_js(start));
    with_session(|session| session.room_terms(terms, start))
}

#[wasm_bindgen(js_name = usualRoomTerms)]
pub fn usual_room_terms() -> String {
    with_session(|session| session.usual_room_terms())
}

#[wasm_bindgen(js_name = enterRoom)]
pub fn enter_room(id: String) {
    with_session(|session| session.enter_room(id));
}

#[wasm_bindgen(js_name = followRoom)]
pub fn follow_room(transcript: &str, online_since: Option<f64>) {
    let transcript = Transcript::read(transcript).unwrap_throw();
    with_session(|session| session.follow_room(transcript, online_since.map(|at| at as u64)));
}
