//! The page's calls about a room.

use bridge::from_js;
use room::Transcript;
use town_rules::Level;
use town_session::Session;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::with_session;

#[wasm_bindgen(js_name = roomTerms)]
pub fn room_terms(players: u8, bots: u8, level: Ts<Level>) -> String {
    Session::room_terms(players, bots, from_js(level))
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
pub fn follow_room(transcript: &str, is_online: bool) {
    let transcript = Transcript::read(transcript).unwrap_throw();
    with_session(|session| session.follow_room(transcript, is_online));
}

#[wasm_bindgen]
pub fn cover(seat: u8) {
    with_session(|session| session.cover(seat));
}
